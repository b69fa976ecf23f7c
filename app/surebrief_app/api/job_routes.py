"""`/v1/jobs`."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from surebrief import InputError, SurebriefError
from surebrief_app.api import models
from surebrief_app.api.access import PAGE_SIZE, CurrentTenant, Cursor, Db, IdempotencyKey, Limit
from surebrief_app.api.responses import Json, errors
from surebrief_app.policy import job_arguments
from surebrief_app.views import job_view, page_view
from surebrief_storage import admission, jobs
from surebrief_storage.admission import Idempotency
from surebrief_storage.schema import Status

MAX_WAIT_SECONDS = 60

router = APIRouter(prefix="/jobs", tags=["jobs"])


@router.post("", status_code=202, response_model=models.Job, responses=errors(409, 413, 429))
def submit_job(
    body: models.NewJob, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    given = body.given()
    (job,) = admission.submit(db, tenant.id, [job_arguments(tenant, given)], Idempotency.of(key, given))
    return accepted(request, job)


@router.post("/batch", status_code=202, response_model=models.Jobs, responses=errors(409, 413, 429))
def submit_batch(
    body: models.NewJobs, tenant: CurrentTenant, db: Db, request: Request, key: IdempotencyKey = None
) -> Response:
    """All are queued, or none."""
    given, checked = [each.given() for each in body.jobs], []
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
    tenant: CurrentTenant, db: Db, limit: Limit = PAGE_SIZE, cursor: Cursor = None, status: Status | None = None
) -> Response:
    """Newest first, without their summaries."""
    return Json(page_view(jobs.page(db, tenant.id, limit, cursor, status), job_view))


@router.get("/{job_id}", response_model=models.Job, responses=errors(404))
async def get_job(
    job_id: str,
    tenant: CurrentTenant,
    db: Db,
    request: Request,
    wait: Annotated[float, Query(ge=0, description=f"Seconds to wait for the end. Cut to {MAX_WAIT_SECONDS}.")] = 0,
) -> Response:
    job = await run_in_threadpool(jobs.get, db, tenant.id, job_id)
    if wait and job.finished_at is None:
        await request.app.state.waiting_room.wait(job_id, min(wait, MAX_WAIT_SECONDS))
        job = await run_in_threadpool(jobs.get, db, tenant.id, job_id)
    return Json(job_view(job))


@router.post("/{job_id}/cancel", response_model=models.Job, responses=errors(404))
def cancel_job(job_id: str, tenant: CurrentTenant, db: Db) -> Response:
    """A job that has already ended stays as it is."""
    return Json(job_view(jobs.cancel(db, tenant.id, job_id)))


@router.delete("/{job_id}", status_code=204, responses=errors(404))
def delete_job(job_id: str, tenant: CurrentTenant, db: Db) -> None:
    """Erase the job, its documents and its summary."""
    jobs.erase(db, tenant.id, job_id)


def accepted(request: Request, job: jobs.Job) -> Response:
    """Call after the commit."""
    node = request.app.state.node
    node.waker.wake()
    if job.status == "succeeded":  # A repeated request.
        job = jobs.get(node.db, request.scope["tenant"].id, job.id)
    return Json(job_view(job), 202, {"Location": f"/v1/jobs/{job.id}"})
