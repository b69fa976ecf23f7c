"""A topic's sources, schedule, runs, channels and deliveries."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from surebrief import InputError
from surebrief_app.api import watch_models as models
from surebrief_app.api.access import PAGE_SIZE, Cursor, Db, IdempotencyKey, Limit
from surebrief_app.api.bodies import CountingRoute
from surebrief_app.api.job_routes import accepted
from surebrief_app.api.models import Job, Page
from surebrief_app.api.responses import Json, errors
from surebrief_app.api.topic_routes import OwnTopic
from surebrief_app.views import page_view
from surebrief_app.watch_views import channel_view, delivery_view, new_channel_view, schedule_view, source_view
from surebrief_storage import admission, channels, deliveries, schedules, sources
from surebrief_storage.errors import NotFound
from surebrief_storage.paging import Window
from surebrief_workers.topics.delivery.surroundings import Surroundings
from surebrief_workers.topics.timetable import next_run
from surebrief_workers.topics.watching import checked_destination, checked_sources

router = APIRouter(prefix="/topics/{topic_id}", tags=["watches"], route_class=CountingRoute, responses=errors(404))


@router.post("/sources", response_model=models.AddedSources, responses=errors(413, 429))
def add_sources(body: models.NewSources, topic: OwnTopic, db: Db, request: Request) -> Response:
    """Feeds, sites and pages. Nothing is fetched until the topic runs."""
    if not body.urls and body.opml is None:
        raise InputError("Give `urls`, or the text of an `opml` file.")
    admission.charge(db, topic.tenant_id)
    new = checked_sources(topic.tenant_id, _around(request), body.urls, [] if body.opml is None else [body.opml])
    added = sources.add(db, topic, new.titles)
    return Json({"added": added, "duplicates": len(new.titles) - added, "skipped": new.skipped})


@router.get("/sources", response_model=Page[models.Source])
def list_sources(topic: OwnTopic, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    return Json(page_view(sources.page(db, topic, Window(limit, cursor)), source_view))


@router.delete("/sources/{source_id}", status_code=204)
def remove_source(topic: OwnTopic, db: Db, source_id: str) -> None:
    """Its articles stay."""
    sources.remove(db, topic, source_id)


@router.put("/schedule", response_model=models.Schedule)
def put_schedule(body: models.NewSchedule, topic: OwnTopic, db: Db) -> Response:
    schedules.put(db, topic, body.when.strip(), body.time_zone, next_run)
    return get_schedule(topic, db)


@router.get("/schedule", response_model=models.Schedule)
def get_schedule(topic: OwnTopic, db: Db) -> Response:
    if (schedule := schedules.get(db, topic)) is None:
        raise NotFound("The topic has no schedule.")
    return Json(schedule_view(schedule))


@router.delete("/schedule", status_code=204)
def remove_schedule(topic: OwnTopic, db: Db) -> None:
    schedules.remove(db, topic)


@router.post("/runs", status_code=202, response_model=Job, responses=errors(409, 413, 429))
async def run_now(topic: OwnTopic, db: Db, request: Request, key: IdempotencyKey = None) -> Response:
    """Queue a job that polls the sources and makes a brief, as the schedule would."""
    return await accepted(request, await run_in_threadpool(schedules.run_now, db, topic, key))


@router.post("/channels", status_code=201, response_model=models.AddedChannel, responses=errors(409, 413, 429))
def add_channel(body: models.NewChannel, topic: OwnTopic, db: Db, request: Request) -> Response:
    """Only this answer has a webhook's secret, or a feed's address."""
    around = _around(request)
    address = checked_destination(topic.tenant_id, around, body.kind, body.address)
    admission.charge(db, topic.tenant_id)
    channel = channels.add(db, topic, body.kind, address)
    return Json(new_channel_view(channel, around.public_url or str(request.base_url).rstrip("/")), 201)


@router.get("/channels", response_model=Page[models.Channel])
def list_channels(topic: OwnTopic, db: Db) -> Response:
    """All in one page."""
    return Json({"items": [*map(channel_view, reversed(channels.all_of(db, topic)))], "next": None})


@router.delete("/channels/{channel_id}", status_code=204)
def remove_channel(topic: OwnTopic, db: Db, channel_id: str) -> None:
    """Its deliveries go with it. A feed's address stops working."""
    channels.remove(db, topic, channel_id)


@router.post("/channels/{channel_id}/test", status_code=202, response_model=models.Delivery, responses=errors(409, 429))
def send_test(topic: OwnTopic, db: Db, channel_id: str) -> Response:
    """It is tried once."""
    admission.charge(db, topic.tenant_id)
    return Json(delivery_view(channels.add_test(db, topic, channel_id)), 202)


@router.get("/deliveries", response_model=Page[models.Delivery])
def list_deliveries(topic: OwnTopic, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None) -> Response:
    return Json(page_view(deliveries.page(db, topic, Window(limit, cursor)), delivery_view))


@router.get("/deliveries/{delivery_id}", response_model=models.Delivery)
def get_delivery(topic: OwnTopic, db: Db, delivery_id: str) -> Response:
    return Json(delivery_view(deliveries.get(db, topic, delivery_id)))


def _around(request: Request) -> Surroundings:
    return request.app.state.surroundings
