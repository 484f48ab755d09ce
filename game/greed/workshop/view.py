"""The editor's markup: the board with a button for every tile, the brushes, and the figures."""

from collections.abc import Mapping
from functools import cache, lru_cache

from game.core.language import tr, trc
from game.core.words import number
from game.greed.board import DIRECTIONS, FOREST, PATH, STARTS, tile_at
from game.greed.edition import NEEDED, SIDES
from game.greed.view.art import token
from game.greed.view.landscape import styled
from game.greed.workshop import edits
from game.greed.workshop.survey import LABELS, WEAPONS, Survey
from game.ui.art import stamp, symbol
from game.ui.markup import Html, group, h
from game.ui.widgets import button, emblem, field, icon, labelled, picture, toggle
from game.ui.workshop.editor import panel, stepper

_GROVE = ((0, 30, 32), (2, 70, 36), (1, 48, 64))  # each tree's kind and place
_DOTS = {"l": "#b9dcf0", "s": "#b9dcf0", "g": "#f7c844", "w": "#f7c844", "M": "#5d2796"}
_KEYS = {PATH: "P", FOREST: "F"}
_HINTS = {
    PATH: tr("Drag to lay a path. Tap a tile to clear it."),
    FOREST: tr("Drag to plant forest. Nobody can walk or see through it."),
    "M": tr("Tap a tile to put the Mask there, on a hilltop that ends the view."),
    "w": tr(
        "Tap a tile to put a weapon on a hilltop, which ends the view. Tap it again to take it."
    ),
    **dict.fromkeys("lsg", tr("Tap a tile to put a weapon there. Tap it again to take it away.")),
    **dict.fromkeys(STARTS, tr("Tap a tile to move this start there.")),
}
_ZOOMED_HINTS = _HINTS | {
    PATH: tr("Tap a tile to lay a path or to clear it. A finger’s drag moves the view."),
    FOREST: tr(
        "Tap to plant forest, which blocks walking and sight. A finger’s drag moves the view."
    ),
}


@cache
def symbols() -> Html:
    shapes = {
        "grove": [stamp(f"tree-{kind}", x, y, 62) for kind, x, y in _GROVE],
        "paving": styled(h("rect.stone", x=17, y=17, width=66, height=66, rx=18)),
        "hill": styled(h("path.crag", d="M-6 96L24 8l20 12L66 -6l40 102z")),
    }
    return group(symbol(name, "0 0 100 100", drawn) for name, drawn in shapes.items())


@cache
def _sign(letter: str, weapon: str = "") -> Html:
    """What stands for a letter, on the board and on its brush."""
    if letter in STARTS:
        return group(emblem(STARTS.index(letter)), h("i.count", data_count=letter))
    if letter in WEAPONS:
        hill = picture("hill") if letter in "wM" else None
        return group(hill, token(weapon or WEAPONS[letter][0]))
    return picture("grove" if letter == FOREST else "paving")


def board(
    survey: Survey, weapons: Mapping[str, str], brush: str, cursor: str, *, is_zoomed: bool
) -> Html:
    """`weapons` has the tile of each."""
    lying = {tile: weapon for weapon, tile in weapons.items()}
    flawed = {tile for flaw in survey.flaws for tile in flaw.places}
    cursor, size = cursor if cursor in survey.position else "a1", (survey.width, survey.height)
    tiles = (
        _tile(spot, size, survey.terrain[tile], lying.get(tile, ""), tile in flawed, tile == cursor)
        for tile, spot in survey.position.items()
    )
    plot = h(
        "div.terrain",
        _ground(survey),
        tiles,
        role="group",
        aria_label=tr("The board: move with the arrow keys, and paint with Enter"),
        data_strokes=brush in (PATH, FOREST) and "stroke",
        data_brush=brush,
        style=f"--columns:{survey.width};--rows:{survey.height}",
    )
    stroke = field(edits.Paint(""), id="stroke", hidden=True)
    return h("div.editor-board", plot, stroke, kind="zoomed" if is_zoomed else None)


def preview(survey: Survey, weapons: Mapping[str, str]) -> Html:
    lying = {tile: weapon for weapon, tile in weapons.items()}
    flawed = {tile for flaw in survey.flaws for tile in flaw.places}
    tiles = (
        h(
            "div.tile.motif",
            _sign(survey.terrain[tile], lying.get(tile, "")),
            data_flawed=tile in flawed,
        )
        for tile in survey.position
    )
    size = f"--columns:{survey.width};--rows:{survey.height}"
    return h(
        "div.terrain", _ground(survey), tiles, role="img", aria_label=tr("The board"), style=size
    )


def thumbnail(survey: Survey) -> Html:
    def dot(tile: str) -> Html:
        (x, y), letter = survey.position[tile], survey.terrain[tile]
        fill = _DOTS.get(letter) or f"var(--seat-{STARTS.index(letter)})"
        return h("circle", cx=x * 100 + 50, cy=y * 100 + 50, r=44, style=f"fill:{fill}")

    return _ground(survey, *(dot(tile) for tile in survey.tiles if survey.terrain[tile] != PATH))


