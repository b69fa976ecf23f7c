"""`surebrief train`."""

import os
import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_json
from surebrief_app.cli.terminal import note, progress

if TYPE_CHECKING:
    from surebrief.training import Training


def command(
    path: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV, TSV or JSON Lines with `text`, and `label` from 1 to 5.")
    ],
    scorer: Annotated[str, typer.Option(help="cues, svr, or a plugin's scorer.")] = "cues",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The model (NAME.SCORER.json by default).")
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Hold out together the sentences that share this column.")
    ] = None,
    language: shared.Language = None,
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", "-f", case_sensitive=False, help="How to print.")
    ] = "text",
) -> None:
    """Fit a certainty scorer to your labelled sentences, cross-validate it, and write the model."""
    from surebrief.training import read_examples, train

    examples = read_examples(path, group)
    output = output or Path(f"{path.stem}.{scorer}.json")
    if output.exists() and (not output.is_file() or output.samefile(path)):
        raise typer.BadParameter(f"--output takes a file for the model, and {output} is in use as something else.")
    if not output.parent.is_dir():
        raise typer.BadParameter(f"--output is in a folder that does not exist: {output.parent}.")
    with progress("Training") as update:
        training = train(examples, scorer, language, on_fit=lambda done, total: update("Training", done, total))
    _replace(output.resolve(), training.model)
    if output_format == "json":
        facts = {"scorer": scorer, "model": str(output), "sentences": len(examples.texts), "folds": training.folds}
        print_json({**facts, "results": [asdict(result) for result in training.results]})
    else:
        print(f"{scorer}: {len(examples.texts):,} sentences, {training.folds}-fold cross-validation")
        _print_table(training)
        setting = shlex.quote(f"{scorer}.model={output}")
        note(f"Wrote {output}. Use it with: --use certainty={scorer} --set {setting}")


def _replace(path: Path, content: bytes) -> None:
    """In one step, because a running job may be reading the old model."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None


def _print_table(training: "Training") -> None:
    width = max(len(result.method) for result in training.results)
    print(f"{'Method':{width}}", *(f"{heading:>8}" for heading in ("MSE", "stdev", "Pearson", "stdev")))
    for result in training.results:
        figures = (result.mse, result.mse_stdev, result.pearson, result.pearson_stdev)
        print(f"{result.method:{width}}", *(f"{'-':>8}" if each is None else f"{each:8.4f}" for each in figures))
