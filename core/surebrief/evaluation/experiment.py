"""Running every system on every topic."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from time import perf_counter

from surebrief.cores import available_cores
from surebrief.corpus.building import build_corpus
from surebrief.corpus.corpus import Corpus
from surebrief.documents import as_documents
from surebrief.errors import ConfigurationError, InputError, SurebriefError
from surebrief.evaluation.measures import History, References
from surebrief.evaluation.results import Report, SetResult, SystemResult, TopicResult, compare, mean
from surebrief.evaluation.systems import LEAD, Sweep, System, lead_sentences, plan_systems
from surebrief.evaluation.topics import Topic
from surebrief.parallel import map_in_processes
from surebrief.pipeline.api import Task, prepare
from surebrief.pipeline.components import CertaintyScorer
from surebrief.pipeline.rating import sentence_corpus
from surebrief.pipeline.registry import Options, Registry, default_registry
from surebrief.pipeline.run import Pipeline
from surebrief.pipeline.scoring import CertaintyReport

# Characters times recipes. Less than this is done before a pool has started.
_WORTH_A_POOL = 500_000


def evaluate(
    sets: Mapping[str, Sequence[Topic]],
    recipes: Iterable[str] = ("brief",),
    use: Mapping[str, str] | None = None,
    options: Options | None = None,
    sweep: Sweep | None = None,
    words: int | None = None,
    scorer: str = "cues",
    stem: bool = True,
    jobs: int | None = 1,
    registry: Registry | None = None,
    on_topic: Callable[[int, int], object] = max,
) -> Report:
    """Score the recipes, and the lead baseline, on each named set of topics.

    `words` overrides the topics' own limits. `scorer` rates the certainty of every summary, with its default options.
    `jobs` is the number of processes; None uses every core if the work is worth it.
    `on_topic` is told how many topics are done, and of how many.
    """
    registry = registry or default_registry()
    recipes = [recipe for recipe in recipes if recipe != LEAD or LEAD in registry.recipes]
    systems = plan_systems(recipes, use or {}, options or {}, sweep, registry)
    pipelines = tuple(registry.pipeline(system.recipe, system.use, system.options) for system in systems)
    if jobs is not None and jobs < 1:
        raise ConfigurationError(f"`jobs` must be 1 or more, not {jobs}.")
    trials = [trial for name, topics in sets.items() for trial in _trials(name, topics, words, registry)]
    if jobs is None:
        size = sum(len(each.text) for trial in trials for each in (*trial.task.documents, *trial.task.history))
        jobs = available_cores() if size * len(systems) >= _WORTH_A_POOL else 1

    outcomes = []
    for outcome in map_in_processes(_Judge(pipelines, registry.create("certainty", scorer), stem), trials, jobs):
        outcomes.append(outcome)
        on_topic(len(outcomes), len(trials))
    systems.append(System(LEAD, LEAD, {}, {}))
    remaining = iter(outcomes)
    results = [_set_result(name, systems, list(islice(remaining, len(topics)))) for name, topics in sets.items()]
    return Report(tuple(results), scorer, stem, sweep)


@dataclass(frozen=True, slots=True)
class _Trial:
    place: str
    topic: Topic
    task: Task


@dataclass(frozen=True, slots=True)
class _Outcome:
    document_certainty: float | None
    reference_certainty: float | None
    by_system: list[TopicResult]


def _trials(name: str, topics: Sequence[Topic], words: int | None, registry: Registry) -> Iterable[_Trial]:
    """Every topic is checked before the first is run."""
    if not topics:
        raise InputError(f"{name} has no topics.")
    for topic in topics:
        place, limit = f"{name}, topic {topic.id}", topic.words if words is None else words
        try:
            task = prepare(
                topic.documents, topic.query, topic.history, limit, language=topic.language, registry=registry
            )
        except SurebriefError as error:
            raise type(error)(f"{place}: {error}") from None
        yield _Trial(place, topic, task)


@dataclass(frozen=True, slots=True)
class _Judge:
    pipelines: tuple[Pipeline, ...]
    scorer: CertaintyScorer
    stem: bool

    def __call__(self, trial: _Trial) -> _Outcome:
        try:
            return self._judge(trial.topic, trial.task)
        except SurebriefError as error:
            raise type(error)(f"{trial.place}: {error}") from error

    def _judge(self, topic: Topic, task: Task) -> _Outcome:
        documents = build_corpus(task.documents, language=task.language)
        language = documents.language
        references = References(topic.references, task.budget.limit, language, self.stem)
        history = History((each.text for each in task.history), language, self.stem) if task.history else None

        def result(pipeline: Pipeline | None) -> TopicResult:
            start = perf_counter()
            if pipeline:
                lines = [sentence.line for sentence in replace(task, pipeline=pipeline).run().sentences]
            else:
                lines = lead_sentences(task)
            seconds, text = perf_counter() - start, "\n".join(lines)
            certainty = self._certainty(sentence_corpus(lines, language)) if lines else None
            repetition = history.repetition(lines) if history else None
            return TopicResult(references.score(text), certainty, repetition, seconds, topic.id, text)

        written = build_corpus(as_documents(topic.references), language=language)
        results = [*map(result, self.pipelines), result(None)]
        return _Outcome(self._certainty(documents), self._certainty(written), results)

    def _certainty(self, corpus: Corpus) -> float | None:
        return mean(CertaintyReport(self.scorer, corpus).scores(range(corpus.size))) if corpus.size else None


def _set_result(name: str, systems: list[System], outcomes: list[_Outcome]) -> SetResult:
    results = tuple(map(SystemResult.of, systems, zip(*(each.by_system for each in outcomes), strict=True)))
    return SetResult(
        name,
        len(outcomes),
        mean(each.document_certainty for each in outcomes),
        mean(each.reference_certainty for each in outcomes),
        results,
        compare(results),
    )
