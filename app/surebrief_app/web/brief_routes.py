"""A tenant's briefs, digests and stories, rendered for the page."""

import os
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from surebrief import Summary
from surebrief_app.api.access import CurrentTenant, Cursor, Db, turn_of
from surebrief_app.api.job_routes import own_job
from surebrief_app.api.lanes import Turn
from surebrief_app.api.topic_routes import Number, OwnTopic
from surebrief_app.views import brief_heading, moment, next_cursor, summary_query
from surebrief_app.web import rendering
from surebrief_storage import briefs, stories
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

    entries = ((brief_heading(each), each.summary_json) for each in page.items)
    return _rendered_page(turn, entries, next_cursor(page))


@router.get("/topics/{topic_id}/stories/{number}")
async def rendered_story(topic: OwnTopic, db: Db, number: Number, request: Request, cursor: Cursor = None) -> Response:
    turn = turn_of(request)
    page = await turn.read(lambda light: stories.timeline(db, topic, number, Window(_BRIEFS_A_PAGE, cursor, light)))
    entries = (({"number": each.brief, "created_at": moment(each.created_at)}, each.story_json) for each in page.items)
    return _rendered_page(turn, entries, next_cursor(page))


def _rendered_page(turn: Turn, entries: Iterable[tuple[dict[str, Any], str]], cursor: str | None) -> Response:
    """Each entry is a heading and a stored result."""

    async def pieces() -> AsyncIterator[str]:
        yield f'{{"next":{encode(cursor)},"items":['
        for place, (heading, stored_json) in enumerate(entries):
            entry = {**heading, "query": summary_query(stored_json), **await _html_or_error(turn, stored_json)}
            yield "," * bool(place) + encode(entry)
        yield "]}"

    return StreamingResponse(pieces(), media_type="application/json")


async def _html_or_error(turn: Turn, stored_json: str) -> dict[str, str]:
    try:
        return {"html": (await _render(turn, stored_json, "fragment")).decode()}
    except TooLarge as error:
        return {"error": str(error)}


async def _render(turn: Turn, stored_json: str, form: str) -> bytes:
    cost = len(stored_json)
    if cost <= _MOST_CHARACTERS_IN_PROCESS:
        stored, cost = await run_in_threadpool(_weighed, stored_json)
        if cost <= _LIGHT_CHARACTERS:
            return await run_in_threadpool(rendering.render, stored, form)
    await turn.enter(heavy=True)
    if cost <= _MOST_CHARACTERS_IN_PROCESS:
        return await run_in_threadpool(rendering.render, stored, form)
    return await run_in_threadpool(_render_apart, stored_json, form)


def _weighed(stored_json: str) -> tuple[rendering.Stored, int]:
    stored = rendering.parse(stored_json)
    return stored, len(stored_json) + sum(map(_cited_characters, rendering.summaries(stored)))


def _cited_characters(summary: Summary) -> int:
    """Each citation repeats its source's title, so a small summary can render to a huge page."""
    label = max((len(f"{each.title or each.id}{each.publisher}{each.url}") for each in summary.documents), default=0)
    citations = sum(1 + len(each.also_in) + len(each.disputes) for each in summary.sentences)
    return label * (citations + sum(len(each.values) for each in summary.figures))


def _render_apart(stored_json: str, form: str) -> bytes:
    command = [sys.executable, "-P", "-m", rendering.__name__, form]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    with suppress(subprocess.SubprocessError):
        return subprocess.check_output(
            command, input=stored_json.encode(), stderr=subprocess.DEVNULL, env=environment, timeout=_MOST_SECONDS
        )
    raise TooLarge("This brief is too large to show here. The API and a topic's export give it as JSON.")
