"""Reading the numbers of a sentence: each is an amount of something, or a label such as a date or an age."""

import re
from itertools import compress, count

from surebrief.claims.claim import Claim, Clause, Figure, Wording
from surebrief.claims.roles import find_lead_in, read_role
from surebrief.claims.units import read_unit
from surebrief.english import measures as english
from surebrief.english.calendar import MONTHS
from surebrief.english.senses import TRENDS

_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}|\d{1,15})(\.\d{1,9})?([a-z]*)")
_FOREIGN_NUMBER = re.compile(r"(\d{1,3}(?:[.,]\d{3}){1,5}|\d{1,15})(?:[.,](\d{1,9}))?")
_YEARS = range(1800, 2100)
_MOST_ROUNDING = 0.05  # of a figure that no word calls rough
_VAGUENESS = 15  # "hundreds" may be up to 1,500
_LARGEST = 1e12


def read_figures(claim: Claim, stances: list[int]) -> None:
    """Fill in the claim's figures and labels. `stances` are by token."""
    wording, done = claim.wording, 0
    for at in compress(count(), wording.is_number):
        if at < done or _is_a_pronoun(wording, at):
            continue
        clause = next(each for each in claim.clauses if at < each.end)
        if kind := wording.has_grammar and _label(wording, at):
            done = at + 1 + (wording.gaps[at + 1] == ":")
            claim.label(clause, kind, ":".join(str(english.VALUES.get(word, word)) for word in wording.words[at:done]))
        elif figure := (_english_figure if wording.has_grammar else _foreign_figure)(wording, at, clause):
            figure.stance, done = stances[at] | stances[min(figure.end, clause.end - 1)], figure.end
            if claim.figures and _counts_others(wording, claim.figures[-1], figure):
                figure.is_part = False
            claim.figures.append(figure)
        else:
            claim.label(clause, "other", wording.words[at])


def _counts_others(wording: Wording, previous: Figure, figure: Figure) -> bool:
    """In "12 died and another 30 were hurt", the 30 are all of the injured."""
    return wording.word(figure.lead_in) == "another" and previous.is_toll and previous.unit != figure.unit


def _is_a_pronoun(wording: Wording, at: int) -> bool:
    """As in "one of them" and "no one"."""
    return wording.words[at] == "one" and (wording.word(at + 1) == "of" or wording.word(at - 1) in ("no", "the"))


def _foreign_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    words, end = wording.words, at + 1
    while end < len(words) and len(words[end]) == 3 and words[end].isdecimal() and wording.gaps[end].isspace():
        end += 1  # "12 000"
    if not (number := _FOREIGN_NUMBER.fullmatch("".join(words[at:end]))):
        return None
    value = float(re.sub("[.,]", "", number[1]) + "." + (number[2] or "0")) * _sign(wording, at)
    measure = wording.gaps[end].strip(" \xa0\u202f.,") or wording.word(end)
    return Figure(value, value, value, at, end, clause, measure=measure, unit=0 if value in _YEARS else measure)


def _sign(wording: Wording, at: int) -> int:
    gap = wording.gaps[at]
    return -1 if gap in ("−", " −", " -") or (gap == "-" and not at) or wording.word(at - 1) == "minus" else 1


def _label(wording: Wording, at: int) -> str:
    """The kind of label that a number is; empty for an amount."""
    word, gap, gap_after = wording.words[at], wording.gaps[at], wording.gaps[at + 1]
    before, after = wording.word(at - 1), wording.word(at + 1)
    if before in english.SCALES:
        return ""
    if after in english.CLOCK or ":" in (gap, gap_after) or word.endswith(("am", "pm")):
        return "time"
    if "/" in (gap, gap_after):
        return "date"
    if "-" in gap and wording.is_name[at - 1]:
        return "other"  # "AK-47"
    if (before in MONTHS and gap in (" ", ". ") and len(word) < 3) or (after in MONTHS and wording.is_name[at + 1]):
        return "date"
    is_bare = not gap.strip(" ,(") and not (after in english.EVERYONE or (after in english.TOLLS and before != "in"))
    if is_bare and len(word) == 4 and word.isdecimal() and int(word) in _YEARS:
        return "" if before in english.BEFORE_AMOUNTS or before in ("to", *english.TOLLS) else "year"
    if (wording.word(at + 2) in ("old", "olds") and (word.isalpha() or len(word) < 3)) or before in ("aged", "age"):
        return "age"
    if at and gap == ", " and gap_after[:1] in (",", ".") and wording.is_name[at - 1]:
        return "age"
    if before in english.LABELLING and gap == " " and word[0].isdigit() and after not in english.EVERYONE:
        return before if before not in MONTHS else ""
    return ""


