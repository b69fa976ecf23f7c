"""Whether a span reads as one whole statement: not a fragment, a caption, or part of a quotation."""

import re

from surebrief_plugins.brief.grammar import ARTICLES, FINITE, PREPOSITIONS, is_finite, word_set
from surebrief_plugins.brief.names import Casing
from surebrief_plugins.brief.passage import Passage

_ENDINGS = ".!。．！।॥۔։።"
_CLOSERS = "\"'”’»)」』 \xa0"
_PAIRS = (("“", "”"), ("«", "»"), ("[", "]"), ("「", "」"))
# Marks of a page's layout, and of text left out.
_DEBRIS = re.compile(r"[|@*_=#.!:…](?:(?<=[|@…])|(?<=[*_=#.!])[*_=#.!]|(?<=www\.)|(?<=:)(?://|\s*\n|\d\d\) [A-Z]))")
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
_MINOR_WORDS = PREPOSITIONS | ARTICLES | {"and"}
_NARRATIVE = FINITE - {"is", "are"}
_BEFORE_PARTICIPLES = PREPOSITIONS | ARTICLES | {"is", "are", "being", "those"}
_CAPITALISED_IN_TITLES = (FINITE | word_set("over after against with from about")) - {"may"}
_NOT_IN_HEADLINES = word_set("said told was were has have had that who")
_ROLE_ENDINGS = ("er", "or", "ist", "ant", "ent", "man", "ian", "ive", "ing", "al", "ern", "chief")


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
    if _LABELLED.match(text):
        return False
    if text.endswith(" ."):
        # The stop was added to a line that had none, so it may be a caption: "... is congratulated by ...".
        if not _has_finite_verb(passage, _NARRATIVE):
            return False
    elif in_news and not _has_finite_verb(passage, FINITE):
        return False
    if _QUOTE_MARK.search(text):
        narration = _QUOTED.sub("<>", text)
        if _LOOSE_QUOTE.search(narration):
            return False
    if not _FIRST_PERSON.isdisjoint(passage.word_set) and _SPEAKER.search(narration):
        return False
    return not (_RUN_TOGETHER.search(narration) or (passage.is_lead and _starts_with_headline(passage)))


def _has_finite_verb(passage: Passage, verbs: frozenset[str]) -> bool:
    if not verbs.isdisjoint(passage.word_set):
        return True
    words = ["", *passage.words, ""]
    return any(
        word.endswith("ed") and after != "by" and before not in _BEFORE_PARTICIPLES
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )


def _starts_with_headline(passage: Passage) -> bool:
    """Scraped pages often lose the break between the headline and the first sentence."""
    words, casing, terms = passage.words, passage.casing, passage.terms
    if words[0] != "the" and not any(map(is_finite, words[:5])):
        opening = list(zip(words[1:8], casing[1:8], strict=False))
        in_title_case = all(case or word in _MINOR_WORDS or not word.isalpha() for word, case in opening[:4])
        if (
            in_title_case
            and sum(case >= Casing.COMMON_WORD or (case and word in _CAPITALISED_IN_TITLES) for word, case in opening)
            >= 2
        ):
            return True
    for at in range(1, min(_HEADLINE_WORDS.stop, len(words))):
        before = words[at - 1]
        if before in _NOT_IN_HEADLINES:
            return False
        begins_anew = casing[at] and not casing[at - 1] and before not in _MINOR_WORDS and not is_finite(before)
        if (
            begins_anew
            and at in _HEADLINE_WORDS
            and not before.endswith(_ROLE_ENDINGS)
            and f"{before} " in passage.text
        ):
            # A headline and its lead share words.
            echoed = {term for term, word in zip(terms[:at], words, strict=False) if len(word) > 4 or word == words[at]}
            if (
                casing[at] == Casing.STRAY
                or words[at] in _STARTERS
                or ("the" not in words[:at] and not echoed.isdisjoint(terms[at:]))
            ):
                return True
    return False
