"""A sweep's curves, as in CTSUM's figures 4 to 7: in characters for a terminal, or as SVG."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from surebrief.evaluation.measures import ROUGE_METRICS
from surebrief.evaluation.results import Report

_TITLES = {**{f"{metric}.f": f"{metric.upper()} F" for metric in ROUGE_METRICS}, "certainty": "Certainty"}
_TEXT_ROWS, _TEXT_COLUMNS = 7, 60
_PANEL_WIDTH, _PANEL_HEIGHT = 300, 230
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 20, 35, 50


@dataclass(frozen=True, slots=True)
class Curve:
    """The swept values stand at equal steps, in the order given: they need not be numbers."""

    title: str
    option: str
    labels: tuple[str, ...]
    values: tuple[float, ...]

    def points(self, width: float, height: float) -> list[tuple[float, float]]:
        """From the top left of a box."""
        low, high, steps = min(self.values), max(self.values), max(len(self.values) - 1, 1)
        depths = [(high - value) / (high - low) if high > low else 0.5 for value in self.values]
        return [(width * step / steps, height * depth) for step, depth in enumerate(depths)]


def sweep_curves(report: Report) -> list[list[Curve]]:
    """A row of curves for each set and swept recipe."""
    if not report.sweep:
        return []
    rows = []
    for result in report.sets:
        swept = [system for system in result.systems if system.swept is not None]
        for recipe in dict.fromkeys(system.recipe for system in swept):
            row = []
            for measure, title in _TITLES.items():
                values = {str(each.swept): each.measure(measure) for each in swept if each.recipe == recipe}
                if known := {label: value for label, value in values.items() if value is not None}:
                    title = f"{title}: {recipe} on {result.name}"
                    row.append(Curve(title, report.sweep.name, tuple(known), tuple(known.values())))
            rows.append(row)
    return rows


def draw_text(curve: Curve) -> list[str]:
    step = max(_TEXT_COLUMNS // max(len(curve.labels) - 1, 1), max(map(len, curve.labels)) + 1)
    width = step * (len(curve.labels) - 1)
    points = curve.points(width, _TEXT_ROWS - 1)
    grid = [[" "] * (width + 1) for _ in range(_TEXT_ROWS)]
    for (left, start), (_, end) in pairwise(points):
        for offset in range(step):
            grid[round(start + (end - start) * offset / step)][round(left) + offset] = "·"
    for x, y in points:
        grid[round(y)][round(x)] = "●"
    scale = [f"{max(curve.values):.4f}", *[""] * (_TEXT_ROWS - 2), f"{min(curve.values):.4f}"]
    return [
        curve.title,
        *(f"{value:>7} │{''.join(row)}".rstrip() for value, row in zip(scale, grid, strict=True)),
        f"{'':7} └{'─' * (width + 1)}",
        f"{'':9}{''.join(label.ljust(step) for label in curve.labels)}".rstrip(),
        f"{'':9}{curve.option}",
    ]


def draw_svg(rows: list[list[Curve]]) -> str:
    width, height = _PANEL_WIDTH * max(map(len, rows)), _PANEL_HEIGHT * len(rows)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' font-family="sans-serif" font-size="11" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for down, row in enumerate(rows):
        for across, curve in enumerate(row):
            lines.append(f'<g transform="translate({across * _PANEL_WIDTH + _LEFT} {down * _PANEL_HEIGHT + _TOP})">')
            lines.extend([*_svg_panel(curve), "</g>"])
    return "\n".join([*lines, "</svg>\n"])


def _svg_panel(curve: Curve) -> Iterator[str]:
    width, height = _PANEL_WIDTH - _LEFT - _RIGHT, _PANEL_HEIGHT - _TOP - _BOTTOM
    points = curve.points(width, height)
    yield _svg_text(width / 2 - 10, -16, curve.title, ' font-weight="bold"')
    yield _svg_text(width / 2, height + 38, curve.option)
    yield _svg_text(-12, 4, f"{max(curve.values):.4f}", ' text-anchor="end"')
    yield _svg_text(-12, height + 4, f"{min(curve.values):.4f}", ' text-anchor="end"')
    yield f'<path d="M-8 -6V{height + 8}H{width + 6}" fill="none" stroke="#888"/>'
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    yield f'<polyline points="{path}" fill="none" stroke="#1f5fa8" stroke-width="2"/>'
    for (x, y), label, value in zip(points, curve.labels, curve.values, strict=True):
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="#1f5fa8"><title>{value:.4f}</title></circle>'
        yield _svg_text(x, height + 22, label)


def _svg_text(x: float, y: float, text: str, attributes: str = "") -> str:
    # XML cannot hold control characters, even escaped.
    return f'<text x="{x:.1f}" y="{y:.1f}"{attributes}>{escape("".join(filter(str.isprintable, text)))}</text>'
