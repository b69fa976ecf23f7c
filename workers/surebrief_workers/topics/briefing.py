"""A topic's next brief: the one implementation behind the command line, the API and the web page."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import surebrief
from surebrief import Document, Summary
from surebrief_storage import briefs, topics
from surebrief_storage.briefs import Draft, Overtaken
from surebrief_storage.database import Database
from surebrief_storage.topics import Topic
from surebrief_workers.topics.marks import mark_sentences
from surebrief_workers.topics.memory import new_entries, remember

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
    sentences = mark_sentences(task.pipeline.analyze(task.documents, (), None, task.language))
    memory = remember(db, topic, sentences)
    summary = replace(task, history=memory.history, shown=memory.shown).run(on_stage)
    return summary, Draft(topic, summary.to_dict(), new_entries(summary, sentences, numbers))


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


def _empty_brief(arguments: Mapping[str, Any]) -> Summary:
    recipe, options = arguments["recipe"], arguments["options"]
    use = surebrief.default_registry().choices(recipe, arguments["use"])
    query, language = arguments.get("query"), arguments.get("language") or _UNDETERMINED
    return Summary((), (), query, language, recipe, use, options, nothing_new=True, notes=(NO_NEW_ARTICLES,))
