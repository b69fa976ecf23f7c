"""Reading the files that a user drops on the page."""

from collections import defaultdict
from typing import Annotated

import anyio
import anyio.to_process
from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from surebrief import InputError
from surebrief_app.api.access import CurrentTenant, Db
from surebrief_app.web.extraction import extract
from surebrief_storage import admission
from surebrief_storage.tenants import Tenant

_PROCESSES = 4
_MOST_SECONDS = 60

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
