"""Reads a board from a record, and holds it to the limits in docs/record.md."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.errors import Flaw, Refusal
from game.core.fields import members, shown, word
from game.core.words import counted, listed, quoted
from game.greed.board import FOREST, HIGHEST_ROLL, PATH, STANDARD, STARTS, Board, Paths
from game.greed.weapons import CATALOGUE, MASK, SPECIAL, in_order

SIDES = range(5, 16)
MOST_ROUTES = 5000
# Each letter of which a board has a fixed number, with what it stands for.
NEEDED = {
    **{seat: (1, f"the start of seat {seat}") for seat in STARTS},
    "M": (1, "the Mask"),
    "l": (4, "+1 long-range weapons"),
    "s": (4, "+1 short-range weapons"),
    "g": (4, "+2 long-range weapons"),
    "w": (4, "+2 short-range weapons"),
}
LETTERS = (PATH, FOREST, *NEEDED)


def read_board(name: str, fields: Mapping[str, object]) -> Board:
    rows = read_rows(fields.get("board"))
    for flaw in flaws(rows):
        raise flaw
    if (weapons := fields.get("weapons")) is not None:
        return Board(rows, read_weapons(weapons, Paths(rows)), name)
    return Board(rows, STANDARD.weapons if rows == STANDARD.rows else None, name)


def read_rows(value: object) -> tuple[str, ...]:
    """A rectangle of an allowed size, in known letters. It may not be playable yet."""
    if value is None:
        return STANDARD.rows
    if not isinstance(value, list):
        raise Refusal(f"`board` must be a list of rows, not {shown(value)}.")
    limits = f"it needs {SIDES[0]} to {SIDES[-1]}"
    if len(value) not in SIDES:
        raise Refusal(f"The board has {counted(len(value), 'row')}, but {limits}.")
    rows: list[str] = []
    for number, row in enumerate(value, 1):
        if not isinstance(row, str):
            raise Refusal(f"Row {number} of the board must be text, not {shown(row)}.")
        rows.append(word(row).replace("m", "M"))
        for column, letter in enumerate(rows[-1], 1):
            if letter not in LETTERS:
                raise Refusal(
                    f"Row {number} of the board has {quoted(letter)} in column {column}, "
                    f"but only `{' '.join(LETTERS)}` are known."
                )
        if len(rows[-1]) != len(rows[0]):
            tiles = counted(len(rows[-1]), "column")
            raise Refusal(f"Row {number} of the board has {tiles}, but row 1 has {len(rows[0])}.")
    if len(rows[0]) not in SIDES:
        raise Refusal(f"The board has {counted(len(rows[0]), 'column')}, but {limits}.")
    return tuple(rows)


def flaws(rows: Sequence[str]) -> Iterator[Flaw]:
    """Their places are tiles."""
    paths = Paths(rows)
    for letter, (needed, meaning) in NEEDED.items():
        if len(tiles := paths.tiles_of(letter)) != needed:
            has = f"{len(tiles)} ({_some(tiles)})" if tiles else "none"
            wanted = f"{counted(needed, 'tile')} `{letter}`, for {meaning}"
            yield Flaw(f"The board needs {wanted}, but has {has}.", *tiles)
    yield from path_flaws(paths)


def path_flaws(paths: Paths) -> Iterator[Flaw]:
    if cut_off := _cut_off(paths):
        yield Flaw(f"No path leads from the rest of the board to {_some(cut_off)}.", *cut_off)
    counts = route_counts(paths)
    if crowded := [tile for tile, count in counts.items() if count > MOST_ROUTES]:
        worst = max(crowded, key=counts.__getitem__)
        yield Flaw(
            f"From {worst} a roll of {HIGHEST_ROLL} has {counts[worst]:,} routes, more than the "
            f"limit of {MOST_ROUTES:,}: put some forest into the open ground.",
            *crowded,
        )


def route_counts(paths: Paths) -> dict[str, int]:
    """From each tile, for the highest roll. They are counted without being listed."""
    steps = [(tile, to) for tile in paths.tiles for to in paths.neighbours[tile].values()]
    after = dict.fromkeys(steps, 1)  # how many routes begin with each step
    for _ in range(HIGHEST_ROLL):
        counts = dict.fromkeys(paths.tiles, 0)
        for (tile, _to), count in after.items():
            counts[tile] += count
        # G6: no piece steps straight back, and a dead end leaves one route.
        after = {(tile, to): counts[to] - after[to, tile] or 1 for tile, to in steps}
    return {tile: count or 1 for tile, count in counts.items()}


def read_weapons(value: object, paths: Paths) -> dict[str, str]:
    """An unfinished board may lack the Mask, and weapons of a kind that is short of tiles."""
    given, masks = members(value, "`weapons`"), paths.tiles_of("M")
    places = {MASK: masks[0]} if masks else {}
    for weapon in given:
        if weapon not in SPECIAL:
            raise Refusal(f"In `weapons`, {quoted(weapon)} is not one of the special weapons.")
    for weapon in in_order(SPECIAL):
        tile, letter = word(given.get(weapon)), str(CATALOGUE[weapon].terrain)
        if given.get(weapon) is None:
            if len(paths.tiles_of(letter)) < NEEDED[letter][0]:
                continue
            raise Refusal(f"`weapons` must place all {len(SPECIAL)}, but lacks `{weapon}`.")
        if paths.terrain.get(tile) != letter:
            raise Refusal(
                f"In `weapons`, `{weapon}` must lie on a tile `{letter}` "
                f"({listed(paths.tiles_of(letter), 'or')}), not on {shown(given[weapon])}."
            )
        for other, taken in places.items():
            if taken == tile:
                raise Refusal(f"In `weapons`, `{other}` and `{weapon}` both lie on {tile}.")
        places[weapon] = tile
    return places


def _cut_off(paths: Paths) -> list[str]:
    """The tiles outside the largest group that paths join."""
    largest: set[str] = set()
    left = list(paths.tiles)
    while len(left) > len(largest):
        group = set(paths.distances(left[0]))
        largest = max(largest, group, key=len)
        left = [tile for tile in left if tile not in group]
    return [tile for tile in paths.tiles if tile not in largest]


def _some(tiles: Sequence[str]) -> str:
    return listed(tiles if len(tiles) <= 6 else [*tiles[:5], f"{len(tiles) - 5} more"])
