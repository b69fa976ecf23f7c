"""Keeping the words that a stop list would swallow: "WHO", "US", and a query's own."""

from dataclasses import replace

import numpy as np

from surebrief.arrays import Ints
from surebrief.english.questions import homonyms_in
from surebrief.text import Char, rules_of
from surebrief.text.hashing import hash_words
from surebrief.text.tokens import Tokenized

_LONGEST_ACRONYM = 5
_SHORTEST_KEYWORD = 3  # letters
_FUNCTION_WORD = 0.003  # of all tokens, and at least three


def spell_out_acronyms(tokenized: Tokenized, language: str) -> Tokenized:
    """A stop word in capitals, among words that are not, becomes another word: "US" is "u.s"."""
    characters, starts, ends = tokenized.characters, tokenized.starts, tokenized.ends
    is_upper = characters.take(ends - 1) == Char.UPPER
    at = is_upper.nonzero()[0]
    at = at[(ends[at] - starts[at] > 1) & (ends[at] - starts[at] <= _LONGEST_ACRONYM)]
    follows_capitals = is_upper[at - 1] & (starts[at] - ends[at - 1] == 1) & (ends[at - 1] - starts[at - 1] > 1)
    after = np.minimum(at + 1, len(starts) - 1)
    leads_capitals = is_upper[after] & (starts[after] - ends[at] == 1) & (ends[after] - starts[after] > 1)
    at = at[~follows_capitals & ~leads_capitals]
    rules = rules_of(language)
    spelled = {word: tokenized.words[word] for word in set(tokenized.word_ids[at].tolist())}
    found = [word for word, text in spelled.items() if text in rules.stop_words and text not in rules.stressed]
    if not found:
        return tokenized
    words, ids = tokenized.words.copy(), tokenized.word_ids.copy()
    for word in sorted(found):
        dotted = ".".join(words[word])
        if dotted not in words:
            words.append(dotted)
        ids[at[tokenized.word_ids[at] == word]] = words.index(dotted)
    hashes = np.concatenate([tokenized.hashes, hash_words(words[len(tokenized.words) :])])
    return replace(tokenized, words=words, word_ids=ids, hashes=hashes)


def query_keywords(tokenized: Tokenized, query_start: int, language: str) -> Ints:
    """The query's stop words that should count as content.

    Outside English the lists hold nouns such as "empleo" and "война", so there a word counts unless the texts use it as
    often as a function word. So does a query that has nothing else.
    """
    first, rules = tokenized.starts.searchsorted(query_start), rules_of(language)
    asked = tokenized.word_ids[first:]
    is_listed = np.array([tokenized.words[word] in rules.stop_words for word in asked.tolist()], bool)
    if not is_listed.any():
        return asked[:0]
    starts, kinds = tokenized.starts[first:], tokenized.characters[tokenized.starts[first:]]
    is_long = (tokenized.ends[first:] - starts >= _SHORTEST_KEYWORD) | (kinds == Char.IDEOGRAPH)
    uses = np.bincount(tokenized.word_ids[:first], minlength=len(tokenized.words))[asked]
    is_rare = uses < max(3, _FUNCTION_WORD * first)
    if not rules.has_grammar:
        is_keyword = is_long & is_rare
        return asked[is_listed & (is_keyword if (is_keyword | ~is_listed).any() else is_long)]
    spelled = [tokenized.words[word] for word in asked.tolist()]
    return asked[homonyms_in(spelled, (kinds == Char.UPPER).tolist())]
