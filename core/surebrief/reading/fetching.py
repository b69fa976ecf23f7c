"""Downloading one URL, within limits of time and size."""

import queue
import threading
from dataclasses import dataclass

from surebrief.errors import InputError
from surebrief.reading.reader import TooLargeError
from surebrief.version import __version__

MAX_URL_BYTES = 50_000_000
URL_SECONDS = 30.0
# With others, or with several, one small chunk may inflate past any limit before it is counted.
_BOUNDED_ENCODINGS = ("", "identity", "gzip", "deflate")


@dataclass(frozen=True, slots=True)
class Download:
    data: bytes
    media_type: str
    charset: str | None


def fetch(url: str) -> Download:
    # A socket's timeout starts afresh at every byte, so only another thread can hold a server to a deadline.
    outcome: queue.SimpleQueue[Download | Exception] = queue.SimpleQueue()
    abandoned = threading.Event()

    def work() -> None:
        try:
            outcome.put(_download(url, abandoned))
        except Exception as error:
            outcome.put(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        result = outcome.get(timeout=URL_SECONDS)
    except queue.Empty:
        abandoned.set()
        raise InputError(f"It did not arrive within {URL_SECONDS:g} seconds.") from None
    if isinstance(result, Exception):
        raise result
    return result


def _download(url: str, abandoned: threading.Event) -> Download:
    import httpx

    headers = {"User-Agent": f"Surebrief/{__version__}", "Accept-Encoding": "gzip"}
    too_large = TooLargeError(f"It is larger than {MAX_URL_BYTES / 1e6:g} MB, the limit for a URL.")
    try:
        with httpx.Client(headers=headers, timeout=URL_SECONDS + 1) as client:
            response = client.send(client.build_request("GET", url), stream=True)
            # httpx would read a redirect's body whole, however large.
            for _ in range(client.max_redirects):
                if response.next_request:
                    response.close()
                    response = client.send(response.next_request, stream=True)
            if not response.is_success:
                cause = "too many redirects" if response.next_request else response.reason_phrase
                raise InputError(f"The server answered {response.status_code} ({cause}).")
            if int(response.headers.get("Content-Length", 0)) > MAX_URL_BYTES:
                raise too_large
            if response.headers.get("Content-Encoding", "").lower() not in _BOUNDED_ENCODINGS:
                raise InputError("The server compressed it in a way that was not asked for.")
            data = bytearray()
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > MAX_URL_BYTES or abandoned.is_set():
                    raise too_large
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise InputError(f"Cannot fetch it: {str(error).rstrip('.') or type(error).__name__}.") from None
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    return Download(bytes(data), media_type, response.charset_encoding)
