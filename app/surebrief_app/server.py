"""Serving the app until a signal comes."""

import gc
import logging
import signal
import socket
from types import FrameType

import uvicorn

from surebrief import ConfigurationError
from surebrief_app.application import create_app
from surebrief_storage import tenants
from surebrief_workers.node import Node

_SHUTDOWN_SECONDS = 10

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise ConfigurationError(f"Cannot listen on {host}:{port}: {error.strerror}. See --host and --port.") from None
    # Accepted connections inherit this. Without it, each small answer would stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(node: Node, listener: socket.socket) -> None:
    app = create_app(node)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            # Uvicorn's own would raise the signal again, before the workers have drained.
            app.state.waiting_room.closing = self.should_exit = True

    # No access log: a client might put a key or a document in a URL.
    config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=_SHUTDOWN_SECONDS)
    server = Server(config)
    signal.signal(signal.SIGTERM, server.handle_exit)
    host, port = listener.getsockname()[:2]
    log.info(
        "Serving on http://%s:%d with %d workers.", f"[{host}]" if ":" in host else host, port, node.supervisor.count
    )
    if not tenants.everyone(node.db):
        log.info("There is no tenant yet. To get a key, run: surebrief tenant add NAME")
    gc.freeze()
    server.run([listener])
