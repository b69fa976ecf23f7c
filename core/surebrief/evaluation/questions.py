"""Measuring how often a brief holds the answer to a question, and how often it opens with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from statistics import fmean

import msgspec

from surebrief.cores import available_cores
from surebrief.errors import InputError
from surebrief.evaluation.systems import System, plan_systems
from surebrief.evaluation.topics import Topic, read_set
from surebrief.parallel import map_in_processes
from surebrief.pipeline.api import summarize
from surebrief.pipeline.registry import Options, Registry, default_registry

QUESTION_WORDS = 80


class Question(msgspec.Struct, frozen=True):
    """A sentence answers it if it holds one of `answers`, white space collapsed. `story` is a topic's id."""

    story: str
    question: str
    answers: tuple[str, ...]
    kind: str = "all"


@dataclass(frozen=True, slots=True)
class AnswerRates:
    """Shares of the questions of one kind."""

    system: str
    kind: str
    questions: int
    held: float
    first: float
    unanswered: float
    words: float  # the briefs' mean length


def read_questions(path: str | PathLike[str]) -> list[Question]:
    """Raises InputError, naming the line at fault."""
    questions = []
    for record in read_set(path, ("story", "question", "answers"), {"answers": ("answer",)}):
        fields = {key: value for key, value in record.items() if value not in ("", None)}
        answers = fields.get("answers")
        given = {"answers": [answers]} if isinstance(answers, str) else {}
        story = {"story": str(fields["story"])} if "story" in fields else {}
        try:
            questions.append(msgspec.convert(fields | given | story, Question))
        except msgspec.ValidationError as error:
            raise InputError(f"{path}, {record.place}: {str(error).replace('`$.', '`')}.") from None
        if not questions[-1].answers or not all(map(str.strip, questions[-1].answers)):
            raise InputError(f"{path}, {record.place}: `answers` must hold text.")
    return questions


def evaluate_questions(
    topics: Sequence[Topic],
    questions: Sequence[Question],
    recipes: Sequence[str] = ("brief",),
    use: Mapping[str, str] | None = None,
    options: Options | None = None,
    words: int | None = None,
    jobs: int | None = 1,
    registry: Registry | None = None,
    on_question: Callable[[int, int], object] = max,
) -> list[AnswerRates]:
    """Ask each question of its story, with each recipe. `jobs` is the number of processes; None for one a core."""
    stories = {topic.id: topic for topic in topics}
    if unknown := next((each.story for each in questions if each.story not in stories), None):
        raise InputError(f"A question is on the story {unknown!r}, and no topic has that id.")
    systems = plan_systems(recipes, use or {}, options or {}, None, registry or default_registry())
    ask = partial(_ask, stories, systems, words or QUESTION_WORDS, registry)
    outcomes: dict[tuple[str, str], list[tuple[bool, bool, bool, int]]] = {}
    answered = map_in_processes(ask, questions, jobs or available_cores())
    for done, (question, by_system) in enumerate(zip(questions, answered, strict=True), 1):
        on_question(done, len(questions))
        for system, outcome in zip(systems, by_system, strict=True):
            outcomes.setdefault((system.name, question.kind), []).append(outcome)
    in_order = sorted(outcomes, key=lambda key: [each.name for each in systems].index(key[0]))
    return [AnswerRates(*key, len(outcomes[key]), *map(fmean, zip(*outcomes[key], strict=True))) for key in in_order]


def _ask(
    stories: Mapping[str, Topic], systems: Sequence[System], words: int, registry: Registry | None, question: Question
) -> list[tuple[bool, bool, bool, int]]:
    story, answers, outcomes = stories[question.story], [" ".join(each.split()) for each in question.answers], []
    for system in systems:
        settings = (system.recipe, story.language, system.use, system.options, registry)
        summary = summarize(story.documents, question.question, (), words, None, *settings)
        hits = [any(answer in sentence.line for answer in answers) for sentence in summary.sentences]
        outcomes.append((any(hits), any(hits[:1]), summary.unanswered, len(summary.text.split())))
    return outcomes
