"""One attempt at a delivery."""

import logging
from typing import Any

from surebrief import Summary, prepare
from surebrief_storage import briefs, channels, deliveries, tenants, topics
from surebrief_storage.channels import Channel
from surebrief_storage.database import Database
from surebrief_storage.deliveries import Delivery, Ending
from surebrief_storage.errors import NotFound, Unavailable
from surebrief_storage.schema import LOCAL
from surebrief_storage.topics import Topic
from surebrief_workers.disclosure import without_the_operators
from surebrief_workers.tasks import result_from_dict
from surebrief_workers.topics.delivery import webhook
from surebrief_workers.topics.delivery.atom import brief_title, timestamp
from surebrief_workers.topics.delivery.chat import chat_message
from surebrief_workers.topics.delivery.errors import Gone, Undelivered
from surebrief_workers.topics.delivery.letters import Envelope, brief_letter, confirmation_letter
from surebrief_workers.topics.delivery.smtp import NO_SERVER
from surebrief_workers.topics.delivery.surroundings import NO_PUBLIC_URL, Surroundings

_TEST_TEXT = "This is a test. The briefs of this topic will arrive here."

log = logging.getLogger(__name__)


def attempt(db: Database, delivery: Delivery, around: Surroundings) -> Ending:
    """Call after `deliveries.begin`, and give the answer to `deliveries.end`."""
    try:
        topic = topics.by_key(db, delivery.topic_key)
        channel = channels.get(db, topic, delivery.channel_id)
        if channel.state != ("unconfirmed" if delivery.kind == "confirmation" else "active"):
            return Ending(delivery, "cancelled", f"The channel is {channel.state}.")
        (_mail if channel.kind == "email" else _post)(db, topic, channel, delivery, around)
    except NotFound:
        return Ending(delivery, "cancelled")
    except Undelivered as error:
        if isinstance(error, Gone):
            channels.set_state(db, channel, "unsubscribed")
        is_final = error.is_final or delivery.kind == "test"  # Whoever asked for a test is waiting for its outcome.
        return Ending(delivery, "failed" if is_final else "pending", str(error), error.retry_after)
    except Unavailable:
        raise
    except Exception:
        log.exception("Delivery %s met an internal error.", delivery.id)
        return Ending(delivery, "pending", "It met an internal error. The operator's log has it under its id.")
    return Ending(delivery, "sent")


def send_pending(db: Database, topic: Topic, around: Surroundings) -> list[Ending]:
    """For the command line's own topics. After a failure, that channel's later deliveries wait for the next run."""
    endings: list[Ending] = []
    for waiting in deliveries.pending(db, topic):
        is_failing = any(each.state == "pending" and each.delivery.channel_id == waiting.channel_id for each in endings)
        if (not is_failing or waiting.kind == "test") and (delivery := deliveries.begin(db, waiting.id)):
            endings.append(attempt(db, delivery, around))
            deliveries.end(db, endings[-1])
    return endings


def _mail(db: Database, topic: Topic, channel: Channel, delivery: Delivery, around: Surroundings) -> None:
    if around.mail is None:
        raise Undelivered(NO_SERVER)
    if around.public_url is None and topic.tenant_id != LOCAL:
        raise Undelivered(NO_PUBLIC_URL)
    link = around.public_url and f"{around.public_url}/mail/{channel.secret}"
    envelope = Envelope(around.mail.sender, channel.address or "", delivery.id, delivery.created_at, link)
    if delivery.kind == "confirmation":
        message = confirmation_letter(envelope, tenants.get(db, topic.tenant_id).name, topic.name)
    else:
        title, _, result = _contents(db, topic, delivery)
        message = brief_letter(envelope, title, result_from_dict(result))
    around.mail.send(message, envelope.recipient)


def _post(db: Database, topic: Topic, channel: Channel, delivery: Delivery, around: Surroundings) -> None:
    title, articles, result = _contents(db, topic, delivery)
    if channel.kind == "chat":
        message = chat_message(title, result_from_dict(result))
    else:
        brief = {"number": delivery.brief, "articles": articles, **_as_in_the_api(result)}
        data = {"topic": {"id": topic.id, "name": topic.name}, "brief": brief}
        event = "brief.created" if delivery.brief else "brief.test"
        message = {"type": event, "timestamp": timestamp(delivery.created_at), "data": data}
    guard = None if topic.tenant_id == LOCAL else around.guard
    webhook.post(channel.address or "", message, delivery.id, channel.secret, guard)


def _contents(db: Database, topic: Topic, delivery: Delivery) -> tuple[str, int, dict[str, Any]]:
    """The title, the number of articles, and the summary or digest."""
    if delivery.brief is None:
        return f"{topic.name}: a test", 1, _test_summary().to_dict()
    brief = briefs.get(db, topic, delivery.brief)
    return brief_title(topic.name, brief.number), brief.articles, brief.summary


def _test_summary() -> Summary:
    return prepare({"text": _TEST_TEXT, "id": "test", "publisher": "Surebrief"}, language="en").run()


def _as_in_the_api(result: dict[str, Any]) -> dict[str, Any]:
    is_digest = "stories" in result
    for summary in [story["summary"] for story in result["stories"]] if is_digest else [result]:
        summary["options"] = without_the_operators(summary["options"])
    return {"summary": None if is_digest else result, "digest": result if is_digest else None}
