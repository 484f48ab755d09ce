"""A board as a grid of letters, with or without separators, labels and a title."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress
from string import ascii_lowercase

from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.words import quoted, sentences
from game.greed.board import FOREST, PATH, Paths
from game.greed.edition import LETTERS, SIDES, read_rows, read_weapons
from game.ui.workshop.lists import (
    SEPARATORS,
    Cell,
    Fields,
    Lines,
    Lists,
    Reading,
    Row,
    Table,
    Written,
    separators,
    split,
    texts,
)

# Translators: what stands between backticks is typed as it is, in every language.
HELP = tr(
    "Write a letter for each tile: `.` path, `#` forest, `1` to `4` the starts, `M` the Mask, "
    "`l` and `s` the +1 weapons of long and short range, `g` and `w` the +2 weapons."
)
EXAMPLE = "1.l.s.l.2\n.#w#g#w#.\ns.g.M.g.s\n.#w#g#w#.\n4.l.s.l.3"
BLANK = tr("A space or an empty cell is taken for a path. Write `.` for a path, or `#` for forest.")
NO_WEAPONS = tr("The weapons are laid out in reading order instead.")
_TILES = {letter.lower(): letter for letter in LETTERS}
_LABELS = (ascii_lowercase, "".join(map(str, range(1, 27))))


def write(fields: Fields) -> Written:
    yield from map(list, read_rows(fields.get("board")))
    if isinstance(weapons := fields.get("weapons"), dict):
        yield from ([f"Weapon {weapon}: {tile}"] for weapon, tile in weapons.items())


def lay_out(lines: Lines) -> Table:
    rows = list(split(lines, separators(lines)[0]))
    found = [index for index, row in enumerate(rows) if _is_row(row)]
    start, stop = (found[0], found[-1] + 1) if found else (0, 0)
    if found and all(len(texts(row)) < SIDES[0] - 2 for row in rows[start:stop]):
        rows[start:stop] = _spread(rows[start:stop], dict(lines))
    table = Table(rows, range(start, stop))
    columns = enumerate(texts([*column]) for column in zip(*table.body, strict=True))
    if used := [index for index, cells in columns if _are_tiles(cells)]:
        table.roles[used[0] : used[-1] + 1] = ["tiles"] * (used[-1] + 1 - used[0])
    return table


def _spread(rows: list[Row], lines: dict[int, str]) -> list[Row]:
    """From letters side by side to a cell for each, and one for a row's number."""
    typed = [_plain(re.sub(f'["{SEPARATORS}]', "", lines[row[0].line])) for row in rows]
    if is_numbered := all(text.lstrip().startswith(str(n)) for n, text in enumerate(typed, 1)):
        typed = [text.partition(str(n))[2] for n, text in enumerate(typed, 1)]
    # Spaces only set the letters apart, unless the rows are more even with them.
    squeezed = ["".join(text.split()) for text in typed]
    letters = min(squeezed, typed, key=lambda way: max(map(len, way)) - min(map(len, way)))
    return [
        [Cell(row[0].line, one.strip()) for one in [str(n)] * is_numbered + [*text]]
        for n, (row, text) in enumerate(zip(rows, letters, strict=True), 1)
    ]


def _is_row(row: Row) -> bool:
    """A word such as "Small" is mostly a board's letters too, but has no path or forest."""
    cells = [text for text in texts(row) if len(text) == 1]
    letters = _plain("".join(cells if cells[2:] else texts(row))).replace(" ", "").lower()
    has_ground = letters.count(PATH) + letters.count(FOREST) >= 2 or {*letters} <= {*_TILES}
    return len(letters) > 2 and ":" not in letters and has_ground and _are_tiles(letters)


def _are_tiles(cells: Sequence[str]) -> bool:
    """Mostly, and not the labels of rows or columns."""
    are_labels = cells[SIDES[0] - 1 :] and any(
        one.startswith("".join(cells).lower()) for one in _LABELS
    )
    return 2 * sum(_plain(cell).lower() in _TILES for cell in cells) > len(cells) and not are_labels


def _plain(text: str) -> str:
    """A word processor makes an ellipsis of three paths."""
    return unicodedata.normalize("NFKC", text)


def read(table: Table, reading: Reading) -> None:
    def tile(cell: Cell) -> str:
        if not (letter := _TILES.get(_plain(cell.text).lower())):
            doubt = tr("{text} is no tile, and is taken for a path.", text=quoted(cell.text))
            reading.doubts[doubt if cell.text else BLANK].append(cell)
        return letter or PATH

    if not any(table.roles):
        return
    rows = ["".join(map(tile, compress(row, table.roles))) for row in table.body]
    reading.fields["board"] = rows
    if placed := reading.settings("weapon"):
        weapons = {weapon: value.lower() for weapon, (value, _) in placed.items()}
        try:
            read_weapons(weapons, Paths(rows))
            reading.fields["weapons"] = weapons
        except Refusal as refusal:
            doubt = sentences(str(refusal), NO_WEAPONS)
            reading.doubts[doubt] += [cell for _, cell in placed.values()]


LISTS = Lists(
    trc("a file to import", "board"),
    tr("Import a board"),
    HELP,
    EXAMPLE,
    tr("No board was found."),
    {"tiles": tr("Tiles")},
    lambda _: False,
    lay_out,
    read,
    write,
)
