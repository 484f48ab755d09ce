"""What a game's `workshop.printing` offers for paper, and what it draws with, in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.language import apart, spoken
from game.core.value import Value
from game.ui.art import guessed_width, path
from game.ui.markup import Child, Html, h

# What A4 and Letter both have within margins of 10 mm.
WIDTH, HEIGHT = 190, 259
FOOT = 4  # at the bottom of every sheet, for its label and the scale bar
BLACK, WHITE, GREY = "#000", "#fff", "#777"


class Wishes(NamedTuple):
    players: int
    sparing: bool = False  # of ink
    backs: bool = True


class Leaf(Value):
    """One page of things to cut out."""

    name: str
    drawing: Html
    turn: int = 0  # degrees clockwise on the paper; one that is turned is drawn HEIGHT wide
    advice: str = ""  # for its foot, which has room for it only if it is turned


class Part(Value):
    id: str
    name: str
    advice: str  # on making it up
    leaves: Sequence[Leaf]


class Kit(Value):
    """All that one edition needs on paper, but for the rule book."""

    art: Html  # symbols, which also take the place of the view's in the rule book
    parts: Sequence[Part]
    aid: Html  # what the player aid adds to the view's summary
    needs: str  # a sentence on what cannot be printed
    page_starts: Sequence[str]  # the first rule on each of the rules' later pages
    has_backs: bool = False


def words(
    text: str, x: float, y: float, size: float, room: float = WIDTH, /, **attributes: object
) -> Html:
    """Black and centred, unless the attributes say otherwise, and smaller if it lacks room.

    A sheet is laid out from the left in every language, so words that run the other way are apart.
    """
    usual: dict[str, object] = {"fill": BLACK, "text_anchor": "middle"}
    if (width := guessed_width(text)) * size > room:
        size = round(room / width, 2)
    text = apart(text) if spoken().is_rtl else text
    return h("text", text, x=f"{x:g}", y=f"{y:g}", font_size=size, **usual | attributes)


def box(x: float, y: float, width: float, height: float, fill: str, /, **more: object) -> Html:
    return h("rect", x=f"{x:g}", y=f"{y:g}", width=width, height=height, fill=fill, **more)


def cut_line(x: float, y: float, width: float, height: float) -> Html:
    return box(x, y, width, height, "none", stroke=GREY, stroke_width=0.12)


def cut_marks(xs: Sequence[float], ys: Sequence[float]) -> Html:
    """Around a grid, in line with each cut."""
    down = (f"M{x:g} {ys[0] - 3:g}v2.2M{x:g} {ys[-1] + 3:g}v-2.2" for x in xs)
    across = (f"M{xs[0] - 3:g} {y:g}h2.2M{xs[-1] + 3:g} {y:g}h-2.2" for y in ys)
    return path("".join([*down, *across]), stroke=BLACK, stroke_width=0.2)


def at(x: float, y: float, *shapes: Child, scale: float = 1, turn: int = 0) -> Html:
    return h("g", shapes, transform=f"translate({x:g} {y:g}) rotate({turn}) scale({scale:g})")


def outlined(*shapes: Child) -> Html:
    """The same shapes as black lines on white, and icons as silhouettes."""
    return h("g.outlined", shapes)


def topic(title: str, *lines: Child) -> Html:
    """One part of a player aid."""
    return h("section", h("h4", title), h("ul", (h("li", line) for line in lines if line)))
