"""What readers reach without a key, by a secret address: a topic's feed, and a recipient's two choices."""

from html import escape
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from surebrief_app.api.access import Db
from surebrief_app.api.lanes import Turn
from surebrief_storage import channels, topics
from surebrief_storage.errors import NotFound
from surebrief_storage.names import digest
from surebrief_workers.topics.delivery.atom import atom_feed

MAIL_PATH = "/mail/"
_PRIVATE = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "private, no-cache",
}
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Surebrief</title>
<body style="max-width:32em;margin:15vh auto;padding:0 1em;font:18px/1.5 system-ui,sans-serif;overflow-wrap:anywhere">
<main><h1 style="font-size:1.3em">{}</h1>{}</main></body></html>
"""
_BUTTON = '<form method="post"><button style="font:inherit;padding:.4em 1.2em">{}</button></form>'
_QUESTIONS = {"confirm": "Send the briefs on “{}” to {}?", "unsubscribe": "Stop sending the briefs on “{}” to {}?"}
_ANSWERS = {"confirm": "The briefs on “{}” will go to {}.", "unsubscribe": "No more briefs on “{}” will go to {}."}

router = APIRouter(include_in_schema=False)


@router.api_route("/feeds/{token}", methods=["GET", "HEAD"])
async def feed(token: str, db: Db, request: Request) -> Response:
    topic = await run_in_threadpool(lambda: topics.by_key(db, channels.by_token(db, "feed", token).topic_key))
    headers = {**_PRIVATE, "ETag": f'"{digest(f"{topic.briefs} {topic.name}")[:32]}"'}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    # It takes its owner's turn, so that its readers can slow no other tenant.
    turn = Turn(request.scope["lanes"][topic.tenant_id])
    try:
        await turn.enter(heavy=True)
        return Response(await run_in_threadpool(atom_feed, db, topic), 200, headers, "application/atom+xml")
    finally:
        turn.end()


@router.api_route(MAIL_PATH + "{token}/{choice}", methods=["GET", "POST"])
def choose(token: str, choice: Literal["confirm", "unsubscribe"], db: Db, request: Request) -> Response:
    """Mail scanners open links, so only a POST changes anything. That also serves RFC 8058's one click."""
    try:
        channel = channels.by_token(db, "email", token)
        names = topics.by_key(db, channel.topic_key).name, channel.address
    except NotFound:
        return _page("This link is no longer valid. Nothing more will be sent through it.", status=404)
    if request.method == "GET":
        return _page(_QUESTIONS[choice].format(*names), _BUTTON.format(choice.title()))
    channels.set_state(db, channel, "active" if choice == "confirm" else "unsubscribed")
    return _page(_ANSWERS[choice].format(*names))


def _page(heading: str, form: str = "", status: int = 200) -> Response:
    return HTMLResponse(_PAGE.format(escape(heading), form), status, _PRIVATE)
