"""A set's results as rows of text, header first."""

from surebrief.evaluation.measures import ROUGE_METRICS
from surebrief.evaluation.results import SetResult

Table = list[list[str]]


def figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def means_table(result: SetResult) -> Table:
    rouge = [f"{metric.upper()} R/P/F" for metric in ROUGE_METRICS]
    table = [["System", *rouge, "Certainty", "Repetition", "ms"]]
    for system in result.systems:
        scores = [f"{each.recall:.4f} {each.precision:.4f} {each.f:.4f}" for each in system.rouge.values()]
        others = [figure(system.certainty, ".3f"), figure(system.repetition, ".3f"), f"{1000 * system.seconds:.1f}"]
        table.append([system.name, *scores, *others])
    return table


def tests_table(result: SetResult) -> Table:
    """Each system against the first, one measure a row."""
    baseline, *others = (system.name for system in result.systems)
    table = [["System", *(f"{metric.upper()} {part}" for metric in ROUGE_METRICS for part in "RF")]]
    table[0] += ["Certainty", "Repetition"]
    measures = [
        *(f"{metric}.{part}" for metric in ROUGE_METRICS for part in ("recall", "f")),
        "certainty",
        "repetition",
    ]
    for name in others:
        tests = [result.comparison(name, baseline, measure) for measure in measures]
        table.append([name, *(f"{test.difference:+.4f}" if test else "-" for test in tests)])
        table.append(["  p", *(figure(test.p if test else None, ".2g") for test in tests)])
    return table
