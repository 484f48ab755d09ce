"""A line for each seat over the course of a game."""

from collections.abc import Callable, Sequence

from game.ui.markup import Html, h
from game.ui.widgets import emblem

MOST_POINTS = 120
EMBLEM_GAP = 17  # percent of the height, so that the labels of close lines stay apart


def chart(
    caption: str,
    values: Callable[[int], Sequence[float]],
    known: int,
    total: int,
    cursor: int | None = None,
) -> Html:
    """Draws `values(n)` for the first `known` of `total` positions."""
    indices = sorted({*range(0, known, total // MOST_POINTS + 1), known - 1}) if known else []
    rows = [values(index) for index in indices]
    low = min([0, *map(min, rows)])
    span = max([low + 1e-9, *map(max, rows)]) - low

    def across(index: int) -> str:
        return f"{100 * index / max(total - 1, 1):.1f}"

    heights = [[96 - 92 * (value - low) / span for value in row] for row in rows]
    lines = [
        h(
            "polyline",
            points=" ".join(f"{across(n)},{y:.1f}" for n, y in zip(indices, line, strict=True)),
            data_seat=seat,
        )
        for seat, line in enumerate(zip(*heights, strict=True))
    ]
    if cursor is not None:
        lines.append(h("path.cursor", d=f"M{across(cursor)} 0V100"))
    labels = (
        h("span", emblem(seat), style=f"top:{top:.0f}%")
        for seat, top in enumerate(_spread(heights[-1]) if heights else ())
    )
    plot = h("svg", lines, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")
    return h("figure.chart", h("figcaption", caption), h("div.plot", plot, labels))


def _spread(heights: Sequence[float]) -> list[float]:
    tops = list(heights)
    order = sorted(range(len(tops)), key=tops.__getitem__)
    floor = 0.0
    for rank, seat in enumerate(order):
        ceiling = 100 - EMBLEM_GAP * (len(order) - 1 - rank)
        tops[seat] = min(max(tops[seat], floor), ceiling)
        floor = tops[seat] + EMBLEM_GAP
    return tops
