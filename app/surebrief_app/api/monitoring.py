"""Health, readiness and metrics. They need no key, so they say nothing of any one tenant."""

import time
from collections.abc import Iterator
from http import HTTPMethod

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surebrief_app.api import models
from surebrief_app.api.access import Db
from surebrief_app.api.responses import errors
from surebrief_storage import usage
from surebrief_storage.errors import Unavailable
from surebrief_workers.node import Node

_BUCKETS = (0.01, 0.05, 0.25, 1, 5, 60)

router = APIRouter(tags=["monitoring"])


@router.get("/healthz")
async def health() -> models.Health:
    return models.Health(status="alive")


@router.get("/readyz", responses=errors(503))
def readiness(request: Request, db: Db) -> models.Health:
    """Jobs are accepted while the broker is down, so it does not count."""
    db.check_ready()
    request.app.state.node.supervisor.check_workers()
    return models.Health(status="ready")


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)


class LoadCollector(Collector):
    """Read from the database, so every API process reports the whole service."""

    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[Metric]:
        try:
            load = usage.load(self._node.db)
        except Unavailable:
            load = None
        yield GaugeMetricFamily("surebrief_database_up", "Whether the database answers.", load is not None)
        yield GaugeMetricFamily("surebrief_broker_up", "Whether the last publish worked.", self._node.waker.reachable)
        if load is None:
            return
        yield CounterMetricFamily("surebrief_jobs_submitted", "Jobs accepted.", load.submitted)
        yield GaugeMetricFamily("surebrief_jobs_queued", "Jobs waiting.", load.queued)
        yield GaugeMetricFamily("surebrief_jobs_running", "Jobs running.", load.running)
        yield GaugeMetricFamily("surebrief_longest_wait_seconds", "Age of the oldest queued job.", load.longest_wait)
        meaning = f"Jobs that ended in the last {usage.RECENT_SECONDS} seconds."
        ended = GaugeMetricFamily("surebrief_jobs_recently_ended", meaning, labels=["status"])
        for status, count in load.recently_ended.items():
            ended.add_metric([status], count)
        yield ended


class RequestTimer:
    """Labels by the handler's name, never by the path that a client sent."""

    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        labels = ["method", "handler", "status"]
        self._seconds = Histogram(
            "surebrief_request_seconds", "Time to answer a request.", labels, registry=registry, buckets=_BUCKETS
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.monotonic()

        async def timed_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
                handler = getattr(scope.get("endpoint"), "__name__", "none")
                self._seconds.labels(method, handler, message["status"]).observe(time.monotonic() - started)
            await send(message)

        await self._app(scope, receive, timed_send)
