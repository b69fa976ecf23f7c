"""What a question asks for, and the words that mark an answer of each kind."""

import re
from dataclasses import dataclass

from surebrief.english import measures
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import ARTICLES, word_set
from surebrief.english.senses import senses
from surebrief.english.words import STOP_WORDS


class Wanted:
    """Kinds of answer, as bits."""

    COUNT, MONEY, AMOUNT, TIME, DURATION, CAUSE, PERSON, PLACE, SPEECH = (1 << bit for bit in range(9))


@dataclass(frozen=True, slots=True)
class Asking:
    is_question: bool
    is_pointed: bool  # it has an answer that a sentence or two can give
    wanted: int = 0


_YES_OR_NO = frozenset("is are was were do does did has have had will would".split())
_OPENERS = word_set("""who whom whose what what's who's when where where's why which how is are was were do does did has
    have had will would can could should isn't didn't""")
_BROAD = re.compile(
    r"\b(?:describe|summari[sz]e|explain|discuss|outline|tell me|overview|compare|plot|storyline|setting|in detail"
    r"|relationship|significance|what(?: is|'s) (?:new|happening|going on|known|the (?:latest|news|story|situation))"
    r"|latest (?:on|news|developments)|what do we know|what (?:are|were) the (?:main|key)"
    r"|what (?:has )?happen(?:s|ed)(?! to| when| after| if)|who (?:is|was) \w+ and)\b"
)
_GENERAL = word_set("""describe summarize summarise summary explain tell give brief overview plot story storyline
    setting detail new news latest happen happens happened happening going known know situation developments update
    main key points today""")
_LONGEST_KEYWORDS = 12  # words; more, and no question, describe a theme
_LONGEST_POINTED = 25  # words
_KINDS = [
    (re.compile(pattern), kind)
    for pattern, kind in [
        (
            r"\bhow much\b.*\b(?:cost|pa(?:y|id)|worth|money|aid|rais|pledg|spen|fine|ow|earn|dona|los|gi|ga|sto)",
            Wanted.MONEY,
        ),
        (r"\bwhat\b.*\b(?:price|cost|fee|value|budget|salary|bill)\b", Wanted.MONEY),
        (r"\bhow many\b|\b(?:toll|number of)\b", Wanted.COUNT),
        (r"\bhow long (?:is|are)\b", Wanted.AMOUNT),
        (r"\bhow long\b|\b(?:sentence|punishment|penalty)\b", Wanted.DURATION),
        (r"\bhow (?:much|big|large|strong|high|far|fast|deep|old|tall|heavy|powerful|hot|cold|wide)\b", Wanted.AMOUNT),
        (r"\bwhat\b.*\b(?:percentage|share|magnitude|score|size|age|speed|rate)\b", Wanted.AMOUNT),
        (r"^when\b|\bhow soon\b|\bwhat (?:time|date|day|year)\b", Wanted.TIME),
        (r"^wh(?:o|om|ose|o's)\b", Wanted.PERSON),
        (r"^why\b|\b(?:blame|caused?|motive|reason|responsible|fault|excuse)\b|\bhow come\b", Wanted.CAUSE),
        (r"^where\b|\b(?:which|what) (?:city|town|country|countries|place|state|region)\b", Wanted.PLACE),
        (r"^what\b.*\b(?:say|said|tell|told)\b", Wanted.SPEECH),
    ]
]
# These say what to do, and not what about.
INSTRUCTING = word_set("describe explain discuss outline summarise summarize overview")
# These shape a question, and its answer need not have them.
ASKING = INSTRUCTING | word_set("""long soon far big large happen happened happens kind sort type anyone anybody thing
    things end total number exactly people person take doing""")

# A sentence with one of these more often says that the answer is not known.
EVASIVE = word_set("unclear unknown undetermined unexplained why whether")
# Beside these, a cause is only a rumour, or has been dismissed.
DISCOUNTED = word_set("""rumour rumours rumor rumors fear fears feared speculated speculation denied denies
    rules ruled dismissed""")
MONEY_WORDS = word_set("cost costs price pay paid worth money")
DATING = (MONTHS - {"may"}) | measures.CLOCK  # a number beside one of these is no amount
MARKS_OF_ANSWERS = {
    word: kind
    for kind, words in {
        Wanted.MONEY: measures.CURRENCIES.keys() - {"p"},
        Wanted.TIME: DATING | WEEKDAYS | word_set("yesterday today tomorrow tonight ago"),
        Wanted.DURATION: measures.DURATIONS | word_set("life lifetime"),
        Wanted.CAUSE: word_set("""because cause caused causes causing blame blamed blames blaming due reason reasons
            motive responsible fault failure failed citing cited result resulted triggered sparked prompted led
            attributed negligence warned"""),
        Wanted.PLACE: word_set("in at near off outside from"),
        Wanted.SPEECH: word_set("said says told added announced declared called warned promised apologised"),
    }.items()
    for word in words
}

# Looser than synonyms: a question may use one of these for another in its answer.
RELATED = [
    senses(names)
    for names in [
        "dead alive",
        "cause blame",
        "fail collapse break",
        "casualty victim dead injure",
        "injure hospital",
        "student child",
        "marry spouse",
        "damage destroy cost",
        "doping cheat drug positive",
        "poll survey",
        "punish sentence jail",
        "cold hot temperature",
        "terror militant",
        "country government",
        "infect disease flu",
        "arrest jail charge seize kidnap",
        "jail guilty fine ruling",
        "free acquit",
        "cost pay worth fine",
        "donate help promise",
        "approve pass allow accept agree",
        "reject refuse veto block ban oppose",
        "close halt cancel postpone end",
        "resign dismiss retire oust withdraw",
        "rise strengthen",
        "fall cut drop weaken",
        "begin launch open",
        "destroy collapse burn",
        "explode attack shoot",
        "steal robber",
        "winner defeat champion",
        "evacuate escape",
        "rescue alive",
        "criticise condemn accuse",
        "protest crowd",
        "police investigate",
        "soldier army",
    ]
]
_NOUNS_TOO = word_set("may will can well still might")


def read_question(words: list[str], has_question_mark: bool) -> Asking:
    text = " ".join(words)
    is_question = (has_question_mark and bool(words)) or (len(words) > 1 and words[0] in _OPENERS)
    if not is_question or len(words) > _LONGEST_POINTED or _BROAD.search(text):
        return Asking(is_question, is_pointed=False)
    if words[0] in _YES_OR_NO:  # A denial answers it as well as a cause does.
        return Asking(True, True)
    return Asking(True, True, next((kind for pattern, kind in _KINDS if pattern.search(text)), 0))


def asks_nothing_in_particular(words: list[str], has_question_mark: bool) -> bool:
    is_theme = len(words) > _LONGEST_KEYWORDS and not has_question_mark and words[0] not in _OPENERS
    return is_theme or (_GENERAL | STOP_WORDS).issuperset(words)


def homonyms_in(words: list[str], are_capitalised: list[bool]) -> list[int]:
    """The places of a query's stop words that are names or nouns there: "Theresa May", "the oil well"."""
    are_keywords = len(words) == 1 or (len(words) < 4 and words[0] not in _OPENERS)
    return [
        at
        for at, word in enumerate(words)
        if word in _NOUNS_TOO and (are_keywords or (at > 0 and (are_capitalised[at] or words[at - 1] in ARTICLES)))
    ]
