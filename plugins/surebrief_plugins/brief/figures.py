"""The figures that one sentence gives, and what they count."""

import re
from dataclasses import dataclass

from surebrief import Corpus
from surebrief.english import MONTHS, NUMBER_WORDS, WEEKDAYS, word_set
from surebrief.text import Char, rules_of

MEASURES = {
    word: measure
    for measure, words in {
        "dead": "dead died die death deaths killed killing kills toll fatalities lives bodies perished drowned",
        "injured": "injured injuring injures injuries wounded wounding hurt",
        "missing": "missing unaccounted",
        "displaced": "evacuated evacuees displaced homeless",
        "arrested": "arrested arrests detained",
        "infected": "infected infections cases",
        "rescued": "rescued survivors",
        "magnitude": "magnitude",
    }.items()
    for word in words.split()
}
_MULTIPLIERS = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "m": 1e6, "billion": 1e9, "bn": 1e9, "trillion": 1e12}
# Beside these, a number is a date, a time, an age or a label.
_NO_QUANTITY_BEFORE = MONTHS | word_set(
    "a.m p.m am pm gmt utc year years month months week weeks day days hour hours minutes"
)
_NO_QUANTITY_AFTER = MONTHS | word_set("""from aged age flight route stage no number type article
    chapter day week part section phase round room ward district zone level grade item sentence report""")
_CLAUSE_WORDS = word_set("and but while with when after as")
_ONE_OF = word_set("person man woman child dead death passenger worker")
_PEOPLE = word_set("people persons others person")
REVISING = word_set("""toll count rose risen rises rising climbed climbs climbing raised raising revised revising
    lowered fell fallen dropped increased grown grew reached reaches now stands updated passing passed passes surpassed
    exceeded upgraded downgraded topped total bringing brings brought corrected""")
_LOWERING = word_set(
    "revised revising downgraded lowered lowering down fell fallen dropped corrected reduced cut fewer"
)
_ANOTHER_EVENT = word_set("similar another separate previous among")
# These say nothing of what happened.
_GENERIC = REVISING | _PEOPLE | word_set("police officials official authorities according reported confirmed least")
_CALENDAR = MONTHS | WEEKDAYS
_ROUGHLY = word_set("over about around nearly almost more than least some")
_BEFORE_AMOUNTS = _ROUGHLY | {"to", "at"}
_PLACING = word_set("in at near off outside")
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(\.\d{1,9})?(m|bn)?")
_WORD_VALUES = {"one": 1, **NUMBER_WORDS}
_UNITS = {word: value for word, value in _WORD_VALUES.items() if value < 10}
_YEARS = range(1900, 2100)
_LONGEST = 100  # tokens


@dataclass(frozen=True, slots=True)
class Claim:
    """What a sentence counts ("dead", "$", or a noun's term), and what it says about where and when."""

    figures: dict[str | int, list[float]]
    terms: frozenset[int]
    subject: frozenset[int]  # the common words that say what is counted
    names: frozenset[int]
    places: frozenset[int]
    days: frozenset[str]
    years: frozenset[str]
    is_revising: bool
    is_lowering: bool
    is_comparing: bool  # with another event, or with a part of this one


