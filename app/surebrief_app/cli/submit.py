"""`surebrief submit`."""

from dataclasses import asdict
from typing import Annotated

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.terminal import progress


def command(
    paths: shared.Paths = None,
    server: Annotated[str, typer.Option("--server", "--url", envvar="SUREBRIEF_SERVER")] = "http://127.0.0.1:8000",
    key: Annotated[
        str | None, typer.Option(envvar="SUREBRIEF_KEY", help="Prefer the variable: others can see a command line.")
    ] = None,
    query: shared.Query = None,
    since: shared.Since = None,
    words: shared.Words = None,
    sentences: shared.Sentences = None,
    digest: shared.AsDigest = False,
    stories: shared.Stories = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
) -> None:
    """Send articles to a server, wait, and print their brief."""
    from surebrief_app.cli.inputs import read_inputs
    from surebrief_app.client import Client

    client = Client(server, key)
    request = {
        "query": query,
        "words": words,
        "sentences": sentences,
        "digest": digest,
        "stories": stories,
        "recipe": recipe,
        "language": language,
        "use": shared.parse_use(use),
        "options": shared.parse_set(settings),
        "documents": [*map(asdict, read_inputs(paths))],
        "history": [*map(asdict, read_inputs(since) if since else ())],
    }
    with progress("Sending") as update:
        summary = client.summarize(request, update)
    print_summary(summary, output_format)
