"""The brief for a pointed question: the answer, then what bears on it or is needed to understand it."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from surebrief import Floats
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.relevance import Inquiry

_MOST_CANDIDATES = 25
_MOST_RIVALS = 5
_AS_SURE = 0.45  # of the first answer's certainty, for one to follow it
_SHORT, _THRIFT = 10, 1 / 3  # a further answer of more words is weighed down, by this power of its length
_FEW, _RISE = 4, 1.3  # after so many sentences, each raises the bar for the next
# What a fault costs an answer. A flawed sentence that answers is worth more than a sound one that does not.
_DISCOUNTS = {Fit.GOOD: 1, Fit.POOR_OPENER: 1, Fit.LEANING: 0.97, Fit.DATED: 0.95, Fit.MALFORMED: 0.95}


def answer(draft: Draft, worth: Floats, certainty: Floats, bears: float, inquiry: Inquiry | None = None) -> list[int]:
    """`worth` is 0 for a sentence that does not answer. Further ones must reach `bears` of the first one's worth."""
    worth = worth * draft.open
    order = (-worth).argsort(kind="stable")[
        : max(_MOST_CANDIDATES, draft.budget.limit if draft.budget.unit == "sentences" else 0)
    ]
    candidates = {row: worth.item(row) for row in order.tolist() if worth[row] > 0}
    first: int | None = None
    floor = 0.0
    while (found := _best(draft, candidates, floor, inquiry)) is not None:
        row, value = found
        row = _fullest(draft, row, candidates)
        draft.add(row)
        if (latest := _latest_word(draft, row)) is not None:
            draft.add(latest)
        if first is None:
            first, floor = row, bears * value
            # A rumour may be the only answer there is, but it adds nothing to a surer one.
            is_sure = certainty >= _AS_SURE * certainty[row]
            candidates = {each: candidates[each] for each in candidates if is_sure[each]}
            if latest is None:
                draft.add_possible_update(row, is_sure)
        draft.add_other_side(row, worth)
        _introduce(draft, row)
        floor *= _RISE if len(draft.rows) >= _FEW else 1
    if first is None:
        # Every answer has a fault that rules it out, or is too long. One of them still beats what is no answer.
        return list(candidates)[:1]
    return [first, *sorted(draft.rows - {first})]


def _best(
    draft: Draft, candidates: dict[int, float], floor: float, inquiry: Inquiry | None
) -> tuple[int, float] | None:
    """The first answer is the worthiest. A further one is also weighed against the room that it takes."""
    best, best_value = None, 0.0
    for row, value in candidates.items():
        if value <= max(best_value, floor):
            break
        if not draft.open[row]:
            continue
        fit = draft.fit(row, Fit.TOLD)
        if fit == Fit.STALE and (latest := _latest_word(draft, row)) is not None:
            if _answers_in_its_place(draft, inquiry, row, latest):
                row, fit = latest, Fit.GOOD
            elif draft.has_room_for(row, latest):
                fit = Fit.GOOD  # Its old figure is beside the question, and the new one will follow it.
        value *= _DISCOUNTS.get(fit, 0)
        if value <= floor or (draft.rows and not _can_follow(draft, row)):
            continue
        if draft.rows:
            cost = draft.costs[row] + draft.leans_on_previous(row) * draft.costs[row - 1]
            value *= min(_SHORT / cost, 1) ** _THRIFT
        if value > best_value:
            best, best_value = row, value
    return None if best is None else (best, best_value)


def _latest_word(draft: Draft, row: int) -> int | None:
    return draft.latest_word(row, np.zeros(len(draft.open)))


def _answers_in_its_place(draft: Draft, inquiry: Inquiry | None, stale: int, latest: int) -> bool:
    if inquiry is None or inquiry.wants_a_figure or draft.is_contradicted(stale):
        return True
    return inquiry.matches.has_its_point(stale, latest)


def _can_follow(draft: Draft, row: int) -> bool:
    """A further answer must add something, be understood, and not follow a later figure with an older one."""
    if draft.repeats_a_figure(row) or draft.has_an_update_of(row):
        return False
    return not draft.leans_on_previous(row) or (draft.has_room_for(row - 1, row) and _can_introduce(draft, row))


def _can_introduce(draft: Draft, row: int) -> bool:
    return bool(draft.open[row - 1]) and draft.fit(row - 1, Fit.DATED) <= Fit.DATED


def _fullest(draft: Draft, row: int, candidates: Iterable[int]) -> int:
    """A sound answer that says all that this one does, and more; or else this one."""
    fuller = (each for each in islice(candidates, _MOST_RIVALS) if draft.open[each] and draft.tells_all_of(each, row))
    return next((each for each in fuller if draft.fit(each, Fit.POOR_OPENER) <= Fit.POOR_OPENER), row)


def _introduce(draft: Draft, row: int) -> None:
    """Add the sentence that says whom "he" stands for."""
    if draft.leans_on_previous(row) and _can_introduce(draft, row):
        draft.add(row - 1)
