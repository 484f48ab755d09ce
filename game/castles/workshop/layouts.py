"""Lays a card list out as a table, and proposes what each of its columns holds.

Headings are read in English, and failing that in the page's own words.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from game.castles.deck import BACK_COLOURS
from game.core.fields import whole_number
from game.core.language import tr, trc
from game.ui.workshop.lists import Cell, Lines, Row, Table, separators, split, texts

PILES = ("stack 1", "stack 2", "stack 3", "hand")
_ALIASES = dict(zip((*BACK_COLOURS, "i", "ii", "iii"), PILES[:3] * 2, strict=True))
_HEADINGS = {
    "stack": "(stack|pile|deck)( no| number)?",
    "card": "cards?|(card )?(name|title)|card id|crest|monster|crest (or )?monster",
    "kind": "(card )?(kind|type)",
    "count": "((card )?count|copies|quantity|qty|amount)( in deck)?|how many"
    "|(number|no) of (cards|copies)",
    "points": "(victory )?points?|pts|vps?|value|score",
    "colour": "colou?r",
    "icon": "icon|picture",
    "look id": "look id",
}
ROLES = {
    # Translators: the headings of a list’s columns must all differ, and have no comma.
    "stack": tr("Stack"),
    "card": tr("Card"),
    "kind": trc("of a card", "Kind"),
    "count": trc("how many of a card", "Count"),
    "points": tr("Points"),
    "colour": tr("Colour"),
    "icon": tr("Icon"),
    "look id": tr("Look id"),
    # Under a pile stand its cards; or their counts, if another column has the cards.
    **{f"stack {n}": tr("In stack {stack}", stack=n) for n in (1, 2, 3)},
    "hand": tr("In hand"),
}

Entry = dict[str, Cell]  # what a row says of one card, by role; and its "pile", if a role names it


def _words(text: str) -> str:
    """Without a remark in brackets."""
    plain = unicodedata.normalize("NFKC", text[:99]).lower().partition("(")[0]
    return " ".join(re.findall(r"[^\W_]+", plain))


_ROLES_CALLED = {_words(label): role for role, label in ROLES.items()}
_PILES_CALLED = {
    **{_words(ROLES[pile]): pile for pile in PILES},
    **{_words(tr("Stack {number}", number=n)): f"stack {n}" for n in (1, 2, 3)},
    _words(tr("Hand")): "hand",
}


def number_in(text: str) -> int | None:
    """A whole one, in any of a spreadsheet's notations that has but one meaning."""
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
    text = "".join(str(unicodedata.decimal(letter, letter)) for letter in text)  # of any script
    is_number = re.fullmatch(r"[-+]?[0-9]{1,9}([.,]0{1,2}|(\.[0-9]+)?[eE]\+?0?[0-9])?", text)
    return whole_number(float(text.replace(",", "."))) if is_number else None


def pile_of(text: str) -> str:
    """One of PILES, or nothing."""
    if number := number_in(text):
        return f"stack {number}" if f"stack {number}" in PILES else ""
    name = re.sub("^(in )?(stack|pile|deck)? ?| (stack|pile|deck|backs?)$", "", _words(text))
    if re.fullmatch("(starting )?hand|starting potions", name):
        return "hand"
    if f"stack {name}" in PILES:
        return f"stack {name}"
    return _ALIASES.get(name) or _PILES_CALLED.get(_words(text), "")


def role_of(heading: str) -> str:
    words = _words(heading)
    known = (role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words))
    role = next(known, "" if words[:1].isdigit() else pile_of(words))
    return role or _ROLES_CALLED.get(words, "")


def is_header(row: Row) -> bool:
    """One that is repeated, or has a second line."""
    return len(texts(row)) > 1 and all(map(role_of, texts(row)))


def has_card_column(roles: list[str]) -> bool:
    """Then each line is one card. Otherwise cards stand side by side, and roles repeat."""
    return "card" in roles or "kind" in roles


def is_serial(cells: Iterable[str]) -> bool:
    """Whether their numbers only rise, or count up from 1 again and again."""
    numbers = list(filter(None, map(number_in, cells)))
    is_counting = all(other in (1, one + 1) for one, other in pairwise([0, *numbers]))
    is_rising = all(one < other for one, other in pairwise(numbers))
    return len(numbers) > 2 and max(numbers) > 1 and (is_rising or is_counting)


