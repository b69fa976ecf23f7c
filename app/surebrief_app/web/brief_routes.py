"""A tenant's briefs, rendered for the page."""

from typing import Any, Literal

from fastapi import APIRouter, Response

from surebrief import Summary
from surebrief.rendering import render_fragment, render_html, render_markdown
from surebrief_app.api.access import CurrentTenant, Cursor, Db
from surebrief_app.api.responses import Json
from surebrief_app.api.topic_routes import OwnTopic
from surebrief_app.views import brief_view, page_view
from surebrief_storage import briefs, jobs
from surebrief_storage.errors import Conflict

_FORMS = {
    "fragment": (render_fragment, "text/html"),
    "html": (render_html, "text/html"),
    "markdown": (render_markdown, "text/markdown"),
}
_BRIEFS_A_PAGE = 10

router = APIRouter(prefix="/web")


@router.get("/jobs/{job_id}/brief")
def rendered_brief(
    job_id: str, tenant: CurrentTenant, db: Db, format: Literal["fragment", "html", "markdown"] = "fragment"
) -> Response:
    job = jobs.get(db, tenant.id, job_id)
    if job.summary is None:
        raise Conflict(f"The job has no brief: its status is {job.status}.")
    render, media_type = _FORMS[format]
    return Response(render(Summary.from_dict(job.summary)), media_type=media_type)


@router.get("/topics/{topic_id}/briefs")
def rendered_timeline(topic: OwnTopic, db: Db, cursor: Cursor = None) -> Response:
    return Json(page_view(briefs.page(db, topic, _BRIEFS_A_PAGE, cursor), _rendered))


def _rendered(brief: briefs.Brief) -> dict[str, Any]:
    view = brief_view(brief)
    view["html"] = render_fragment(Summary.from_dict(view.pop("summary")))
    return view
