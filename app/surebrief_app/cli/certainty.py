"""`surebrief certainty`."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_json, with_cues
from surebrief_app.cli.terminal import note, printable, progress

if TYPE_CHECKING:
    from surebrief import RatedSentence


def command(
    paths: shared.Paths = None,
    scorer: Annotated[str, typer.Option(help="cues, svr, or a plugin's scorer.")] = "cues",
    below: Annotated[float | None, typer.Option(min=1, max=5, help="Show only sentences that score less.")] = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", "-f", case_sensitive=False, help="How to print.")
    ] = "text",
) -> None:
    """Rate each sentence's wording from 1 (very uncertain) to 5, and show the words that lowered it."""
    import surebrief
    from surebrief_app.cli.inputs import read_inputs

    chosen = {"analyzer": "fast", "certainty": scorer, **shared.parse_use(use)}
    if len(chosen) > 2:
        raise typer.BadParameter("Here --use takes only analyzer=NAME or certainty=NAME.")
    options = shared.parse_set(settings)
    # A mistyped name should not wait for the files to be read.
    surebrief.default_registry().pipeline(use=chosen, options=options)
    documents = read_inputs(paths)
    with progress("Rating"):
        rated = surebrief.explain_certainty(documents, chosen["certainty"], language, chosen["analyzer"], options)
    shown = [each for each in rated if below is None or (each.certainty is not None and each.certainty < below)]
    if output_format == "json":
        print_json([asdict(sentence) for sentence in shown])
    elif sys.stdout.isatty():
        _print_annotated(shown)
    else:
        for sentence in shown:
            columns = (_score(sentence), sentence.text, _cue_list(sentence), sentence.document_id)
            print(*map(printable, columns), sep="\t")
    if unrated := sum(sentence.certainty is None for sentence in rated):
        note(f"Not rated: {unrated} of {len(rated)} sentences are in a language that {chosen['certainty']} lacks.")


def _score(sentence: "RatedSentence") -> str:
    return "-" if sentence.certainty is None else f"{sentence.certainty:.1f}"


def _cue_list(sentence: "RatedSentence") -> str:
    return ", ".join(f"{cue.text} ({cue.group})" for cue in sentence.cues)


def _print_annotated(sentences: Sequence["RatedSentence"]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(highlight=False)
    for document_id, group in groupby(sentences, key=lambda sentence: sentence.document_id):
        console.print(Text(printable(document_id), "bold"))
        table = Table.grid(padding=(0, 2))
        table.add_column(width=3)
        table.add_column(overflow="fold")
        for sentence in group:
            line = with_cues(sentence.text, sentence.start, sentence.cues)
            if sentence.cues:
                line.append(f"\n{printable(_cue_list(sentence))}", "dim")
            table.add_row(_score(sentence), line)
        console.print(table)
