"""The figures of two claims side by side, and what the words around each say of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from surebrief.claims.claim import Claim, Figure
from surebrief.english import measures as english
from surebrief.english import senses as sense


@dataclass(frozen=True, slots=True)
class Stated:
    """A figure in its sentence."""

    claim: Claim
    figure: Figure

    @property
    def is_revised(self) -> bool:
        """The wording presents it as the latest: "has risen to", "now puts at"."""
        wording, figure = self.claim.wording, self.figure
        lead_up = slice(figure.clause.start, figure.start)
        is_new_level = not english.TOWARDS.isdisjoint(wording.words[lead_up][-4:])
        has_moved = is_new_level and not sense.TRENDS.isdisjoint(wording.senses[lead_up])
        has_moved |= wording.sense(figure.lead_in) in sense.REACHING
        return has_moved or self.claim.is_correction or not english.RUNNING.isdisjoint(wording.words[lead_up])

    @property
    def is_the_toll(self) -> bool:
        """The story's own running total: "the death toll is 17"."""
        lead_up = self.claim.wording.words[self.figure.clause.start : self.figure.start]
        return self.figure.is_toll and not english.TALLIES.isdisjoint(lead_up)

    @property
    def is_lowered(self) -> bool:
        """As in "revised the toll down to 17", and not "killed 17 when a wall fell"."""
        wording, figure = self.claim.wording, self.figure
        goes_down = not sense.LOWERING.isdisjoint(wording.senses[figure.clause.start : figure.start])
        return (goes_down and wording.word(figure.lead_in) == "to") or self.claim.is_correction

    def replaces(self, other: "Stated") -> bool:
        """As "up from 12" replaces 12."""
        replaced = (each for each in self.claim.figures if each.is_replaced and each.unit in (0, other.figure.unit))
        return any(each.value == other.figure.value and (each.unit or self._is_nearest_to(each)) for each in replaced)

    def _is_nearest_to(self, replaced: Figure) -> bool:
        """A bare "from three" goes with the figure beside it, and not with every figure of its sentence."""
        current = (each for each in self.claim.figures if not each.is_replaced)
        return self.figure is min(current, key=lambda each: abs(each.start - replaced.start))


def rival_figures(one: Claim, other: Claim) -> Iterator[tuple[Figure, Figure]]:
    """Pairs in one unit, of which neither value is anywhere in the other sentence."""
    for first in one.figures:
        rivals = [each for each in other.figures if each.unit == first.unit and not each.is_replaced]
        if first.unit and rivals and not first.is_replaced and not any(map(first.fits, rivals)):
            own = [each for each in one.figures if each.unit == first.unit and not each.is_replaced]
            yield from (
                (first, second)
                for second in rivals
                if not (any(map(second.fits, own)) or _is_a_toll_in(other, first) or _is_a_toll_in(one, second))
            )


def _is_a_toll_in(claim: Claim, count: Figure) -> bool:
    """As "shot one person" is in "shot three people, killing one"."""
    return count.unit in sense.PEOPLE and any(each.is_toll and each.value == count.value for each in claim.figures)


def equal_figures(one: Claim, other: Claim) -> Iterator[tuple[Figure, Figure]]:
    for first in one.figures:
        yield from ((first, second) for second in other.figures if first.fits(second) and not second.is_replaced)
