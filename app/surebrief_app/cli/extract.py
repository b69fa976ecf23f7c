"""`surebrief extract`."""

import re
import sys
from typing import Annotated, Literal

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.inputs import read_inputs
from surebrief_app.cli.output import print_json
from surebrief_app.cli.terminal import printable


def command(
    paths: shared.Paths = None,
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", "-f", case_sensitive=False, help="How to print.")
    ] = "text",
) -> None:
    """Print the text read from each source, which a sentence's start and end refer to."""
    from dataclasses import asdict

    from surebrief import InputError

    documents = read_inputs(paths)
    if not documents:
        raise InputError("Nothing to extract: the input is empty.")
    if output_format == "json":
        print_json([asdict(document) for document in documents])
        return
    on_terminal = sys.stdout.isatty()
    for document in documents:
        # One document goes into a pipe bare and exact, so that offsets count from the first character.
        if len(documents) == 1 and not on_terminal:
            sys.stdout.buffer.write(document.text.encode(errors="replace"))
        else:
            facts = filter(None, (document.id, document.title, document.publisher, document.date, document.url))
            lines = map(printable, re.split(r"\r\n?|\n", document.text.rstrip()))
            print(f"==> {printable(' · '.join(facts))} <==", *lines, "", sep="\n")
