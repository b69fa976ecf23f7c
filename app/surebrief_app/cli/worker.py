"""`surebrief worker`."""

import logging
import signal
import time
from contextlib import suppress
from typing import Annotated

import typer


def command(
    workers: Annotated[
        int | None,
        typer.Option(
            "--workers",
            "--concurrency",
            min=1,
            help="Jobs that one tenant may run here at once (one a core by default).",
        ),
    ] = None,
    check: Annotated[bool, typer.Option("--check", help="Only test that the database and broker answer.")] = False,
) -> None:
    """Run workers for a service, on any host that reaches its database and broker."""
    from surebrief_storage.settings import Settings
    from surebrief_workers.logs import configure_logging
    from surebrief_workers.node import check_connections, running_node

    if check:
        return check_connections(Settings.from_environment())
    configure_logging()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with running_node(Settings.from_environment(), workers) as node, suppress(KeyboardInterrupt):
        logging.getLogger(__name__).info("Running %d workers.", node.supervisor.count)
        while True:
            time.sleep(1)
            node.supervisor.check_workers()
