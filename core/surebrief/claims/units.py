"""Reading what an amount measures: a currency, a share, a point on a scale, a toll, or whatever it counts."""

from surebrief.claims.claim import Figure, Wording
from surebrief.claims.tolls import find_toll
from surebrief.english import measures as english
from surebrief.english.grammar import is_finite
from surebrief.english.senses import SENSE, TRENDS
from surebrief.english.stances import AUXILIARIES, RELATIVES

_NOUN_PHRASE = 4  # words


def read_unit(wording: Wording, figure: Figure) -> None:
    words, senses = wording.words, wording.senses
    if name := _currency(wording, figure) or _percent(wording, figure) or _scale(wording, figure):
        figure.measure = figure.unit = name
        return
    nouns = _noun_phrase(wording, figure.end, figure.clause.end)
    if toll := find_toll(wording, figure, nouns):
        figure.measure = figure.unit = toll
        figure.kind = frozenset(senses[at] for at in nouns if _narrows_a_toll(wording, at))
    elif nouns := nouns or _numbered(wording, figure):
        figure.measure, figure.unit = words[nouns[-1]], senses[nouns[-1]]
        figure.kind = frozenset(senses[at] for at in nouns[:-1] + _stuff(wording, nouns[-1], figure))
        if figure.measure in english.DISTANCES and " ".join(words[figure.end + 1 : figure.end + 3]) in english.HOURLY:
            figure.measure = figure.unit = english.SPEED.format(english.DISTANCES[figure.measure])
    elif is_finite(wording.word(figure.lead_in)) and senses[figure.lead_in] not in {0, *TRENDS}:
        figure.measure, figure.unit = words[figure.lead_in], senses[figure.lead_in]  # "donated 15m"


def _stuff(wording: Wording, noun: int, figure: Figure) -> list[int]:
    """The place of "wheat" in "tonnes of wheat"."""
    is_a_measure = wording.words[noun] in english.TELLING_UNITS and wording.word(noun + 1) == "of"
    return _noun_phrase(wording, noun + 2, figure.clause.end) if is_a_measure else []


def _currency(wording: Wording, figure: Figure) -> str | None:
    """As in "$5", "5 euros" and "690p"."""
    sign, suffix = wording.gaps[figure.start][-1:], wording.words[figure.start].lstrip("0123456789.,")
    named = english.CURRENCIES.get(wording.word(figure.end)) or english.CURRENCIES.get(suffix)
    return english.CURRENCY_SIGNS.get(sign, named)


def _percent(wording: Wording, figure: Figure) -> str | None:
    is_spelled = SENSE[english.PERCENT] in wording.senses[figure.end : figure.end + 1]
    return english.PERCENT if is_spelled or "%" in wording.gaps[figure.end] else None


def _scale(wording: Wording, figure: Figure) -> str | None:
    at, end = figure.start, figure.end
    beside = [wording.word(at - 1), wording.word(end)]
    if figure.value % 1:
        # "A magnitude of 6.1", "6.1 on the Richter scale", "a 6.1 earthquake".
        if SENSE["earthquake"] in wording.senses[end : end + 2]:
            return english.MAGNITUDE
        beside += wording.words[max(at - 4, 0) : end + 3]
    elif wording.word(at - 1) == "to" and "level" in wording.words[max(at - 3, 0) : at]:
        beside.append("level")  # "raised the alert level to 3"
    return next((english.SCALES[word] for word in beside if word in english.SCALES), None)


def _noun_phrase(wording: Wording, start: int, end: int) -> list[int]:
    """The places of the noun that a number counts, and of the words that lead up to it."""
    places: list[int] = []
    for at in range(start + (wording.word(start) in english.PART_AFTER), min(start + _NOUN_PHRASE, end)):
        word = wording.words[at]
        # "Suspected" is no verb in "eight suspected cases".
        is_adjective = not places and word not in english.TOLLS and any(wording.senses[at + 1 : at + 2])
        if not wording.senses[at] or (is_finite(word) and not is_adjective and word not in english.CASUALTIES):
            break
        places.append(at)
        if _is_plural(word) or word in english.SINGULAR_UNITS:
            return places
    return places[:1]


def _is_plural(word: str) -> bool:
    return word in english.PEOPLE or (word.endswith("s") and not word.endswith(("ss", "'s", "us")))


def _narrows_a_toll(wording: Wording, at: int) -> bool:
    """As "civilians" and "Dutch" do, and "people" does not."""
    word = wording.words[at]
    return wording.is_name[at] or (_is_plural(word) and word not in english.EVERYONE and word not in english.TOLLS)


def _numbered(wording: Wording, figure: Figure) -> list[int]:
    """The place of "troops" in "the number of troops rose to 900"."""
    has_own_subject = wording.word(figure.clause.start) not in AUXILIARIES | RELATIVES
    for at in range(figure.clause.start * has_own_subject, figure.start):
        if wording.words[at] in english.TALLIES and wording.word(at + 1) == "of":
            return _noun_phrase(wording, at + 2, figure.start)
        if wording.words[at] == english.POPULATION and wording.sense(at - 1) and not wording.is_name[at - 1]:
            return [at - 1]  # "the wolf population"
    return []
