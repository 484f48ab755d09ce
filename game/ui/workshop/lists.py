"""An edition as people keep it: a table of their own, and what we make of it."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.language import tr, trn

Fields = Mapping[str, object]  # of an edition, as a record gives them
Lines = Sequence[tuple[int, str]]  # those of a file that are not blank, with their numbers
Written = Iterable[Sequence[str | int]]

SEPARATORS = "\t;,|؛،、，"  # the last four are on Arabic and Japanese keyboards
MOST_COLUMNS = 100
# Where a spreadsheet would begin a formula, whichever separator it takes the file to have.
_FORMULA = re.compile(r"(^|[;,|])('*\s*[-=+@])")
_DISARMED = re.compile(r"(^|[;,|])'('*\s*[-=+@])")


class Cell:
    def __init__(self, line: int, text: str) -> None:
        self.line, self.text = line, text


Row = list[Cell]


class Table:
    """The person may change a cell's text, and a column's role."""

    def __init__(self, rows: Sequence[Row], body: range, *, has_header: bool = False) -> None:
        if (width := max(map(len, rows), default=0)) > MOST_COLUMNS:
            raise Refusal(
                trn(
                    "That table has more than the limit of {count} column.",
                    "That table has more than the limit of {count} columns.",
                    MOST_COLUMNS,
                )
            )
        self.rows = [row + [Cell(row[0].line, "") for _ in range(len(row), width)] for row in rows]
        self.body = self.rows[body.start : body.stop]
        self.header = self.rows[body.start - 1] if has_header else []
        self.around = self.rows[: body.start - has_header] + self.rows[body.stop :]
        self.roles = [""] * width  # "" for a column that is passed over
        self.guessed: set[int] = set()  # the columns whose role is in doubt


class Reading:
    """Each doubt and note is a sentence, with the cells that it is about."""

    def __init__(self, table: Table) -> None:
        self.name = ""
        self.fields: dict[str, object] = {}  # nothing, if the table holds no edition
        self.options: dict[str, int | str] = {}
        self.doubts: defaultdict[str, list[Cell]] = defaultdict(list)
        self.notes: defaultdict[str, list[Cell]] = defaultdict(list)
        self.passed = list(table.around)

    def settings(self, word: str) -> dict[str, tuple[str, Cell]]:
        """Takes lines such as "Option dice: 2" from those passed over. Each name has its value."""
        found, others = {}, []
        for row in self.passed:
            first, *rest = [cell for cell in row if cell.text] or row[:1]
            given = re.match(r"(\w+)(?: ([\w-]+))?: ?", first.text)
            if given and given[1].lower() == word:
                value = ", ".join(filter(None, (first.text[given.end() :], *texts(rest))))
                found[(given[2] or "").lower()] = value, rest[-1] if rest else first
            else:
                others.append(row)
        self.passed = others
        return found


class Lists(NamedTuple):
    noun: str  # such as "card list"
    title: str  # of the sheet that imports one
    help: str
    example: str
    if_none: str  # a sentence, for a table in which nothing is found
    roles: Mapping[str, str]  # what a column can be taken for, and what the page calls that
    is_one_each: Callable[[list[str]], bool]  # whether, given these roles, none may repeat
    lay_out: Callable[[Lines], Table]
    read: Callable[[Table, Reading], None]  # what it finds may not be playable
    write: Callable[[Fields], Written]


def texts(row: Row) -> list[str]:
    return [cell.text for cell in row if cell.text]


def disarmed(text: str) -> str:
    """With an apostrophe before each formula, which `split` takes away again."""
    return _FORMULA.sub(r"\1'\2", text)


def separators(lines: Lines) -> list[str]:
    """The likeliest first."""
    return sorted(SEPARATORS, key=lambda mark: -sum(mark in text for _, text in lines))


def split(lines: Lines, separator: str) -> Iterator[Row]:
    """A cell in quotes may hold separators and line breaks."""
    reader = csv.reader(
        (f"{text}\n" for _, text in lines), delimiter=separator, skipinitialspace=True
    )
    start = 0
    try:
        for cells in reader:
            own, start = lines[start : reader.line_num], reader.line_num
            if _has_stray_quote(own, separator):
                yield from (_row(number, text.split(separator)) for number, text in own)
            else:
                yield _row(own[0][0], cells)
    except csv.Error:
        raise Refusal(
            tr("Line {line} has a cell that is too long to read.", line=lines[start][0])
        ) from None


def _has_stray_quote(lines: Lines, separator: str) -> bool:
    """One that opens a cell and does not end it is only text, and must not swallow other cells."""
    unspaced = (text.replace(" ", "") for _, text in lines)  # `strict` allows none after a quote
    try:
        list(csv.reader(unspaced, delimiter=separator, strict=True))
    except csv.Error:
        return True
    return False


def _row(line: int, cells: list[str]) -> Row:
    while cells[1:] and not cells[-1].strip():
        cells.pop()
    plain = (" ".join(cell.split()) for cell in cells[: MOST_COLUMNS + 1])
    return [Cell(line, _DISARMED.sub(r"\1\2", text)) for text in plain]
