"""Endless English-like news that never repeats itself.

Half the words are common English ones. The rest follow Zipf's law over an unbounded stock of made-up words, so that the
vocabulary grows with the text as Heaps' law has it. Each article also has subjects of its own, and names and figures.
"""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import accumulate

from surebrief import Document

ARTICLE_WORDS = 600
QUERY = "flood damage and the government's response"

_COMMON = (
    "the of to and a in that said for on was with is by at from has it as were had an have been after will not but "
    "their more people which would its than about government two city police could over officials may year flood new "
    "last water first damage week reported might response according confirmed possibly expected likely whether"
).split()
_COMMON_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(_COMMON) + 1)))
_SYLLABLES = [consonant + vowel for consonant in "bcdfghlmnprstvw" for vowel in "aeiou"]
_ENDINGS = ("", "", "", "s", "ed", "ing", "n", "t")
_ONSETS = ("", "a", "un", "ex", "inter", "re", "con")
_ZIPF_TAIL, _ZIPF_SHIFT = 0.75, 350


@lru_cache(maxsize=20_000)
def _word(rank: int) -> str:
    stem, ending = divmod(rank, len(_ENDINGS))
    letters, stem = "", stem + len(_SYLLABLES)
    while stem:
        stem, syllable = divmod(stem, len(_SYLLABLES))
        letters += _SYLLABLES[syllable]
    return _ONSETS[rank % len(_ONSETS)] + letters + _ENDINGS[ending]


def _content_word(chance: random.Random) -> str:
    return _word(int(_ZIPF_SHIFT * (chance.paretovariate(_ZIPF_TAIL) - 1)))


def _sentence(chance: random.Random, subjects: list[str], length: int) -> str:
    words = chance.choices(_COMMON, cum_weights=_COMMON_WEIGHTS, k=length)
    for place in range(length):
        draw = chance.random()
        if draw < 0.36:
            words[place] = _content_word(chance)
        elif draw < 0.48:
            words[place] = chance.choice(subjects)
        elif draw < 0.5:
            words[place] = f"{int(chance.paretovariate(0.3)) % 10**7:,}"
        if 0.3 < draw < 0.35 and place < length - 1:
            words[place] += ","
    text = " ".join(words)
    return f"{text[0].upper()}{text[1:]}."


def articles(words: int, seed: int = 0) -> Iterator[Document]:
    """Articles of about ARTICLE_WORDS words, and `words` in all. Each seed gives other text."""
    chance = random.Random(seed)
    for number, start in enumerate(range(0, words, ARTICLE_WORDS)):
        subjects = [_content_word(chance) for _ in range(16)]
        subjects[:6] = map(str.capitalize, subjects[:6])
        left, pieces = min(ARTICLE_WORDS, words - start), []
        while left > 0:
            length = chance.randint(8, 36)
            pieces += [_sentence(chance, subjects, length), chance.choice((" ", "\n\n"))]
            left -= length
        day = date(2025, 1, 1) + timedelta(number // 50)
        yield Document("".join(pieces[:-1]), f"{seed}-{number}", " ".join(subjects[:6]), day)