def read_claim(corpus: Corpus, row: int) -> Claim:
    tokens, vocabulary = corpus.tokens, corpus.vocabulary
    first, end = tokens.bounds[row : row + 2].tolist()
    span = slice(first, min(end, first + _LONGEST))
    words = [vocabulary.words[word] for word in tokens.words[span].tolist()]
    terms, is_content = tokens.terms[span].tolist(), vocabulary.is_content[tokens.terms[span]].tolist()
    numbers = vocabulary.is_figure[tokens.terms[span]].nonzero()[0].tolist()
    if "one" in words:
        numbers += [at for at, word in enumerate(words[:-1]) if word == "one" and words[at + 1] in _ONE_OF]
    is_english = rules_of(corpus.language).has_grammar
    figures: dict[str | int, list[float]] = {}
    for at in numbers:
        before, after = corpus.text[tokens.starts[first + at] - 1], corpus.text[tokens.ends[first + at]]
        value = _value(words, at)
        if after == "-" and value and (units := _UNITS.get("".join(words[at + 1 : at + 2]))):
            value, after = value + units, " "
        elif value is None or before in ":/-" or (after in ":/-" and words[at + 1 : at + 2] != ["magnitude"]):
            continue
        unit = at + 1 + (not _MULTIPLIERS.keys().isdisjoint(words[at + 1 : at + 2]))
        measure: str | int | None = None
        if before in "$£€¥" or after == "%" or words[unit : unit + 1] in (["percent"], ["per"]):
            measure = before if before in "$£€¥" else "%"
        elif not (measure := _toll_measure(words, at, numbers)) and unit < len(words):
            measure = terms[unit] if (is_content[unit] and after == " ") or not is_english else None
        if measure is not None:
            figures.setdefault(measure, []).append(value)
    capitals = (corpus.characters[tokens.starts[span]] == Char.UPPER).nonzero()[0].tolist()
    named = [at for at in capitals if at and is_content[at] and words[at] not in _CALENDAR]
    common = [
        term
        for at, (word, term) in enumerate(zip(words, terms, strict=True))
        if is_content[at] and not ((at and at in capitals) or at in numbers or word in _GENERIC or word in MEASURES)
    ]
    return Claim(
        figures,
        terms=frozenset(terms),
        subject=frozenset(common),
        names=frozenset(terms[at] for at in named),
        places=frozenset(terms[at] for at in named if words[at - 1] in _PLACING),
        days=frozenset(
            words[at] for at in capitals if words[at] in _CALENDAR and "said" not in words[max(0, at - 2) : at]
        ),
        years=frozenset(words[at] for at in numbers if words[at - 1] == "in" and _is_year(words, at)),
        is_revising=not REVISING.isdisjoint(words),
        is_lowering=not _LOWERING.isdisjoint(words),
        is_comparing=not _ANOTHER_EVENT.isdisjoint(words),
    )


def _is_year(words: list[str], at: int) -> bool:
    if not (len(words[at]) == 4 and words[at].isdecimal() and int(words[at]) in _YEARS):
        return False
    return words[at - 1] not in _BEFORE_AMOUNTS and _PEOPLE.isdisjoint(words[at + 1 : at + 2])


def _value(words: list[str], at: int) -> float | None:
    """None for a date, a time, an age, a label, or the old value in "from 12 to 17"."""
    following = words[at + 1] if at + 1 < len(words) else ""
    if following in _NO_QUANTITY_BEFORE or (at and words[at - 1] in _NO_QUANTITY_AFTER):
        return None
    if number := _NUMBER.fullmatch(words[at]):
        if _is_year(words, at):
            return None
        value = float(number[1].replace(",", "") + (number[2] or ""))
        return value * _MULTIPLIERS.get(number[3] or following, 1)
    return _WORD_VALUES[words[at]] * _MULTIPLIERS.get(following, 1) if words[at] in _WORD_VALUES else None


def _toll_measure(words: list[str], at: int, numbers: list[int]) -> str | None:
    """The kind of toll: named just after the number ("12 people died"), or else before it ("killed 12")."""
    if at and words[at - 1] in MEASURES and words[at - 1].endswith(("ing", "magnitude")):
        return MEASURES[words[at - 1]]
    for ahead in range(at + 1, min(at + 7, len(words))):
        if ahead in numbers or words[ahead] in _CLAUSE_WORDS:
            break
        if words[ahead] == "magnitude" and ahead > at + 1:
            break
        if (words[ahead] in MEASURES and not words[ahead].endswith("ing")) or words[ahead] == "missing":
            return MEASURES[words[ahead]]
    lead_up = [word for word in words[max(0, at - 5) : at] if word not in _ROUGHLY]
    is_level = not REVISING.isdisjoint(lead_up) or lead_up[-1:] in (["to"], ["at"], ["is"])
    for behind in range(at - 1, max(at - (30 if is_level else 5), -1), -1):
        if words[behind] in MEASURES and (words[behind] != "magnitude" or at - behind < 3):
            return MEASURES[words[behind]]
        if behind in numbers and _value(words, behind) is not None:
            break
    return None
