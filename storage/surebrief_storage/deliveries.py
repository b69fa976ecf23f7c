"""What is to be sent to each channel, and how that went."""

from dataclasses import dataclass, fields
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from surebrief_storage import due
from surebrief_storage.database import Database
from surebrief_storage.names import checked_id, missing, new_id
from surebrief_storage.paging import Page, Window, page_of
from surebrief_storage.schema import LOCAL, Now, channels, deliveries
from surebrief_storage.topics import Topic

Kind = Literal["brief", "test", "confirmation"]
State = Literal["pending", "sent", "failed", "cancelled"]

# A delivery is given up only when it is past both.
PATIENCE_SECONDS = 3 * 86_400
FEWEST_ATTEMPTS = 8
_FIRST_PAUSE, _LONGEST_PAUSE = 10, 3_600
_LOOK_AGAIN_SECONDS = 60  # at one that has a job, in case that job is lost
_KEEP_SECONDS = 30 * 86_400


@dataclass(frozen=True, slots=True)
class Delivery:
    id: str
    topic_key: int
    kind: Kind
    brief: int | None
    state: State
    attempts: int
    created_at: float
    due_at: float | None
    sent_at: float | None
    error: str | None
    channel_id: str


@dataclass(frozen=True, slots=True)
class Ending:
    """Of one attempt. "pending" asks for another."""

    delivery: Delivery
    state: State
    error: str | None = None
    retry_after: float = 0


_CHANNEL_ID = select(channels.c.id).where(channels.c.key == deliveries.c.channel_key).scalar_subquery()
_DELIVERIES = select(*(deliveries.c[each.name] for each in fields(Delivery)[:-1]), _CHANNEL_ID)
IS_PENDING = deliveries.c.state == "pending"


def add_for_brief(connection: Connection, topic: Topic, number: int) -> None:
    """Call in the transaction that records the brief. A feed is fetched, so it needs none."""
    active = select(channels.c.key).filter_by(topic_key=topic.key, state="active").where(channels.c.kind != "feed")
    for channel_key in connection.scalars(active.order_by(channels.c.key)).all():
        add(connection, topic, channel_key, "brief", number)


def add(connection: Connection, topic: Topic, channel_key: int, kind: Kind, brief: int | None = None) -> str:
    """Call under the topic's lock. The command line sends its own topics' deliveries, so they are never due."""
    old = deliveries.c.created_at < Now() - _KEEP_SECONDS
    connection.execute(delete(deliveries).filter_by(channel_key=channel_key).where(old, ~IS_PENDING))
    row = {"id": new_id(), "topic_key": topic.key, "tenant_id": topic.tenant_id, "channel_key": channel_key}
    times = {"created_at": Now(), "due_at": None if topic.tenant_id == LOCAL else Now()}
    connection.execute(insert(deliveries).values(**row, **times, kind=kind, brief=brief, state="pending"))
    return str(row["id"])


def get(db: Database, topic: Topic, delivery_id: str) -> Delivery:
    with db.read() as connection:
        row = connection.execute(_DELIVERIES.where(_of(topic), _is(checked_id(delivery_id, "delivery")))).first()
    if row is None:
        raise missing("delivery")
    return Delivery(*row)


def page(db: Database, topic: Topic, window: Window) -> Page[Delivery]:
    with db.read() as connection:
        return page_of(connection, _DELIVERIES.where(_of(topic)), deliveries.c.key, Delivery, window)


def pending(db: Database, topic: Topic) -> list[Delivery]:
    """Oldest first."""
    with db.read() as connection:
        rows = connection.execute(_DELIVERIES.where(_of(topic), IS_PENDING).order_by(deliveries.c.key))
        return [Delivery(*row) for row in rows]


def queue_attempt(db: Database, row: due.Due) -> bool:
    move_on = update(deliveries).filter_by(key=row.key, due_at=row.due_at).values(due_at=Now() + _LOOK_AGAIN_SECONDS)
    if row.status in ("queued", "running"):
        due.skip(db, move_on)
        return False
    return due.queue(db, row, "delivery", {"recipe": "", "delivery": row.id}, move_on)


def begin(db: Database, delivery_id: str, job_id: str | None = None) -> Delivery | None:
    """Count an attempt. None if the delivery has ended, is given up now, or is no longer this job's."""
    change = update(deliveries).where(_is(delivery_id), IS_PENDING).filter_by(job_id=job_id)
    hopeless = (deliveries.c.attempts >= FEWEST_ATTEMPTS, deliveries.c.created_at < Now() - PATIENCE_SECONDS)
    with db.write() as connection:
        connection.execute(change.where(*hopeless).values(state="failed", due_at=None))
        if not connection.execute(change.values(attempts=deliveries.c.attempts + 1)).rowcount:
            return None
        return Delivery(*connection.execute(_DELIVERIES.where(_is(delivery_id))).one())


def end(db: Database, ending: Ending) -> None:
    """A late failure changes nothing. A late success still counts."""
    delivery, is_sent = ending.delivery, ending.state == "sent"
    change = update(deliveries).where(_is(delivery.id))
    if not is_sent:
        change = change.where(IS_PENDING, deliveries.c.attempts == delivery.attempts)
    pause = max(min(_FIRST_PAUSE * 2 ** min(delivery.attempts - 1, 20), _LONGEST_PAUSE), ending.retry_after)
    due_at = Now() + float(pause) if ending.state == "pending" and delivery.due_at is not None else None
    times = {"due_at": due_at, "sent_at": Now() if is_sent else None}
    with db.write() as connection:
        connection.execute(change.values(state=ending.state, error=ending.error, job_id=None, **times))


def _is(delivery_id: str) -> ColumnElement[bool]:
    return deliveries.c.id == delivery_id


def _of(topic: Topic) -> ColumnElement[bool]:
    return deliveries.c.topic_key == topic.key
