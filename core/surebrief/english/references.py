"""What an English sentence leans on: the one before it, a thing said earlier, or a person's full name."""

import re
from dataclasses import dataclass

from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, REPORTING, is_finite, word_set
from surebrief.english.passage import Casing, Passage
from surebrief.english.stances import SAYING
from surebrief.english.words import NUMBER_WORDS

_LEANING_OPENERS = word_set(
    """he she it they his her its their him them he's she's it's they're they've he'd she'd that's this that these
    those such both neither either but and or so yet nor also then however meanwhile instead moreover furthermore
    additionally besides nevertheless nonetheless therefore thus hence consequently still otherwise similarly
    likewise indeed finally later afterwards afterward subsequently others another other here again elsewhere plus
    which conversely regardless rather separately second secondly third thirdly next eventually each none yes asked"""
)
_LEANING_START = re.compile(
    r"(?:In|By) (?:addition|contrast|comparison|response|return|exchange|turn|fact|all|particular|other \w+),"
    r"|For (?:example|instance|while)|As a result,|Even so|After all,|(?:Since|By|Until|From) then|If (?:so|not),"
    r"|At the (?:same )?time,|On the other hand|More to|First,|Taken together"
    r"|To (?:do so|be sure)|What's more|(?:\w++ ){1,5}(?:later|earlier),"
    r"|The (?:other|latter|same|rest)\b|(?:The|A) (?:second|third|fourth)\b|One \w+s that\b"
    rf"|(?:All|The) (?:{'|'.join(NUMBER_WORDS)}) (?:were|are|have|had|will|\w+ed)\b"
)
_ASIDE = re.compile(
    r"[,\"”'] (?:(?:he|she|they|it) (?:also )?(?:said|says|added|told|wrote|noted|explained)\b"
    r"|(?:however|meanwhile|nevertheless|therefore|though|too|for (?:its|his|her|their) part)[,.])"
)
# Without "to ...", these point at what came before.
_ANSWERING = word_set("similar responded replied")
_EMPTY_IT = re.compile(r"\S+ (?:\w+ ){0,4}(?:un)?(?:clear|known) (?:why|how|who|what|when|whether|if)\b")
# "As she left, Ana Roca said..."
_NAMED_AFTER_COMMA = re.compile(r"[^,]*+, [A-Z][a-z]+\.? [A-Z]")
_IT_HAPPENED = re.compile(
    r"(?:,| said| says| reported) (?:that )?it (?:occurred|happened|took place|struck|measured|reached)"
)
_QUANTIFIERS = word_set("one two three some many most several all few half")
_TIMES = WEEKDAYS | word_set(
    """morning afternoon evening night week week's weekend weekend's month month's year year's season summer winter
    spring autumn century decade days past"""
)
_POINTERS = word_set("this these those such latter")
_SINGULAR = word_set("he she his her him he's she's")
_PLURAL = word_set("they their them they're")
_OBJECTS, _FIRST_OBJECT = word_set("him them"), 7  # a later one may have an earlier clause to point at
_NEUTER = word_set("it its")
_PRONOUNS = _POINTERS | _SINGULAR | _PLURAL | _NEUTER | {"that"}
_PERSONS = word_set(
    """man woman boy girl child person patient president minister leader official officer spokesman spokeswoman
    judge mayor governor mother father son daughter wife husband driver pilot suspect victim student teenager doctor
    teen who chief director captain witness defector teacher tourist soldier worker resident"""
)
_GROUPS = word_set(
    """people police children men women and couple pair family crew staff team group government council company club
    jury court board anyone everyone someone person child who"""
)
_BODIES = word_set(
    """police officers deputies detectives investigators prosecutors officials authorities firefighters paramedics
    doctors witnesses neighbours neighbors friends relatives"""
)
_POINTING_AFTER = PREPOSITIONS - {"over", "like", "as"} | word_set("since during until")
_FRONTED = PREPOSITIONS | word_set(
    """when while if although though because since once among despite during now today yesterday some many most all
    one until last earlier"""
)
_NO_PERSON = _FRONTED | _TIMES | MONTHS | ARTICLES
# After "the", these stand for whatever event the brief has told of.
_EVENTS = word_set(
    """incident accident attack attacks crash blast explosion disaster tragedy shooting fire blaze case scene
    event victim victims suspect suspects area region country city town quake storm toll"""
)
# These stand for one thing in particular, which must have been named.
_UTTERANCES = word_set(
    "announcement call move decision statement comments comment remarks report reports warning claim claims allegations"
)
_ONE_UTTERANCE = {word for word in _UTTERANCES if word[-1] != "s"} | {"plan", "figure"}
_PARTICULARS = _UTTERANCES | word_set(
    """data charges ruling order letter meeting visit deal agreement plan proposal measure bill offer study
    survey poll findings results research documents document video footage numbers figures figure changes change
    issue idea problem company firm group agency organisation organization team club pair couple man woman men boy
    girl official officials source spokesman spokeswoman project program programme drug procedure test"""
)
# These pin down the noun before them.
_MODIFIERS = (PREPOSITIONS - {"as", "like"}) | word_set("that who which where")
_UNIQUE = _TIMES | word_set(
    "government police world sun death number price cost most first last only public body blood brain internet"
)
_OFFICES = word_set("mp pm ceo")
_CONTINUING = word_set("also again another further still other remaining second")
# A definite noun further in than this is seldom what the sentence is about.
_PROMINENT = 9


