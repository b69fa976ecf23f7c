"""Whether a span reads as one whole statement: not a fragment, a caption, or part of a quotation."""

import re

from surebrief import Corpus
from surebrief_plugins.brief.grammar import ARTICLES, FINITE, PREPOSITIONS, STARTERS, word_set
from surebrief_plugins.brief.headlines import starts_with_headline
from surebrief_plugins.brief.passage import Passage

_ENDINGS = ".!。．！।॥۔։።"
_CLOSERS = "\"'”’»)」』 \xa0"
_PAIRS = (("“", "”"), ("«", "»"), ("[", "]"), ("「", "」"))
# Marks of a page's layout, and of text left out.
_DEBRIS = re.compile(r"[|@*_=#.!:…](?:(?<=[|@…])|(?<=[*_=#.!])[*_=#.!]|(?<=www\.)|(?<=:)(?://|\s*\n|\d\d\) [A-Z]))")
_LABELLED = re.compile(
    r"[^,\"“:-]{0,32}+(?:--| -|(?<= )-) [\"“A-Z\d]|[^\"“:]{0,40}+: [A-Z]|[A-Z ,.()-]{6,70}+:|By (?:the )?[A-Z]\w+ [A-Z]"
    r"|(?:[A-Z]{2,} ){3,}+[A-Z][a-z]"
)
_QUOTED = re.compile(r"[\"“`'‘](?:(?<=\")[^\"]*\"|(?<=“)[^”]*”|(?<=`)`.*?''|(?<=(?<!\w)['‘]).*?['’](?!\w))", re.DOTALL)
_LOOSE_QUOTE = re.compile(r"['‘’`](?:(?<!\w.)(?!\d0s|s\b))")
_QUOTE_MARK = re.compile(r"[\"“`'‘’]")
_RUN_TOGETHER = re.compile(rf" (?<=[\w)] )(?:(?:{'|'.join(sorted(map(str.title, STARTERS)))}) [a-z\d]|The [A-Z]{{2}})")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_LONGEST_QUOTATION = 800  # characters
_FIRST_PERSON = word_set("i i'm i've i'll i'd me my we we're we've we'll our")
_SPEAKER = re.compile(r"\b(?:(?<!War )(?<!ype )(?<!tage )I|me|[Mm]y|[Ww]e|[Oo]ur)\b")
_RELATIVES = word_set("who whose which")
_NARRATIVE = FINITE - {"is", "are"}
_BEFORE_PARTICIPLES = PREPOSITIONS | ARTICLES | {"is", "are", "being", "those"}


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


def is_inside_quotation(corpus: Corpus, row: int) -> bool:
    """Without its speaker, the middle of a quotation would pass for fact."""
    text, start = corpus.text, corpus.sentences.starts.item(row)
    reach = max(0, start - _LONGEST_QUOTATION)
    mark = max(text.rfind(quote, reach, start) for quote in '"“”«»')
    if mark < 0 or _PARAGRAPH_BREAK.search(text, mark, start):
        return False
    return text[mark] == "«" or (text[mark] in '"“' and text[mark + 1].isalnum())


def is_statement(passage: Passage, in_news: bool) -> bool:
    """In English: no label or headline run into it, no unnamed speaker, and in news no caption's bare present."""
    text = narration = passage.text
    if _LABELLED.match(text):
        return False
    if text.endswith(" ."):
        # The stop was added to a line that had none, so it may be a caption: "... is congratulated by ...".
        if not _has_main_verb(passage, _NARRATIVE):
            return False
    elif in_news and not _has_main_verb(passage, FINITE):
        return False
    if _QUOTE_MARK.search(text):
        narration = _QUOTED.sub("<>", text)
        if _LOOSE_QUOTE.search(narration):
            return False
    if not _FIRST_PERSON.isdisjoint(passage.word_set) and _SPEAKER.search(narration):
        return False
    return not (_RUN_TOGETHER.search(narration) or (passage.is_lead and starts_with_headline(passage)))


def _has_main_verb(passage: Passage, verbs: frozenset[str]) -> bool:
    """Each "who" or "which" uses up a verb of its own."""
    relatives = sum(map(_RELATIVES.__contains__, passage.words)) if _RELATIVES & passage.word_set else 0
    if not relatives and not verbs.isdisjoint(passage.word_set):
        return True
    words = ["", *passage.words, ""]
    found = sum(
        word in verbs or (word.endswith("ed") and after != "by" and before not in _BEFORE_PARTICIPLES)
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )
    return found > min(relatives, 1)
