"""The JSON of sources, schedules, channels and deliveries. None of it holds a secret, but for a new channel's."""

from typing import Any

from surebrief_app.views import moment
from surebrief_storage.channels import Channel
from surebrief_storage.deliveries import Delivery
from surebrief_storage.schedules import Schedule
from surebrief_storage.sources import Source
from surebrief_workers.topics.network.addresses import site_of, without_credentials


def source_view(source: Source) -> dict[str, Any]:
    return {
        "id": source.id,
        "url": without_credentials(source.url),
        "title": source.title,
        "feed_url": source.feed_url and without_credentials(source.feed_url),
        "failures": source.failures,
        "last_error": source.last_error,
        **_moments(source, "last_success_at", "last_error_at", "resting_until"),
    }


def schedule_view(schedule: Schedule) -> dict[str, Any]:
    status = schedule.status or ("failed" if schedule.error else None)
    run = {"at": moment(schedule.run_at), "job_id": schedule.job_id, "status": status, "error": schedule.error}
    return {
        "when": schedule.timetable,
        "time_zone": schedule.time_zone,
        "next_run_at": moment(schedule.due_at),
        "last_run": run if schedule.run_at else None,
    }


def channel_view(channel: Channel) -> dict[str, Any]:
    is_url = channel.address and channel.kind != "email"
    address = f"{site_of(channel.address or '')}/…" if is_url else channel.address
    facts = {"id": channel.id, "kind": channel.kind, "address": address, "state": channel.state}
    return {**facts, **_moments(channel, "created_at")}


def new_channel_view(channel: Channel, service_url: str) -> dict[str, Any]:
    """The token of a recipient's links is for the recipient alone."""
    secret = channel.secret if channel.kind == "webhook" else None
    feed_url = f"{service_url}/feeds/{channel.secret}" if channel.kind == "feed" else None
    return {**channel_view(channel), "secret": secret, "feed_url": feed_url}


def delivery_view(delivery: Delivery) -> dict[str, Any]:
    names = ("id", "channel_id", "kind", "brief", "state", "attempts", "error")
    return {
        **{name: getattr(delivery, name) for name in names},
        **_moments(delivery, "created_at", "sent_at"),
        "next_attempt_at": moment(delivery.due_at),
    }


def _moments(holder: object, *names: str) -> dict[str, str | None]:
    return {name: moment(getattr(holder, name)) for name in names}
