"""Whether two different figures measure the same thing, and so cannot both be the last word."""

from dataclasses import dataclass
from itertools import pairwise

from surebrief.claims.amounts import is_lowered, is_revised, is_toll
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.pairs import TIMES, Pair
from surebrief.english import measures as english
from surebrief.english import senses as sense
from surebrief.english.stances import ANOTHER, DENIED

_TOLLS = frozenset(english.TOLLS.values())
_COMMON_TOLLS = (english.TOLLS["dead"], english.TOLLS["injured"])
_SELF_EXPLAINING = frozenset(english.SCALES.values()) | english.PHYSICAL
_MEASURE_WORDS = {*english.TOLLS, *english.SCALES, *english.CURRENCIES, *english.EVERYONE, english.PERCENT, "per"}
_FRAME = 6  # tokens on each side
_MAGNITUDES_DIFFER = 0.6  # at most, between agencies that measure one quake


@dataclass(frozen=True, slots=True)
class _Stated:
    """A figure in its sentence."""

    claim: Claim
    figure: Figure

    @property
    def subject(self) -> frozenset[int]:
        """Of the figure's clause, unless the figure itself stands in it."""
        clause = self.figure.clause
        return frozenset() if self.figure.start < clause.verb_at else clause.subject - sense.LIGHT

    @property
    def object(self) -> set[int]:
        """What stands between the verb and the figure: "shrank tumours in 61 percent"."""
        claim, clause = self.claim, self.figure.clause
        between = claim.wording.senses[clause.verb_at + 1 : self.figure.start] if clause.verb else ()
        return (claim.weights.keys() & between) - claim.names - sense.LIGHT - sense.TRENDS

    @property
    def kind(self) -> frozenset[int]:
        """What narrows the things counted, and what a sum or a share is of: "profit", "revenue"."""
        words, senses, clause = self.claim.wording.words, self.claim.wording.senses, self.figure.clause
        named = (at for at in range(clause.start, clause.end) if {words[at], words[at][:-1]} & english.QUANTITIES)
        return self.figure.kind.union(senses[at] for at in named)

    @property
    def frame(self) -> set[int]:
        """The senses right around the figure."""
        words, senses, figure = self.claim.wording.words, self.claim.wording.senses, self.figure
        around = range(max(figure.start - _FRAME, 0), min(figure.end + _FRAME, len(words)))
        return {senses[at] for at in around if words[at] not in _MEASURE_WORDS and senses[at] != figure.unit}

    @property
    def is_one_of_several(self) -> bool:
        """In a list of figures in one unit, the words that tell them apart are too many to follow."""
        figure = self.figure
        alike = [each for each in self.claim.figures if (each.unit, each.is_change) == (figure.unit, figure.is_change)]
        values = [each.value for each in alike if not (each.is_part or each.is_replaced)]
        is_total = figure.has_named_unit and figure.value == max(values) and (len(values) == 2 or is_toll(figure))
        return len(values) > 1 and not is_total

    @property
    def is_a_subgroup(self) -> bool:
        """In a lead, "23 miners" may be all the victims; "three Americans" and "two children" need not be."""
        nouns = self.claim.wording.words[self.figure.end : self.figure.end + 2]
        return not (self.figure.kind.isdisjoint(self.claim.names) and english.SUBGROUPS.isdisjoint(nouns))

    def replaces(self, other: "_Stated") -> bool:
        """As "up from 12" replaces 12."""
        return any(each.is_replaced and each.value == other.figure.value for each in self.claim.figures)


def measure_the_same(pair: Pair, first: Figure, second: Figure) -> bool:
    if first.is_part or second.is_part or (first.stance | second.stance) & DENIED:
        return False
    if not pair.one.wording.has_grammar:
        own, theirs = (
            [word for word in each.wording.words if not word[0].isdigit()] for each in (pair.one, pair.other)
        )
        return own == theirs
    return _Comparison(pair, _Stated(pair.one, first), _Stated(pair.other, second)).is_of_one_thing()


