"""A part of the board as a still picture, at 100 units a tile, and the marks to put on it."""

from collections.abc import Iterable, Iterator, Sequence
from math import atan2, cos, degrees, hypot, sin, tau

from game.core.language import tr
from game.core.words import listed, sentences
from game.greed.board import Board, tile_at
from game.greed.narration import weapons_named
from game.greed.state import State
from game.greed.view.landscape import centre
from game.greed.weapons import in_order
from game.ui.art import stamp
from game.ui.book import PLAYERS
from game.ui.markup import Child, Html, h

CLEARANCE = 58  # from the middle of a piece to the end of an arrow
NAME_DROP = 60  # from the middle of a tile to the foot of a name
MARGIN = 48  # for the letters of the columns and the numbers of the rows


def diagram(state: State, corner: str, says: str, *marks: Child, over: Child = None) -> Html:
    """From the top left to the tile `corner`. Its words list all that is on it, and then `says`."""
    board = state.board
    right, bottom = board.position[corner]
    shown = [t for t, (x, y) in board.position.items() if x <= right and y <= bottom]
    width, height = (right + 1) * 100, (bottom + 1) * 100
    across, down = MARGIN + width + 12, MARGIN + height + 20
    land = h("use", href="#landscape", width=board.width * 100, height=board.height * 100)
    return h(
        "svg.book-diagram",
        h("svg", land, marks, width=width, height=height),  # which crops them
        h("rect.book-frame", width=width, height=height),
        _rulers(right + 1, bottom + 1),
        (_things(state, tile) for tile in shown),
        (_names(state, tile) for tile in shown),
        over,
        viewBox=f"{-MARGIN} {-MARGIN} {across} {down}",
        style=f"aspect-ratio:{across}/{down}",
        role="img",
        aria_label=sentences(*_contents(state, shown), says),
    )


def lit(board: Board, tile: str, kind: str = "") -> Html:
    """A hilltop is only outlined, so that it can be told for one."""
    x, y = centre(board, tile)
    kind = "book-hilltop" if board.is_hilltop(tile) else kind
    return h("rect.book-lit", x=x - 44, y=y - 44, width=88, height=88, rx=20, kind=kind)


def line(board: Board, tiles: Sequence[str], kind: str) -> Html:
    points = " ".join("{},{}".format(*centre(board, tile)) for tile in tiles)
    return h("polyline.book-line", points=points, kind=kind)


def arrow(board: Board, start: str, end: str, kind: str) -> Html:
    (x, y), (to_x, to_y) = centre(board, start), centre(board, end)
    tip, angle = hypot(to_x - x, to_y - y) - CLEARANCE, degrees(atan2(to_y - y, to_x - x))
    shape = f"M{CLEARANCE}-7H{tip - 34:.0f}v-15l34 22-34 22v-15H{CLEARANCE}z"
    return h(
        "path.book-arrow", d=shape, transform=f"translate({x} {y}) rotate({angle:.0f})", kind=kind
    )


def numeral(board: Board, tile: str, count: int) -> Html:
    x, y = centre(board, tile)
    return h("text.book-numeral", count, x=x, y=y + 19)


def verdict(board: Board, tile: str, is_yes: bool) -> Html:
    """A tick or a cross at the shoulder of a piece."""
    x, y = centre(board, tile)
    sign = "M-11 1l8 8 14-17" if is_yes else "M-9-9l18 18M9-9L-9 9"
    place = f"translate({x + 40} {y - 24})"
    kind = "book-yes" if is_yes else "book-no"
    return h("g", h("circle", r=23), h("path", d=sign), transform=place, kind=kind)


def _rulers(columns: int, rows: int) -> Html:
    letters = (h("text", tile_at(x, 0)[0], x=x * 100 + 50, y=-14) for x in range(columns))
    numbers = (h("text", y + 1, x=-MARGIN // 2, y=y * 100 + 62) for y in range(rows))
    return h("g.book-rulers", letters, numbers)


def _seats(state: State, tile: str) -> list[int]:
    return [seat for seat in state.on_board if state.tiles[seat] == tile]


def _things(state: State, tile: str) -> Iterator[Html]:
    """Whatever shares a tile stands in a ring on it, so that nothing is hidden."""
    pieces = [f"seat-{seat}" for seat in _seats(state, tile)]
    symbols = pieces + [f"weapon-{one}" for one in in_order(state.ground.get(tile, ()))]
    x, y = centre(state.board, tile)
    radius, size = (0, 84) if len(symbols) == 1 else (28, 60)
    for index, symbol in enumerate(symbols):
        angle = tau * (index - 0.5) / len(symbols)
        yield stamp(symbol, x + round(radius * sin(angle)), y + round(radius * cos(angle)), size)


def _names(state: State, tile: str) -> Html | None:
    names = [PLAYERS[seat].name for seat in _seats(state, tile)]
    x, y = centre(state.board, tile)
    return h("text.book-name", " · ".join(names), x=x, y=y + NAME_DROP) if names else None


def _contents(state: State, tiles: Sequence[str]) -> Iterator[str]:
    def placed(things: Iterable[tuple[str, str]]) -> list[str]:
        # Translators: a player or some weapons, and where they are, as in "Ann on c3".
        return [tr("{what} on {tile}", what=what, tile=at) for what, at in things if at in tiles]

    if pieces := placed((PLAYERS[seat].name, state.tile(seat)) for seat in state.on_board):
        yield tr("Pieces: {pieces}.", pieces=listed(pieces))
    if piles := placed((weapons_named(lying), tile) for tile, lying in state.ground.items()):
        yield tr("On the ground: {weapons}.", weapons=listed(piles))
