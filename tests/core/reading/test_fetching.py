import contextlib
import gzip
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from surebrief import Document, InputError
from surebrief.reading import fetching, read

PAGES = {
    "/news": (200, {"Content-Type": "text/plain"}, b"It rained."),
    "/notes.md?v=1": (200, {"Content-Type": "text/plain"}, b"It **rained**."),
    "/export.php": (200, {"Content-Type": "text/csv; charset=utf-8"}, b"text\nIt rained."),
    "/koi": (200, {"Content-Type": "text/html; charset=koi8-r"}, "<meta charset=cp1251><p>Да.</p>".encode("koi8-r")),
    "/feed": (200, {}, b"<rss version='2.0'><item><title>Rain</title><link>a/1</link></item></rss>"),
    "/moved": (302, {"Location": "/news"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/gone": (404, {}, b"Not here."),
    "/declared": (200, {"Content-Length": "9999999999"}, b""),
    "/undeclared": (200, {}, b"a" * 20_000),
    "/inflating": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 20_000)),
    "/twice": (200, {"Content-Encoding": "gzip, gzip"}, gzip.compress(gzip.compress(b"a"))),
    "/cut": (200, {"Content-Length": "100"}, b"It rai"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with contextlib.suppress(OSError):
            if self.path == "/drip":
                for byte in b"HTTP/1.0 200 OK\r\nX-Slow: " + b"a" * 30:
                    self.wfile.write(bytes([byte]))
                    time.sleep(0.05)
                return
            status, headers, body = PAGES[self.path]
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("path", ["/news", "/notes.md?v=1", "/export.php", "/moved"])
def test_url_is_read_and_kept(site, path):
    assert read(site + path) == [Document("It rained.", site + path, url=site + path)]


def test_the_servers_charset_counts(site):
    assert read(f"{site}/koi")[0].text == "Да."


def test_a_feeds_links_resolve_against_its_address(site):
    assert read(f"{site}/feed")[0].url == f"{site}/a/1"


def test_password_stays_out_of_the_document(site):
    assert read(site.replace("//", "//me:secret@") + "/news") == read(f"{site}/news")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/gone", "404"),
        ("/loop", "too many redirects"),
        ("/twice", "compressed"),
        ("/cut", "Cannot fetch"),
        *((path, "larger than") for path in ("/declared", "/undeclared", "/inflating")),
    ],
)
def test_failures_name_the_url(site, monkeypatch, path, cause):
    monkeypatch.setattr(fetching, "MAX_URL_BYTES", 10_000)
    with pytest.raises(InputError, match=f"^{site}{path}: .*{cause}"):
        read(site + path)


def test_a_server_that_drips_meets_the_deadline(site, monkeypatch):
    monkeypatch.setattr(fetching, "URL_SECONDS", 0.3)
    with pytest.raises(InputError, match=r"did not arrive within 0\.3 seconds"):
        read(f"{site}/drip")
