"""A line for each seat over the course of a game."""

from collections.abc import Callable, Iterator, Sequence

from game.core.language import tr
from game.core.match import Match
from game.core.protocol import State
from game.core.words import number, percent
from game.ui.markup import Child, Html, h
from game.ui.view import View
from game.ui.widgets import emblem

MOST_POINTS = 120
EMBLEM_PIXELS = 16


def chart(
    caption: Child,
    values: Callable[[int], Sequence[float]],
    known: int,
    total: int,
    cursor: int | None = None,
    *,
    marks: Sequence[int] = (),
    as_chance: bool = False,
) -> Html:
    """Draws `values(n)` for the first `known` of `total` positions."""
    indices = sorted({*range(0, known, total // MOST_POINTS + 1), known - 1}) if known else []
    rows = [values(index) for index in indices]
    low, high = min([0, *map(min, rows)]), max([1, *map(max, rows)])

    def across(index: int) -> str:
        return f"{100 * index / max(total - 1, 1):.1f}"

    heights = [[98 - 96 * (value - low) / (high - low) for value in row] for row in rows]
    lines = [
        h(
            "polyline",
            points=" ".join(f"{across(n)},{y:.1f}" for n, y in zip(indices, line, strict=True)),
            data_colour=seat,
        )
        for seat, line in enumerate(zip(*heights, strict=True))
    ]
    if cursor is not None:
        lines.append(h("path.cursor", d=f"M{across(cursor)} 0V100"))
    bands = (h("path.band", d=f"M{across(mark)} 0V100") for mark in marks)
    plot = h("svg", bands, lines, viewBox="0 0 100 100", preserveAspectRatio="none")
    scale = (h("small", percent(end) if as_chance else number(end)) for end in (high, low))
    drawing = h(
        "div.plot", plot, scale, _labels(heights[-1] if heights else ()), aria_hidden="true"
    )
    return h("figure.chart", h("figcaption", caption), drawing)


def course(view: View[State], match: Match[State], cursor: int | None = None) -> Html:
    def standing(index: int) -> Sequence[float]:
        return match.game.standing(match.steps[index].state)

    count = len(match.steps)
    # Translators: the measure is a label such as "Points".
    caption = tr("{measure}, from start to end", measure=view.standing)
    return chart(caption, standing, count, count, cursor)


def _labels(heights: Sequence[float]) -> Iterator[Html]:
    """Each emblem stands at its line's end, or as near as those above and below it allow."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    for rank, seat in enumerate(order):
        clear_of = ",".join(
            f"{heights[other]:.0f}% + {EMBLEM_PIXELS * (rank - above)}px"
            for above, other in enumerate(order[: rank + 1])
        )
        lowest = f"100% - {EMBLEM_PIXELS * (len(order) - 1 - rank)}px"
        yield h("span", emblem(seat), style=f"top:min(max({clear_of}),{lowest})")
