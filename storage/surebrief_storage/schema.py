"""The tables. Every change here needs a migration. Times are seconds since 1970 on the database's clock."""

import json
from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    literal_column,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

Status = Literal["queued", "running", "succeeded", "failed", "cancelled"]
Kind = Literal["summary", "run", "delivery"]  # of a job. A run polls a topic's sources before its brief.

# Two rows of `tenants` have no key, and no name can select them.
LOCAL = 0  # owns the command line's own topics
BIN = -1  # owns topics that are being erased


def encode(value: Any) -> str:
    """JSON in ASCII. All users' text is kept this way, because the databases refuse NUL and lone surrogates."""
    return json.dumps(value, separators=(",", ":"))


class Json(TypeDecorator[Any]):
    """Large values are Text instead, so that they can be encoded outside a lock, and sent on without decoding."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str | None:
        return None if value is None else encode(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else json.loads(value)


class Now(FunctionElement[float]):
    """The one clock that all hosts share."""

    type = Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _sqlite_now(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(Now, "postgresql")
def _postgresql_now(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


def _owner(name: str, target: str, **more: Any) -> Column[Any]:
    return Column(name, ForeignKey(target, ondelete="CASCADE"), **{"nullable": False, **more})


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


def _counters(*names: str) -> list[Column[Any]]:
    return [Column(name, BigInteger, nullable=False, server_default="0") for name in names]


metadata = MetaData()

tenants = Table(
    "tenants",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    *_required(Json, "defaults"),
    *_required(Integer, "max_request_bytes", "max_queued", "max_running", "jobs_per_minute", "job_seconds"),
    *_required(Integer, "keep_days"),
    *_required(BigInteger, "submitted_jobs", "submitted_characters"),
    *_required(Double, "rate_spent", "rate_spent_at", "created_at"),
    *_counters("max_stored_bytes"),
    sqlite_autoincrement=True,
)

# Apart from `tenants`, so that workers never wait for the lock that a submission holds.
turns = Table(
    "turns", metadata, _owner("tenant_id", "tenants.id", primary_key=True), *_required(BigInteger, "last_turn")
)
space = Table("space", metadata, _owner("tenant_id", "tenants.id", primary_key=True), *_required(BigInteger, "used"))

keys = Table(
    "keys",
    metadata,
    Column("digest", Text, primary_key=True),
    _owner("tenant_id", "tenants.id", index=True),
    *_required(Text, "prefix"),
    *_required(Double, "created_at"),
)

topics = Table(
    "topics",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _owner("tenant_id", "tenants.id"),
    *_required(Text, "name"),
    *_required(Json, "arguments"),
    # Articles are numbered from 1. Those up to `covered` belong to a brief, and the rest are pending.
    *_required(Integer, "last_article", "covered", "briefs"),
    *_counters("articles", "pending", "size"),
    Column("part_limit", Integer),  # the most articles for the next brief, after one that was too much
    *_required(Double, "created_at"),
    Column("last_brief_at", Double),
    Column("marks_version", Integer, nullable=False, server_default="1"),
    UniqueConstraint("tenant_id", "name"),
    CheckConstraint("covered <= last_article", name="covered_articles_exist"),
    sqlite_autoincrement=True,
)

articles = Table(
    "articles",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("number", Integer, primary_key=True),
    *_required(Text, "digest"),
    *_required(Integer, "characters"),
    *_required(Double, "added_at"),
    *_required(Text, "document"),
    *_counters("size"),
    UniqueConstraint("topic_key", "digest"),
)

briefs = Table(
    "briefs",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("number", Integer, primary_key=True),
    *_required(Integer, "articles"),
    *_required(Double, "created_at"),
    Column("job_id", Text),
    *_required(Text, "summary"),
    *_counters("through", "size"),
    Index("briefs_by_article", "topic_key", "through"),
)

# Of a topic whose briefs are digests.
stories = Table(
    "stories",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("number", Integer, primary_key=True),
    *_required(Integer, "articles", "last_article", "updates"),
    *_required(Json, "known_by"),  # the numbers of the few articles that later ones are compared with
    Column("headline", Json),  # the latest, once a digest has told of it
    Column("last_brief", Integer),
    Index("stories_by_article", "topic_key", "last_article"),
)

# Where a story stands in the JSON of each digest that tells of it.
story_updates = Table(
    "story_updates",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("story", Integer, primary_key=True),
    Column("brief", Integer, primary_key=True),
    *_required(Integer, "start", "size"),
)

known_sentences = Table(
    "known_sentences",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("digest", BigInteger, primary_key=True),
    *_required(Integer, "article"),  # the latest that has it
    *_required(Json, "text"),
    Column("source", Json),  # if a brief has shown it: the id, title, date and url that it was shown with
    sqlite_with_rowid=False,
)
IS_SHOWN = known_sentences.c.source.is_not(None)
Index(
    "shown_sentences",
    known_sentences.c.topic_key,
    known_sentences.c.article,
    sqlite_where=IS_SHOWN,
    postgresql_where=IS_SHOWN,
)

# Each mark leads to the latest known sentence that has it.
marks = Table(
    "marks",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    Column("mark", BigInteger, primary_key=True),
    *_required(BigInteger, "digest"),
    sqlite_with_rowid=False,
)


def _part_of_topic() -> list[Column[Any]]:
    """`key` gives the order, and `id` is what users see."""
    return [
        Column("key", Integer, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        _owner("topic_key", "topics.key", index=True),
        *_required(Double, "created_at"),
    ]


sources = Table(
    "sources",
    metadata,
    *_part_of_topic(),
    *_required(Json, "url", "bookmark"),
    Column("title", Json),
    Column("feed_url", Json),
    *_counters("polls", "failures", "size"),
    *(Column(name, Double) for name in ("last_success_at", "last_error_at", "resting_until")),
    Column("last_error", Json),
    sqlite_autoincrement=True,
)

schedules = Table(
    "schedules",
    metadata,
    _owner("topic_key", "topics.key", primary_key=True),
    *_required(Integer, "tenant_id"),
    *_required(Text, "timetable", "time_zone"),
    Column("due_at", Double, nullable=False, index=True),
    # Of the latest run. `error` says why it got no job.
    Column("run_at", Double),
    Column("job_id", Text),
    Column("error", Json),
)

channels = Table(
    "channels",
    metadata,
    *_part_of_topic(),
    *_required(Text, "kind", "state"),
    Column("address", Json),
    Column("secret", Text),  # signs a webhook, or is the token in a recipient's links
    Column("token_digest", Text, unique=True),
    sqlite_autoincrement=True,
)

deliveries = Table(
    "deliveries",
    metadata,
    *_part_of_topic(),
    *_required(Integer, "tenant_id"),
    _owner("channel_key", "channels.key", index=True),
    *_required(Text, "kind", "state"),
    Column("brief", Integer),
    *_counters("attempts"),
    Column("due_at", Double, index=True),  # null when it has ended, or if the command line sends it
    Column("job_id", Text),
    Column("error", Json),
    Column("sent_at", Double),
    sqlite_autoincrement=True,
)

# The last day's requests to confirm an address. They outlive their channels, so that removing one lifts no limit.
invitations = Table(
    "invitations",
    metadata,
    _owner("tenant_id", "tenants.id", index=True),
    *_required(Text, "address_digest"),
    *_required(Double, "created_at"),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("tenant_id", "tenants.id"),
    *_required(BigInteger, "sequence"),
    *_required(Text, "status", "recipe"),
    *_required(Integer, "attempts"),
    *_required(Double, "created_at"),
    _owner("topic_id", "topics.id", nullable=True),
    Column("query", Json),
    Column("error", Json),
    Column("worker", Text),
    Column("lease_until", Double),
    Column("started_at", Double),
    Column("finished_at", Double),
    Column("idempotency_key", Text),
    Column("request_digest", Text),
    *_counters("input_size", "result_size"),
    Column("overdue", Boolean, nullable=False, server_default=false()),  # its lease ran out, and was extended once
    Column("kind", Text, nullable=False, server_default="summary"),
    CheckConstraint("(status IN ('queued', 'running')) = (finished_at IS NULL)", name="finished_jobs_have_a_time"),
    Index("jobs_by_sequence", "tenant_id", "sequence", unique=True),
)

inputs = Table("inputs", metadata, _owner("job_id", "jobs.id", primary_key=True), *_required(Text, "arguments"))
results = Table("results", metadata, _owner("job_id", "jobs.id", primary_key=True), *_required(Text, "summary"))

# Literals, since a planner cannot match a bound parameter to a partial index.
IS_QUEUED = jobs.c.status == literal_column("'queued'")
IS_RUNNING = jobs.c.status == literal_column("'running'")
# No other index has this order, so a claim cannot be planned as a walk over finished jobs.
QUEUE_ORDER = (jobs.c.created_at, jobs.c.sequence)

for _name, _rows, _columns in (
    ("jobs_queued", IS_QUEUED, (jobs.c.tenant_id, *QUEUE_ORDER)),
    ("jobs_running", IS_RUNNING, (jobs.c.tenant_id,)),
    ("jobs_finished", jobs.c.finished_at.is_not(None), (jobs.c.tenant_id, jobs.c.finished_at)),
    ("jobs_of_topic", jobs.c.topic_id.is_not(None), (jobs.c.topic_id,)),
    ("jobs_idempotent", jobs.c.idempotency_key.is_not(None), (jobs.c.tenant_id, jobs.c.idempotency_key)),
):
    Index(_name, *_columns, sqlite_where=_rows, postgresql_where=_rows)