def _vague_figure(wording: Wording, at: int, clause: Clause) -> Figure:
    """As in "dozens of people" and "hundreds of thousands"."""
    end, low = at, 1.0
    while wording.word(end) in english.VAGUE and low < _LARGEST:
        low, end = low * english.VAGUE[wording.words[end]], end + 1 + (wording.word(end + 1) == "of")
    return Figure(2 * low, 1.5 * low, _VAGUENESS * low, at, end, clause, is_vague=True)


def _english_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    is_vague = wording.words[at] in english.VAGUE
    if figure := (_vague_figure if is_vague else _stated_figure)(wording, at, clause):
        figure.lead_in = find_lead_in(wording, at)
        read_unit(wording, figure)
        read_role(wording, figure)
    return figure


def _stated_figure(wording: Wording, at: int, clause: Clause) -> Figure | None:
    if not (parsed := _amount(wording, at)):
        return None
    value, step, end = parsed
    before = wording.word(at - 1)
    below, above = english.BOUNDS.get(f"{wording.word(at - 2)} {before}") or english.BOUNDS.get(before, (0, 0))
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
        scale = english.MULTIPLIERS.get(wording.word(upper[2] - 1), 1)
        scale = scale if value * scale < upper[0] else 1  # "2 to 3 million", but not "900,000 to 2 million"
        low, high, end = value * scale, upper[0], upper[2]
        value = (low + high) / 2
    if _sign(wording, at) < 0:
        value, low, high = -value, -high, -low
    is_floor = wording.word(at - 1) == "least" or (above > 0 and not below)
    bound = 1 if is_floor else -1 if below and not above else 0
    return Figure(value, low, high, at, end, clause, bound=bound, is_range=end > own_end)


def _amount(wording: Wording, at: int) -> tuple[float, float, int] | None:
    """The value, the worth of its last digit that is not zero, and the end of its tokens."""
    word, end = wording.word(at), at + 1
    if number := _NUMBER.fullmatch(word):
        if number[3] and number[3] not in english.SUFFIXES and number[3] not in english.CURRENCIES:
            return None
        digits = number[1].replace(",", "")
        step = 10.0 ** (1 - len(number[2]) if number[2] else len(digits) - len(digits.rstrip("0")))
        value, scale = float(digits + (number[2] or "")), english.SUFFIXES.get(number[3], 1)
    elif word in english.VALUES:
        value, step, scale = english.VALUES[word], 1, 1
        if value >= 20 and english.VALUES.get(wording.word(end), 10) < 10 and wording.gaps[end] in ("-", " "):
            value, end = value + english.VALUES[wording.words[end]], end + 1
    elif word in english.MULTIPLIERS:
        fraction = english.FRACTIONS.get(wording.word(at - 2)) or english.FRACTIONS.get(wording.word(at - 3))
        value, step, scale = fraction or 1, 0.1 if fraction else 1, english.MULTIPLIERS[word]
    else:
        return None
    if wording.words[end : end + 3] == ["and", "a", "half"]:
        value, step, end = value + 0.5, 0.1, end + 3
    while wording.word(end) in english.MULTIPLIERS and wording.gaps[end].strip() in ("", "-") and scale < _LARGEST:
        scale, end = scale * english.MULTIPLIERS[wording.words[end]], end + 1
    return round(value * scale, 9), step * scale, end


def _range_end(wording: Wording, at: int, end: int) -> tuple[float, float, int] | None:
    """As in "80-90", "15 to 20" and "between 5 and 8", but not "from 12 to 17" or "rose 2 to 17"."""
    before, link = wording.word(at - 1), wording.word(end)
    if wording.gaps[end] in ("-", "–"):
        return _amount(wording, end)
    is_movement = before in ("from", "by") or (at > 0 and wording.senses[at - 1] in TRENDS)
    if (link == "to" and not is_movement) or (link == "and" and before == "between"):
        return _amount(wording, end + 1)
    return None
