"""Whether a sentence reads as one whole statement, and not as a label, a caption or somebody's own words."""

import re

from surebrief.english.calendar import MONTH
from surebrief.english.grammar import ARTICLES, FINITE, PREPOSITIONS, STARTERS, word_set
from surebrief.english.headlines import runs_two_together, starts_with_headline
from surebrief.english.passage import Passage

_LABELLED = re.compile(
    r"[^,\"“:-]{0,32}+(?:--| -|(?<= )-) [\"“A-Z\d]|(?:[^\"“:]|:\d){0,40}+: [A-Z]|By (?:the )?[A-Z]\w+ [A-Z]"
    r"|[A-Z ,.-]{6,70}+(?:\([\w ]{1,30}+\))?:|(?:[A-Z]{2,} ){3,}+[A-Z][a-z]"
    # A dateline or a time stamp: no word in lower case before its dash.
    r"|(?:[^\sa-z]\S*+ ){2,8}?[-–—]++ [A-Z](?![^-–—]{0,80}+[-–—] )|.{0,40}\b[Uu]pdated at \d"
)
_POSES = "carries|holds|walks|stands|sits|waves|wears|poses|gestures|looks|watches|shouts|chants|prays|reacts"
_PICTURED = re.compile(rf"An? (?:(?!who |that |which )[\w-]+ ){{1,6}}?(?:{_POSES}) ")
# An agency's caption ends in a place and a date, with no word between them.
_DATED_CAPTION = re.compile(rf"[A-Z][a-z]+(?<!day),? {MONTH} \d\d?, \d{{4}}\.$")
# News of the reporting, or an appeal to the public, and not of the event.
_ON_REPORTING = re.compile(
    r"\bfirst reported\b|(?:\b(?:declined|refused|not|no|unavailable)|n['’]t) (?:\w+ ){0,5}comment"
    r"|\b(?:will|to) hold an? (?:press|news) conference|\b(?:[Aa]nyone|[Pp]eople|[Tt]hose) with (?:\w+ )?information"
    r"|[A-Z][a-z]+ [A-Z][\w']+ reports (?:from|on) |\b\d{3}[-)] ?\d{3}-\w{4}\b"
)
_OF_REPORTING = word_set("reports reported comment commenting conference information call contact hotline")
# Words of who came when, and of who said so where: the routine around an event.
ROUTINE = word_set(
    """scene responded responding dispatched arrived alerted called block a.m p.m gmt bst pronounced transported autopsy
    investigate investigating investigation scheduled happened occurred conference statement interview reporters spoke
    described details tribute website"""
)
_QUOTED = re.compile(r"[\"“`'‘](?:(?<=\")[^\"]*\"|(?<=“)[^”]*”|(?<=`)`.*?''|(?<=(?<!\w)['‘]).*?['’](?!\w))", re.DOTALL)
_LOOSE_QUOTE = re.compile(r"['‘’`](?:(?<!\w.)(?!\d0s|s\b)(?!(?<=s .) [a-z]))")  # but not "the '90s" or "miners ' pay"
_QUOTE_MARK = re.compile(r"[\"“`'‘’]")
_RUN_TOGETHER = re.compile(rf" (?<=[\w)] )(?:(?:{'|'.join(sorted(map(str.title, STARTERS)))}) [a-z\d]|The [A-Z]{{2}})")
_FIRST_PERSON = word_set("i i'm i've i'll i'd me my we we're we've we'll our us")
_SPEAKER = re.compile(r"\b(?:(?<!War )(?<!ype )(?<!tage )I|me|[Mm]y|[Ww]e|[Oo]ur|us)\b")
_RELATIVES = word_set("who whose which")
_NARRATIVE = FINITE - {"is", "are"}
_BEFORE_PARTICIPLES = PREPOSITIONS | ARTICLES | {"is", "are", "being", "those"}


def is_statement(passage: Passage, in_news: bool) -> bool:
    """No label or headline run into it, no unnamed speaker, and in news no caption or "no comment"."""
    text = narration = passage.text
    if _LABELLED.match(text) or (in_news and (_PICTURED.match(text) or _DATED_CAPTION.search(text[-30:]))):
        return False
    if in_news and not _OF_REPORTING.isdisjoint(passage.word_set) and _ON_REPORTING.search(text):
        return False
    if passage.words[-1] in ARTICLES and text[-2].islower():  # cut short, as by a misplaced stop: "with a. 357"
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
    if _RUN_TOGETHER.search(narration) or (in_news and runs_two_together(narration)):
        return False
    return not (passage.is_lead and starts_with_headline(passage))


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
