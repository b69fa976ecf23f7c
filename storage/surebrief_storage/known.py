"""A topic's index of the sentences that its briefs have covered."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Row,
    Select,
    and_,
    any_,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)
from sqlalchemy.types import ARRAY

from surebrief_storage.database import Database, upsert
from surebrief_storage.schema import IS_SHOWN, known_sentences, marks, topics
from surebrief_storage.topics import MARKS_VERSION, Topic, lock

_ENTRY_BYTES = 40
_ROWS_AT_ONCE = 10_000


@dataclass(frozen=True, slots=True)
class Known:
    digest: int
    article: int  # the number of the latest that has it
    text: str
    source: dict[str, Any] | None  # of a sentence that a brief has shown: its document, without the text


@dataclass(frozen=True, slots=True)
class Entries:
    sentences: Sequence[Known]
    marks: Mapping[int, int]  # each to a sentence's digest

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        return sum(_ENTRY_BYTES + len(each.text) for each in self.sentences) + _ENTRY_BYTES * len(self.marks)


_KNOWN = select(*(known_sentences.c[each.name] for each in fields(Known)))


def file(connection: Connection, topic: Topic, entries: Entries) -> None:
    """Call in a write transaction. A sentence that was shown stays so, and keeps its spelling."""
    new = upsert(connection, known_sentences)
    source = func.coalesce(known_sentences.c.source, new.excluded.source)
    text = case((IS_SHOWN, known_sentences.c.text), else_=new.excluded.text)
    changes = {"article": new.excluded.article, "text": text, "source": source}
    _write(connection, topic, new, changes, [*map(_row, entries.sentences)])
    new = upsert(connection, marks)
    rows = [{"mark": key, "digest": entries.marks[key]} for key in sorted(entries.marks)]
    _write(connection, topic, new, {"digest": new.excluded.digest}, rows)


def file_ahead(db: Database, topic: Topic, entries: Entries) -> Entries:
    """File a large brief's marks in short transactions, and give what is left for the one that records it.

    If the brief is never recorded, they lead nowhere.
    """
    if len(entries.marks) <= _ROWS_AT_ONCE:
        return entries
    in_order = sorted(entries.marks.items())
    for start in range(0, len(in_order), _ROWS_AT_ONCE):
        step = Entries((), dict(in_order[start : start + _ROWS_AT_ONCE]))
        with db.write(step.size) as connection:
            file(connection, lock(connection, topic), step)
        db.let_others_write()
    return replace(entries, marks={})


def forget_unshown(db: Database, topic: Topic, articles: Collection[int]) -> None:
    digest, unshown = known_sentences.c.digest, and_(known_sentences.c.article.in_(articles), ~IS_SHOWN)
    # Found outside the lock: no index leads to them.
    if doomed := [row.digest for row in _read(db, topic, select(digest).where(unshown))]:
        gone = delete(known_sentences).filter_by(topic_key=topic.key).where(_among(db, digest, doomed), unshown)
        db.erase(lambda connection, _: connection.execute(gone))


def mark_as_current(db: Database, topic: Topic) -> None:
    with db.write() as connection:
        connection.execute(update(topics).filter_by(key=topic.key).values(marks_version=MARKS_VERSION))


def find_marks(db: Database, topic: Topic, wanted: Collection[int]) -> dict[int, int]:
    """The digest of the sentence that each known mark leads to."""
    rows = _read(db, topic, select(marks.c.mark, marks.c.digest).where(_among(db, marks.c.mark, wanted)))
    return {row.mark: row.digest for row in rows}


def find_sentences(db: Database, topic: Topic, digests: Collection[int]) -> list[Known]:
    return [Known(*row) for row in _read(db, topic, _KNOWN.where(_among(db, known_sentences.c.digest, digests)))]


def latest_shown(db: Database, topic: Topic, after: int, most_before: int) -> list[Known]:
    """All that were shown of the articles numbered above `after`, and the latest of those before."""
    article, shown = known_sentences.c.article, _KNOWN.where(IS_SHOWN)
    older = shown.where(article <= after).order_by(article.desc(), known_sentences.c.digest.desc()).limit(most_before)
    return [Known(*row) for rows in (shown.where(article > after), older) for row in _read(db, topic, rows)]


def _row(known: Known) -> dict[str, Any]:
    return {"digest": known.digest, "article": known.article, "text": known.text, "source": known.source}


def _write(connection: Connection, topic: Topic, new: Any, changes: dict[str, Any], rows: list[dict[str, Any]]) -> None:
    if rows:
        statement = new.on_conflict_do_update(index_elements=new.table.primary_key, set_=changes)
        connection.execute(statement, [{"topic_key": topic.key, **row} for row in rows])


def _among(db: Database, key: Column[int], wanted: Collection[int]) -> ColumnElement[bool]:
    # One parameter for all the keys: the databases cap their number.
    if db.is_sqlite:
        return key.in_(select(func.json_each(json.dumps(list(wanted))).table_valued("value")))
    return key == any_(bindparam("wanted", list(wanted), ARRAY(BigInteger)))


def _read(db: Database, topic: Topic, rows: Select[*tuple[Any, ...]]) -> Sequence[Row[*tuple[Any, ...]]]:
    with db.read() as connection:
        return connection.execute(rows.where(rows.selected_columns[0].table.c.topic_key == topic.key)).all()
