"""A topic's next brief: the one implementation behind the command line, the API and the web page."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

import surebrief
from surebrief import Document, Summary
from surebrief_storage import briefs, topics
from surebrief_storage.briefs import Draft, Overtaken
from surebrief_storage.database import Database
from surebrief_storage.topics import Topic
from surebrief_workers.topics.recall import mark_sentences, marks_to_file, recall

# The latest articles are history in full. Older ones are known through their sentences alone.
WINDOW_ARTICLES = 100
WINDOW_CHARACTERS = 300_000
# For one brief. The index is written under the lock that SQLite gives to one writer at a time.
INDEXED_SENTENCES = 25_000
NO_NEW_ARTICLES = "Nothing new: no new article has been added."
_UNDETERMINED = "und"  # ISO 639


def draft_brief(
    db: Database, topic: Topic, arguments: Mapping[str, Any], on_stage: Callable[[str], object] = len
) -> tuple[Summary, Draft | None]:
    """Summarize the pending articles, changing nothing. With none pending, there is no draft to record."""
    if not topic.pending:
        return _empty_brief(arguments), None
    pending = _pending(db, topic)
    numbers = {document.id: number for number, document in enumerate(pending, topic.covered + 1)}
    task = surebrief.prepare(pending, **arguments)
    on_stage("Recalling")
    sentences = mark_sentences(task.pipeline.analyzer.analyze(task.documents, (), None, task.language))
    history = _window(db, topic)
    if recalled := recall(db, topic, sentences, through=topic.covered - len(history)):
        history.insert(0, Document("\n\n".join(recalled), "recalled"))
    summary = replace(task, history=tuple(history)).run(on_stage)
    shown = {sentence.text for sentence in summary.sentences}
    filed = [each for each in sentences if each.text in shown] + sentences[-INDEXED_SENTENCES:]
    texts = {each.digest: (numbers[each.document_id], each.text) for each in filed}
    return summary, Draft(topic, summary.to_dict(), texts, marks_to_file(filed))


def brief_now(
    db: Database, tenant_id: int, topic_id: str, arguments: Mapping[str, Any], on_stage: Callable[[str], object] = len
) -> Summary:
    """Draft and record a brief in this process. If another gets in first, start again from what it left."""
    while True:
        summary, draft = draft_brief(db, topics.get(db, tenant_id, topic_id), arguments, on_stage)
        with suppress(Overtaken):
            if draft:
                with db.write() as connection:
                    briefs.record(connection, draft)
            return summary


def _pending(db: Database, topic: Topic) -> list[Document]:
    by_id: dict[str, Document] = {}
    for article in topics.read_articles(db, topic, after=topic.covered):
        # A page that has changed comes back under its old id.
        name = article.document["id"]
        while name in by_id:
            name += f" #{article.number}"
        by_id[name] = Document(**{**article.document, "id": name})
    return list(by_id.values())


def _window(db: Database, topic: Topic) -> list[Document]:
    count = sum(total <= WINDOW_CHARACTERS for total in accumulate(topics.recent_sizes(db, topic, WINDOW_ARTICLES)))
    recent = topics.read_articles(db, topic, after=topic.covered - count, through=topic.covered)
    return [Document(**{**article.document, "id": article.number}) for article in recent]


def _empty_brief(arguments: Mapping[str, Any]) -> Summary:
    recipe, options = arguments["recipe"], arguments["options"]
    use = surebrief.default_registry().choices(recipe, arguments["use"])
    query, language = arguments.get("query"), arguments.get("language") or _UNDETERMINED
    return Summary((), (), query, language, recipe, use, options, nothing_new=True, notes=(NO_NEW_ARTICLES,))
