"""Putting the API and the web page together."""

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from prometheus_client import CollectorRegistry
from starlette.exceptions import HTTPException

from surebrief import SurebriefError, __version__
from surebrief_app import web
from surebrief_app.api import job_routes, monitoring, reader_routes, tenant_routes, topic_routes, watch_routes
from surebrief_app.api.gate import Gate
from surebrief_app.api.responses import errors, handle_error
from surebrief_app.api.waiting import WaitingRoom
from surebrief_workers.node import Node
from surebrief_workers.topics.delivery.surroundings import Surroundings


def create_app(node: Node) -> FastAPI:
    app = FastAPI(
        title="Surebrief",
        version=__version__,
        summary="Short, sourced briefs from many articles: on the question, certain, and new.",
        # The interactive pages would load scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.node = node
    app.state.surroundings = Surroundings.from_environment()
    app.state.waiting_room = WaitingRoom(node.db)
    app.state.metrics = CollectorRegistry()
    app.state.metrics.register(monitoring.LoadCollector(node))
    for kind in (SurebriefError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, handle_error)
    app.add_middleware(Gate, db=node.db)
    app.add_middleware(monitoring.RequestTimer, registry=app.state.metrics)
    for router in (job_routes.router, topic_routes.router, watch_routes.router, tenant_routes.router):
        app.include_router(router, prefix="/v1", responses=errors(401, 422, 503))
    app.include_router(monitoring.router)
    app.include_router(reader_routes.router)
    web.install(app)
    return app
