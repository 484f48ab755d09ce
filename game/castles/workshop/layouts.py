"""Finds the entries of a card list, in each of the ways that people lay one out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.castles.deck import BACK_COLOURS
from game.castles.edition import STACKS
from game.core.errors import Refusal
from game.core.fields import whole_number
from game.core.words import quoted
from game.ui.workshop.lists import SEPARATORS, Line, lines_of

PILES = (*(f"stack {number}" for number in range(1, STACKS + 1)), "hand")
_BY_BACKS = dict(zip(BACK_COLOURS, PILES, strict=False))
NO_HEADER = (
    "The card list needs a header such as `Stack, Card, Count`, "
    "or a line such as `Stack 1` above the cards of each stack."
)
_HEADINGS = {
    "stack": "stack|pile|deck|(stack|pile|deck) (no|number)",
    "kind": "(card )?(kind|type)",
    "card": "cards?|(card )?(name|title)|card id|crest|monster|crest (or )?monster",
    "copies": "count|copies|quantity|qty|amount|how many|number( of (cards|copies))?|card count",
    "points": "points?|value|score",
    "colour": "colou?r",
    "icon": "icon|picture",
}
_COUNTED = (
    r"(?P<count>\d+) ?[x×*]? (?P<card>.+)",
    r"(?P<card>.+?)(?: [x×*] ?| ?[:;,|=] ?| [-–—] | \()(?P<count>\d+)\)?",
    r"(?P<card>.+ (?:princess|castle|defeat|monster|potion)|\S+) (?P<count>\d+)",
)


class Entry(NamedTuple):
    """As it was written."""

    line: int
    stack: str = ""
    card: str = ""
    copies: str | None = None  # None where each card has a line of its own
    kind: str = ""
    points: str = ""
    colour: str = ""
    icon: str = ""


def number_in(text: str) -> int | None:
    """A whole one, in any of a spreadsheet's notations that has but one meaning."""
    text = re.sub("[−–]", "-", text)
    is_number = re.fullmatch(r"[-+]?[0-9]{1,9}([.,]0{1,2}|(\.[0-9]+)?[eE]\+?0?[0-9])?", text)
    return whole_number(float(text.replace(",", "."))) if is_number else None


def pile_of(text: str) -> str | None:
    """One of PILES."""
    words = _words(text)
    number = number_in(re.sub(r"(?i)^(stack|pile|deck)[ _#-]*|:$", "", text.strip(" #*=")))
    if number in range(1, STACKS + 1):
        return f"stack {number}"
    if colour := re.fullmatch(f"({'|'.join(_BY_BACKS)})( (stack|pile|deck|backs?))?", words):
        return _BY_BACKS[colour[1]]
    return "hand" if re.fullmatch("(starting )?hand|starting potions", words) else None


def entries_of(text: str) -> Iterator[Entry]:
    aligned = re.sub("(?m)^ +", "", text)
    tables = [lines_of(text, separator) for separator in SEPARATORS]
    tables.append(lines_of(re.sub(" {2,}", "\t", aligned), "\t"))
    for lines in tables:
        for index, line in enumerate(lines):
            columns = list(map(_column, line.cells))
            has_cards = "card" in columns or "kind" in columns
            piles = len({*columns} & {*PILES})
            if piles >= STACKS or (has_cards and (piles or {"stack", "copies"} & {*columns})):
                return _under(line, lines[index + 1 :])
    return _under_headings(text)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _column(heading: str) -> str | None:
    words = _words(re.sub(r"^([^(]*)\(.*\)", r"\1", heading))  # without a remark in brackets
    known = (name for name, pattern in _HEADINGS.items() if re.fullmatch(pattern, words))
    return next(known, None) or (None if words[:1].isdigit() else pile_of(words))


def _under(header: Line, lines: list[Line]) -> Iterator[Entry]:
    columns = list(map(_column, header.cells))
    for index, name in enumerate(columns):
        if name and name in columns[:index]:
            both = f"{quoted(header.cells[columns.index(name)])} and {quoted(header.cells[index])}"
            raise Refusal(f"Line {header.number} has two columns that mean the same: {both}.")
    piles = [pile for pile in PILES if pile in columns]
    named = [name for name in _HEADINGS if name in columns]
    if not piles and "stack" not in named:
        raise Refusal(f"The header in line {header.number} needs a column `Stack`.")
    for number, cells in lines:
        if _is_aside(cells) or list(map(_column, cells)) == columns:
            continue
        if any(cells[len(columns) :]):
            raise Refusal(f"Line {number} has more cells than the header in line {header.number}.")
        row = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
        entry = Entry(number, **{name: row.get(name, "") for name in named})
        if not piles:
            _check_count(entry, header, columns, cells)
            yield entry
        elif "card" in named or "kind" in named:  # a column of counts for each stack
            for pile in piles:
                yield entry._replace(stack=pile, copies=row.get(pile, "").strip("-–—") or "0")
        else:  # a column of cards for each stack
            yield from (_counted(number, pile, row[pile]) for pile in piles if row.get(pile))


def _check_count(entry: Entry, header: Line, columns: list[str | None], cells: list[str]) -> None:
    """Numbers under a heading that we do not know may be the counts."""
    for heading, name, cell in zip(header.cells, columns, cells, strict=False):
        if entry.copies is None and cell.isdigit() and heading and not name:
            raise Refusal(
                f"The column {quoted(heading)} holds numbers: if they say how many there are of "
                "each card, call it `Count`, and otherwise take it out."
            )


def _is_aside(cells: list[str]) -> bool:
    """A total, a comment, or the rule under a header."""
    first = next(filter(None, cells))
    is_rule = not re.search(r"[^-=:+`\s]", "".join(cells))
    return is_rule or bool(re.match(r"(?i)# |(sub|grand )?totals?\b[\s\d:]*(cards)?$", first))


def _under_headings(text: str) -> Iterator[Entry]:
    pile = None
    for number, line in enumerate(text.split("\n"), 1):
        line = " ".join(line.strip(" \t;,|").split())
        heading, _, rest = re.sub(r"\(\d+ cards?\)", "", line, flags=re.I).partition(":")
        if (named := _column(heading)) and named in PILES:
            pile = named
            yield from (
                _counted(number, pile, one) for one in re.split("[,;]", rest) if one.strip()
            )
        elif pile and line and not _is_aside([line]):
            yield _counted(number, pile, re.sub("^[-*•] ", "", line))
        elif re.match(r"(?i)[-*• ]*\d+ ?[x×] \w", line):
            raise Refusal(f"Line {number} has a card, but no line such as `Stack 1` is above it.")
    if not pile:
        raise Refusal(NO_HEADER)


def _counted(number: int, pile: str, text: str) -> Entry:
    """From "2 x Rose Princess", "Rose Princess, 2" and the like."""
    text = text.strip()
    for pattern in _COUNTED:
        if len(text) < 99 and (found := re.fullmatch(pattern, text, re.I)):
            return Entry(number, pile, found["card"], found["count"])
    return Entry(number, pile, text)
