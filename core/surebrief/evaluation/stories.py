"""Measuring how well articles are grouped into stories."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from time import perf_counter

from surebrief.corpus.inbox import Inbox
from surebrief.documents import Document
from surebrief.errors import InputError
from surebrief.evaluation.measures import Score
from surebrief.evaluation.topics import read_set
from surebrief.pipeline.grouping import group
from surebrief.pipeline.registry import DEFAULT_RECIPE, Options, Registry, default_registry


@dataclass(frozen=True, slots=True)
class LabelledArticle:
    document: Document
    story: str


@dataclass(frozen=True, slots=True)
class GroupingResult:
    grouper: str
    articles: int
    stories: int
    found: int
    b_cubed: Score
    seconds: float


def is_story_set(path: str | PathLike[str]) -> bool:
    """Whether a set file has articles with their stories, and not topics."""
    try:
        return all("story" in record for record in read_set(path, ("text", "story")))
    except InputError:
        return False


def read_stories(path: str | PathLike[str]) -> list[LabelledArticle]:
    """One article a record, with `text` and `story`, and optionally `title` and `date`."""
    articles = []
    for record in read_set(path, ("text", "story")):
        try:
            if record.get("story") in ("", None):
                raise InputError("`story` is empty.")
            document = Document(record.get("text"), title=record.get("title"), date=record.get("date") or None)
        except InputError as error:
            raise InputError(f"{path}, {record.place}: {error}") from None
        articles.append(LabelledArticle(document, str(record["story"])))
    return articles


def evaluate_grouping(
    articles: Sequence[LabelledArticle],
    recipe: str = DEFAULT_RECIPE,
    use: Mapping[str, str] | None = None,
    options: Options | None = None,
    registry: Registry | None = None,
) -> GroupingResult:
    if not articles:
        raise InputError("There are no articles to group.")
    pipeline, start = (registry or default_registry()).pipeline(recipe, use, options), perf_counter()
    found = group(pipeline.grouper, Inbox.of([each.document for each in articles])).tolist()
    seconds, stories = perf_counter() - start, [each.story for each in articles]
    name = (registry or default_registry()).choices(recipe, use)["grouper"]
    return GroupingResult(name, len(articles), len(set(stories)), len(set(found)), b_cubed(found, stories), seconds)


def b_cubed(found: Sequence[Hashable], right: Sequence[Hashable]) -> Score:
    """Bagga and Baldwin (1998): the mean, over articles, of how much of its group is its story, and the reverse."""
    both, groups, stories = Counter(zip(found, right, strict=True)), Counter(found), Counter(right)
    precision = sum(count**2 / groups[label] for (label, _), count in both.items()) / len(found)
    recall = sum(count**2 / stories[label] for (_, label), count in both.items()) / len(found)
    return Score(recall, precision, 2 * precision * recall / (precision + recall))
