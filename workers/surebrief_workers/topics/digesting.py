"""The next digest of a topic: which story each new article continues, and what that story has told."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count

import msgspec

from surebrief import Digest, Document, Summary
from surebrief import Story as Told
from surebrief.documents import in_reading_order
from surebrief.stories import Cluster, DigestTask
from surebrief_storage import articles, stories
from surebrief_storage.database import Database
from surebrief_storage.known import Entries, Known
from surebrief_storage.paging import Window
from surebrief_storage.stories import Story
from surebrief_storage.topics import Topic
from surebrief_workers.topics.marks import Marked, mark_sentences
from surebrief_workers.topics.memory import as_memory, new_entries, recall, sources_of

# New articles are compared with so many stories and so much text, however old the topic is.
OPEN_STORIES = 1_000
OPEN_CHARACTERS = 10_000_000
_LATEST_ARTICLES = 7  # a story is known by these and its first
_LATEST_UPDATES = 10  # what older ones showed is recalled by its marks


def draft_digest(
    db: Database, topic: Topic, task: DigestTask, numbers: Mapping[str, int], on_stage: Callable[[str], object]
) -> tuple[Digest, Entries, list[Story]]:
    """`numbers` are the new articles', by id. Also gives what the topic must remember, and the stories that changed."""
    on_stage("Grouping")
    current = {story.number: story for story in stories.latest(db, topic, OPEN_STORIES)}
    wanted = [number for story in current.values() for number in story.known_by]
    earlier = {
        each.number: Document(**each.document) for each in articles.read_some(db, topic, wanted, OPEN_CHARACTERS)
    }
    owners = {earlier[at]: story.number for story in current.values() for at in story.known_by if at in earlier}
    grouped = replace(task, task=replace(task.task, history=tuple(earlier.values()))).clusters()

    on_stage("Recalling")
    clusters, marked = [], []
    for number, cluster in _numbered(grouped, owners, stories.count(db, topic) + 1).items():
        corpus = task.task.pipeline.analyze(cluster.documents, (), None, task.task.language)
        sentences = [each.within(number) for each in mark_sentences(corpus)]
        story = current.setdefault(number, Story(number))
        window = {at: earlier[at] for at in story.known_by if at in earlier}
        memory = as_memory(_known(db, topic, story, sentences, window), window)
        clusters.append(replace(cluster, history=memory.history, shown=memory.shown, number=number))
        marked += sentences

    digest = task.tell(clusters, on_stage)
    told = {story.number: story for story in digest.stories}
    changed = [
        _advanced(current[each.number], [numbers[new.id] for new in each.documents], told.get(each.number), topic)
        for each in clusters
        if each.number
    ]
    return digest, new_entries(_shown(digest.stories), marked, numbers), changed


def _numbered(clusters: Sequence[Cluster], owners: Mapping[Document, int], first_free: int) -> dict[int, Cluster]:
    """A cluster continues the story that most of its history belongs to. Two that continue one story are joined."""
    free, parts = count(first_free), defaultdict(list)
    for cluster in clusters:
        votes = Counter(owners[each] for each in reversed(cluster.history))
        parts[votes.most_common(1)[0][0] if votes else next(free)].append(cluster)
    return {
        number: Cluster(
            in_reading_order([document for each in joined for document in each.documents]),
            (),
            any(each.is_named for each in joined),
        )
        for number, joined in parts.items()
    }


def _known(
    db: Database, topic: Topic, story: Story, sentences: Sequence[Marked], window: Mapping[int, Document]
) -> list[Known]:
    """The story's sentences that resemble the new ones, and all that its latest updates showed."""
    found = recall(db, topic, sentences) if story.articles else []
    updates = stories.timeline(db, topic, story.number, Window(_LATEST_UPDATES)).items if story.updates else []
    shown = _shown([msgspec.convert(update.story, Told) for update in reversed(updates)])
    sources = {text: source for summary in shown for text, source in sources_of(summary).items()}
    holders = {text: at for at, document in window.items() for text in sources if text in document.text}
    latest = [Known(place, holders.get(text, 0), text, source) for place, (text, source) in enumerate(sources.items())]
    return [each for each in found if each.text not in sources] + latest


def _shown(told: Sequence[Told]) -> list[Summary]:
    """Of a lone article, the reader saw only the headline."""
    return [story.summary for story in told if not story.is_lone_article]


def _advanced(story: Story, added: Sequence[int], told: Told | None, topic: Topic) -> Story:
    first, *later = (*story.known_by, *added)
    known_by = [first, *later[-_LATEST_ARTICLES:]]
    story = replace(story, articles=story.articles + len(added), last_article=max(added), known_by=known_by)
    if told is None:
        return story
    return replace(story, updates=story.updates + 1, headline=told.headline, last_brief=topic.briefs + 1)
