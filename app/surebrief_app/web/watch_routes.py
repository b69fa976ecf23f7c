"""The state of a topic's watch in one answer, since the page asks for it every few seconds."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from surebrief_app.api.access import Db
from surebrief_app.api.responses import Json
from surebrief_app.api.topic_routes import OwnTopic
from surebrief_app.watch_views import channel_view, delivery_view, schedule_view, source_view
from surebrief_storage import channels, deliveries, schedules, sources
from surebrief_storage.paging import Window

_LATEST_DELIVERIES = 20

router = APIRouter(prefix="/web")


@router.get("/topics/{topic_id}/watch")
def watch(topic: OwnTopic, db: Db, most_sources: Annotated[int, Query(ge=0)] = sources.MAX_SOURCES) -> Response:
    """The sources that are failing come first."""
    listed = sorted(sources.all_of(db, topic), key=lambda source: not source.failures)
    schedule = schedules.get(db, topic)
    state = {
        "sources": [*map(source_view, listed[:most_sources])],
        "source_count": len(listed),
        "failing_count": sum(source.failures > 0 for source in listed),
        "schedule": schedule and schedule_view(schedule),
        "channels": [*map(channel_view, channels.all_of(db, topic))],
        "deliveries": [*map(delivery_view, deliveries.page(db, topic, Window(_LATEST_DELIVERIES)).items)],
    }
    return Json(state)
