"""Weapons as tokens: colour and number give the power, and shape gives the range."""

from functools import cache

from game.greed.board import Board
from game.greed.view import fighters
from game.greed.view.landscape import landscape, styled
from game.greed.weapons import CATALOGUE, LONG_RANGE, MASK, POWER, plus
from game.ui.art import circle, path, stamp, symbol
from game.ui.markup import Child, Html, group, h
from game.ui.widgets import emblem, picture

INK = "#24170d"
# The face and the drawing of a token, by power.
_METALS = (("#e3ded2", INK), ("#b9dcf0", INK), ("#f7c844", INK), ("#5d2796", "#ffdf7e"))
_ROUND = "M50 4a45 45 0 1 0 .01 0z"
_SQUARE = "M16 6h68q9 0 9 9v68q0 9-9 9H16q-9 0-9-9V15q0-9 9-9z"
_SACK = "M32 3q18 7 36 0l-8 19C84 32 96 52 96 72q0 25-26 25H30Q4 97 4 72C4 52 16 32 40 22z"
_TRIANGLE = "M50 8L95 88H5z"
_KEY = "M30 37a13 13 0 1 0 .01 0M44 50h38v15M66 50v12"
_SPLIT = "M36 34H32a16 16 0 0 0 0 32h4M64 34h4a16 16 0 0 1 0 32h-4M55 24L45 76"
_POINTER = "M28 12a8 8 0 0 1 16 0v28l38 8q8 3 6 14l-7 32H38L10 60q4-12 18 0z"
_BOLT = "M60 0L14 58h28L34 100l52-62H56z"
_ARROW = "M36 8h28v44h26L50 96 10 52h26z"
_BURST = "M50 0l9 29 26-15-13 27 28 9-29 9 15 27-27-14-9 28-9-29-27 15 14-27-28-9 29-9-15-27 27 14z"


def symbols(board: Board) -> Html:
    asleep = (
        circle(50, 50, 48, "#27336b", stroke="#fff", stroke_width=6),
        path("M32 30h36L32 70h36", stroke="#fff", stroke_width=11, stroke_linejoin="round"),
    )
    signs = {
        "asleep": asleep,
        **_marks(),
        "burst": path(_BURST, "#ffe9a0", stroke="#e2491f", stroke_width=4),
    }
    drawn = (symbol(name, "0 0 100 100", shapes) for name, shapes in signs.items())
    return group(landscape(board), _arena(), fighters.symbols(), map(_token, CATALOGUE), drawn)


@cache
def token(weapon: str, resting: bool = False) -> Html:
    face = stamp(f"weapon-{weapon}", 50, 50, 100)
    veil = path(_ROUND if weapon in LONG_RANGE else _SQUARE, "#39457d", opacity=0.35)
    mark = (veil, stamp("asleep", 22, 22, 44)) if resting else None
    return h("svg.token", face, mark, viewBox="0 0 100 100", aria_hidden="true")


def cover() -> Html:
    return h(
        "div.vista",
        picture("landscape", "land"),
        emblem(0),
        token("ice-spear"),
        token(MASK),
        token("dragon-sword"),
        emblem(1),
    )


def _arena() -> Html:
    """Behind a duel: a clearing in the forest. It runs on past its sides, for a wide stage."""
    trees = (
        stamp(f"tree-{n % 3}", 26 * n - 200, 118 + n * 7 % 12, 62 + n * 11 % 26) for n in range(28)
    )
    ground = h("rect.grass", x=-200, y=146, width=720, height=54)
    clearing = h("ellipse.stone", cx=160, cy=182, rx=154, ry=24)
    return symbol("arena", "0 0 320 200", styled(ground), trees, styled(clearing))


def _marks() -> dict[str, Child]:
    """What a destination or a duel may bring."""

    def triangle(fill: str) -> Child:
        rim = path(_TRIANGLE, stroke="#fff", stroke_width=18, stroke_linejoin="round")
        return rim, path(_TRIANGLE, fill, stroke=fill, stroke_width=6, stroke_linejoin="round")

    def sack(fill: str) -> Child:
        cord = path("M37 23h26", stroke="#ffd75e", stroke_width=8, stroke_linecap="round")
        return path(_SACK, fill, stroke="#fff", stroke_width=7, stroke_linejoin="round"), cord

    cry = path("M50 36v24m0 17v.1", stroke="#fff", stroke_width=12, stroke_linecap="round")
    skull = stamp("i-fallen", 50, 62, 50, fill="#fff", color="#fff")
    return {
        "haul": sack("#17692f"),
        "mask-haul": (sack("#5d2796"), stamp("i-mask", 50, 62, 66, color="#ffdf7e")),
        "key": (
            circle(50, 50, 46, "#5d2796", stroke="#fff", stroke_width=6),
            path(_KEY, stroke="#ffdf7e", stroke_width=10, stroke_linecap="round"),
        ),
        "split": (
            circle(50, 50, 46, "#c4261d", stroke="#fff", stroke_width=6),
            path(_SPLIT, stroke="#fff", stroke_width=9, stroke_linecap="round"),
        ),
        "pointer": path(_POINTER, "#fff", stroke=INK, stroke_width=5, stroke_linejoin="round"),
        "power": path(_BOLT, "currentColor"),
        "drops": path(_ARROW, "currentColor"),
        "takes": path("M38 12h24v26h26v24H62v26H38V62H12V38h26z", "currentColor"),
        "danger": (triangle("#c4261d"), cry),
        "fatal": (triangle("#3d0808"), skull),
    }


def _token(weapon: str) -> Html:
    face, drawing = _METALS[POWER[weapon]]
    is_long = weapon in LONG_RANGE
    shape = _ROUND if is_long else _SQUARE
    arrow = path("M27 85h22m-8-7l8 7-8 7", stroke="#8ee6ff", stroke_width=5)
    left = 20 if is_long else 52
    return symbol(
        f"weapon-{weapon}",
        "0 0 100 100",
        path(shape, INK, transform="translate(0 5)", opacity=0.6),
        path(shape, face, stroke=INK, stroke_width=4),
        stamp(f"i-{weapon}", 48, 43, 60 if is_long else 66, color=drawing),
        h("rect", x=left, y=68, width=99 - left, height=33, rx=14, fill=INK, stroke=face),
        arrow if is_long else None,
        styled(h("text.power", plus(POWER[weapon]), x=75, y=96)),
    )
