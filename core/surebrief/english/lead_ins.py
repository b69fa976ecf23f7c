"""What stands before a paragraph's first word and is no part of it: list marks, datelines, time stamps."""

import re

from surebrief.english.abbreviations import SENTENCE_OPENERS
from surebrief.english.calendar import MONTH

_LETTER_MARK = r"(?:\((?:[a-z]|[ivx]{2,4})\)|[a-z]\))"
_LIST_MARK = rf"(?:\\?[-*•·▪●◦‣–>]++|\(?\d{{1,2}}[.)]|{_LETTER_MARK})[ \t]+"
LETTERED_ITEM = re.compile(rf"{_LETTER_MARK}\s")
LIST_ITEM = re.compile(_LIST_MARK)

_CAPITAL = "[A-ZÀ-ÖØ-ÞΑ-ΩА-Я]"
_REGION = r"(?:, [A-Z][\w.]*+(?: [A-Z\d][\w.]*+){0,2}+|, \d{4}){0,3}+"
_PLACE = rf"(?={_CAPITAL}{{3}}|[A-Z]{{2}}\.? [A-Z]{{2}}){_CAPITAL}++(?:[ .'’/-]{{1,2}}{_CAPITAL}++){{0,4}}+{_REGION}"
_DASH = r"[ ]?(?:--++|>>|[–—]|[-_](?= ))\s*+(?![a-zа-яα-ω])"
# "NATO - Europe's shield - met" has a second dash.
_NO_ASIDE = r"(?![^.\n–—-]{0,80}+(?:(?<= )-|--|[–—]))"
_WIRE = r" ?(?:\([^()\n]{2,30}\)|/[\w -]{2,30}/)"
_AGENCY = (
    r"\((?:AP|AFP|CNN\w*(?: [A-Z]\w+)?|Reuters|REUTERS|UPI|IPS|Xinhua|Bloomberg|dpa|PTI|ANI|IANS|AAP|Kyodo"
    r"|[A-Z][\w ]{2,20}(?i:wire|news))\)"
)
_TIMESTAMP = (
    rf"(?:[A-Z][a-z]{{2,5}}day,? )?(?:\d\d? {MONTH}|{MONTH} \d\d?,) \d{{4}}"
    r"(?:,? \d\d?[.:]\d\d(?: ?[AaPp][Mm])?(?: [A-Z]{1,3}T| UTC)?|; Page \w+|; \d\d?:\d\d [AP]M| [-–—|]) "
    rf"|[A-Z][a-z]{{2,5}}day, {MONTH} \d\d?, \d{{4}} ?"
)
_EAST_ASIAN = r"【[^【】\n]{1,30}】|[一-鿿]{2,14}\d\d?月\d\d?日[电電讯訊] ?(?:[（(][^()（）\n]{1,30}[）)])?"
_ANYWHERE = re.compile(
    rf"(?:{_LIST_MARK}|{_EAST_ASIAN}|(?!FILE\b){_PLACE}(?:{_WIRE}{_DASH}|{_DASH}{_NO_ASIDE})"
    rf"|{_AGENCY}(?:{_DASH}| ?(?=[A-Z])))\s*+"
)
# Further down, these would more likely be a speaker's name or a sentence's subject.
_AT_THE_TOP = re.compile(
    rf"(?:{_TIMESTAMP}|(?=[A-Z ]{{6}}){_PLACE}: "
    rf"|(?P<word>[A-Z][a-z]+)(?: [A-Z][a-z]+)?{_REGION} ?(?:--|—|–) {_NO_ASIDE})(?=[A-Z])"
)
_AGENCY_MARK = re.compile(rf"{_AGENCY}(?:(?P<dash>{_DASH}|: (?=\S))| ?(?=[A-Z][a-z]* [a-zA-Z]))")
_AGENCY_NAME = re.compile(r"(?:Presse?|Agency|Agentur|International|Network|Service|Trust of India) $")
_LONGEST_DATELINE = 300  # characters, with a headline that ran into it

# Scraped pages often lose the break after the headline: it shows as a time stamp, or a sentence's first word.
_RUN_IN_HEADLINE = re.compile(
    r"(?P<stamped>[^.\n]{1,200}+\.\d\d(?<= \d{4} \d\d\.\d\d) [A-Z]{1,3}T )(?=[A-Z])"
    r"|(?:[\w'’:$-]++ ){3,20}?(?<=[a-z] )"
    r"(?=(?:The|An|In|On|At|As|Up|It|There|When|After|Despite|More|Some|With) [a-z\d]|The U[NSK] [a-z])"
)
_NOT_IN_HEADLINES = frozenset("The the said told was were has have had said: called titled".split())


def skip_lead_in(text: str, start: int, at_the_top: bool) -> int:
    match = _ANYWHERE.match(text, start)
    if not match and at_the_top and (match := _AT_THE_TOP.match(text, start)) and match["word"] in SENTENCE_OPENERS:
        return start
    return match.end() if match else start


def skip_run_in_headline(text: str, start: int) -> int:
    match = _RUN_IN_HEADLINE.match(text, start)
    return match.end() if match and (match["stamped"] or _NOT_IN_HEADLINES.isdisjoint(match[0].split())) else start


def find_agency_marks(text: str) -> list[re.Match[str]]:
    """Each "(Reuters) -", the last one first."""
    return list(_AGENCY_MARK.finditer(text))[::-1]


def skip_agency_marks(text: str, start: int, end: int, marks: list[re.Match[str]]) -> int:
    """Move a sentence's start past the dateline that an agency's mark closes. Uses up the marks before `end`."""
    while marks and marks[-1].start() < end:
        mark = marks.pop()
        if 0 <= mark.start() - start < _LONGEST_DATELINE:
            place = text[start : mark.start()]
            is_place = mark["dash"] or place.istitle() or place.isupper()
            if is_place and not _AGENCY_NAME.search(place):
                start = mark.end()
    return start
