"""Every choice of a position with its chance of winning, side by side."""

from collections.abc import Callable

from game.coach.choices import Choices
from game.core.protocol import State
from game.core.words import capital, fine_percent
from game.registry import mind_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.view import Frame, View
from game.ui.widgets import button

ROUGH = "In this edition the chances are only rough."


def option_bars(
    view: View[State],
    frame: Frame[State],
    options: Choices,
    chosen: str = "",
    *,
    chosen_as: str = "Your choice",
    show: Callable[[str], Action] | None = None,
) -> Html:
    """For the frame's position, and one of its choices as `chosen`. The list scrolls.

    With `show` each row is a button, which is pressed while the frame marks its move.
    """
    seat = frame.state.to_act
    assert seat is not None
    labels = _labels(view, frame, options)

    def row(move: str, chance: float) -> Html:
        tags = ["Best"] * (move == options.best) + [chosen_as] * (move == chosen)
        words = labels[move], [(" ", h("b", tag)) for tag in tags]
        parts = h("span", words), " ", h("strong", fine_percent(chance))
        pressed = str(move == frame.marked).lower()
        return h(
            "li",
            button(show(move), parts, aria_pressed=pressed) if show else h("div", parts),
            kind="best" if move == options.best else "chosen" if move == chosen else None,
            style=f"--chance:{chance:.1%}",
        )

    # The chosen move comes second, so that it shows without scrolling.
    order = sorted(options.chances, key=lambda move: (move != options.best, move != chosen))
    caption = capital(f"{frame.names.whose(seat)} chance of winning after each option")
    if mind_of(frame.match.game).is_rough(frame.state):
        caption = f"{caption}. {ROUGH}"
    rows = h("ul", (row(move, options.chances[move]) for move in order))
    return h(
        "div.options",
        h("p", caption),
        rows,
        id="options",
        tabindex=0,
        role="group",
        aria_label=caption,
    )


def _labels(view: View[State], frame: Frame[State], options: Choices) -> dict[str, str]:
    """Choices that read alike, such as two long ways to one tile, are numbered."""
    alike: dict[str, list[str]] = {}
    for move in options.chances:
        alike.setdefault(view.describe(frame.state, move, frame.names), []).append(move)
    return {
        move: f"{words} (way {number})" if len(moves) > 1 else words
        for words, moves in alike.items()
        for number, move in enumerate(moves, 1)
    }
