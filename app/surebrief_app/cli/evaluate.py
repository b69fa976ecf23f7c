"""`surebrief evaluate`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.output import print_json
from surebrief_app.cli.terminal import printable, progress

if TYPE_CHECKING:
    from surebrief.evaluation import Report, Sweep

Sets = Annotated[list[Path], typer.Argument(metavar="SET...", help="JSON Lines files, one topic or article a line.")]
Recipes = Annotated[list[str] | None, typer.Option("--recipe", help="Repeat it to compare (brief by default).")]
SweepValues = Annotated[
    list[str] | None, typer.Option("--sweep", metavar="NAME.OPTION=A,B,C", help="Try each value, and draw the curves.")
]


def command(
    paths: Sets,
    recipes: Recipes = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    sweeps: SweepValues = None,
    questions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score answers to these, instead of ROUGE.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also save the sweep's curves.")] = None,
    words: Annotated[int | None, typer.Option("--words", "-w", min=1, help="Instead of the topics' limits.")] = None,
    scorer: Annotated[str, typer.Option(help="Rates the certainty of every summary.")] = "cues",
    stem: Annotated[bool, typer.Option(help="Stem words for ROUGE.")] = True,
    jobs: Annotated[int | None, typer.Option("--jobs", "-j", min=1, help="Processes (one a core by default).")] = None,
    output_format: Annotated[
        Literal["text", "table", "json"], typer.Option("--format", "-f", case_sensitive=False, help="How to print.")
    ] = "text",
) -> None:
    """Score summaries against references, with ROUGE, certainty and t-tests; or answers; or grouping."""
    from surebrief.evaluation import evaluate, is_story_set, read_topics
    from surebrief.evaluation.curves import draw_svg, sweep_curves

    swaps, options, sweep = shared.parse_use(use), shared.parse_set(settings), _parse_sweep(sweeps)
    if plot and not (sweep and plot.suffix.lower() == ".svg" and plot.parent.is_dir()):
        raise typer.BadParameter("--plot takes a .svg file in a folder that exists, and needs --sweep.")
    if questions:
        if sweep:
            raise typer.BadParameter("--sweep does not go with --questions.")
        settings_by_name = {"use": swaps, "options": options, "words": words, "jobs": jobs}
        _score_questions(paths, questions, recipes or ["brief"], settings_by_name, output_format == "json")
        return
    if all(map(is_story_set, paths)):
        _score_grouping(paths, (recipes or ["brief"])[0], {"use": swaps, "options": options}, output_format == "json")
        return
    with progress("Reading") as update:
        stems_differ = len({path.stem for path in paths}) == len(set(paths))
        sets = {path.stem if stems_differ else str(path): read_topics(path) for path in paths}
        report = evaluate(
            sets,
            recipes or ["brief"],
            *(swaps, options, sweep, words, scorer, stem, jobs),
            on_topic=lambda done, total: update(f"Topic {done} of {total}", done, total),
        )
    if output_format == "json":
        print_json(report.to_dict())
    else:
        _print_report(report)
    if plot:
        plot.write_text(draw_svg(sweep_curves(report)), encoding="utf-8")


def _score_questions(
    paths: list[Path], path: Path, recipes: list[str], settings: dict[str, Any], as_json: bool
) -> None:
    from surebrief.evaluation import evaluate_questions, read_questions, read_topics

    with progress("Reading") as update:
        topics = [topic for each in paths for topic in read_topics(each, needs_references=False)]
        rates = evaluate_questions(
            topics,
            read_questions(path),
            recipes,
            **settings,
            on_question=lambda done, total: update("Asking", done, total),
        )
    if as_json:
        print_json([*map(asdict, rates)])
        return
    rows = [
        [
            each.system,
            printable(each.kind),
            str(each.questions),
            *(f"{share:.2f}" for share in (each.held, each.first, each.unanswered)),
            f"{each.words:.0f}",
        ]
        for each in rates
    ]
    print("\n".join(_aligned([["System", "Kind", "Questions", "Held", "First", "Unanswered", "Words"], *rows])))


def _score_grouping(paths: list[Path], recipe: str, settings: dict[str, Any], as_json: bool) -> None:
    from surebrief.evaluation import evaluate_grouping, read_stories

    with progress("Grouping"):
        results = {str(path): evaluate_grouping(read_stories(path), recipe, **settings) for path in paths}
    if as_json:
        print_json([{"set": name, **asdict(each)} for name, each in results.items()])
        return
    rows = [["Set", "Articles", "Stories", "Found", "B-cubed precision", "Recall", "F1"]]
    for name, each in results.items():
        scores = (f"{score:.3f}" for score in (each.b_cubed.precision, each.b_cubed.recall, each.b_cubed.f))
        rows.append([printable(name), *map(str, (each.articles, each.stories, each.found)), *scores])
    print("\n".join(_aligned(rows)))


def _parse_sweep(given: list[str] | None) -> "Sweep | None":
    from surebrief.evaluation import Sweep

    if not given:
        return None
    key, _, listed = given[0].partition("=")
    component, _, option = key.strip().rpartition(".")
    values = tuple(filter(None, map(printable, listed.split(","))))
    if len(given) > 1 or not (component and option and values):
        raise typer.BadParameter("Give --sweep once, as NAME.OPTION=A,B,C: pagerank.certainty_weight=0,0.5,1.")
    return Sweep(component, option, values)


def _print_report(report: "Report") -> None:
    from surebrief.evaluation.curves import draw_text, sweep_curves
    from surebrief.evaluation.tables import means_table, tests_table

    blocks = []
    for result in report.sets:
        heading = f"{printable(result.name)}: {result.topics} topic{'s' * (result.topics != 1)}"
        if result.document_certainty and result.reference_certainty:
            heading += (
                f"; certainty by {report.scorer}: documents {result.document_certainty:.3f},"
                f" references {result.reference_certainty:.3f}"
            )
        blocks.append([heading, *_aligned(means_table(result))])
        if len(result.systems) > 1:
            blocks.append(
                [f"Difference from {result.systems[0].name}, by paired t-test", *_aligned(tests_table(result))]
            )
    for curve in (curve for row in sweep_curves(report) for curve in row):
        title, *drawing = draw_text(curve)
        blocks.append([printable(title), *drawing])
    print("\n\n".join("\n".join(block) for block in blocks))


def _aligned(table: list[list[str]]) -> list[str]:
    """Without empty columns. Never wrapped or cut, so that no digit is lost in a narrow terminal."""
    names, *columns = (column for column in zip(*table, strict=True) if set(column[1:]) != {"-"})
    padded = [[name.ljust(max(map(len, names))) for name in names]]
    padded += [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    return ["  ".join(row) for row in zip(*padded, strict=True)]
