"""Changing a board's rows: painting, with or without symmetry, and resizing."""

from collections.abc import Sequence

from game.greed.board import FOREST, PATH, STARTS
from game.greed.edition import NEEDED

Rows = tuple[str, ...]
Spot = tuple[int, int]


def images(rows: Rows, spot: Spot) -> list[Spot]:
    """A spot and its likes, in turn round the board: turned if that is square, or else mirrored."""
    (x, y), right, bottom = spot, len(rows[0]) - 1, len(rows) - 1
    if right == bottom:
        around = (x, y), (right - y, x), (right - x, bottom - y), (y, bottom - x)
    else:
        around = (x, y), (right - x, y), (right - x, bottom - y), (x, bottom - y)
    return list(dict.fromkeys(around))


def is_symmetric(rows: Rows) -> bool:
    """In its paths."""
    return all(
        (rows[b][a] == FOREST) == (letter == FOREST)
        for (x, y), letter in _cells(rows).items()
        for a, b in images(rows, (x, y))
    )


def painted(rows: Rows, spots: Sequence[Spot], brush: str, *, symmetric: bool) -> Rows:
    cells = _cells(rows)
    for spot in spots:
        likes = images(rows, spot) if symmetric and brush != "M" else [spot]
        if brush in NEEDED:
            _place(cells, likes, brush)
            continue
        for like in likes:
            # A path that is drawn through something leaves it there, and a tap clears it.
            is_passing = brush == PATH and len(spots) > 1 and cells[like] != FOREST
            if not is_passing and (like == spot or cells[like] != "M"):
                cells[like] = brush
    return tuple("".join(cells[x, y] for x in range(len(rows[0]))) for y in range(len(rows)))


def margins(rows: Rows, width: int, height: int) -> Spot:
    """How far resizing moves each tile: opposite sides change alike, and an odd one goes last."""
    return int((width - len(rows[0])) / 2), int((height - len(rows)) / 2)


def resized(rows: Rows, width: int, height: int) -> Rows:
    """Forest is added, or tiles are cut off."""
    left, top = margins(rows, width, height)
    cells = _cells(rows)
    return tuple(
        "".join(cells.get((x - left, y - top), FOREST) for x in range(width)) for y in range(height)
    )


def _cells(rows: Rows) -> dict[Spot, str]:
    return {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}


def _place(cells: dict[Spot, str], likes: list[Spot], brush: str) -> None:
    """Where it lies already, it is taken away. A whole set, such as a start, moves."""
    letters = [brush] * len(likes)
    if brush in STARTS:  # the other seats follow round the board
        step = len(STARTS) // len(likes)
        letters = [
            STARTS[(STARTS.index(brush) + n * step) % len(STARTS)] for n in range(len(likes))
        ]
    is_there = cells[likes[0]] == brush
    for like, letter in zip(likes, letters, strict=True):
        if like != likes[0] and cells[like] == "M":
            continue
        if is_there:
            cells[like] = PATH if cells[like] == letter else cells[like]
            continue
        if letters.count(letter) == NEEDED[letter][0]:
            old = [spot for spot in cells if cells[spot] == letter and spot not in likes]
            old += [spot for spot in likes if cells[spot] == letter and letter in STARTS]
            cells.update(dict.fromkeys(old, PATH))
        cells[like] = letter
