"""Running one job on a server, through its throttling and its restarts."""

import json
import re
import time
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import httpx

from surebrief import ConfigurationError, SurebriefError
from surebrief_workers.tasks import Result, result_from_dict

_PATIENCE_SECONDS = 120
_POLL_SECONDS = 1
_TRY_AGAIN = (429, 502, 503, 504)
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class ServerError(SurebriefError):
    """The server refused or failed the job, or could not be reached."""


class Client:
    def __init__(self, server: str, key: str | None) -> None:
        key = (key or "").strip()
        if not (key and key.isascii() and key.isprintable()):
            raise ConfigurationError("Set SUREBRIEF_KEY, or --key, to a key from `surebrief tenant add`.")
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        try:
            # A proxy's loopback is not ours, and it must not be sent the key. Our own transport uses none.
            direct = httpx.HTTPTransport() if _LOOPBACK.fullmatch(httpx.URL(server).host) else None
            self._http = httpx.Client(base_url=server, headers=headers, timeout=60, transport=direct)
        except httpx.InvalidURL as error:
            raise ConfigurationError(f"The server's address is not a URL: {error}") from None
        except ValueError:
            raise ConfigurationError("A proxy in the environment is not http://, https:// or socks5://.") from None
        self._reached = False

    def summarize(self, request: Mapping[str, Any], on_progress: Callable[[str], object]) -> Result:
        """Interrupting it cancels the job."""
        once = {"Idempotency-Key": uuid.uuid4().hex}
        job = self._call(on_progress, "POST", "/v1/jobs", content=json.dumps(request), headers=once)
        path = f"/v1/jobs/{job['id']}"
        try:
            while job["status"] not in ("failed", "cancelled") and _result(job) is None:
                on_progress(job["status"].title())
                job = self._call(on_progress, "GET", path, params={"wait": _POLL_SECONDS})
        except KeyboardInterrupt:
            with suppress(httpx.HTTPError):
                self._http.post(f"{path}/cancel", timeout=2)
            raise
        if (result := _result(job)) is None:
            raise ServerError(job["error"] or "The job was cancelled.")
        return result_from_dict(result)

    def _call(self, on_progress: Callable[[str], object], method: str, path: str, **details: Any) -> Any:
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                response = self._http.request(method, path, **details)
            except httpx.TransportError as error:
                # A server that has never been there is more likely a wrong address than a restart.
                never_there = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.UnsupportedProtocol)
                problem, pause = f"Cannot reach {self._http.base_url}: {error}", _POLL_SECONDS
                retry = self._reached or not never_there
            else:
                self._reached, answer = True, _body(response)
                if response.is_success and "status" in answer:
                    return answer
                unexpected = f"{self._http.base_url} answered {response.status_code}, and not as Surebrief does."
                problem, retry = str(answer.get("detail", unexpected)), response.status_code in _TRY_AGAIN
                asked = response.headers.get("Retry-After", "")
                pause = int(asked) if asked.isdecimal() else _POLL_SECONDS
            if not retry or time.monotonic() + pause > give_up:
                raise ServerError(problem)
            on_progress(f"Retrying: {problem}")
            time.sleep(pause)


def _result(job: Mapping[str, Any]) -> Any:
    return job["summary"] or job.get("digest")


def _body(response: httpx.Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}
