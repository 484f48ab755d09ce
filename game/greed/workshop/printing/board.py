"""The board over as few pages as will hold it, parted between tiles, with flaps to join them."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil

from game.core.language import tr, trc
from game.core.words import sentences
from game.greed.board import Board, tile_at
from game.greed.view.art import INK
from game.greed.view.landscape import centre
from game.greed.weapons import CATALOGUE
from game.greed.workshop.printing.art import outline
from game.ui.art import guessed_width, path, stamp
from game.ui.markup import Child, Html, group, h
from game.ui.workshop.printing import (
    BLACK,
    FOOT,
    GREY,
    HEIGHT,
    WHITE,
    WIDTH,
    Leaf,
    Part,
    at,
    box,
    words,
)

LEAST_TILE, LARGEST_TILE = 25, 30
RIM = 7  # beyond the tiles on every side: the frame, or a flap
HEAD = 14
_ACROSS, _DOWN = WIDTH - 2 * RIM - 1, HEIGHT - HEAD - FOOT - 2 * RIM - 2
_LABEL = 92  # the most of a tile's 100 that a name may take
CREAM, WOOD = "#fdf3da", "#4a3019"


def part(board: Board, sparing: bool) -> Part:
    columns, rows = _shares(board.width, _ACROSS), _shares(board.height, _DOWN)
    widest, tallest = max(map(len, columns)), max(map(len, rows))
    size = min(LARGEST_TILE, _ACROSS // widest, _DOWN // tallest)
    count = len(columns) * len(rows)
    sheets = [
        Leaf(
            tr("Board {number} of {total}", number=number, total=count),
            group(
                _heading(number, len(columns), len(rows)),
                _Piece(board, xs, ys, size, sparing).drawn(number + 1, number + len(columns)),
            ),
        )
        for number, (ys, xs) in enumerate(product(rows, columns), 1)
    ]
    width, height = (round((tiles * size + 2 * RIM) / 10) for tiles in (board.width, board.height))
    advice = tr(
        "{width} × {height} cm, with tiles of {size} mm. Print on one side.",
        width=width,
        height=height,
        size=size,
    )
    return Part("board", trc("of a game", "Board"), sentences(advice, _joining(count)), sheets)


def _shares(tiles: int, room: int) -> list[range]:
    """As even as can be."""
    pages = ceil(tiles / (room // LEAST_TILE))
    return [range(*ends) for ends in pairwise(ceil(tiles * n / pages) for n in range(pages + 1))]


def _joining(count: int) -> str:
    if count == 1:
        return tr("Cut around the frame.")
    return tr(
        "Cut around each part with its flaps, and glue each flap under the part that it names."
    )


def _heading(number: int, across: int, down: int) -> Child:
    """With a plan of all the parts, on which this one is marked."""
    side = min(10 / down, 5)
    plan = (
        at(
            1 + index % across * side,
            1 + index // across * side,
            box(0, 0, side, side, "none", stroke=BLACK, stroke_width=0.7 if is_this else 0.1),
            words(str(index + 1), side / 2, side / 2 + 1, 3, font_weight=700 if is_this else None),
        )
        for index in range(across * down)
        for is_this in [index + 1 == number]
    )
    left = across * side + 5
    return (
        plan,
        words(
            tr("Part {number}", number=number), left, 5.5, 6, text_anchor="start", kind="display"
        ),
        words(_joining(across * down), left, 10.5, 3.3, WIDTH - left, text_anchor="start"),
    )


class _Piece:
    """The tiles of some columns and rows, each `size` millimetres."""

    def __init__(self, board: Board, xs: range, ys: range, size: int, sparing: bool) -> None:
        self._board, self._xs, self._ys = board, xs, ys
        self._size, self._sparing = size, sparing
        self._width, self._height = len(xs) * size, len(ys) * size
        # How far the frame reaches on each side, which is not at all where another part joins.
        self._left, self._top = (0 if run.start else RIM for run in (xs, ys))
        self._right = RIM if xs.stop == board.width else 0
        self._bottom = RIM if ys.stop == board.height else 0

    def drawn(self, to_the_right: int, below: int) -> Html:
        width, height, left, top = self._width, self._height, self._left, self._top
        whole = -left, -top, left + width + self._right, top + height + self._bottom
        side_flap = at(width, height + self._bottom, _flap(whole[3], to_the_right), turn=-90)
        return at(
            (WIDTH - width) / 2,
            HEAD + RIM,
            None if self._right else side_flap,
            None if self._bottom else at(-left, height, _flap(whole[2], below)),
            box(*whole, WHITE if self._sparing else WOOD),
            self._land(),
            self._rulers(),
            box(*whole, "none", stroke=BLACK, stroke_width=0.15),
        )

    def _land(self) -> Html:
        board, xs, ys = self._board, self._xs, self._ys
        tiles = [tile for y in ys for x in xs if (tile := tile_at(x, y)) in board.neighbours]
        return h(
            "svg",
            h("use", href="#landscape", width=board.width * 100, height=board.height * 100),
            (at(*centre(board, tile), self._marks(tile)) for tile in tiles),
            width=self._width,
            height=self._height,
            viewBox=f"{xs.start * 100} {ys.start * 100} {len(xs) * 100} {len(ys) * 100}",
            style="--lettering:0px",  # the frame has the coordinates
        )

    def _marks(self, tile: str) -> Iterator[Child]:
        """What starts on a tile. A weapon's mark is plainer than its token, which will leave."""
        board = self._board
        ink, ground = (BLACK, WHITE) if self._sparing else (INK, CREAM)
        yield box(-50, -50, 100, 100, "none", stroke=ink, stroke_width=0.6, stroke_opacity=0.35)
        names = []
        if tile in board.starts:
            seat = board.starts.index(tile)
            # Translators: on the tile where that player starts.
            names.append(tr("Start {number}", number=seat + 1))
            yield stamp(f"seat-{seat}", 0, -6, 58, kind="seat")
        for weapon in (weapon for weapon, home in board.weapons.items() if home == tile):
            names.append(CATALOGUE[weapon].title)
            yield at(
                0,
                8 if board.is_hilltop(tile) else -2,
                outline(weapon, 42, ground, stroke=ink, stroke_dasharray="4 3"),
                stamp(f"i-{weapon}", 0, 0, 30, color=ink),
            )
        for name in names:
            half = min(guessed_width(name) * 10.5, _LABEL) / 2 + 3
            yield box(-half, 31, 2 * half, 14, ground, rx=7)
            yield words(name, 0, 41.3, 10.5, _LABEL, fill=ink, font_weight=700)

    def _rulers(self) -> Iterator[Html]:
        style = {"fill": BLACK if self._sparing else CREAM, "font_weight": 700}
        for rim, y in ((self._top, -RIM / 2), (self._bottom, self._height + RIM / 2)):
            for index, column in enumerate(self._xs if rim else ()):
                yield words(
                    tile_at(column, 0)[0], (index + 0.5) * self._size, y + 1.2, 4.5, **style
                )
        for rim, x in ((self._left, -RIM / 2), (self._right, self._width + RIM / 2)):
            for index, row in enumerate(self._ys if rim else ()):
                yield words(str(row + 1), x, (index + 0.5) * self._size + 1.4, 4.5, **style)


def _flap(length: int, under: int) -> Child:
    """Hanging from the x axis."""
    shape = f"M0 0l{RIM} {RIM}H{length - RIM}L{length} 0"
    return (
        path(shape, stroke=GREY, stroke_width=0.2),
        words(tr("Glue under part {number}", number=under), length / 2, 4.6, 3.2, length - 2 * RIM),
    )
