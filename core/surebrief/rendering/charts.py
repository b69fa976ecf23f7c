"""The geometry of a figure's small chart."""

from dataclasses import dataclass

from surebrief.dates import timestamp
from surebrief.rendering.annotation import Series

WIDTH, HEIGHT, _MARGIN = 180, 56, 6


@dataclass(frozen=True, slots=True)
class Chart:
    dots: list[tuple[float, float]]
    baseline: float
    width: int = WIDTH
    height: int = HEIGHT


def chart(series: Series) -> Chart | None:
    """Values against time, on a scale that includes zero. None unless all are dated, and at different times."""
    values = [point.value for point in series.points]
    times = [timestamp(each.date) for each in values if each.date]
    if len(times) < len(values) or min(times) == max(times):
        return None
    low, high = min(0, *(each.value for each in values)), max(0, *(each.value for each in values))

    def height_of(value: float) -> float:
        return round(HEIGHT - _MARGIN - (value - low) / (high - low) * (HEIGHT - 2 * _MARGIN), 1)

    across = [
        round(_MARGIN + (time - min(times)) / (max(times) - min(times)) * (WIDTH - 2 * _MARGIN), 1) for time in times
    ]
    return Chart([(x, height_of(each.value)) for x, each in zip(across, values, strict=True)], height_of(0))
