"""A sentence as the judge sees it.

A sense is a number that a word shares with its synonyms; 0 stands for a word without content.
"""

from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from surebrief.english.measures import RUNNING, RUNNING_TOLLS
from surebrief.english.senses import ACTS
from surebrief.english.stances import BEING, DENIED, PERSONAL, PLANNED, STANDING

Senses = set[int] | frozenset[int]
_LONGEST_REPORT = 50  # tokens


@dataclass(slots=True)
class Wording:
    """A sentence's tokens. Each list has one entry a token, but `gaps` has one more, for the end."""

    words: list[str]  # in lower case
    senses: list[int]
    is_name: list[bool]
    is_number: list[bool]
    gaps: list[str]  # the characters before each token
    has_grammar: bool
    is_lead: bool = False  # it opens an article, and so states that article's main fact

    def word(self, at: int) -> str:
        """Empty outside the sentence."""
        return self.words[at] if 0 <= at < len(self.words) else ""

    def sense(self, at: int) -> int:
        """0 outside the sentence."""
        return self.senses[at] if 0 <= at < len(self.senses) else 0


@dataclass(slots=True, eq=False)
class Clause:
    """The tokens from `start` to `end`. One without a subject of its own takes an earlier clause's."""

    start: int
    end: int
    senses: set[int] = field(default_factory=set)
    subject: frozenset[int] = frozenset()
    verb: int = 0  # none in "the toll is 17"
    verb_at: int = 0  # its place, or that of "is", or else the clause's end
    rest: frozenset[int] = frozenset()  # the senses after the verb
    is_passive: bool = False
    has_agent: bool = False  # a passive with "by"
    is_attribution: bool = False  # "police said"
    is_background: bool = False  # "after it was closed", "which had opened"
    is_linked: bool = False  # by "that" or "and", which a stance reaches across
    labels: set[tuple[str, str]] = field(default_factory=set)

    @property
    def is_stating(self) -> bool:
        """It has a verb, if only "is", and is no background."""
        return self.verb_at < self.end and not self.is_background

    @property
    def doer(self) -> frozenset[int]:
        if self.is_passive:
            return self.rest if self.has_agent else frozenset()
        return self.subject

    @property
    def done_to(self) -> frozenset[int]:
        return self.subject if self.is_passive else self.rest


@dataclass(slots=True, eq=False)
class Figure:
    """An amount. Rounding and words like "nearly" put the true value between `low` and `high`."""

    value: float
    low: float
    high: float
    start: int  # its tokens
    end: int
    clause: Clause
    _: KW_ONLY
    lead_in: int = -1  # the place of the word before it, past any "about" or "at least"
    measure: str = ""  # "dead", "euros", "hectares"; empty if it is not known
    unit: int | str = 0  # the same for figures that can be compared
    kind: frozenset[int] = frozenset()  # what narrows the things counted: "civilians", "Dutch"
    stance: int = 0
    bound: int = 0  # 1 for "at least", -1 for "up to"
    is_range: bool = False
    is_vague: bool = False  # "dozens"
    is_change: bool = False  # "rose by 5", as against "rose to 5"
    is_part: bool = False  # "five of them"
    is_converted: bool = False  # "(3 miles)"
    is_replaced: bool = False  # "up from 12"

    @property
    def has_named_unit(self) -> bool:
        """A toll, a currency or a scale, as against a count of whatever noun follows."""
        return isinstance(self.unit, str)

    @property
    def is_toll(self) -> bool:
        """A count of people that only grows as a story runs."""
        return self.unit in RUNNING_TOLLS

    def fits(self, other: "Figure") -> bool:
        """Whether the two could be one value, rounded."""
        if self.is_range and other.is_range:
            return self.low < other.high and other.low < self.high
        return self.low <= other.value <= self.high or other.low <= self.value <= other.high


