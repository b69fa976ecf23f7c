"""Reading what a user drops or pastes on the page, as the command line would."""

from collections import defaultdict
from typing import Annotated, TypeVar

import anyio
import anyio.to_process
import msgspec
from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from surebrief import InputError
from surebrief.dates import normalize_date
from surebrief.reading import full_address, worth_reading
from surebrief_app.api.access import CurrentTenant, Db
from surebrief_app.web.extraction import extract
from surebrief_storage import admission
from surebrief_storage.errors import TooLarge
from surebrief_storage.tenants import Tenant

_PROCESSES = 4
_MOST_SECONDS = 60
_MOST_LISTING_BYTES = 1_000_000
_MOST_DETAILS_BYTES = 10_000

Shape = TypeVar("Shape")

router = APIRouter(prefix="/web")


class ReadingRoom:
    """Reads files in child processes, so that none can stall or crash the server. A tenant gets one at a time."""

    def __init__(self) -> None:
        self._turns: defaultdict[int, anyio.Lock] = defaultdict(anyio.Lock)
        self._processes = anyio.Semaphore(_PROCESSES)

    async def read(self, tenant: Tenant, name: str, request: Request) -> bytes:
        seconds = min(_MOST_SECONDS, tenant.limits.job_seconds)
        # The body is taken only in turn, so waiting uploads hold no memory.
        async with self._turns[tenant.id]:
            data = await request.body()
            try:
                async with self._processes:
                    with anyio.fail_after(seconds):
                        return await anyio.to_process.run_sync(
                            extract,
                            data,
                            name,
                            tenant.limits.max_request_bytes,
                            cancellable=True,
                            limiter=anyio.CapacityLimiter(1),  # the default's queue would eat into the deadline
                        )
            except TimeoutError:
                raise InputError(f"{name}: Reading it took over {seconds} s. Split it, or save it as text.") from None
            except (anyio.BrokenWorkerProcess, MemoryError):
                raise InputError(f"{name}: It is damaged, or needs too much memory to read.") from None


@router.post("/files")
async def read_file(
    name: Annotated[str, Query(min_length=1, max_length=255)], request: Request, tenant: CurrentTenant, db: Db
) -> Response:
    """The body is the file. Nothing is stored."""
    await run_in_threadpool(admission.charge, db, tenant.id)
    try:
        answer = await request.app.state.reading_room.read(tenant, name, request)
    except ClientDisconnect:
        raise InputError(f"{name}: The upload was cut short.") from None
    return Response(answer, media_type="application/json")


@router.post("/folder")
async def sort_folder(request: Request, tenant: CurrentTenant, db: Db) -> dict[str, object]:
    """The body lists a dropped folder's files. The answer says which to send, and why the others are skipped."""
    await run_in_threadpool(admission.charge, db, tenant.id)
    paths = await _small_body(request, list[str], _MOST_LISTING_BYTES, "The folder has too many files. Zip it.")
    skipped: dict[str, str] = {}
    return {"read": await run_in_threadpool(worth_reading, paths, skipped.__setitem__), "skipped": skipped}


@router.post("/details")
async def check_details(request: Request, tenant: CurrentTenant) -> dict[str, str | None]:
    """A typed date and link as a document keeps them."""
    typed = await _small_body(request, dict[str, str], _MOST_DETAILS_BYTES, "The date or the link is too long.")
    return {"date": await run_in_threadpool(normalize_date, typed.get("date")), "url": full_address(typed.get("url"))}


async def _small_body(request: Request, shape: type[Shape], most_bytes: int, refusal: str) -> Shape:
    """FastAPI would parse a body of any size that the tenant may send."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most_bytes:
                raise TooLarge(refusal)
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, ClientDisconnect) as error:
        raise InputError(f"Cannot read the request: {error}") from None
