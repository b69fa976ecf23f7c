"""The page's own files, and the rules that a browser is given with every answer."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surebrief.rendering import stylesheet

_FOLDER = Path(__file__).parent
_ASSETS = StaticFiles(directory=_FOLDER / "assets")
# Asking each time keeps a browser from mixing the modules of two releases.
_REVALIDATE = {"Cache-Control": "no-cache"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types brief"
)
_RULES = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]

router = APIRouter()


class BrowserRules:
    """An answer that sets one of these headers keeps its own, since a browser would enforce both."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_rules(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", ())
                names = {name for name, _ in own}
                message["headers"] = [*own, *(rule for rule in _RULES if rule[0] not in names)]
            await send(message)

        await self._app(scope, receive, send_with_rules)


@router.get("/")
async def page() -> Response:
    return FileResponse(_FOLDER / "index.html", headers=_REVALIDATE)


@router.get("/assets/{path:path}")
async def asset(path: str, request: Request) -> Response:
    response = await _ASSETS.get_response(path, request.scope)
    response.headers.update(_REVALIDATE)
    return response


@router.get("/web/brief.css")
async def brief_styles() -> Response:
    return Response(stylesheet("theme", "brief"), media_type="text/css", headers=_REVALIDATE)