@dataclass(slots=True, eq=False)
class Outcome:
    """A word that has an opposite, such as "approved", and what it is said of."""

    sense: int
    theme: frozenset[int]
    head: frozenset[int]  # of the theme: "profiles" in "profiles of the suspects"
    clause: Clause
    stance: int

    def concerns(self, other: "Claim") -> bool:
        """The other has its very theme, and not just what that belongs to. An act may be put in any words."""
        return not self.head or not self.head.isdisjoint({*other.weights, *other.antecedent, *ACTS})


@dataclass(eq=False)
class Claim:
    wording: Wording
    word_set: frozenset[str]
    weights: dict[int, float] = field(default_factory=dict)  # by sense, in order: how much sharing it says
    names: set[int] = field(default_factory=set)
    clauses: list[Clause] = field(default_factory=list)
    stances: dict[int, int] = field(default_factory=dict)  # by sense; 0 for a plain fact
    heads: set[int] = field(default_factory=set)  # the first sense that each stance colours
    verbs: set[int] = field(default_factory=set)  # the clauses' main verbs
    speaker: set[int] = field(default_factory=set)
    figures: list[Figure] = field(default_factory=list)
    labels: dict[str, set[str]] = field(default_factory=dict)  # by kind: days, years, ages, "ward 4"
    places: set[int] = field(default_factory=set)
    outcomes: list[Outcome] = field(default_factory=list)
    is_correction: bool = False  # it takes back something said before
    antecedent: frozenset[int] = frozenset()  # the senses that an opening "He" may stand for

    def weight_of(self, senses: Senses) -> float:
        return sum(map(self.weights.__getitem__, self.weights.keys() & senses))

    @property
    def is_lead(self) -> bool:
        return self.wording.is_lead

    @cached_property
    def total(self) -> float:
        return sum(self.weights.values())

    @cached_property
    def main(self) -> Clause:
        """The first clause that tells of someone doing something, other than saying the rest."""
        telling = [each for each in self.clauses if each.verb and not each.is_attribution]
        return min(telling, key=lambda each: (not each.subject, each.is_background), default=self.clauses[0])

    @property
    def is_remark(self) -> bool:
        """It says what something is or would be, with no event, figure or speaker: "The plan is a gamble"."""
        if self.speaker or self.figures or self.outcomes or self.labels:
            return False
        first = self.statement
        if not first.is_stating:
            return False
        words = self.wording.words
        is_copula = not first.verb and words[first.verb_at] in BEING and "there" not in words[: first.verb_at]
        return is_copula or "would" in words[first.start : first.verb_at]

    @cached_property
    def statement(self) -> Clause:
        """Like `main`, but it may say what something is, or how it stands."""
        return next((each for each in self.clauses if each.is_stating), self.main)

    @property
    def is_plan(self) -> bool:
        return self.stance(self.statement.verb) == PLANNED

    @property
    def is_standing(self) -> bool:
        """It tells how things stand or will be, which a later turn of events can overtake."""
        clause = self.statement
        return self.is_plan or not STANDING.isdisjoint(self.wording.words[clause.start : clause.verb_at + 1])

    @property
    def tells_of_a_turn(self) -> bool:
        """A correction, a denial, an outcome, or a figure as it stands now."""
        is_update = bool(self.figures) and self.has(RUNNING)
        return self.is_correction or is_update or bool(self.outcomes or self.denied)

    @cached_property
    def is_plain_report(self) -> bool:
        """No question, nobody's "I" or "we", and no headlines run together."""
        return not (self.is_question or self.has(PERSONAL) or len(self.wording.words) > _LONGEST_REPORT)

    @property
    def is_question(self) -> bool:
        return "?" in self.wording.gaps[-1]

    @cached_property
    def denied(self) -> set[int]:
        return {sense for sense, stance in self.stances.items() if stance & DENIED}

    def stance(self, sense: int) -> int:
        return self.stances.get(sense, 0)

    def label(self, clause: Clause, kind: str, value: str) -> None:
        self.labels.setdefault(kind, set()).add(value)
        clause.labels.add((kind, value))

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.word_set)
