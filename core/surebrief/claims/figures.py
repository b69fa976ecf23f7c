"""Reading the numbers of a sentence: each is an amount of something, or a label such as a date or an age."""

import re

from surebrief.claims.claim import Claim, Clause, Figure, Wording
from surebrief.english import measures as english
from surebrief.english.calendar import MONTHS
from surebrief.english.grammar import is_finite
from surebrief.english.senses import SENSE, TRENDS

_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(\.\d{1,9})?([a-z]*)")
_FOREIGN_NUMBER = re.compile(r"(\d{1,3}(?:[.,]\d{3}){1,5}|\d{1,15})(?:[.,](\d{1,9}))?")
_YEARS = range(1800, 2100)
_MOST_ROUNDING = 0.05  # of a figure that no word calls rough
_VAGUENESS = 15  # "hundreds" may be up to 1,500
_NOUN_PHRASE = 3  # words
_NEAR = 6  # tokens


def read_figures(claim: Claim, numbers: list[int], stances: list[int]) -> None:
    """Fill in the claim's figures and labels. `numbers` are the places of its number tokens."""
    wording, done = claim.wording, 0
    for at in numbers:
        if at < done:
            continue
        clause = next(each for each in claim.clauses if at < each.end)
        if kind := wording.has_grammar and _label(wording, at):
            done = at + 1 + (wording.gaps[at + 1] == ":")
            claim.label(clause, kind, ":".join(str(english.VALUES.get(word, word)) for word in wording.words[at:done]))
        elif figure := (_english_figure if wording.has_grammar else _foreign_figure)(wording, at, clause):
            figure.stance, done = stances[at] | stances[min(figure.end, clause.end - 1)], figure.end
            claim.figures.append(figure)
        else:
            claim.label(clause, "other", wording.words[at])


def _foreign_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    words, end = wording.words, at + 1
    while end < len(words) and len(words[end]) == 3 and words[end].isdecimal() and wording.gaps[end].isspace():
        end += 1  # "12 000"
    if not (number := _FOREIGN_NUMBER.fullmatch("".join(words[at:end]))):
        return None
    value = float(re.sub("[.,]", "", number[1]) + "." + (number[2] or "0")) * _sign(wording, at)
    measure = wording.gaps[end].strip(" \xa0\u202f.,") or _word(wording, end)
    return Figure(value, value, value, at, end, clause, measure, measure if value not in _YEARS else 0)


def _word(wording: Wording, at: int) -> str:
    return wording.words[at] if 0 <= at < len(wording.words) else ""


def _sign(wording: Wording, at: int) -> int:
    gap = wording.gaps[at]
    return -1 if gap in ("−", " −", " -") or (gap == "-" and not at) or _word(wording, at - 1) == "minus" else 1


def _label(wording: Wording, at: int) -> str:
    """The kind of label that a number is; empty for an amount."""
    word, gap, gap_after = wording.words[at], wording.gaps[at], wording.gaps[at + 1]
    before, after = _word(wording, at - 1), _word(wording, at + 1)
    if before in english.SCALES:
        return ""
    if after in english.CLOCK or ":" in (gap, gap_after) or word.endswith(("am", "pm")):
        return "time"
    if (before in MONTHS and gap in (" ", ". ") and len(word) < 3) or (after in MONTHS and wording.is_name[at + 1]):
        return "date"
    is_bare = not gap.strip(" ,(") and not (after in english.EVERYONE or (after in english.TOLLS and before != "in"))
    if is_bare and len(word) == 4 and word.isdecimal() and int(word) in _YEARS:
        return "" if before in english.BEFORE_AMOUNTS or before in ("to", *english.TOLLS) else "year"
    if (_word(wording, at + 2) in ("old", "olds") and (word.isalpha() or len(word) < 3)) or before in ("aged", "age"):
        return "age"
    if at and gap == ", " and gap_after[:1] in (",", ".") and wording.is_name[at - 1]:
        return "age"
    if before in english.LABELLING and gap == " " and word[0].isdigit() and after not in english.EVERYONE:
        return before if before not in MONTHS else ""
    return ""


def _vague_figure(wording: Wording, at: int, clause: Clause) -> Figure:
    """As in "dozens of people" and "hundreds of thousands"."""
    end, low = at, 1.0
    while _word(wording, end) in english.VAGUE:
        low, end = low * english.VAGUE[wording.words[end]], end + 1 + (_word(wording, end + 1) == "of")
    return Figure(2 * low, 1.5 * low, _VAGUENESS * low, at, end, clause, is_vague=True)


def _english_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    is_vague = wording.words[at] in english.VAGUE
    if figure := (_vague_figure if is_vague else _stated_figure)(wording, at, clause):
        _read_measure(wording, figure)
        _read_role(wording, figure)
    return figure


