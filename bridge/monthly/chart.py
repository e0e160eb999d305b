"""Where the trend's line runs. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

WIDTH, HEIGHT = 340, 110
LEFT, RIGHT, TOP, BOTTOM = 40, 334, 8, 90


@dataclass(frozen=True)
class Line:
    points: list[tuple[float, float]]
    levels: dict[int, float]  # the grid's counts, each with its height


def line(counts: Mapping[date, int]) -> Line:
    """Of two or more days in a row. Its scale begins at nought."""
    top = max(2, *counts.values())
    top += top % 2

    def height(count: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * count / top, 1)

    step = (RIGHT - LEFT) / (len(counts) - 1)
    points = [(round(LEFT + step * place, 1), height(count)) for place, count in enumerate(counts.values())]
    return Line(points, {count: height(count) for count in (0, top // 2, top)})
