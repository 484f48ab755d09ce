"""Reads a board from a record, and holds it to the limits in docs/record.md."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.errors import Flaw, Refusal
from game.core.fields import members, shown, word
from game.core.language import tr, trn
from game.core.words import decimal, listed, quoted
from game.greed.board import FOREST, HIGHEST_ROLL, PATH, STANDARD, STARTS, Board, Paths
from game.greed.weapons import CATALOGUE, MASK, SPECIAL, in_order, plus

SIDES = range(5, 16)
MOST_ROUTES = 5000
# Each letter of which a board has a fixed number, with what it stands for.
NEEDED = {
    **{seat: (1, tr("the start of seat {seat}", seat=int(seat))) for seat in STARTS},
    "M": (1, tr("the Mask")),
    "l": (4, tr("{bonus} long-range weapons", bonus=plus(1))),
    "s": (4, tr("{bonus} short-range weapons", bonus=plus(1))),
    "g": (4, tr("{bonus} long-range weapons", bonus=plus(2))),
    "w": (4, tr("{bonus} short-range weapons", bonus=plus(2))),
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
        raise Refusal(tr("`board` must be a list of rows, not {value}.", value=shown(value)))
    limits = {"least": SIDES[0], "most": SIDES[-1]}
    if len(value) not in SIDES:
        raise Refusal(
            trn(
                "The board has {count} row, but it needs {least} to {most}.",
                "The board has {count} rows, but it needs {least} to {most}.",
                len(value),
                **limits,
            )
        )
    rows: list[str] = []
    for number, row in enumerate(value, 1):
        if not isinstance(row, str):
            raise Refusal(
                tr(
                    "Row {row} of the board must be text, not {value}.",
                    row=number,
                    value=shown(row),
                )
            )
        rows.append(word(row).replace("m", "M"))
        for column, letter in enumerate(rows[-1], 1):
            if letter not in LETTERS:
                raise Refusal(
                    tr(
                        "Row {row} of the board has {letter} in column {column}, "
                        "but only `{letters}` are known.",
                        row=number,
                        letter=quoted(letter),
                        column=column,
                        letters=" ".join(LETTERS),
                    )
                )
        if len(rows[-1]) != len(rows[0]):
            raise Refusal(
                trn(
                    "Row {row} of the board has {count} column, but row 1 has {first}.",
                    "Row {row} of the board has {count} columns, but row 1 has {first}.",
                    len(rows[-1]),
                    row=number,
                    first=len(rows[0]),
                )
            )
    if len(rows[0]) not in SIDES:
        raise Refusal(
            trn(
                "The board has {count} column, but it needs {least} to {most}.",
                "The board has {count} columns, but it needs {least} to {most}.",
                len(rows[0]),
                **limits,
            )
        )
    return tuple(rows)


def flaws(rows: Sequence[str]) -> Iterator[Flaw]:
    """Their places are tiles."""
    paths = Paths(rows)
    for letter, (needed, _) in NEEDED.items():
        if len(tiles := paths.tiles_of(letter)) != needed:
            yield Flaw(_miscounted(letter, tiles), *tiles)
    yield from path_flaws(paths)


def _miscounted(letter: str, tiles: Sequence[str]) -> str:
    needed, meaning = NEEDED[letter]
    if not tiles:
        return trn(
            "The board needs {count} tile `{letter}`, for {thing}, but has none.",
            "The board needs {count} tiles `{letter}`, for {thing}, but has none.",
            needed,
            letter=letter,
            thing=meaning,
        )
    return trn(
        "The board needs {count} tile `{letter}`, for {thing}, but has {number} ({tiles}).",
        "The board needs {count} tiles `{letter}`, for {thing}, but has {number} ({tiles}).",
        needed,
        letter=letter,
        thing=meaning,
        number=len(tiles),
        tiles=_some(tiles),
    )


def path_flaws(paths: Paths) -> Iterator[Flaw]:
    if cut_off := _cut_off(paths):
        words = tr("No path leads from the rest of the board to {tiles}.", tiles=_some(cut_off))
        yield Flaw(words, *cut_off)
    counts = route_counts(paths)
    if crowded := [tile for tile, count in counts.items() if count > MOST_ROUTES]:
        worst = max(crowded, key=counts.__getitem__)
        words = trn(
            "From {tile} a roll of {roll} has {count} route, more than the "
            "limit of {limit}: put some forest into the open ground.",
            "From {tile} a roll of {roll} has {count} routes, more than the "
            "limit of {limit}: put some forest into the open ground.",
            counts[worst],
            count=decimal(counts[worst]),
            tile=worst,
            roll=HIGHEST_ROLL,
            limit=decimal(MOST_ROUTES),
        )
        yield Flaw(words, *crowded)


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
            raise Refusal(
                tr("In `weapons`, {key} is not one of the special weapons.", key=quoted(weapon))
            )
    for weapon in in_order(SPECIAL):
        tile, letter = word(given.get(weapon)), str(CATALOGUE[weapon].terrain)
        if given.get(weapon) is None:
            if len(paths.tiles_of(letter)) < NEEDED[letter][0]:
                continue
            raise Refusal(
                tr(
                    "`weapons` must place all {number}, but lacks `{key}`.",
                    number=len(SPECIAL),
                    key=weapon,
                )
            )
        if paths.terrain.get(tile) != letter:
            raise Refusal(
                tr(
                    "In `weapons`, `{key}` must lie on a tile `{letter}` "
                    "({tiles}), not on {value}.",
                    key=weapon,
                    letter=letter,
                    tiles=listed(paths.tiles_of(letter), "or"),
                    value=shown(given[weapon]),
                )
            )
        for other, taken in places.items():
            if taken == tile:
                raise Refusal(
                    tr(
                        "In `weapons`, `{other}` and `{key}` both lie on {tile}.",
                        other=other,
                        key=weapon,
                        tile=tile,
                    )
                )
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
    if len(tiles) <= 6:
        return listed(tiles)
    # Translators: ends a list of tiles, cards or weapons.
    return listed([*tiles[:5], trn("{count} more", "{count} more", len(tiles) - 5)])
