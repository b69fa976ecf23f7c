"""`/v1/jobs`."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from surebrief import InputError, SurebriefError
from surebrief_app.api import models
from surebrief_app.api.access import PAGE_SIZE, CurrentTenant, Cursor, Db, IdempotencyKey, Limit, turn_of
from surebrief_app.api.bodies import CountingRoute
from surebrief_app.api.responses import Json, errors, from_pieces
from surebrief_app.api.sizes import check_sizes
from surebrief_app.views import job_json, job_view, page_view
from surebrief_storage import admission, jobs
from surebrief_storage.admission import Idempotency
from surebrief_storage.jobs import Job
from surebrief_storage.paging import Window
from surebrief_storage.schema import Status
from surebrief_workers.policy import job_arguments

MAX_WAIT_SECONDS = 60

router = APIRouter(prefix="/jobs", tags=["jobs"], route_class=CountingRoute)


@router.post("", status_code=202, response_model=models.Job, responses=errors(409, 413, 429))
async def submit_job(
    body: models.NewJob, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    def queue() -> Job:
        given = body.given()
        check_sizes(given)
        return admission.submit(db, tenant.id, [job_arguments(tenant, given)], Idempotency.of(key, given))[0]

    return await accepted(request, await run_in_threadpool(queue))


@router.post("/batch", status_code=202, response_model=models.Jobs, responses=errors(409, 413, 429))
def submit_batch(
    body: models.NewJobs, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    """All are queued, or none."""
    given, checked = [each.given() for each in body.jobs], []
    check_sizes(*given)
    for position, each in enumerate(given, 1):
        try:
            checked.append(job_arguments(tenant, each))
        except SurebriefError as error:
            raise InputError(f"Job {position}: {error}") from None
    queued = admission.submit(db, tenant.id, checked, Idempotency.of(key, given))
    request.app.state.node.waker.wake(len(queued))
    return Json({"jobs": [*map(job_view, queued)]}, 202)


@router.get("", response_model=models.Page[models.Job])
def list_jobs(
    tenant: CurrentTenant,
    db: Db,
    limit: Limit = PAGE_SIZE,
    cursor: Cursor = None,
    status: Status | None = None,
    topic_id: Annotated[str | None, Query(pattern="^[0-9a-f]{32}$")] = None,
) -> Response:
    """Newest first, without their summaries."""
    return Json(page_view(jobs.page(db, tenant.id, Window(limit, cursor), status, topic_id), job_view))


@router.get("/{job_id}", response_model=models.Job, responses=errors(404))
async def get_job(
    job_id: str,
    _: CurrentTenant,
    request: Request,
    wait: Annotated[float, Query(ge=0, description=f"Seconds to wait for the end. Cut to {MAX_WAIT_SECONDS}.")] = 0,
) -> Response:
    job = await own_job(request, job_id)
    if wait and job.finished_at is None:
        turn_of(request).step_out()
        await request.app.state.waiting_room.wait(job_id, min(wait, MAX_WAIT_SECONDS))
        job = await own_job(request, job_id)
    return from_pieces(job_json(job))


@router.post("/{job_id}/cancel", response_model=models.Job, responses=errors(404))
async def cancel_job(job_id: str, tenant: CurrentTenant, db: Db, request: Request) -> Response:
    """A job that has already ended stays as it is."""
    await run_in_threadpool(jobs.cancel, db, tenant.id, job_id)
    return from_pieces(job_json(await own_job(request, job_id)))


@router.delete("/{job_id}", status_code=204, responses=errors(404))
def delete_job(job_id: str, tenant: CurrentTenant, db: Db) -> None:
    """Erase the job, its documents and its summary. A brief that it made stays in its topic."""
    jobs.erase(db, tenant.id, job_id)


async def own_job(request: Request, job_id: str) -> Job:
    return await turn_of(request).read(partial(jobs.get, request.app.state.node.db, request.scope["tenant"].id, job_id))


async def accepted(request: Request, job: Job) -> Response:
    """Call after the commit."""
    request.app.state.node.waker.wake()
    if job.status == "succeeded":  # A repeated request.
        job = await own_job(request, job.id)
    # Relative, so that it holds under any prefix that a proxy adds.
    root = "../" * (request.scope["raw_path"].count(b"/") - 1)
    return from_pieces(job_json(job), 202, {"Location": f"{root}v1/jobs/{job.id}"})
