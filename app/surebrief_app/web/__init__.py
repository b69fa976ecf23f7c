"""The web page that `surebrief serve` offers beside the API."""

from fastapi import FastAPI


def install(app: FastAPI) -> None:
    """Add the page, its assets and its own routes to the service."""
