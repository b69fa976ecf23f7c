"""Whether a span reads as one whole statement: not a fragment, a caption, or part of a quotation."""

import re

from surebrief_plugins.brief.grammar import ARTICLES, FINITE, PREPOSITIONS, is_finite, word_set
from surebrief_plugins.brief.names import Casing
from surebrief_plugins.brief.passage import Passage

_ENDINGS = ".!。．！।॥۔։።"
_CLOSERS = "\"'”’»)」』 \xa0"
_PAIRS = ("“”", "«»", "[]", "「」")
# Marks of a page's layout, and of text left out.
_DEBRIS = re.compile(r"[|@*_=#.!:…](?:(?<=[|@…])|(?<=[*_=#.!])[*_=#.!]|(?<=www\.)|(?<=:)(?://|\s*\n)|(?<= \.)$)")
_LABELLED = re.compile(
    r"[^,\"“:-]{0,32}+(?:--| -|(?<= )-) [A-Z\d]|[^\"“:]{0,40}+: [A-Z]|[A-Z ,.()-]{6,70}+:|By [A-Z]\w+ [A-Z]"
)
_QUOTED = re.compile(r"[\"“`'‘](?:(?<=\")[^\"]*\"|(?<=“)[^”]*”|(?<=`)`.*?''|(?<=(?<!\w)['‘]).*?['’](?!\w))", re.DOTALL)
_LOOSE_QUOTE = re.compile(r"['‘’`](?:(?<!\w.)(?!\d0s|s\b))")
_QUOTE_MARK = re.compile(r"[\"“`'‘’]")
_STARTERS = word_set("the a an in on at as up it he she they we this there but if when after with for more some")
_RUN_TOGETHER = re.compile(rf" (?<=[\w)] )(?:(?:{'|'.join(sorted(map(str.title, _STARTERS)))}) [a-z\d]|The [A-Z]{{2}})")
_FIRST_PERSON = word_set("i i'm i've i'll i'd me my we we're we've we'll our")
_SPEAKER = re.compile(r"\b(?:(?<!War )(?<!ype )(?<!tage )I|me|[Mm]y|[Ww]e|[Oo]ur)\b")
_HEADLINE_WORDS = range(5, 16)
_ROLE_ENDINGS = ("er", "or", "ist", "ant", "ent", "man", "ian", "ive", "ing", "al", "ern", "chief", "and", "that")


def is_well_formed(text: str) -> bool:
    """In any language: a capital or caseless start, a full stop, and quotes and brackets that close."""
    first = text[0]
    if first.islower() or first in "\"'“‘„«`([¿|/" or text.rstrip(_CLOSERS)[-1:] not in _ENDINGS:
        return False
    if text.count('"') % 2 or text.count("(") != text.count(")") or _DEBRIS.search(text):
        return False
    if text.isascii() or "„" in text:
        return True
    return all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)


def is_statement(passage: Passage, in_news: bool) -> bool:
    """In English: no label or headline run into it, no unnamed speaker, and in news no caption's bare present."""
    text = narration = passage.text
    if _LABELLED.match(text) or (in_news and not _has_finite_verb(passage)):
        return False
    if _QUOTE_MARK.search(text):
        narration = _QUOTED.sub("<>", text)
        if _LOOSE_QUOTE.search(narration):
            return False
    if not _FIRST_PERSON.isdisjoint(passage.word_set) and _SPEAKER.search(narration):
        return False
    return not (_RUN_TOGETHER.search(narration) or (passage.is_lead and _starts_with_headline(passage)))


def _has_finite_verb(passage: Passage) -> bool:
    if not FINITE.isdisjoint(passage.word_set):
        return True
    words = ["", *passage.words, ""]
    return any(
        word.endswith("ed") and after != "by" and before not in ARTICLES and before not in PREPOSITIONS
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )


def _starts_with_headline(passage: Passage) -> bool:
    """Scraped pages often lose the break between the headline and the first sentence."""
    words, casing, terms = passage.words, passage.casing, passage.terms
    if casing[:8].count(Casing.COMMON_WORD) + casing[:8].count(Casing.STRAY) >= 2 and casing[:5].count(0) < 2:
        return words[0] not in ARTICLES and not any(map(is_finite, words[:8]))
    for at in range(1, min(_HEADLINE_WORDS.stop, len(words))):
        before = words[at - 1]
        if is_finite(before) or before == "the" or words[0] in _STARTERS:
            return False
        begins_anew = casing[at] and not casing[at - 1] and before not in PREPOSITIONS | ARTICLES
        if begins_anew and at in _HEADLINE_WORDS and not before.endswith(_ROLE_ENDINGS):
            # A headline and its lead share words.
            echoed = {term for term, word in zip(terms[:at], words, strict=False) if len(word) > 4 or word == words[at]}
            if casing[at] == Casing.STRAY or not echoed.isdisjoint(terms[at:]):
                return True
    return False
