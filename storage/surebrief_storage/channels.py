"""Where a topic's briefs go."""

import base64
import secrets
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, update

from surebrief_storage import admission, deliveries, schema, space, topics
from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict, Throttled, TooLarge
from surebrief_storage.names import checked_id, digest, missing, new_id
from surebrief_storage.paging import Rows
from surebrief_storage.schema import LOCAL, Now, channels, invitations
from surebrief_storage.topics import Topic

Kind = Literal["email", "webhook", "chat", "feed"]
State = Literal["unconfirmed", "active", "unsubscribed"]

MAX_CHANNELS = 100  # of one topic
INVITATIONS_A_DAY = 200  # from one tenant
INVITATIONS_TO_ONE_ADDRESS = 10
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Channel:
    key: int
    id: str
    topic_key: int
    kind: Kind
    state: State
    created_at: float
    address: str | None = field(repr=False)
    secret: str | None = field(repr=False)  # A feed's is not stored, so it is there only when the channel is new.


_COLUMNS = [channels.c[each.name] for each in fields(Channel)]
_CHANNELS = select(*_COLUMNS).order_by(channels.c.key)


def add(db: Database, topic: Topic, kind: Kind, address: str | None) -> Channel:
    """The address must have been checked. A recipient whom a tenant names is asked first."""
    must_confirm = kind == "email" and topic.tenant_id != LOCAL
    token = secrets.token_hex(20) if kind in ("email", "feed") else None
    signing = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}" if kind == "webhook" else None
    row = insert(channels).values(id=new_id(), topic_key=topic.key, created_at=Now(), kind=kind, address=address)
    row = row.values(state="unconfirmed" if must_confirm else "active", token_digest=token and digest(token))
    with db.write() as connection:
        admission.lock_tenant(connection, topic.tenant_id)
        topics.lock(connection, topic)
        present = _all(connection, _CHANNELS.filter_by(topic_key=topic.key))
        if address and any(_is_same(each, kind, address) for each in present):
            raise Conflict("The topic has this channel already.")
        if len(present) >= MAX_CHANNELS:
            raise TooLarge(f"A topic may have at most {MAX_CHANNELS} channels.")
        stored = row.values(secret=token if kind == "email" else signing).returning(*_COLUMNS)
        channel = Channel(*connection.execute(stored).one())
        if must_confirm:
            _count_invitation(connection, topic.tenant_id, address or "")
            deliveries.add(connection, topic, channel.key, "confirmation")
        topics.grow(connection, topic, _size(channel))
    return replace(channel, secret=token or signing)


def all_of(db: Database, topic: Topic) -> list[Channel]:
    with db.read() as connection:
        return _all(connection, _CHANNELS.filter_by(topic_key=topic.key))


def get(db: Database, topic: Topic, channel_id: str) -> Channel:
    with db.read() as connection:
        return _own(connection, topic, channel_id)


def by_token(db: Database, kind: Kind, token: str) -> Channel:
    with db.read() as connection:
        return _one(connection, _CHANNELS.filter_by(kind=kind, token_digest=digest(token)))


def remove(db: Database, topic: Topic, channel_id: str) -> None:
    """With its deliveries."""

    def remove_it(connection: Connection, _: int) -> None:
        topics.lock(connection, topic)
        channel = _own(connection, topic, channel_id)
        connection.execute(delete(channels).filter_by(key=channel.key))
        topics.grow(connection, topic, -_size(channel))

    db.erase(remove_it)
    db.scrub()


def set_state(db: Database, channel: Channel, state: State) -> None:
    """It works on a full disk, since a recipient must always be able to leave."""
    db.erase(lambda connection, _: connection.execute(update(channels).filter_by(key=channel.key).values(state=state)))


def add_test(db: Database, topic: Topic, channel_id: str) -> deliveries.Delivery:
    """While a test is waiting to be sent, asking again gives the same one."""
    with db.write() as connection:
        topics.lock(connection, topic)
        channel = _own(connection, topic, channel_id)
        if channel.kind == "feed":
            raise Conflict("Nothing is sent to a feed. Open its address instead.")
        if channel.state != "active":
            raise Conflict(f"Nothing can be sent: the channel is {channel.state}.")
        tests = select(schema.deliveries.c.id).filter_by(channel_key=channel.key, kind="test")
        waiting = connection.scalar(tests.where(deliveries.IS_PENDING))
        delivery_id = waiting or deliveries.add(connection, topic, channel.key, "test")
    return deliveries.get(db, topic, delivery_id)


def _count_invitation(connection: Connection, tenant_id: int, address: str) -> None:
    connection.execute(
        delete(invitations).filter_by(tenant_id=tenant_id).where(invitations.c.created_at < Now() - _DAY)
    )
    asked = connection.scalars(select(invitations.c.address_digest).filter_by(tenant_id=tenant_id)).all()
    address_digest = digest(address.lower())
    if len(asked) >= INVITATIONS_A_DAY or asked.count(address_digest) >= INVITATIONS_TO_ONE_ADDRESS:
        limits = f"{INVITATIONS_A_DAY} a day, and {INVITATIONS_TO_ONE_ADDRESS} to one address"
        raise Throttled(f"Too many requests to confirm an address: the limit is {limits}.", _DAY)
    connection.execute(insert(invitations).values(tenant_id=tenant_id, address_digest=address_digest, created_at=Now()))


def _is_same(channel: Channel, kind: Kind, address: str) -> bool:
    spelled = str.lower if kind == "email" else str
    return channel.kind == kind and spelled(channel.address or "") == spelled(address)


def _size(channel: Channel) -> int:
    return space.ROW_BYTES + len(channel.address or "")


def _own(connection: Connection, topic: Topic, channel_id: str) -> Channel:
    return _one(connection, _CHANNELS.filter_by(topic_key=topic.key, id=checked_id(channel_id, "channel")))


def _one(connection: Connection, rows: Rows) -> Channel:
    if found := _all(connection, rows):
        return found[0]
    raise missing("channel")


def _all(connection: Connection, rows: Rows) -> list[Channel]:
    return [Channel(*row) for row in connection.execute(rows)]
