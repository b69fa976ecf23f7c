"""A tenant's briefs, rendered for the page."""

import json
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from surebrief import Summary
from surebrief_app.api.access import CurrentTenant, Cursor, Db, turn_of
from surebrief_app.api.job_routes import own_job
from surebrief_app.api.lanes import Turn
from surebrief_app.api.topic_routes import OwnTopic
from surebrief_app.views import brief_heading, next_cursor, summary_query
from surebrief_app.web import rendering
from surebrief_storage import briefs
from surebrief_storage.errors import Conflict, TooLarge
from surebrief_storage.paging import Window
from surebrief_storage.schema import encode

_BRIEFS_A_PAGE = 10
_LIGHT_CHARACTERS = 500_000
_MOST_CHARACTERS_IN_PROCESS = 2_000_000
_MOST_SECONDS = 60

router = APIRouter(prefix="/web")


@router.get("/jobs/{job_id}/brief")
async def rendered_brief(
    job_id: str, _: CurrentTenant, request: Request, format: Literal["fragment", "html", "markdown"] = "fragment"
) -> Response:
    job = await own_job(request, job_id)
    if job.summary_json is None:
        raise Conflict(f"The job has no brief: its status is {job.status}.")
    rendered = await _render(turn_of(request), job.summary_json, format)
    return Response(rendered, media_type="text/markdown" if format == "markdown" else "text/html")


@router.get("/topics/{topic_id}/briefs")
async def rendered_timeline(topic: OwnTopic, db: Db, request: Request, cursor: Cursor = None) -> Response:
    turn = turn_of(request)
    page = await turn.read(lambda light: briefs.page(db, topic, Window(_BRIEFS_A_PAGE, cursor, light)))

    async def entries() -> AsyncIterator[str]:
        yield f'{{"next":{encode(next_cursor(page))},"items":['
        for place, brief in enumerate(page.items):
            yield "," * bool(place) + encode(await _entry(turn, brief))
        yield "]}"

    return StreamingResponse(entries(), media_type="application/json")


async def _entry(turn: Turn, brief: briefs.Brief) -> dict[str, Any]:
    heading = {**brief_heading(brief), "query": summary_query(brief.summary_json)}
    try:
        return {**heading, "html": (await _render(turn, brief.summary_json, "fragment")).decode()}
    except TooLarge as error:
        return {**heading, "error": str(error)}


async def _render(turn: Turn, summary_json: str, form: str) -> bytes:
    """Each citation repeats its source's title, so a small summary can render to a huge page."""
    cost = len(summary_json)
    if cost <= _MOST_CHARACTERS_IN_PROCESS:
        summary, cost = await run_in_threadpool(_weighed, summary_json)
        if cost <= _LIGHT_CHARACTERS:
            return await run_in_threadpool(rendering.render, summary, form)
    await turn.enter(heavy=True)
    if cost <= _MOST_CHARACTERS_IN_PROCESS:
        return await run_in_threadpool(rendering.render, summary, form)
    return await run_in_threadpool(_render_apart, summary_json, form)


def _weighed(summary_json: str) -> tuple[Summary, int]:
    summary = Summary.from_dict(json.loads(summary_json))
    label = max((len(f"{each.title or each.id}{each.publisher}{each.url}") for each in summary.documents), default=0)
    citations = sum(1 + len(each.also_in) + len(each.disputes) for each in summary.sentences)
    return summary, len(summary_json) + label * (citations + sum(len(each.values) for each in summary.figures))


def _render_apart(summary_json: str, form: str) -> bytes:
    command = [sys.executable, "-P", "-m", rendering.__name__, form]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    with suppress(subprocess.SubprocessError):
        return subprocess.check_output(
            command, input=summary_json.encode(), stderr=subprocess.DEVNULL, env=environment, timeout=_MOST_SECONDS
        )
    raise TooLarge("This brief is too large to show here. The API and a topic's export give it as JSON.")
