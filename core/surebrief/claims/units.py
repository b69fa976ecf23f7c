"""Reading what an amount measures, and what part it plays: a level, a change, a part of a whole."""

from surebrief.claims.claim import Figure, Wording
from surebrief.english import measures as english
from surebrief.english.grammar import is_finite
from surebrief.english.senses import SENSE, TRENDS

_LEVELS = {SENSE["reach"], SENSE["exceed"]}
_NOUN_PHRASE = 3  # words
_NEAR = 6  # tokens


def read_measure(wording: Wording, figure: Figure) -> None:
    at, end, senses = figure.start, figure.end, wording.senses
    after = wording.word(end) if end < figure.clause.end else ""
    currency = english.CURRENCIES.get(after) or english.CURRENCIES.get(wording.words[at].lstrip("0123456789.,"))
    if currency := english.CURRENCY_SIGNS.get(wording.gaps[at][-1:], currency):
        figure.measure = figure.unit = currency
    elif "%" in wording.gaps[end] or (after and senses[end] == SENSE[english.PERCENT]):
        figure.measure = figure.unit = english.PERCENT
    elif wording.words[end + 1 : end + 3] in (["an", "hour"], ["per", "hour"]) and after in english.DISTANCES:
        figure.measure, figure.unit = f"{after} an hour", f"speed {senses[end]}"
    elif scale := _scale(wording, figure):
        figure.measure = figure.unit = scale
    else:
        nouns = _counted(wording, end, figure.clause.end)
        noun = wording.words[nouns[-1]] if nouns else ""
        if toll := noun not in english.DURATIONS and _toll(wording, figure, noun, nouns[-1] + 1 if nouns else end):
            figure.measure = figure.unit = toll
            narrowing = (each for each in nouns if wording.is_name[each] or each == nouns[-1])
            figure.kind = frozenset(
                senses[each]
                for each in narrowing
                if wording.words[each] not in english.EVERYONE and wording.words[each] not in english.TOLLS
            )
        elif nouns:
            figure.measure, figure.unit = noun, senses[nouns[-1]]
            figure.kind = frozenset(senses[each] for each in nouns[:-1])
        elif nouns := _numbered(wording, figure):
            figure.measure, figure.unit = wording.words[nouns[-1]], senses[nouns[-1]]


def _numbered(wording: Wording, figure: Figure) -> list[int]:
    """The places of "troops" in "the number of troops rose to 900"."""
    start = figure.clause.start
    lead_up = wording.words[start : figure.start]
    return _counted(wording, start + lead_up.index("number") + 2, figure.start) if "number" in lead_up else []


def _scale(wording: Wording, figure: Figure) -> str | None:
    at, end = figure.start, figure.end
    beside = [wording.word(at - 1), wording.word(end)]
    if figure.value % 1 and figure.value < 10:
        # "A magnitude of 6.1", "a 6.1 earthquake".
        beside += [*wording.words[max(at - 4, 0) : at], wording.word(end + 2)]
        beside += ["magnitude"] * (SENSE["earthquake"] in wording.senses[end : end + 2])
    return next((english.SCALES[word] for word in beside if word in english.SCALES), None)


def _counted(wording: Wording, start: int, end: int) -> list[int]:
    """The places of the noun after a number, and of the words that lead up to it."""
    places: list[int] = []
    for at in range(start, min(start + _NOUN_PHRASE + 1, end)):
        word = wording.words[at]
        if word in english.PART_AFTER and not places:
            continue
        is_verb = is_finite(word) and (places or word in english.TOLLS or not wording.senses[at + 1 : at + 2] > [0])
        if not wording.senses[at] or is_verb:
            break
        places.append(at)
        is_plural = word.endswith("s") and not word.endswith(("ss", "'s", "us"))
        if is_plural or word in english.EVERYONE or word in english.DURATIONS or word in english.TOLLS:
            return places
    return [at for at in places if wording.words[at] in english.GROUPS][-1:] or places[:1]


def _toll(wording: Wording, figure: Figure, noun: str, end: int) -> str | None:
    """What befell the people counted: named before the number ("killed 12") or after it ("12 people died")."""
    words, clause, tolls = wording.words, figure.clause, english.TOLLS
    lead_up = words[max(clause.start, figure.start - _NEAR) : figure.start]
    lead_up = [word for word in lead_up if word not in english.BEFORE_AMOUNTS]
    verb = lead_up[-1] if lead_up else ""
    if verb in tolls and verb.endswith(("ed", "ing", "kills", "injures")):
        return tolls[verb]
    if verb == "lost" and noun in english.GROUPS:
        return tolls["dead"]
    is_people = (
        not noun or wording.is_name[end - 1] or noun in english.EVERYONE or noun in english.GROUPS or noun in tolls
    )
    ahead = words[end : min(end + 2 * _NEAR, clause.end)]
    for step, word in enumerate(ahead):
        if word[0].isdigit() or word in english.VALUES:
            break
        if word in english.RELATIVES:
            break
        if word in tolls and (is_people or (step < 3 and is_finite(word))) and tolls.get(noun) in (None, english.CROWD):
            return tolls[word]
    if noun in tolls:
        return tolls[noun]
    if is_people and english.UPROOTING & {verb, *ahead} and not {"from", "out", "leave"}.isdisjoint(ahead):
        return tolls["evacuated"]
    if is_people and "without homes" in " ".join(ahead):
        return tolls["homeless"]
    if verb == "of" and tolls.keys().isdisjoint(lead_up[-2:]):
        return None  # "a country of 20 million"
    if is_people and (
        not noun or verb in ("to", "is") or wording.senses[figure.start - 1] in TRENDS or "toll" in words
    ):
        # "The number killed in Friday's strike has reached 27."
        for word in reversed(words[clause.start if clause.rest or noun else 0 : figure.start]):
            if word in tolls:
                return tolls[word]
    return None


def read_role(wording: Wording, figure: Figure) -> None:
    words, at = wording.words, figure.start - 1
    passed = []
    while at >= 0 and words[at] in english.BEFORE_AMOUNTS and wording.gaps[at + 1].strip(" $£€¥") == "":
        passed.append(words[at])
        at -= 1
    before, after = wording.word(at), wording.word(figure.end)
    is_trend = at >= 0 and wording.senses[at] in TRENDS and wording.senses[at] not in _LEVELS
    is_direction = (before == "down" or passed[-1:] == ["up"]) and not wording.senses[max(at - (before == "down"), 0)]
    figure.is_change = before == "by" or is_trend or is_direction
    figure.is_replaced = before in english.REPLACED or wording.word(at - 1) == "instead" or before == "rather"
    is_share = after == "of" and wording.word(figure.end + 1) in english.WHOLES and figure.unit != english.PERCENT
    figure.is_part = (
        before in english.PART_BEFORE
        or "(" in wording.gaps[figure.start]  # the same amount in another unit
        or (after in english.PART_AFTER and figure.measure not in english.CURRENCIES)
        or (is_share and figure.measure not in english.CURRENCIES)
        or before in ("whom", "them")
    )
