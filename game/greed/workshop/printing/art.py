"""The landscape and the weapons as black lines on white, in place of the table's own."""

from game.greed.board import FOREST, Board
from game.greed.view.landscape import centre, view_box
from game.greed.weapons import CATALOGUE, LONG_RANGE, POWER, plus
from game.ui.art import path, stamp, symbol
from game.ui.markup import Child, Html, group
from game.ui.workshop.printing import BLACK, GREY, WHITE, at, box, words

_PINE = "M0-22l11 16H6l10 15H-16L-6-6h-5zM0 9v8"
_GROVE = ((-20, -16), (20, -8), (-6, 24))
_HILL = "M-46 30l20-52 10-20 14 14 16-18 14 30 18 46M-29-14l10 8 10-10 12 10 10-10 16 4"


def line_art(board: Board) -> Html:
    forest = [tile for tile, terrain in board.terrain.items() if terrain == FOREST]
    trees = (path(_PINE, transform=f"translate({x} {y})") for x, y in _GROVE)
    return group(
        symbol("grove", "-50 -50 100 100", trees),
        symbol(
            "landscape",
            view_box(board),
            (stamp("grove", *centre(board, t), 100, stroke=GREY, stroke_width=1.2) for t in forest),
            (at(*centre(board, tile), _tile(board, tile)) for tile in board.tiles),
        ),
        map(_token, CATALOGUE),
    )


def outline(weapon: str, size: float, fill: str, **attributes: object) -> Html:
    """Round for long range and square for short, about the origin."""
    corner = size / (2 if weapon in LONG_RANGE else 10)
    return box(-size / 2, -size / 2, size, size, fill, rx=corner, **attributes)


def _tile(board: Board, tile: str) -> Child:
    line = {"stroke": BLACK, "stroke_width": 2, "stroke_linejoin": "round"}
    return (
        box(-49, -49, 98, 98, WHITE, rx=8, **line),
        path(_HILL, **line) if board.is_hilltop(tile) else None,
    )


def _token(weapon: str) -> Html:
    return symbol(
        f"weapon-{weapon}",
        "0 0 100 100",
        at(50, 50, outline(weapon, 90, WHITE, stroke=BLACK, stroke_width=3)),
        stamp(f"i-{weapon}", 47, 43, 56, color=BLACK),
        box(53, 68, 45, 31, WHITE, rx=14, stroke=BLACK, stroke_width=2.5),
        words(plus(POWER[weapon]), 75, 93, 30, font_weight=700),
    )
