"""`surebrief digest`."""

from typing import Annotated

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.terminal import progress

Words = Annotated[int | None, typer.Option("--words", "-w", help="At most this many words a story (60 by default).")]


def command(
    paths: shared.Paths = None,
    query: shared.Query = None,
    since: shared.Since = None,
    words: Words = None,
    sentences: shared.Sentences = None,
    stories: shared.Stories = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
) -> None:
    """Sort a mixed inbox into stories, and print a headline and a brief for each."""
    import surebrief
    from surebrief_app.cli.inputs import read_inputs

    recipe, swaps, options = recipe or "brief", shared.parse_use(use), shared.parse_set(settings)
    # A mistyped name should not wait for the files to be read.
    surebrief.default_registry().pipeline(recipe, swaps, options)
    documents = read_inputs(paths)
    history = read_inputs(since) if since else []
    task = surebrief.prepare_digest(
        documents, query, history, words, stories, sentences, recipe, language, swaps, options
    )
    with progress("Grouping") as update:
        digest = task.run(update)
    print_summary(digest, output_format)
