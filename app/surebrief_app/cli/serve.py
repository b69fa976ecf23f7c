"""`surebrief serve`."""

from typing import Annotated

import typer


def command(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[
        int | None, typer.Option(min=0, help="Jobs that one tenant may run here at once (one a core by default).")
    ] = None,
) -> None:
    """Run the HTTP API, the web page and workers."""
    from surebrief_app.server import listen, serve
    from surebrief_storage.settings import Settings
    from surebrief_workers.logs import configure_logging
    from surebrief_workers.node import running_node

    configure_logging()
    with listen(host, port) as listener, running_node(Settings.from_environment(), workers) as node:
        serve(node, listener)
