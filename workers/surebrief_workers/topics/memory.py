"""What a topic remembers: the history for its next brief, and what that brief adds to it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from typing import Any

from surebrief import Document, Summary, sentence_corpus
from surebrief_storage import articles, briefs, known
from surebrief_storage.database import Database
from surebrief_storage.known import Entries, Known
from surebrief_storage.topics import MARKS_VERSION, Topic
from surebrief_workers.topics.marks import Marked, mark_sentences

# The latest articles are history in full. Older ones are known through their sentences alone.
WINDOW_ARTICLES = 100
WINDOW_CHARACTERS = 300_000
LATEST_SHOWN = 200  # sentences from before the window
# For one brief. The index is written under the lock that SQLite gives to one writer at a time.
INDEXED_SENTENCES = 25_000
_RECALLED_PER_SENTENCE = 2  # of those shown, and as many of those left out
_OLDER = "earlier articles"


@dataclass(frozen=True, slots=True)
class Memory:
    history: tuple[Document, ...]
    shown: frozenset[str]


def remember(db: Database, topic: Topic, sentences: Sequence[Marked]) -> Memory:
    """The history that bears on these new sentences. Its size does not grow with the topic's age."""
    if topic.marks_version < MARKS_VERSION:
        _file_earlier_briefs(db, topic)
    window = _window(db, topic)
    through = min(window, default=topic.covered + 1) - 1
    found = known.latest_shown(db, topic, through, LATEST_SHOWN) + (recall(db, topic, sentences) if through else [])
    return as_memory(found, window)


def as_memory(found: Sequence[Known], window: Mapping[int, Document]) -> Memory:
    """The articles of the `window`, by their numbers, after the known sentences that they do not hold."""
    in_order = sorted({each.digest: each for each in found}.values(), key=lambda each: (each.article, each.digest))
    older = [each for each in in_order if each.article not in window or each.text not in window[each.article].text]
    history = [
        Document("\n\n".join(each.text for each in group), **(source or {"id": _OLDER}))
        for source, group in groupby(sorted(older, key=lambda each: each.source is not None), lambda each: each.source)
    ]
    return Memory((*history, *window.values()), frozenset(each.text for each in in_order if each.source))


def recall(db: Database, topic: Topic, sentences: Sequence[Marked]) -> list[Known]:
    """At most five known sentences for each new one."""
    look_ups = [each.to_look_up(is_shown) for each in sentences for is_shown in (False, True)]
    found = known.find_marks(db, topic, {mark for marks in look_ups for mark in marks})
    wanted = {each.digest for each in sentences}
    for marks in look_ups:
        votes = Counter(found[mark] for mark in marks if mark in found)
        wanted.update(digest for digest, _ in votes.most_common(_RECALLED_PER_SENTENCE))
    return known.find_sentences(db, topic, wanted)


def new_entries(shown: Sequence[Summary], sentences: Sequence[Marked], numbers: Mapping[str, int]) -> Entries:
    """`numbers` are the articles', by id."""
    sources = {text: source for summary in shown for text, source in sources_of(summary).items()}
    filed = [each for each in sentences if each.text in sources] + list(sentences[-INDEXED_SENTENCES:])
    return _entries([(each, numbers[each.document_id], sources.get(each.text)) for each in filed])


def _entries(filed: Sequence[tuple[Marked, int, dict[str, Any] | None]]) -> Entries:
    by_digest: dict[int, Known] = {}
    for each, number, source in filed:
        first = by_digest.get(each.digest)
        by_digest[each.digest] = (
            replace(first, article=number) if first and first.source else Known(each.digest, number, each.text, source)
        )
    marks = {mark: each.digest for each, _, source in filed for mark in each.to_file(bool(source))}
    return Entries(list(by_digest.values()), marks)


def sources_of(summary: Summary) -> dict[str, dict[str, Any]]:
    """By the text of each sentence shown."""
    headings = {
        each.id: {key: value for key, value in asdict(each).items() if key != "text"} for each in summary.documents
    }
    return {sentence.text: headings[sentence.document_id] for sentence in summary.sentences}


def _window(db: Database, topic: Topic) -> dict[int, Document]:
    recent = articles.read_latest_covered(db, topic, WINDOW_ARTICLES, WINDOW_CHARACTERS)
    return {article.number: Document(**article.document) for article in recent}


def _file_earlier_briefs(db: Database, topic: Topic) -> None:
    """Version 1 did not note what was shown, but the stored briefs tell. Doing this twice does no harm."""
    for brief in briefs.read_all(db, topic):
        covered, summary = brief.through, Summary.from_dict(brief.summary)
        if sources := sources_of(summary):
            marked = mark_sentences(sentence_corpus(list(sources), summary.language))
            with db.write() as connection:
                known.file(connection, topic, _entries([(each, covered, sources[each.text]) for each in marked]))
    known.mark_as_current(db, topic)