def _ground(survey: Survey, *marks: Html) -> Html:
    def road(tile: str) -> str:
        x, y = survey.position[tile]
        east, south = (100 * (way in survey.neighbours[tile]) for way in "ES")
        return f"M{x * 100 + 50 + east} {y * 100 + 50}h-{east}v{south}"

    roads, width, height = "".join(map(road, survey.tiles)), survey.width * 100, survey.height * 100
    return h(
        "svg.ground",
        h("rect.grass", width=width, height=height),
        h("path.verge", d=roads, stroke_linejoin="round"),
        h("path.road", d=roads, stroke_linejoin="round"),
        marks,
        viewBox=f"0 0 {width} {height}",
        aria_hidden="true",
    )


@lru_cache(maxsize=1024)
def _tile(
    spot: tuple[int, int],
    size: tuple[int, int],
    letter: str,
    weapon: str,
    is_flawed: bool,
    is_cursor: bool,
) -> Html:
    (x, y), (width, height), tile = spot, size, tile_at(*spot)
    around = (
        tile_at(min(max(x + dx, 0), width - 1), min(max(y + dy, 0), height - 1))
        for dx, dy in DIRECTIONS.values()
    )
    name = tr("{label}: {value}", label=tile, value=LABELS[letter])
    if is_flawed:
        name = tr("{tile}: {terrain}, to be mended", tile=tile, terrain=LABELS[letter])
    return button(
        edits.Paint(tile),
        _sign(letter, weapon),
        id=f"cell-{tile}",
        kind="bare tile motif",
        aria_label=name,
        title=tile,
        tabindex=0 if is_cursor else -1,
        data_cell=tile,
        data_label=(tile[0] if y == 0 else "") + (tile[1:] if x == 0 else "") or None,
        data_arrows=" ".join(f"cell-{one}" for one in around),
        data_flawed=is_flawed,
        data_repeats=True,
    )


def brushes(survey: Survey, chosen: str, *, is_zoomed: bool) -> Html:
    zoom = toggle(
        edits.ZoomBoard(), is_zoomed, h("span.motif", icon("zoom")), h("small", tr("Zoom"))
    )
    every = (_brush(survey, letter, chosen) for letter in LABELS)
    return h("div.brushes", every, zoom, role="group", aria_label=tr("Brushes"))


def _brush(survey: Survey, letter: str, chosen: str) -> Html:
    placed, key = len(survey.tiles_of(letter)), _KEYS.get(letter, letter.upper())
    needed = NEEDED[letter][0] if letter in NEEDED else placed
    return toggle(
        edits.Brush(letter),
        letter == chosen,
        h("span.motif", _sign(letter)),
        h("small", LABELS[letter]),
        h("small.count", f" {number(placed)}/{number(needed)}") if placed != needed else None,
        id=f"brush-{key}",
        title=tr("{button} ({key})", button=LABELS[letter], key=key),
        aria_keyshortcuts=key,
        data_repeats=True,
    )


def shaping(survey: Survey, brush: str, *, is_symmetric: bool, is_zoomed: bool) -> Html:
    def side(name: str, less: edits.Resize, size: int) -> Html:
        more, may = edits.Resize(less.side, 1), (size > SIDES[0], size < SIDES[-1])
        return h("div.setting", h("span", name), stepper(name, number(size), less, more, may))

    switch = {
        edits.Symmetry("on"): trc("a setting", "On"),
        edits.Symmetry("off"): trc("a setting", "Off"),
    }
    chosen = edits.Symmetry("on" if is_symmetric else "off")
    return h(
        "div.part",
        h("p.aid", (_ZOOMED_HINTS if is_zoomed else _HINTS)[brush]),
        labelled(tr("Four-fold symmetry"), switch, chosen),
        side(tr("Columns"), edits.Resize("columns", -1), survey.width),
        side(tr("Rows"), edits.Resize("rows", -1), survey.height),
        button(edits.ClearBoard(), tr("Start again from forest")),
    )


def distances(survey: Survey) -> Html:
    steps = survey.steps
    columns = [[far for far in column if far is not None] for column in zip(*steps, strict=True)]
    # The fewest steps of each column, where not every seat has them.
    leads = [min(column) if len(set(column)) > 1 else None for column in columns]

    def cell(far: int | None, lead: int | None) -> Html:
        if far is None:
            return h("td", "–")
        return h("td", h("mark", number(far)) if far == lead else number(far))

    head = h(
        "tr",
        h("th", trc("a seat’s first tile", "Start")),
        (h("th", LABELS[letter]) for letter in WEAPONS),
    )
    rows = (
        h("tr", h("th", emblem(seat), number(seat + 1), scope="row"), map(cell, row, leads))
        for seat, row in enumerate(steps)
    )
    if any(None in row for row in steps):
        verdict = tr("A dash means that no path leads there yet.")
    elif all(row == steps[0] for row in steps):
        verdict = tr("Every seat has equally far to go.")
    else:
        verdict = tr("The seats differ: a ring marks who is nearest.")
    table = h("table.steps", h("thead", head), h("tbody", rows))
    return panel(tr("Steps to the nearest weapon"), table, h("p.aid", verdict))
