"""Two claims side by side, and how alike they are.

The verdicts weigh these measures against thresholds, which were set on the labelled pairs of `benchmarks/claims.py`.
"""

from dataclasses import dataclass

from surebrief.claims.claim import Claim, Senses

_NEARLY_ALL = 0.8
TIMES = ("day", "said", "date", "time", "month", "other")  # kinds of label that do not tell two things apart


@dataclass(frozen=True, slots=True)
class Pair:
    one: Claim
    other: Claim
    shared: float  # the weight of the senses that both have
    of_shorter: float  # that weight as a share of the shorter claim's, its speaker aside
    of_longer: float
    are_leads: bool  # two articles' main facts, with a name in common: less overlap shows them to be one matter

    @classmethod
    def of(cls, one: Claim, other: Claim) -> "Pair":
        first, second = one.weights, other.weights
        shared = sum([max(first[sense], second[sense]) for sense in first.keys() & second.keys()])
        shorter, longer = sorted([max(_length(one, other), shared), max(_length(other, one), shared)])
        share_a_name = not (one.names.isdisjoint(second) and other.names.isdisjoint(first))
        return cls(
            one, other, shared, shared / shorter, shared / longer, one.is_lead and other.is_lead and share_a_name
        )

    @property
    def are_nearly_the_same(self) -> bool:
        return self.of_longer >= _NEARLY_ALL

    @property
    def are_plain_reports(self) -> bool:
        return self.one.is_plain_report and self.other.is_plain_report

    @property
    def both_ways(self) -> tuple[tuple[Claim, Claim], tuple[Claim, Claim]]:
        return (self.one, self.other), (self.other, self.one)

    def weight_of_shared(self, senses: Senses) -> float:
        """Of those among these that both have."""
        first, second = self.one.weights, self.other.weights
        return sum(max(first[each], second[each]) for each in senses if each in first and each in second)

    def are_apart(self, own: Senses, theirs: Senses) -> bool:
        """Whether each claim has, among these senses of its own, one that the other lacks altogether."""
        return bool(own - self.other.weights.keys() and theirs - self.one.weights.keys())

    def name_others(self, own: Senses, theirs: Senses) -> bool:
        """Whether both have names among these senses, and none in common."""
        own, theirs = own & self.one.names, theirs & self.other.names
        return self.are_apart(own, theirs) and own.isdisjoint(theirs)

    @property
    def are_elsewhere(self) -> bool:
        """Each names a place, and the other names none of its places."""
        return all(own.places and own.places.isdisjoint(theirs.weights) for own, theirs in self.both_ways)

    @property
    def speakers_differ(self) -> bool:
        own, theirs = self.one.speaker, self.other.speaker
        return self.are_apart(own, theirs) and (own & self.one.names).isdisjoint(theirs)

    @property
    def are_dated_apart(self) -> bool:
        """As "on Monday" and "on Friday" are."""
        return self.labels_differ(but=("said", "time", "other"))

    @property
    def are_past_and_present(self) -> bool:
        """One places its event by a year or a bare month, as today's news would not, and the other has neither."""
        return any(
            ("year" in own.labels or ("month" in own.labels and "date" not in own.labels))
            and theirs.labels.keys().isdisjoint(("year", "month"))
            for own, theirs in self.both_ways
        )

    @property
    def are_numbered_apart(self) -> bool:
        """As "Ward 1" and "Ward 2" are, or two years."""
        return self.labels_differ(but=TIMES)

    def labels_differ(self, but: tuple[str, ...] = ()) -> bool:
        """As "on Monday" and "on Friday" do, or "Ward 1" and "Ward 2"."""
        own, theirs = self.one.labels, self.other.labels
        return any(own[kind].isdisjoint(theirs[kind]) for kind in own.keys() & theirs.keys() if kind not in but)


def _length(claim: Claim, other: Claim) -> float:
    """Its weight, less that of a speaker whom the other does not name."""
    unshared = claim.weight_of(claim.speaker - other.weights.keys()) if claim.speaker else 0
    return max(claim.total - unshared, 1)
