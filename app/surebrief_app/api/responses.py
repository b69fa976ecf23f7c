"""JSON answers, and the status of each kind of error."""

import logging
import math
import time
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, StreamingResponse
from starlette.exceptions import HTTPException

from surebrief_app.api.models import Error
from surebrief_storage.errors import Conflict, DiskFull, NotFound, Throttled, TooLarge, Unavailable
from surebrief_storage.schema import encode

PIECE_BYTES = 200_000
_STATUSES = {NotFound: 404, Conflict: 409, TooLarge: 413}
_MEANINGS = {
    401: "No key, or an unknown or revoked one.",
    404: "No such thing, or another tenant's.",
    409: "The name, or the Idempotency-Key, is already used for something else.",
    413: "Over a limit that waiting will not lift.",
    422: "Invalid input. Nothing was queued.",
    429: "Over a limit for now. Retry-After gives the seconds to wait.",
    503: "The database is unavailable, or its disk is full.",
}
_NOT_JSON = "The body must be a JSON object, sent with Content-Type: application/json."
_LONGEST_MESSAGE = 1_000
_LOG_SECONDS = 10

log = logging.getLogger(__name__)


class Json(JSONResponse):
    """In ASCII, so that any text that came in can go out."""

    def render(self, content: Any) -> bytes:
        return encode(content).encode()


def from_pieces(pieces: Iterable[str], status: int = 200, headers: dict[str, str] | None = None) -> Response:
    """JSON that is streamed if it is long."""
    chunks = gathered(pieces)
    first = list(islice(chunks, 2))
    if len(first) == 1:
        return Response(first[0], status, headers, "application/json")
    return StreamingResponse(chain(first, chunks), status, headers, "application/json")


def gathered(pieces: Iterable[str]) -> Iterator[bytes]:
    """Each chunk of a stream costs a visit to a thread and a write to the socket."""
    chunk = bytearray()
    for piece in pieces:
        if len(chunk) + len(piece) > PIECE_BYTES:
            yield bytes(chunk)
            chunk.clear()
        chunk += piece.encode()
    yield bytes(chunk)


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For the OpenAPI document."""
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}


def refusal(status: int, message: str, headers: Any = None) -> Json:
    return Json({"detail": message[:_LONGEST_MESSAGE]}, status, headers)


def answer_error(error: Exception) -> Json:
    if isinstance(error, HTTPException):
        # FastAPI answers 400 for a body that is not UTF-8, or is nested too deeply.
        unreadable = error.status_code == 400
        return refusal(422, _NOT_JSON) if unreadable else refusal(error.status_code, error.detail, error.headers)
    if isinstance(error, RequestValidationError):
        return refusal(422, _explain(error.errors()[0]))
    if isinstance(error, Throttled):
        return refusal(429, str(error), {"Retry-After": str(math.ceil(error.retry_after))})
    if isinstance(error, Unavailable):
        _log_once(str(error), int(time.monotonic() // _LOG_SECONDS))
        # Any other cause names the operator's hosts.
        message = str(error) if isinstance(error, DiskFull) else "The service is unavailable. Try again shortly."
        return refusal(503, message, {"Retry-After": "2"})
    return refusal(next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422), str(error))


async def handle_error(_: Request, error: Exception) -> Json:
    return answer_error(error)


@lru_cache(maxsize=20)
def _log_once(cause: str, period: int) -> None:
    log.warning("Answered 503. %s", cause)


def _explain(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not valid JSON: {fault['ctx']['error']} at character {fault['loc'][-1]}."
    place = ".".join(map(str, fault["loc"][1:]))
    return f"{place}: {fault['msg']}." if place else _NOT_JSON
