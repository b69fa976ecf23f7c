"""What an evaluation finds: each topic's figures, their means, and paired t-tests."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, median
from typing import Any

import msgspec

from surebrief.evaluation.measures import ROUGE_METRICS, Score
from surebrief.evaluation.significance import paired_p_value
from surebrief.evaluation.systems import Sweep, System
from surebrief.version import __version__

_ROUGE_MEASURES = tuple(f"{metric}.{part}" for metric in ROUGE_METRICS for part in Score.__dataclass_fields__)
MEASURES = (*_ROUGE_MEASURES, "certainty", "repetition")


@dataclass(frozen=True, slots=True)
class Figures:
    rouge: Mapping[str, Score]
    certainty: float | None  # None for an empty summary, or in a language that the scorer lacks
    repetition: float | None  # None without history
    seconds: float

    def measure(self, name: str) -> float | None:
        """A figure by its name in MEASURES, such as `rouge-2.recall`."""
        metric, _, part = name.partition(".")
        return getattr(self.rouge[metric], part) if part else getattr(self, name)


@dataclass(frozen=True, slots=True)
class TopicResult(Figures):
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class SystemResult(Figures):
    """Means over the topics; `seconds` is the median, which leaves out loading."""

    name: str
    recipe: str
    use: Mapping[str, str]
    options: Mapping[str, Mapping[str, Any]]
    swept: str | float | None
    topics: tuple[TopicResult, ...]

    @classmethod
    def of(cls, system: System, topics: Sequence[TopicResult]) -> "SystemResult":
        rouge = {
            metric: Score(*(fmean(getattr(each.rouge[metric], part) for each in topics) for part in Score.__slots__))
            for metric in ROUGE_METRICS
        }
        return cls(
            rouge,
            mean(each.certainty for each in topics),
            mean(each.repetition for each in topics),
            median(each.seconds for each in topics),
            *(system.name, system.recipe, system.use, system.options, system.swept),
            tuple(topics),
        )


@dataclass(frozen=True, slots=True)
class Comparison:
    """A two-tailed paired t-test. `difference` is `system` less `baseline`; `p` needs two topics."""

    system: str
    baseline: str
    measure: str
    difference: float
    p: float | None


@dataclass(frozen=True, slots=True)
class SetResult:
    name: str
    topics: int
    document_certainty: float | None
    reference_certainty: float | None
    systems: tuple[SystemResult, ...]
    comparisons: tuple[Comparison, ...]

    def system(self, name: str) -> SystemResult:
        return {system.name: system for system in self.systems}[name]

    def comparison(self, system: str, baseline: str, measure: str) -> Comparison | None:
        """Each system is compared with those before it, on the measures that both have."""
        wanted = (system, baseline, measure)
        return next((each for each in self.comparisons if (each.system, each.baseline, each.measure) == wanted), None)


@dataclass(frozen=True, slots=True)
class Report:
    sets: tuple[SetResult, ...]
    scorer: str
    stem: bool
    sweep: Sweep | None
    version: str = __version__

    def to_dict(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)


def mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def compare(systems: Sequence[SystemResult]) -> tuple[Comparison, ...]:
    comparisons = []
    for measure in MEASURES:
        columns = {system.name: [topic.measure(measure) for topic in system.topics] for system in systems}
        for baseline, system in combinations(columns, 2):
            pairs = zip(columns[system], columns[baseline], strict=True)
            if differences := [own - other for own, other in pairs if own is not None and other is not None]:
                comparisons.append(
                    Comparison(system, baseline, measure, fmean(differences), paired_p_value(differences))
                )
    return tuple(comparisons)
