"""A board as a grid of letters, with or without separators, labels and a title."""

from string import ascii_lowercase

from game.core.errors import Refusal
from game.greed.edition import LETTERS, SIDES, read_rows
from game.ui.workshop.lists import SEPARATORS, Fields, Line, Lists, Table, lines_of

HELP = (
    "Write a letter for each tile: `.` path, `#` forest, `1` to `4` the starts, `M` the Mask, "
    "`l` and `s` the +1 weapons of long and short range, `g` and `w` the +2 weapons."
)
_KNOWN = "".join(LETTERS).lower()
_COLUMN_LABELS = (ascii_lowercase, "".join(map(str, range(1, 27))))


def read(text: str) -> Fields:
    lines = lines_of(text, max(SEPARATORS, key=text.count))
    found = [index for index, line in enumerate(lines) if _is_row(_letters(line))]
    if not found:
        raise Refusal(f"No board was found. {HELP}")
    first, last = found[0], found[-1]
    # A first or last row with many slips must be refused, and not pass for a title or a note.
    while first and _is_like(lines[first - 1], lines[first]):
        first -= 1
    while last + 1 < len(lines) and _is_like(lines[last + 1], lines[last]):
        last += 1
    grid = lines[first : last + 1]
    _check_filled(grid)
    rows = list(map(_letters, grid))
    if len(rows) >= SIDES[0] and all(row.startswith(str(n)) for n, row in enumerate(rows, 1)):
        rows = [row.removeprefix(str(n)) for n, row in enumerate(rows, 1)]
    return {"board": list(read_rows(rows))}


def write(fields: Fields) -> Table:
    return map(list, read_rows(fields.get("board")))


def _letters(line: Line) -> str:
    return "".join(line.cells).replace(" ", "").lower()


def _is_row(letters: str) -> bool:
    """Mostly a board's letters. A word such as "Small" is too, but has no tile of another kind."""
    known = sum(letter in _KNOWN for letter in letters)
    has_tiles = known == len(letters) or letters.count(".") + letters.count("#") >= 2
    is_long = len(letters) >= SIDES[0] - 2
    return is_long and known >= 0.7 * len(letters) and has_tiles and not _is_labels(letters)


def _is_like(line: Line, row: Line) -> bool:
    letters = _letters(line)
    is_marked = 2 * sum(letter in ".#1234" for letter in letters) >= len(letters)
    is_spread = sum(map(bool, line.cells)) >= SIDES[0] and max(map(len, line.cells)) <= 2
    is_as_long = abs(len(letters) - len(_letters(row))) <= 1
    return (is_spread or (is_marked and is_as_long)) and not _is_labels(letters)


def _is_labels(letters: str) -> bool:
    return len(letters) >= SIDES[0] and any(one.startswith(letters) for one in _COLUMN_LABELS)


def _check_filled(grid: list[Line]) -> None:
    """An empty cell could mean a path as well as forest. A margin means nothing."""
    used = [column for line in grid for column, cell in enumerate(line.cells) if cell]
    first, last = min(used), max(used)
    for line in grid:
        for column, cell in enumerate(line.cells[first : last + 1], first + 1):
            if not cell:
                raise Refusal(
                    f"Line {line.number} has an empty cell in column {column}: "
                    "write `.` for a path, or `#` for forest."
                )


LISTS = Lists("board", HELP, "1.l.s.l.2\n.#w#g#w#.\ns.g.M.g.s\n.#w#g#w#.\n4.l.s.l.3", read, write)
