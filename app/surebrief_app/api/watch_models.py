"""The shapes of a topic's sources, schedule, channels and deliveries. docs/api.md explains them."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from surebrief_storage import channels, deliveries
from surebrief_storage.schema import Status
from surebrief_storage.sources import MAX_SOURCES


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSources(_Request):
    urls: list[str] = Field([], max_length=MAX_SOURCES, fail_fast=True)
    opml: str | None = Field(None, description="The text of an OPML file.")


class AddedSources(BaseModel):
    added: int
    duplicates: int
    skipped: list[str]


class Source(BaseModel):
    id: str
    url: str
    title: str | None
    feed_url: str | None
    failures: int
    last_error: str | None
    last_success_at: datetime | None
    last_error_at: datetime | None
    resting_until: datetime | None


class NewSchedule(_Request):
    when: str = Field(examples=["weekdays at 07:00", "0 7 * * 1-5"])
    time_zone: str = Field("UTC", examples=["Europe/Paris"])


class Run(BaseModel):
    at: datetime
    job_id: str | None
    status: Status | None
    error: str | None


class Schedule(BaseModel):
    when: str
    time_zone: str
    next_run_at: datetime
    last_run: Run | None


class NewChannel(_Request):
    kind: channels.Kind
    address: str | None = None


class Channel(BaseModel):
    id: str
    kind: channels.Kind
    address: str | None
    state: channels.State
    created_at: datetime


class AddedChannel(Channel):
    secret: str | None
    feed_url: str | None


class Delivery(BaseModel):
    id: str
    channel_id: str
    kind: deliveries.Kind
    brief: int | None
    state: deliveries.State
    attempts: int
    error: str | None
    created_at: datetime
    sent_at: datetime | None
    next_attempt_at: datetime | None