@dataclass(slots=True)
class Needs:
    """What must come earlier in the brief for a sentence to be understood."""

    previous: bool = False  # the sentence before it in its document
    context: bool = False  # any sentence
    things: tuple[list[int], ...] = ()  # one term of each list
    names: frozenset[int] = frozenset()  # surnames, as terms


def needs_of(passage: Passage) -> Needs:
    words, terms, casing = passage.words, passage.terms, passage.casing
    names = frozenset(passage.terms_cased(Casing.BARE_SURNAME))
    if names:
        names -= passage.terms_cased(Casing.FULL_NAME)
    if _leans_on_previous(passage):
        return Needs(previous=True, names=names)
    context = not passage.is_lead and (words[0] == "there" or not _CONTINUING.isdisjoint(words[:_PROMINENT]))
    things = []
    if words[1:] and words[1].endswith("'s") and words[1][:-2] in _TIMES and not _UTTERANCES.isdisjoint(words[2:3]):
        things.append(terms[2:3])  # "Last night's report"
    for at in [at for at, word in enumerate(words) if word == "the"]:
        is_source = not SAYING.isdisjoint(words[at + 2 : at + 3])  # ", the firm said"
        if at >= _PROMINENT and not is_source and _UTTERANCES.isdisjoint(words[at + 1 : at + 2]):
            continue
        head = _bare_noun_phrase(passage, at)
        if not head:
            continue
        noun = words[at + 1].removesuffix("'s")
        is_subject = at == 0 or (words[at - 1] not in PREPOSITIONS and is_finite("".join(words[at + 2 : at + 3])))
        if noun in _PARTICULARS or (is_subject and noun not in _EVENTS and not passage.is_lead):
            if terms[at + 1] not in terms[:at]:
                things.append(terms[at + 1 : at + 1 + head])
        elif not any(casing[1:at]) and (noun in _EVENTS or not passage.is_lead):
            context = True
    return Needs(False, context, tuple(things), names)


def _bare_noun_phrase(passage: Passage, article: int) -> int:
    """The length of what follows "the", if no name, number or phrase pins it down; else 0."""
    words, first = passage.words, article + 1
    if first == len(words) or words[first] in _UNIQUE:
        return 0
    for at in range(first, min(first + 4, len(words))):
        word = words[at]
        if (passage.casing[at] and word not in _OFFICES) or word[0].isdigit():
            return 0
        if at > first and word in _MODIFIERS:
            # "The call for calm" is explained; "the call on Monday" is not.
            return at - first if words[at + 1 : at + 2] and words[at + 1] in _TIMES else 0
        if at > first and (is_finite(word) or word in ARTICLES or word == "also" or words[at - 1].endswith("'s")):
            return at - first
    return int(words[first] in _PARTICULARS or words[first] in _EVENTS)


def _leans_on_previous(passage: Passage) -> bool:
    words, text = passage.words, passage.text
    first, second = words[0], words[1] if len(words) > 1 else ""
    if first in ("it", "it's") and (passage.is_lead or _EMPTY_IT.match(text)):
        # It stands for nothing: "It was a good night for...", "It is not clear why..."
        return False
    if (first in _LEANING_OPENERS and second not in _TIMES) or (first in _QUANTIFIERS and is_finite(second)):
        return True
    if any(f"{word} to" not in text for word in _ANSWERING & passage.word_set):
        return True
    if _LEANING_START.match(text) or _ASIDE.search(text):
        return True
    if "it" in passage.word_set and _IT_HAPPENED.search(text):
        return True
    if _PRONOUNS.isdisjoint(passage.word_set):
        return False
    return any(_is_unresolved(passage, at) for at, word in enumerate(words) if word in _PRONOUNS)


def _names_a_person(passage: Passage, end: int) -> bool:
    """Before `end`. A name that runs into a body, as in "Port Calder police", is a place's."""
    words, in_a_body = passage.words, False
    for at in reversed(range(end)):
        word = words[at].removesuffix("'s")
        in_a_body = word in _BODIES or (in_a_body and passage.casing[at] > 0 and word == words[at])
        is_placed = at and words[at - 1] in ("in", "at", "near", "the")
        if word in _PERSONS or (passage.casing[at] and not (in_a_body or is_placed or word in _NO_PERSON)):
            return True
    return False


def _is_unresolved(passage: Passage, at: int) -> bool:
    """Whether nothing before a pronoun, in its own sentence, could be what it stands for."""
    words = passage.words
    word, earlier, following = words[at], words[:at], words[at + 1] if at + 1 < len(words) else ""
    if word == "that":
        # "In that case" and "made that move" point back; "said that talks" does not.
        return (at < 12 and words[at - 1] in _POINTING_AFTER and following != "of") or following in _ONE_UTTERANCE
    if word in _POINTERS:
        is_explained = following in _TIMES or (
            word in ("those", "such") and (following in PREPOSITIONS or following == "who" or following.endswith("ed"))
        )
        return at < 12 and not is_explained
    if at == 1 and words[0] in _FRONTED and _NAMED_AFTER_COMMA.match(passage.text):
        return False
    if word in _OBJECTS and at < _FIRST_OBJECT and words[at - 1] != "of" and SAYING.isdisjoint(earlier):
        return True  # "Police have identified them": an object is not its own clause's subject.
    if word in _SINGULAR:
        return not _names_a_person(passage, at)
    if at < 3 and words[0] in _FRONTED:
        return True
    if word in _PLURAL and at < 12:
        plurals = (each.endswith("s") and len(each) > 3 and each not in REPORTING for each in earlier)
        return _GROUPS.isdisjoint(earlier) and not any(plurals)
    return False
