"""`surebrief summarize`."""

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_summary
from surebrief_app.cli.terminal import progress


def command(
    paths: shared.Paths = None,
    query: shared.Query = None,
    since: shared.Since = None,
    words: shared.Words = None,
    sentences: shared.Sentences = None,
    recipe: shared.RecipeName = None,
    language: shared.Language = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    output_format: shared.OutputFormat = shared.Format.TEXT,
) -> None:
    """Print a brief made of the articles' own sentences."""
    import surebrief
    from surebrief_app.cli.inputs import read_inputs

    recipe, swaps, options = recipe or "brief", shared.parse_use(use), shared.parse_set(settings)
    # A mistyped name should not wait for the files to be read.
    surebrief.default_registry().pipeline(recipe, swaps, options)
    documents = read_inputs(paths)
    history = read_inputs(since) if since else []
    task = surebrief.prepare(documents, query, history, words, sentences, recipe, language, swaps, options)
    with progress("Summarizing") as update:
        summary = task.run(update)
    print_summary(summary, output_format)
