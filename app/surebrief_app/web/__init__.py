"""The web page that `surebrief serve` offers beside the API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fastapi import FastAPI


def install(app: "FastAPI") -> None:
    """Add the page, its assets and its own routes to the service."""
    # Imported here, because the processes that read files load this package and need none of the server.
    from surebrief_app.web import brief_routes, file_routes, site, watch_routes

    app.state.reading_room = file_routes.ReadingRoom()
    app.add_middleware(site.BrowserRules)
    for router in (site.router, brief_routes.router, file_routes.router, watch_routes.router):
        app.include_router(router, include_in_schema=False)
