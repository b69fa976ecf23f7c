"""Real web and mail servers on loopback, for a topic to poll and deliver to."""

import email
import email.policy
import hashlib
import threading
from dataclasses import dataclass
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

from tests.support.processes import free_port


@dataclass
class Visit:
    path: str
    headers: email.message.Message
    body: bytes
    status: int = 0


class Site(ThreadingHTTPServer):
    """`pages` holds, by path, a text, a `(status, headers, body)`, or a function from the visit to either."""

    daemon_threads, request_queue_size = True, 256

    def __init__(self, address="127.0.0.1", tls=None):
        super().__init__((address, 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.pages, self.visits = {}, []
        self.url = f"http://{address}:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def server_bind(self):
        """Without the look-up of its own name."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def serve(self, path, page):
        self.pages[path] = page
        return self.url + path

    def visits_to(self, path):
        return [each for each in self.visits if each.path == path]

    def handle_error(self, *_):
        """Clients are killed, and hang up, on purpose."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        visit = Visit(self.path, self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0))))
        self.server.visits.append(visit)
        page = self.server.pages.get(self.path.partition("?")[0], (404, {}, ""))
        page = page(visit) if callable(page) else page
        if isinstance(page, str):
            tag = f'"{hashlib.sha256(page.encode()).hexdigest()}"'
            page = (304, {}, "") if self.headers["If-None-Match"] == tag else (200, {"ETag": tag}, page)
        visit.status, headers, body = page
        body = body.encode() if isinstance(body, str) else body
        self.send_response(visit.status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class PostOffice:
    """It refuses every recipient with `refusal`, while that is set."""

    def __init__(self, **options):
        self.letters, self.refusal = [], None
        self.port = free_port()
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail.test", **options)
        self.variables = {
            "SUREBRIEF_SMTP_URL": f"smtp://127.0.0.1:{self.port}",
            "SUREBRIEF_MAIL_FROM": "briefs@desk.test",
        }

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        letter.recipients = envelope.rcpt_tos
        self.letters.append(letter)
        return "250 OK"

    def letters_to(self, address):
        return [each for each in self.letters if each.recipients == [address]]

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()


def text_of(letter, kind="plain"):
    return letter.get_body((kind,)).get_content()


def rss(*entries):
    """Each is a text, or a text and its link."""
    pairs = [(each, "") if isinstance(each, str) else each for each in entries]
    items = "".join(
        f"<item><description>{escape(text)}</description><link>{escape(link)}</link></item>" for text, link in pairs
    )
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>Courier</title>{items}</channel></rss>'


def web_page(*paragraphs, head=""):
    body = "".join(f"<p>{each}</p>" for each in paragraphs)
    return f"<!doctype html><html><head>{head}</head><body><article>{body}</article></body></html>"


NEWS = (
    "Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams.",
    "The city council approved a budget of 40 million dollars for three new libraries.",
    "A storm cut power to 9,000 homes along the northern coast during the night.",
    "The national museum reopened its painting gallery after two years of repairs.",
    "Farmers in the valley harvested a record crop of apples this autumn.",
    "The university opened a laboratory for research into tropical diseases.",
)
