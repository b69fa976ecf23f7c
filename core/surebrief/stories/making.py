"""Grouping an inbox, briefing each story, and ranking them."""

from bisect import insort
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from numbers import Integral

from surebrief.corpus.inbox import Inbox
from surebrief.dates import timestamp
from surebrief.documents import Document, in_reading_order
from surebrief.errors import ConfigurationError, InputError
from surebrief.limits import DEFAULT_STORY_WORDS, MAX_DIGEST_CHARACTERS, check_size
from surebrief.pipeline.api import Documents, Task, prepare
from surebrief.pipeline.grouping import find_named, group
from surebrief.pipeline.registry import Options, Registry, Use
from surebrief.pipeline.run import NOTHING_NEW
from surebrief.stories.headlines import choose_headline
from surebrief.stories.results import Digest, Story

_DAY = 86_400
_Rank = tuple[bool, float, float]  # the lowest comes first


@dataclass(frozen=True, slots=True)
class Cluster:
    """A story before its brief is made."""

    documents: tuple[Document, ...]
    history: tuple[Document, ...]
    is_named: bool  # by the query, if there is one
    shown: frozenset[str] | None = None  # as in `Task`
    number: int | None = None


@dataclass(frozen=True, slots=True)
class DigestTask:
    """The checked arguments of `digest`."""

    task: Task
    stories: int | None

    def run(self, on_stage: Callable[[str], object] = len) -> Digest:
        on_stage("Grouping")
        return self.tell(self.clusters(), on_stage)

    def clusters(self) -> list[Cluster]:
        """The stories that have a new article with words."""
        task = self.task
        new = [each for each in task.documents if each.has_words]
        inbox = Inbox.of([*new, *task.history], task.language)
        stories = group(task.pipeline.grouper, inbox)
        is_named = find_named(inbox, stories, task.query or "")
        members: dict[int, tuple[list[Document], list[Document]]] = {}
        for at, (document, story) in enumerate(zip(inbox.documents, stories.tolist(), strict=True)):
            members.setdefault(story, ([], []))[at >= len(new)].append(document)
        return [
            Cluster(in_reading_order(documents), tuple(history), bool(is_named[story]))
            for story, (documents, history) in members.items()
            if documents
        ]

    def tell(self, clusters: Sequence[Cluster], on_stage: Callable[[str], object] = len) -> Digest:
        """A story that the limit would leave out in any case is not briefed."""
        now = max((_last_day(each) or 0 for each in clusters), default=0)
        named = [each for each in clusters if each.is_named]
        hopes = sorted(((self._rank(each, len(each.documents), now), each) for each in named), key=lambda each: each[0])
        told: list[tuple[_Rank, Story]] = []
        passed, silent = 0, []
        for done, (best_rank, cluster) in enumerate(hopes):
            is_hopeless = self.stories and len(told) >= self.stories and told[self.stories - 1][0] <= best_rank
            if is_hopeless and not (cluster.history or self.task.query):
                passed += 1
                continue
            on_stage(f"Story {done + 1:,} of {len(hopes):,}")
            story = self._story(cluster)
            if story.summary.nothing_new or story.summary.unanswered:
                silent.append(story.summary)
            else:
                insort(told, (self._rank(cluster, story.sources, now), story), key=lambda each: each[0])
        if not told:
            is_unanswered = bool(silent) and all(each.unanswered for each in silent)
            notes = silent[0].notes if is_unanswered else (NOTHING_NEW,)
            return Digest((), self.task.query, 0, not is_unanswered, is_unanswered, notes)
        stories = tuple(story for _, story in told[: self.stories])
        left_out = passed + len(told) - len(stories)
        note = f"{left_out:,} more {'story was' if left_out == 1 else 'stories were'} left out."
        return Digest(stories, self.task.query, left_out, notes=(note,) if left_out else ())

    def _rank(self, cluster: Cluster, sources: int, now: float) -> _Rank:
        """By independent sources, over the root of the age in days; then the latest first. Lone articles go last."""
        day = _last_day(cluster) or now
        is_lone = len(cluster.documents) == 1 and not (cluster.history or self.task.query)
        return is_lone, -sources / sqrt(1 + now - day), -day

    def _story(self, cluster: Cluster) -> Story:
        task, documents = self.task, cluster.documents
        check_size([*documents, *cluster.history])
        corpus = task.pipeline.analyze(documents, cluster.history, task.query, task.language)
        try:
            summary = task.pipeline.brief(corpus, task.budget, shown=cluster.shown)
        except InputError as error:
            # One story's sentences may all be too long. That is no reason to fail the others.
            summary = task.pipeline.summary_of(corpus, notes=(str(error),))
        dates = [each.date for each in documents if each.date]
        return Story(
            choose_headline(corpus, summary),
            tuple(each.id for each in documents),
            "continuing" if cluster.history else "new",
            summary,
            len(set(corpus.relations.origins.outlets)),
            dates[0] if dates else None,
            dates[-1] if dates else None,
            cluster.number,
        )


def _last_day(cluster: Cluster) -> float | None:
    return max((timestamp(each.date) / _DAY for each in cluster.documents if each.date), default=None)


def digest(
    documents: Documents,
    query: str | None = None,
    history: Documents = (),
    words: int | None = None,
    stories: int | None = None,
    sentences: int | None = None,
    recipe: str = "brief",
    language: str | None = None,
    use: Use | None = None,
    options: Options | None = None,
    registry: Registry | None = None,
) -> Digest:
    """Sort `documents` into stories, and give each a headline and a brief.

    `words` (60 by default) or `sentences` is the length of each brief, and `stories` the most to give. With a `query`,
    only the stories that bear on it appear; with `history`, only those that have news. The other arguments are those
    of `summarize`. Raises SurebriefError.
    """
    settings = (sentences, recipe, language, use, options, registry)
    return prepare_digest(documents, query, history, words, stories, *settings).run()


def prepare_digest(
    documents: Documents,
    query: str | None = None,
    history: Documents = (),
    words: int | None = None,
    stories: int | None = None,
    sentences: int | None = None,
    recipe: str = "brief",
    language: str | None = None,
    use: Use | None = None,
    options: Options | None = None,
    registry: Registry | None = None,
) -> DigestTask:
    """Check the arguments of `digest` without analyzing any text."""
    if stories is not None and (not isinstance(stories, Integral) or isinstance(stories, bool) or stories < 1):
        raise ConfigurationError(f"`stories` must be a whole number from 1, not {stories!r}.")
    if words is None and sentences is None:
        words = DEFAULT_STORY_WORDS
    settings = (words, sentences, recipe, language, use, options, registry)
    return DigestTask(prepare(documents, query, history, *settings, most_characters=MAX_DIGEST_CHARACTERS), stories)
