"""Reading what part an amount plays: a level, a change, a part of a whole, or a value that no longer holds."""

from surebrief.claims.claim import Figure, Wording
from surebrief.english import measures as english
from surebrief.english.senses import CHANGES, TRENDS


def find_lead_in(wording: Wording, start: int) -> int:
    """The place of the word before a number, past any "about" or "at least"; -1 if it opens the sentence."""
    at = start - 1
    while True:
        # "Up to" is no bound in "went up to 13".
        if f"{wording.word(at - 1)} {wording.word(at)}" in english.BOUNDS and not _is_moving_up(wording, at):
            at -= 2
        elif wording.word(at) in english.BEFORE_AMOUNTS:
            at -= 1
        else:
            return at


def _is_moving_up(wording: Wording, at: int) -> bool:
    return wording.words[at] == "to" and wording.sense(at - 2) in TRENDS


def read_role(wording: Wording, figure: Figure) -> None:
    before = wording.word(figure.lead_in)
    figure.is_change = _is_change(wording, figure)
    figure.is_replaced = before in english.REPLACED or wording.word(figure.lead_in - 1) == "instead"
    figure.is_part = _is_part(wording, figure)
    is_bracketed = "(" in wording.gaps[figure.start] and ")" in "".join(wording.gaps[figure.end : figure.end + 2])
    figure.is_converted = is_bracketed and any(wording.is_number[max(figure.start - 3, 0) : figure.start])


def _is_change(wording: Wording, figure: Figure) -> bool:
    """As in "rose 5", "cut rates by 5" and "up 5 percent", but not "won by 5" or "shot down 5 drones"."""
    before = wording.word(figure.lead_in)
    if before == "by":
        return not CHANGES.isdisjoint(wording.senses[figure.clause.start : figure.start])
    if before in english.DIRECTIONS:
        return figure.has_named_unit
    return wording.sense(figure.lead_in) in CHANGES and before not in english.RAISING


def _is_part(wording: Wording, figure: Figure) -> bool:
    before, after = wording.word(figure.lead_in), wording.word(figure.end)
    if before in english.PART_BEFORE or "(" in wording.gaps[figure.start]:
        return True
    if before == "and" and wording.word(figure.lead_in - 1) in english.PEOPLE:
        return english.TOLLS.keys().isdisjoint(wording.words[: figure.start])  # "a man and two children died"
    return after in english.PART_AFTER or (after == "of" and wording.word(figure.end + 1) in english.WHOLES)
