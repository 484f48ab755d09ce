"""A person's table as a spreadsheet shows it, with each column's role above it."""

from game.app.workshop.lists import Import
from game.core.language import tr
from game.core.words import number
from game.ui.actions import Action
from game.ui.markup import Html, h, kinds
from game.ui.widgets import scrolling, select, sentence, text_field
from game.ui.workshop.lists import Cell, Row

LONGEST = 120  # of what is shown of a cell, and of what can be typed into one
MOST_CELLS = 3000  # that are drawn, beside the lines that can be mended


class SetRole(Action):
    column: int
    role: str


class Mend(Action):
    row: int
    column: int
    text: str


def doubts(found: Import) -> Html:
    """A tap on one leads to its place in the grid."""
    rows = enumerate(found.table.rows)
    ids: dict[int | Cell, str] = {n: f"role-{n}" for n in range(len(found.table.roles))}
    ids |= {cell: f"mend-{index}-{n}" for index, row in rows for n, cell in enumerate(row)}
    items = (
        h("li", h("label", sentence(text), **{"for": ids[place]}))
        for text, place in found.doubts().items()
    )
    return h("ul.doubts", items, aria_live="polite")


def grid(found: Import) -> Html:
    """A column with nothing in it is left out."""
    table = found.table
    doubted = {cell for cells in found.reading.doubts.values() for cell in cells}
    open_ = doubted.union(found.mended, *found.reading.notes.values())
    passed, around = ({row[0] for row in rows} for rows in (found.reading.passed, table.around))
    shown = [n for n, role in enumerate(table.roles) if role or any(r[n].text for r in table.body)]

    def contents(index: int, column: int, cell: Cell) -> Html:
        if cell not in open_:
            return h("bdi", cell.text[:LONGEST], " ")
        return text_field(
            Mend(index, column, cell.text[:LONGEST]),
            f"mend-{index}-{column}",
            LONGEST,
            size=min(len(cell.text), 30) + 1,
            dir="auto",
            autocapitalize="off",
            aria_label=tr("Line {line}, column {column}", line=cell.line, column=column + 1),
            aria_invalid=cell in doubted and "true",
        )

    def line(index: int, row: Row) -> Html:
        if row[0] in around:
            filled = (
                contents(index, n, cell) for n, cell in enumerate(row) if cell.text or cell in open_
            )
            cells = [h("td.around", filled, colspan=max(len(shown), 1))]
        else:
            cells = [
                h("td", contents(index, n, row[n]), kind=kinds(passed=not table.roles[n]))
                for n in shown
            ]
        flags = kinds(passed=row[0] in passed, heads=row is table.header)
        return h("tr", h("th", number(row[0].line), scope="row"), cells, kind=flags)

    head = h("tr", h("td"), (h("th", _roles(found, column)) for column in shown))
    most = MOST_CELLS // max(len(shown), 1)
    body = [line(n, row) for n, row in enumerate(table.rows) if n < most or open_ & {*row}]
    more = len(table.rows) - len(body)
    unshown = tr("More lines are read, but not shown: {number}.", number=more)
    foot = h("p.aid", unshown) if more else None
    return scrolling(
        "div.grid", tr("Your table"), h("table", h("thead", head), h("tbody", body)), foot
    )


def _roles(found: Import, column: int) -> Html:
    choice = select(
        {**found.lists.roles, "": tr("Not used")},
        found.table.roles[column],
        id=f"role-{column}",
        data_field=str(SetRole(column, "")).removesuffix(":"),
        aria_invalid=column in found.table.guessed and "true",
    )
    # Translators: the label of a choice among “Stack”, “Card”, “Count” and so on.
    label = tr("Column {column} is taken for", column=column + 1)
    return h("label", h("span.sr-only", label), choice)
