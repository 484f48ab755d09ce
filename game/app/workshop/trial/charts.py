"""The drawings of a trial. Whatever they show is also there in words or figures."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from math import ceil, isfinite

from game.core.language import tr, trc
from game.core.value import Value
from game.core.words import percent
from game.simulate.sample import Estimate, Sample, Share
from game.ui.markup import Child, Html, h

MOST_BARS = 24
SHADES = 5


class Scale(Value):
    """From 0, in so many steps of a histogram."""

    top: float
    write: Callable[[float], str]
    steps: int = 20

    def at(self, value: float) -> str:
        return f"{100 * min(value / self.top, 1):.1f}%"


def scale_of_counts(most: float, write: Callable[[float], str]) -> Scale:
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if most <= width * MOST_BARS)
    steps = 2 * max(ceil(most / width / 2), 5)  # even, for a round number in the middle
    return Scale(width * steps, write, steps)


def scale_of_shares(shares: Sequence[Share]) -> Scale:
    most = max((share.estimate().high for share in shares if share.games), default=1)
    return Scale(0.6 if most <= 0.6 else 1, percent)


def gauge(
    label: Child, estimate: Estimate, scale: Scale, *, fair: float = 0, above: Child = None
) -> Html:
    """A dot for the figure, on a band for its interval."""
    value, low, high = estimate
    track = h(
        "div.gauge-track",
        h("u", style=f"left:{scale.at(fair)}") if fair else None,
        h("i", style=f"left:{scale.at(low)};right:calc(100% - {scale.at(high)})"),
        h("b", style=f"left:{scale.at(value)}"),
    )
    span = ""
    if isfinite(high) and low < high:
        span = tr("{least} to {most}", least=scale.write(low), most=scale.write(high))
    figures = h("span.lines", h("b", scale.write(value)), " ", h("small", span))
    return h("li.gauge", h("span", label), h("div", above, track), figures)


def axis(scale: Scale) -> Html:
    ticks = (h("small", scale.write(scale.top * part)) for part in (0, 0.5, 1))
    return h("li.gauge", h("span"), h("div.gauge-axis", ticks), aria_hidden="true")


def histogram(sample: Sample, scale: Scale) -> Html:
    bars: Counter[int] = Counter()
    for value, games in sample.items():
        bars[int(value / scale.top * scale.steps + 0.5)] += games
    tallest = max(bars.values())
    outline = "".join(
        f"M{step - 0.42:.2f} 100v-{max(100 * games // tallest, 3)}h.84V100z"
        for step, games in bars.items()
    )
    low, high, median = map(scale.write, (min(sample), max(sample), sample.median()))
    return h(
        "svg.histogram",
        h("path", d=outline),
        viewBox=f"0 0 {scale.steps} 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=tr(
            "Games ranged from {low} to {high}, with the middle one at {median}.",
            low=low,
            high=high,
            median=median,
        ),
    )


def heat_map(grid: Sequence[Sequence[str]], shares: Mapping[str, Share], says: str) -> Html:
    """One path for each shade, so that a large board costs little to paint again."""
    shades, crosses = [""] * SHADES, ""
    for y, row in enumerate(grid):
        for x, thing in enumerate(row):
            if share := shares.get(thing):
                shades[min(int(SHADES * share.hits / share.games), SHADES - 1)] += (
                    f"M{x}.06 {y}.06h.88v.88h-.88z"
                )
                if not share.hits:
                    crosses += f"M{x}.25 {y}.25l.5.5m0-.5l-.5.5"
    opacities = [f"{(shade + 0.7) / SHADES:.2f}" for shade in range(SHADES)]
    board = h(
        "svg",
        (
            h("path", d=d, fill_opacity=opacity)
            for d, opacity in zip(shades, opacities, strict=True)
        ),
        h("path.heat-cross", d=crosses),
        viewBox=f"0 0 {len(grid[0])} {len(grid)}",
        role="img",
        aria_label=says,
    )
    swatches = (h("i", style=f"opacity:{opacity}") for opacity in opacities)
    # Translators: a map’s key: a cross, and then shades from “few games” to “most”.
    never, few, most = tr("× never"), tr("few games"), trc("most games", "most")
    key = h("small", never, h("span", few, h("span", swatches), most), aria_hidden="true")
    return h("div.heat", board, key)