def _stated_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    if not (parsed := _amount(wording, at)):
        return None
    value, step, end = parsed
    before = _word(wording, at - 1)
    below, above = english.BOUNDS.get(f"{_word(wording, at - 2)} {before}") or english.BOUNDS.get(before, (0, 0))
    if before == "to" and at > 2 and wording.senses[at - 3] in TRENDS:
        below = above = 0  # "went up to 13"
    if below or above:
        # "More than 4,870" leaves less open than "more than 5,000".
        low, high = value - min(below * value, 2 * step), value + min(above * value, 2 * step)
    else:
        rounding = min(step / 2, _MOST_ROUNDING * value) if value >= 100 and step >= 10 else 0
        low, high = value - rounding, value + rounding
    own_end, upper = end, _range_end(wording, at, end)
    if upper and upper[0] > value:
        scale = english.MULTIPLIERS.get(_word(wording, upper[2] - 1), 1) if end == at + 1 else 1
        low, high, end = value * scale, upper[0], upper[2]
        value = (low + high) / 2
    if _sign(wording, at) < 0:
        value, low, high = -value, -high, -low
    is_floor = _word(wording, at - 1) == "least" or (above > 0 and not below)
    bound = 1 if is_floor else -1 if below and not above else 0
    return Figure(value, low, high, at, end, clause, bound=bound, is_range=end > own_end)


def _amount(wording: Wording, at: int) -> tuple[float, float, int] | None:
    """The value, the worth of its last digit that is not zero, and the end of its tokens."""
    word, end = _word(wording, at), at + 1
    if number := _NUMBER.fullmatch(word):
        if number[3] and number[3] not in english.SUFFIXES and number[3] not in english.CURRENCIES:
            return None
        digits = number[1].replace(",", "")
        step = 10.0 ** (1 - len(number[2]) if number[2] else len(digits) - len(digits.rstrip("0")))
        value, scale = float(digits + (number[2] or "")), english.SUFFIXES.get(number[3], 1)
    elif word in english.VALUES:
        value, step, scale = english.VALUES[word], 1, 1
        if value >= 20 and english.VALUES.get(_word(wording, end), 10) < 10 and wording.gaps[end] in ("-", " "):
            value, end = value + english.VALUES[wording.words[end]], end + 1
    elif word in english.MULTIPLIERS:
        fraction = english.FRACTIONS.get(_word(wording, at - 2)) or english.FRACTIONS.get(_word(wording, at - 3))
        value, step, scale = fraction or 1, 0.1 if fraction else 1, english.MULTIPLIERS[word]
    else:
        return None
    if wording.words[end : end + 3] == ["and", "a", "half"]:
        value, step, end = value + 0.5, 0.1, end + 3
    while _word(wording, end) in english.MULTIPLIERS and wording.gaps[end] in (" ", "-", "\xa0"):
        scale, end = scale * english.MULTIPLIERS[wording.words[end]], end + 1
    return round(value * scale, 9), step * scale, end


def _range_end(wording: Wording, at: int, end: int) -> tuple[float, float, int] | None:
    """As in "80-90", "15 to 20" and "between 5 and 8", but not "from 12 to 17" or "rose 2 to 17"."""
    before, link = _word(wording, at - 1), _word(wording, end)
    if wording.gaps[end] in ("-", "–"):
        return _amount(wording, end)
    is_movement = before in ("from", "by") or (at > 0 and wording.senses[at - 1] in TRENDS)
    if (link == "to" and not is_movement) or (link == "and" and before == "between"):
        return _amount(wording, end + 1)
    return None


def _read_measure(wording: Wording, figure: Figure) -> None:
    at, end, senses = figure.start, figure.end, wording.senses
    after = _word(wording, end) if end < figure.clause.end else ""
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
    beside = [_word(wording, at - 1), _word(wording, end)]
    if figure.value % 1 and figure.value < 10:
        # "A magnitude of 6.1", "a 6.1 earthquake".
        beside += [*wording.words[max(at - 4, 0) : at], _word(wording, end + 2)]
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


def _read_role(wording: Wording, figure: Figure) -> None:
    words, at = wording.words, figure.start - 1
    passed = []
    while at >= 0 and words[at] in english.BEFORE_AMOUNTS and wording.gaps[at + 1].strip(" $£€¥") == "":
        passed.append(words[at])
        at -= 1
    before, after = _word(wording, at), _word(wording, figure.end)
    is_trend = at >= 0 and wording.senses[at] in TRENDS and wording.senses[at] not in _LEVELS
    is_direction = (before == "down" or passed[-1:] == ["up"]) and not wording.senses[max(at - (before == "down"), 0)]
    figure.is_change = before == "by" or is_trend or is_direction
    figure.is_replaced = before in english.REPLACED or _word(wording, at - 1) == "instead" or before == "rather"
    is_share = after == "of" and _word(wording, figure.end + 1) in english.WHOLES and figure.unit != english.PERCENT
    figure.is_part = (
        before in english.PART_BEFORE
        or "(" in wording.gaps[figure.start]  # the same amount in another unit
        or (after in english.PART_AFTER and figure.measure not in english.CURRENCIES)
        or (is_share and figure.measure not in english.CURRENCIES)
        or before in ("whom", "them")
    )


_LEVELS = {SENSE["reach"], SENSE["exceed"]}
