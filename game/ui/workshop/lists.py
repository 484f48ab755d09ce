"""An edition as people keep it: in a spreadsheet, as CSV, or as plain text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.errors import Refusal

Fields = Mapping[str, object]  # of an edition, as a record gives them
Table = Iterable[Sequence[str | int]]

SEPARATORS = "\t;,|"
# Where a spreadsheet would begin a formula, whichever separator it takes the file to have.
_FORMULA = re.compile(r"(^|[;,|])('*\s*[-=+@])")
_DISARMED = re.compile(r"(^|[;,|])'('*\s*[-=+@])")  # the same, with the apostrophe that we add


class Lists(NamedTuple):
    noun: str  # such as "card list"
    help: str
    example: str
    read: Callable[[str], Fields]  # what it gives may not be playable
    write: Callable[[Fields], Table]


class Line(NamedTuple):
    number: int
    cells: list[str]


def lines_of(text: str, separator: str) -> list[Line]:
    """Those that are not blank. A cell in quotes may hold separators and line breaks."""
    lines = (Line(number, list(map(_plain, cells))) for number, cells in _rows(text, separator))
    return [line for line in lines if any(line.cells)]


def csv_of(table: Table) -> str:
    """With the mark by which a spreadsheet knows UTF-8."""
    file = io.StringIO()
    for row in table:
        cells = [_FORMULA.sub(r"\1'\2", one) if isinstance(one, str) else one for one in row]
        # A spreadsheet may split at our other separators too, which `csv` would leave bare.
        has_others = any(mark in str(cell) for cell in cells for mark in ";|")
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC if has_others else csv.QUOTE_MINIMAL)
        writer.writerow(cells)
    return "\ufeff" + file.getvalue()


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the number of its first line."""
    lines = io.StringIO(text, newline="").readlines()
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            own = lines[start : reader.line_num]
            if any('"' in line for line in own) and _has_stray_quote(own, separator):
                yield from enumerate((line.split(separator) for line in own), start + 1)
            else:
                yield start + 1, cells
            start = reader.line_num
    except csv.Error:
        raise Refusal(f"Line {start + 1} has a cell that is too long to read.") from None


def _has_stray_quote(lines: list[str], separator: str) -> bool:
    """One that opens a cell and does not end it is only text, and must not swallow other cells."""
    unspaced = (line.replace(" ", "") for line in lines)  # `strict` allows none after a quote
    try:
        list(csv.reader(unspaced, delimiter=separator, strict=True))
    except csv.Error:
        return True
    return False


def _plain(cell: str) -> str:
    return _DISARMED.sub(r"\1\2", " ".join(cell.split()))
