"""Serving the app until a signal comes."""

import ctypes
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress
from types import FrameType

import uvicorn

from surebrief import ConfigurationError
from surebrief_app.application import create_app
from surebrief_storage import tenants
from surebrief_workers.node import Node

_SHUTDOWN_SECONDS = 10
_SWITCH_SECONDS = 0.001
_MALLOC_SETTINGS = {-1: 8 << 20, -3: 1 << 20, -8: 2}  # M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX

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
    _share_the_process()
    server.run([listener])


def _share_the_process() -> None:
    gc.freeze()
    # A light request takes the interpreter's lock dozens of times, and each time waits this long for a heavy one.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Left alone, glibc keeps a freed body for each thread that ever held one.
    with suppress(AttributeError):
        for setting, value in _MALLOC_SETTINGS.items():
            ctypes.CDLL(None).mallopt(setting, value)