class _Comparison:
    def __init__(self, pair: Pair, first: _Stated, second: _Stated) -> None:
        self.pair, self.first, self.second = pair, first, second
        self.is_revised = any(is_revised(each.claim, each.figure) for each in (first, second))
        self.measure = first.figure.measure
        one, other = pair.one, pair.other
        spelled = zip(one.wording.words, one.wording.senses, strict=True)
        idle = {meaning for word, meaning in spelled if word in _MEASURE_WORDS or meaning == first.figure.unit}
        # What they share besides their speaker and the words for what is measured.
        self.context = pair.shared - one.weight_of((idle | (one.speaker & other.speaker)) & other.weights.keys())

    def is_of_one_thing(self) -> bool:
        pair, first, second = self.pair, self.first.figure, self.second.figure
        if self.first.replaces(self.second) or self.second.replaces(self.first):
            return pair.shared >= 1
        is_loose = first.is_vague or second.is_vague or first.stance != second.stance
        if (
            (first.is_change != second.is_change and sense.REVISE not in {*pair.one.weights, *pair.other.weights})
            or (is_loose and pair.of_longer < 0.5)
            or self.first.is_one_of_several
            or self.second.is_one_of_several
            or self._are_of_other_events()
        ):
            return False
        if first.unit in _TOLLS:
            return self._count_the_same_people()
        if pair.are_apart(self.first.kind, self.second.kind) or pair.name_others(
            self.first.subject, self.second.subject
        ):
            return False
        if self.measure in _SELF_EXPLAINING or self.measure.endswith(" an hour"):
            return self._are_on_one_scale()
        return not self._have_other_subjects() and self._have_enough_in_common()

    def _are_within(self, times: float) -> bool:
        """Rival values of one thing are seldom far apart, so a wide gap asks for more in common."""
        smaller, larger = sorted([abs(self.first.figure.value), abs(self.second.figure.value)])
        return larger <= times * smaller

    def _are_of_other_events(self) -> bool:
        pair = self.pair
        if pair.are_elsewhere or pair.labels_differ(but=TIMES):
            return True
        if self.is_revised:
            return False
        own, theirs = pair.one.labels.keys(), pair.other.labels.keys()
        is_in_another_year = "year" in own ^ theirs and (
            pair.of_longer < 0.6 or bool({"day", "month"} & (own ^ theirs))
        )
        is_another = pair.one.has(ANOTHER) != pair.other.has(ANOTHER)
        return is_in_another_year or is_another or pair.labels_differ(but=("time", "other", "said"))

    def _count_the_same_people(self) -> bool:
        pair, sides = self.pair, (self.first, self.second)
        less, more = sorted(sides, key=lambda each: each.figure.value)
        narrowed = [own for own, theirs in (sides, sides[::-1]) if own.figure.kind - theirs.claim.weights.keys()]
        if len(narrowed) == 2 or any(each.is_a_subgroup or not pair.are_leads for each in narrowed):
            return False
        lowered = is_lowered(less.claim, less.figure)
        in_one_place = (less.claim.places & less.figure.clause.senses) - more.claim.weights.keys()
        on_one_day = "day" in less.claim.labels and "since" in more.claim.word_set
        if (in_one_place or on_one_day) and not (pair.are_leads or lowered):
            return False
        if pair.name_others(pair.one.names - pair.one.speaker, pair.other.names - pair.other.speaker):
            return False
        if lowered or is_revised(more.claim, more.figure):
            return self.context >= 1 or min(len(pair.one.weights), len(pair.other.weights)) < 4
        if self._have_other_causes():
            return False
        if pair.are_leads or self._are_within(2):
            share_the_event = self.context >= 1 and bool(sense.ACTS.intersection(pair.one.weights, pair.other.weights))
            is_terse = pair.of_shorter >= 0.6 and (self.context > 0 or self.measure not in _COMMON_TOLLS)
            return self.context >= 1.3 or share_the_event or is_terse
        is_related = self.context >= 2.5 and pair.of_shorter >= 0.5 and self._are_within(6)
        return is_related or (pair.of_shorter >= 0.8 and self.context >= 1)

    def _have_other_causes(self) -> bool:
        """As in "a bus crash killed" and "a house fire killed"."""
        sides = (self.first, self.second)
        causes = [(own.subject - own.claim.names, theirs.claim) for own, theirs in (sides, sides[::-1])]
        return all(own and own.isdisjoint({*theirs.weights, *sense.MISHAPS}) for own, theirs in causes)

    def _are_on_one_scale(self) -> bool:
        """Few things in a story have a category or an area, so the unit itself says much."""
        pair = self.pair
        if pair.of_longer >= 0.8:
            return True
        if self.measure in english.PHYSICAL and not (pair.are_leads or self._are_within(3)):
            return False
        if self.measure == "magnitude":
            is_one_of_a_series = pair.one.has(english.IN_A_SERIES) or pair.other.has(english.IN_A_SERIES)
            gap = abs(self.first.figure.value - self.second.figure.value)
            if is_one_of_a_series or pair.labels_differ(but=("said",)) or gap > _MAGNITUDES_DIFFER:
                return False
        return self.context >= (1 if self.is_revised or pair.are_leads else 2) or pair.of_shorter >= 0.8

    def _have_other_subjects(self) -> bool:
        pair, first, second = self.pair, self.first, self.second
        verbs = {first.figure.clause.verb, second.figure.clause.verb}
        if (len(verbs) == 1 or verbs <= {0, *sense.TRENDS}) and pair.are_apart(first.subject, second.subject):
            return True  # "prices rose 5%", "wages rose 12%"
        if not first.figure.has_named_unit and len(verbs & (sense.ACTS - sense.TRENDS - sense.LIGHT)) == 2:
            return True  # "cancelled 200 flights", "delayed 500 flights"
        if not self.is_revised and pair.are_apart(first.object, second.object):
            return True
        # "Domestic sales", "overseas sales".
        return pair.of_longer >= 0.7 and not _modified(first, pair.other).isdisjoint(_modified(second, pair.one))

    def _have_enough_in_common(self) -> bool:
        pair, context = self.pair, self.context
        frame = pair.one.weight_of(self.first.frame & self.second.frame)
        if self.measure in english.COMMONPLACE:
            of_one_name = pair.are_leads or bool(self.first.subject & self.second.subject & pair.one.names)
            is_an_update = self.is_revised and of_one_name and context >= 1 and self._are_within(3)
            is_a_near_miss = frame >= 2 and pair.of_shorter >= 0.75 and self._are_within(1.5)
            return pair.of_longer >= 0.8 or is_an_update or is_a_near_miss
        if pair.are_leads:
            return context >= (1 if self.is_revised else 1.6)
        if not self._are_within(3 if self.is_revised else 1.7):
            return pair.of_longer >= 0.6 and frame >= 1
        if self.first.figure.has_named_unit:
            return context >= 2 and pair.of_shorter >= 0.4
        return context + frame >= 3 and frame >= 1 and pair.of_shorter >= 0.6


def _modified(stated: _Stated, rival: Claim) -> set[int]:
    """The senses in the figure's clause that follow a word, other than a verb, which the rival lacks."""
    claim, clause = stated.claim, stated.figure.clause
    modifiers = claim.weights.keys() - rival.weights.keys() - claim.verbs
    following = {
        after for before, after in pairwise(claim.wording.senses[clause.start : clause.end]) if before in modifiers
    }
    return following & claim.weights.keys()
