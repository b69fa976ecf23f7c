"""A topic's next brief: the one implementation behind the command line, the API and the web page."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import surebrief
from surebrief import Digest, Document, Summary, Task
from surebrief.stories import DigestTask
from surebrief_storage import articles, briefs, topics
from surebrief_storage.articles import Article
from surebrief_storage.briefs import Draft, Overtaken
from surebrief_storage.database import Database
from surebrief_storage.known import Entries
from surebrief_storage.topics import Topic
from surebrief_workers.tasks import Result, prepare
from surebrief_workers.topics.digesting import draft_digest
from surebrief_workers.topics.marks import mark_sentences
from surebrief_workers.topics.memory import new_entries, remember

NO_NEW_ARTICLES = "Nothing new: no new article has been added."
_UNDETERMINED = "und"  # ISO 639


def draft_brief(
    db: Database,
    topic: Topic,
    arguments: Mapping[str, Any],
    on_stage: Callable[[str], object] = len,
    notes: Sequence[str] = (),
) -> tuple[Result, Draft | None]:
    """Summarize the next part of the pending articles. With none pending, there is no draft to record."""
    part = briefs.next_part(db, topic)
    if not part.count:
        return _noted(_empty_brief(arguments), *notes), None
    pending = _with_distinct_ids(list(articles.read_all(db, topic, topic.covered, part.last)))
    if len(pending) != part.count:
        raise Overtaken
    # The topic may have changed its kind, as it can before its first brief, while this job waited.
    kind = {"digest": topic.is_digest, "stories": arguments.get("stories") if topic.is_digest else None}
    task = prepare({**arguments, **kind, "documents": pending.values()})
    numbers = {document.id: number for number, document in pending.items()}
    result: Result
    if isinstance(task, DigestTask):
        result, entries, stories = draft_digest(db, topic, task, numbers, on_stage)
    else:
        (result, entries), stories = _draft_summary(db, topic, task, numbers, on_stage), []
    if part.more:
        note = f"This brief covers the oldest {part.count:,} of {topic.pending:,} waiting articles. The next goes on."
        result = _noted(result, note)
    result = _noted(result, *notes)
    return result, Draft(topic, part, result.to_dict(), entries, stories)


def _draft_summary(
    db: Database, topic: Topic, task: Task, numbers: Mapping[str, int], on_stage: Callable[[str], object]
) -> tuple[Summary, Entries]:
    on_stage("Recalling")
    sentences = mark_sentences(task.pipeline.analyze(task.documents, (), None, task.language))
    memory = remember(db, topic, sentences)
    summary = replace(task, history=memory.history, shown=memory.shown).run(on_stage)
    return summary, new_entries([summary], sentences, numbers)


def brief_now(
    db: Database,
    tenant_id: int,
    topic_id: str,
    arguments: Mapping[str, Any],
    on_stage: Callable[[str], object] = len,
    deliver: Callable[[Result], object] | None = None,
    notes: Sequence[str] = (),
) -> Result:
    """Draft and record a brief in this process. If another gets in first, start again from what it left.

    With `deliver`, the brief is recorded only after that has returned. If it raises, the articles stay pending.
    """
    while True:
        with suppress(Overtaken):
            summary, draft = draft_brief(db, topics.get(db, tenant_id, topic_id), arguments, on_stage, notes)
            if draft:
                (briefs.check_current if deliver else briefs.record)(db, draft)
            break
    if deliver:
        deliver(summary)
        if draft:
            with suppress(Overtaken):  # It is too late to start again. What the other did not cover stays pending.
                briefs.record(db, draft)
    return summary


def _noted(result: Result, *notes: str) -> Result:
    return replace(result, notes=(*result.notes, *notes))


def _with_distinct_ids(pending: list[Article]) -> dict[int, Document]:
    """By their numbers. A page that has changed comes back under its old id."""
    by_number, taken = {}, set()
    for article in pending:
        document = article.document
        while document["id"] in taken:
            document["id"] += f" #{article.number}"
        taken.add(document["id"])
        by_number[article.number] = Document(**document)
    return by_number


def _empty_brief(arguments: Mapping[str, Any]) -> Result:
    if arguments.get("digest"):
        return Digest((), arguments.get("query"), nothing_new=True, notes=(NO_NEW_ARTICLES,))
    recipe, options = arguments["recipe"], arguments["options"]
    use = surebrief.default_registry().choices(recipe, arguments["use"])
    query, language = arguments.get("query"), arguments.get("language") or _UNDETERMINED
    return Summary((), (), query, language, recipe, use, options, nothing_new=True, notes=(NO_NEW_ARTICLES,))
