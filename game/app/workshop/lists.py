"""A card list or a board, from a file or the clipboard to an edition, and back to a file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import starmap

from game.app.presets import first_setup
from game.app.shell.incoming import read_incoming
from game.core.errors import Refusal
from game.core.language import tr, trn
from game.core.protocol import Game, Options, S, State
from game.core.reading import decoded, read_options, too_large
from game.core.record import MAX_NAME
from game.core.words import decimal, listed, number, quoted
from game.registry import GAMES, lists_of
from game.ui.workshop.lists import SEPARATORS, Cell, Fields, Lines, Reading, disarmed, texts

MAX_BYTES = 1024 * 1024
MOST_LINES = 1000  # that are not blank
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
_FILLED = re.compile(rf'[^\s"{SEPARATORS}]|(?<!")"(?!")')  # a lone quote may end a cell


def is_list(data: bytes) -> bool:
    """And no record, backup or link. An empty file is taken for one."""
    return not data.strip() or read_incoming(data, GAMES).kind == "text"


def text_of(data: bytes, noun: str) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(too_large(noun, MAX_BYTES))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal(tr("That is a spreadsheet’s own file: paste its cells, or save it as CSV."))
    try:
        text = decoded(data)
    except UnicodeDecodeError:
        raise Refusal(
            tr("The {noun} is not in UTF-8 or UTF-16: save it as “CSV UTF-8”.", noun=noun)
        ) from None
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def _lines(text: str, noun: str) -> Lines:
    every = enumerate(re.split("\r{0,2}\n|\r", text), 1)
    if not (lines := [(n, line) for n, line in every if line and _FILLED.search(line)]):
        raise Refusal(tr("The {noun} is empty.", noun=noun))
    if len(lines) > MOST_LINES:
        raise Refusal(
            trn(
                "The {noun} has more than the limit of {count} filled line.",
                "The {noun} has more than the limit of {count} filled lines.",
                MOST_LINES,
                count=decimal(MOST_LINES),
                noun=noun,
            )
        )
    for n, line in lines:
        if re.search("[\x00-\x08\x0e-\x1f\x7f]", line):
            raise Refusal(
                tr(
                    "Line {line} of the {noun} holds a control character, not text.",
                    line=n,
                    noun=noun,
                )
            )
    return lines


class Import:
    """A list, read as well as we can, and read again after each of the person's corrections."""

    def __init__(self, game: Game[State], text: str) -> None:
        self.game, self.lists = game, lists_of(game)
        self.text = text.rstrip(f"{SEPARATORS}\r\n")  # a text box is slow with many blank rows
        self.table = self.lists.lay_out(_lines(text, self.lists.noun))
        self.mended: dict[Cell, list[Cell]] = {}  # each with the cells that change along with it
        self._chosen: dict[int, str] = {}  # the roles that the person has given
        typed = ((row, "\t".join(texts(row))) for row in self.table.rows)
        self._origins = {cell: (n, line) for row, line in typed for n, cell in enumerate(row)}
        self._read()

    def follow(self, earlier: "Import") -> None:
        """Takes over the corrections that still fit, from before the text was edited."""
        ours, theirs = ((one.game, texts(one.table.header)) for one in (self, earlier))
        if ours == theirs and len(self.table.roles) >= len(earlier.table.roles):
            for column, role in earlier._chosen.items():
                self.set_role(column, role)
        if mends := {earlier._origins[cell]: cell.text for cell in earlier.mended}:
            for cell, origin in self._origins.items():
                if origin in mends:
                    cell.text, self.mended[cell] = mends[origin], [cell]
            self._read()

    def set_role(self, column: int, role: str) -> None:
        roles = self.table.roles
        roles[column] = self._chosen[column] = role
        for other, held in enumerate(roles if self.lists.is_one_each(roles) else ()):
            if held and other != column and held in (role, *roles[:other]):
                roles[other] = self._chosen[other] = ""
        self.table.guessed -= self._chosen.keys()
        self._read()

    def mend(self, cell: Cell, text: str) -> None:
        """Cells that were in one doubt, for one text, are mended together."""
        if cell not in self.mended:
            doubted = next((cells for cells in self.reading.doubts.values() if cell in cells), [])
            alike = [one for one in doubted if one.text == cell.text and one not in self.mended]
            self.mended |= {one: [one] for one in alike} | {cell: alike or [cell]}
        for one in self.mended[cell]:
            one.text = " ".join(text.split())
        self._read()

    def edition(self) -> Fields:
        """It may not be playable."""
        reading = self.reading
        if not reading.fields:
            raise Refusal(self.lists.if_none)
        return ({"name": reading.name} if reading.name else {}) | reading.fields

    def options(self) -> Options:
        """If it names any, the others stay those of a first game."""
        given = self.reading.options
        return {**first_setup(self.game).options, **given} if given else {}

    def doubts(self) -> dict[str, int | Cell]:
        """Each with the column, or the first cell, that it is about."""
        found: dict[str, int | Cell] = {}
        for column in sorted(self.table.guessed):
            name, role = self.column_name(column), self.lists.roles.get(self.table.roles[column])
            if role:
                # Translators: a column goes by its heading, or else by its number.
                doubt = tr(
                    "Is column {column} the “{role}”? It is taken for that.", column=name, role=role
                )
            else:
                doubt = tr("What is column {column}? It is passed over.", column=name)
            found[doubt] = column
        return found | {_located(*one): one[1][0] for one in self.reading.doubts.items()}

    def notes(self) -> Iterator[str]:
        """All that is passed over without a doubt, or read in a way that may surprise."""
        table = self.table
        for column, role in enumerate(table.roles):
            if not role and column not in table.guessed and any(r[column].text for r in table.body):
                yield tr("Column {column} is passed over.", column=self.column_name(column))
        for row in sorted(self.reading.passed, key=lambda row: row[0].line):
            text = quoted(" ".join(texts(row)))
            yield tr("Line {line} is passed over: {text}.", line=row[0].line, text=text)
        yield from starmap(_located, self.reading.notes.items())

    def column_name(self, column: int) -> str:
        heading = self.table.header[column].text if self.table.header else ""
        return quoted(heading) if heading else number(column + 1)

    def _read(self) -> None:
        reading = self.reading = Reading(self.table)
        for name, cell in reading.settings("edition").values():
            reading.name = name[:MAX_NAME].strip()
            if name != reading.name:
                doubt = trn(
                    "The edition’s name is cut at {count} character.",
                    "The edition’s name is cut at {count} characters.",
                    MAX_NAME,
                )
                reading.doubts[doubt].append(cell)
        for option, (value, cell) in reading.settings("option").items():
            try:
                reading.options[option] = read_options(self.game, [(option, value)])[option]
            except Refusal as refusal:
                reading.doubts[str(refusal)].append(cell)
        self.lists.read(self.table, reading)


def _located(sentence: str, cells: list[Cell]) -> str:
    lines = sorted({cell.line for cell in cells})
    if lines[1:]:
        return tr("Lines {lines}: {problem}", lines=listed(lines), problem=sentence)
    return tr("Line {line}: {problem}", line=lines[0], problem=sentence)


def write_list(game: Game[S], name: str, fields: Fields, options: Options) -> bytes:
    """Tabs in UTF-16: unlike commas, every region's Excel splits those into columns.

    Text stays text there since a name never has a cell to itself, where it could pass for a date.
    The file is the same in every language.
    """
    settings = [[f"Edition: {name}"]] if name else []
    settings += [[f"Option {option}: {value}"] for option, value in options.items()]
    file = io.StringIO()
    csv.writer(file, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC).writerows(
        [disarmed(cell) if isinstance(cell, str) else cell for cell in row]
        for row in (*settings, *lists_of(game).write(fields))
    )
    return f"\ufeff{file.getvalue()}".encode("utf-16-le")
