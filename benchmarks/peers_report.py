"""The tables and the plot of a run of benchmarks.peers."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.contenders import LEDE, LEXRANK, PEERS
from benchmarks.measuring import table

BRIEF = "brief"
_OURS, _THEIRS = "#1f5fa8", "#777777"

Results = Mapping[str, Any]


def markdown(results: Results) -> str:
    versions = ", ".join(f"{name} {number}" for name, number in results["versions"].items())
    heading = f"{results['machine']}; {versions}. One thread; medians of {results['rounds']} rounds.\n"
    return "\n".join([heading, *_speed_tables(results), *(_quality_tables(results) if "news" in results else ())])


def _speed_tables(results: Results) -> Iterator[str]:
    speed, commands = results["speed"], results["commands"]
    yield table(
        ["System", "12,000 words (ms)", "Speed / lede", "Speed / LexRank", "600 words (ms)", "Speed / lede", "Peak MB"],
        (
            [
                name,
                f"{1000 * each['large_seconds']:,.1f}",
                *(f"{speed[peer]['large_seconds'] / each['large_seconds']:.3g}x" for peer in (LEDE, LEXRANK)),
                f"{1000 * each['small_seconds']:,.2f}",
                f"{speed[LEDE]['small_seconds'] / each['small_seconds']:.3g}x",
                f"{each['peak_mb']:.0f}",
            ]
            for name, each in speed.items()
        ),
    )
    ours = next(iter(commands.values()))
    yield table(
        ["Whole process, 10 articles", "Seconds", "Time / Surebrief's"],
        ([name, f"{seconds:.2f}", f"{seconds / ours:.1f}x"] for name, seconds in commands.items()),
    )


def _quality_tables(results: Results) -> Iterator[str]:
    counts = ", ".join(f"{name} {scored} of {total}" for name, (scored, total) in results["topics"].items())
    yield f"Topics of at most {results['longest']:,} words, the same for every system: {counts}.\n"
    for by_system in (results["news"], results["languages"]):
        sets = list(by_system[BRIEF])
        common = [name for name in sets if all(name in each for each in by_system.values())]
        yield table(
            ["ROUGE-2 recall", *sets, "Mean" if common == sets else "Mean where all run"],
            (
                [
                    system,
                    *(f"{each[name]:.4f}" if name in each else "unsupported" for name in sets),
                    f"{fmean(each[name] for name in common):.4f}",
                ]
                for system, each in by_system.items()
            ),
        )


def plot(results: Results, *paths: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    points = {
        name: (1000 * each["large_seconds"], fmean(results["news"][name].values()))
        for name, each in results["speed"].items()
    }
    for label, colour, of_peers in (("Surebrief's recipes", _OURS, False), ("Peers", _THEIRS, True)):
        group = [point for name, point in points.items() if (name in PEERS) == of_peers]
        axes.scatter(*zip(*group, strict=True), color=colour, label=label, marker="s" if of_peers else "o", zorder=3)
    axes.set(xscale="log", xlabel="Milliseconds for 12,000 words", ylabel="ROUGE-2 recall, mean of three news sets")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.margins(0.15, 0.1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.legend(loc="upper right", framealpha=1)
    figure.draw_without_rendering()
    taken = []
    for name, point in sorted(points.items(), key=lambda item: -item[1][1]):
        text = axes.annotate(name, point, (7, 0), textcoords="offset points", va="center", fontsize=9)
        text.set(color=_THEIRS if name in PEERS else _OURS, fontweight="bold" if name == BRIEF else "normal")
        while text.get_window_extent().count_overlaps(taken):
            text.set_y(text.get_position()[1] - 1)
        taken.append(text.get_window_extent())
    for path in paths:
        figure.savefig(path, dpi=150)