def lay_out(lines: Lines) -> Table:
    aligned = [(number, re.sub(" {2,}", "\t", text.lstrip())) for number, text in lines]
    ways = [(lines, mark) for mark in separators(lines)]
    for way in (*ways, (aligned, "\t")):
        for index, row in enumerate(rows := list(split(*way))):
            roles = [role for role in map(role_of, texts(row)) if role]
            if roles[1:] and (has_card_column(roles) or len({*roles} & {*PILES}) > 1):
                return _with_roles(Table(rows, range(index + 1, len(rows)), has_header=True))
    rows = list(_plain_text(lines))
    if any(role_of(row[0].text) in PILES for row in rows):
        table = Table(rows, range(0, len(rows)))
        table.roles = ["card"]
        return table
    # Headings that we do not know stand above the first line with a number.
    rows = list(split(*ways[0]))
    first = next((n for n, row in enumerate(rows) if any(map(number_in, texts(row)))), 0)
    has_header = first > 0 and len(rows[first - 1]) > 1
    return _with_roles(Table(rows, range(first, len(rows)), has_header=has_header))


def _plain_text(lines: Lines) -> Iterator[Row]:
    """A row for each line, and for each card in a line such as "Stack 1: Plus, 2 Minus"."""
    for number, text in lines:
        heading, _, rest = text.partition(":")
        parts = [heading, *re.split("[,;]", rest)] if role_of(heading) in PILES else [text]
        for part in filter(None, (" ".join(part.strip(' \t;,|"').split()) for part in parts)):
            yield [Cell(number, part)]


def _with_roles(table: Table) -> Table:
    """By the headings. What those leave open goes by the contents, as a guess."""
    headings = [_words(cell.text) for cell in table.header] or [""] * len(table.roles)
    roles = table.roles = list(map(role_of, headings))
    rows = [row for row in table.body if not is_header(row)]

    def mostly(fits: Callable[[str], object]) -> list[int]:
        """Of the columns that are still free."""
        free = (n for n, role in enumerate(roles) if not role and n not in table.guessed)
        found = ((n, texts([row[n] for row in rows])) for n in free)
        return [n for n, cells in found if 2 * sum(map(bool, map(fits, cells))) > len(cells)]

    def guess(columns: list[int], role: str) -> None:
        for column in columns[:1]:
            roles[column] = role
            table.guessed.add(column)

    if {*roles} & {*PILES} and not has_card_column(roles):  # each stack has a column of cards
        for column in mostly(number_in):
            roles[column] = "" if headings[column] else "count"
        return table
    has_counts = "count" in roles
    for column, role in enumerate(roles):
        is_cost = has_counts and headings[column] in BACK_COLOURS
        if is_cost or (role and role in roles[:column]):
            guess([column], "")
    if "card" not in roles:
        guess(mostly(lambda text: number_in(text) is None and not pile_of(text)), "card")
    if {*roles} & {*PILES[:-1]}:  # each stack has a column of counts, and any other is their sum
        if "count" in roles and "stack" not in roles:
            roles[column := roles.index("count")] = ""
            if not _is_sum(table, column):
                table.guessed.add(column)
        return table
    if "stack" not in roles:
        guess(mostly(pile_of), "stack")
    for column in mostly(number_in):
        if "count" not in roles:
            guess([column], "" if is_serial(row[column].text for row in table.body) else "count")
            if roles[column] and headings[column] in ("number", "num"):
                table.guessed.remove(column)
    return table


def _is_sum(table: Table, column: int) -> bool:
    """Of the stacks' counts."""
    parts = [n for n, role in enumerate(table.roles) if role in PILES[:-1]]
    rows = ([number_in(cell.text) or 0 for cell in row] for row in table.body)
    return all(row[column] == sum(row[n] for n in parts) for row in rows)


def entries(row: Row, roles: list[str]) -> Iterator[Entry]:
    cells = [(role, cell) for role, cell in zip(roles, row, strict=True) if role]
    if has_card_column(roles):
        entry = dict(cells)
        piles = [pile for pile in PILES if pile in entry]
        if not piles or any(cell.text for role, cell in cells if role in ("stack", "count")):
            yield entry
        for pile in piles:
            if entry[pile].text.strip("-–—"):
                yield entry | {"pile": Cell(0, pile), "count": entry[pile]}
        return
    entry = {}
    for role, cell in cells:  # cards stand side by side, and the next begins where a role recurs
        part = {"pile": Cell(0, role), "card": cell} if role in PILES else {role: cell}
        if entry.keys() & part:
            yield entry
            entry = {}
        entry |= part
    yield entry
