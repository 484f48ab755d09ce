"""Kits to print, what each must measure, and how to have any engine make the PDF of one."""

import json
from base64 import b64decode
from itertools import accumulate, pairwise, product
from math import ceil
from typing import NamedTuple

from pytest import approx

from game.app.workshop.printing.pages import PAPERS
from game.core.match import Match
from game.site.tools import STATIC
from game.ui.workshop.printing import HEIGHT, WIDTH
from tests.e2e.ruler import Sheet, reach, size_of
from tests.support import FIRST_FALL, link, scripted

_NAMES = (
    *("W" * 24, "蘭" * 24, "الأميرة ذات الشعر الطويل", "Шщжфыюм" * 3, "<b>Fox</b>", "@" * 11),
    *("きつねのお姫さま", "🦊 Fox 🐉", "Ελένη", "שועל", "Åse & Žofie", "राजकुमारी क्षिप्रा"),
)
_ICONS = list(json.loads((STATIC / "edition-icons.json").read_bytes()))
_FAMILIES = ("crest", "monster")
_CRESTS, _MONSTERS = (
    [f"{kind}-x{index}" for kind in kinds for index in range(len(_NAMES))]
    for kinds in (("princess", "castle"), ("defeat",))
)
LARGEST_DECK = {  # no stack has a card twice, which makes the rules' figure of them the longest
    "name": "蘭の城 Замок قلعة 🏰 " + "W" * 23,
    "stacks": [
        dict.fromkeys(cards, 1)
        for cards in (_CRESTS, _CRESTS[:12] + _MONSTERS, _CRESTS[12:] + _MONSTERS)
    ],
    "hand": {"plus": 1, "minus": 1, "copy": 1, "back": 1},
    "looks": {
        f"{family}-x{index}": {"title": name, "icon": _ICONS[2 * index + side]}
        for index, name in enumerate(_NAMES)
        for side, family in enumerate(_FAMILIES)
    },
}
_WOOD, _HILLS = ".####.#.#.####.", "..w....g....w.."
LARGEST_BOARD = {  # the Mask is off centre, so that its hill is clear of what is measured
    "name": "W" * 40,
    "board": [
        *("1.l.s.....s.l.2", *[_WOOD] * 3, _HILLS, *[_WOOD] * 2, "..g..M......g.."),
        *(*[_WOOD] * 2, _HILLS, *[_WOOD] * 3, "4.s.l.....l.s.3"),
    ],
}
SMALL_DECK = {
    "name": "Замок قلعة 蘭の城",
    "stacks": [{"princess-x1": 1}, {"castle-x2": 1}, {"defeat-x3": 1}],
    "hand": {"plus": 1},
    "looks": {key: LARGEST_DECK["looks"][key] for key in ("crest-x1", "crest-x2", "monster-x3")},
}
SMALL_BOARD = {
    "name": "Copse",
    "board": ["1lsls2", ".#..#.", ".g..g.", ".#.M#.", ".wggw.", ".w##w.", ".#..#.", "4slsl3"],
}
PATIENCE = 400  # seconds, for the largest kit on a busy machine
TRUE = 0.2  # millimetres, which is about two dots


class Deck(NamedTuple):
    match: Match
    cards: int
    choices: tuple[str, ...] = ()
    reading = 1 + 3  # pages of the aid and the rules

    @property
    def sheets(self):
        return 2 * ceil(self.cards / 8)

    def measured(self, pages):
        """Seen through the paper, each card has a back in the same place."""
        sizes, bars = [], []
        for front, reverse in zip(pages[::2], pages[1::2], strict=True):
            faces, backs = Sheet(front, 90), Sheet(reverse, -90)
            cards = sorted(faces.cards(), key=lambda card: _order(card[0]))
            mirrored = sorted(((-x, y) for x, y in backs.backs()), key=_order)
            assert [middle for middle, _ in cards] == [approx(one, abs=0.4) for one in mirrored]
            sizes += [size for _, size in cards]
            bars += faces.bar(), backs.bar()
        assert sizes == [approx((63, 88), abs=TRUE)] * self.cards
        widths, heights = zip(*sizes, strict=True)
        return {"card width": widths, "card height": heights, "bar": bars}


class Board(NamedTuple):
    match: Match
    tile: int
    columns: tuple[int, ...]  # of the parts, from the left
    rows: tuple[int, ...]
    choices: tuple[str, ...] = ()

    @property
    def reading(self):
        return 1 + (5 if self.match.game.edition.fields() else 7)

    @property
    def sheets(self):
        return len(self.columns) * len(self.rows) + (0 if "pieces:off" in self.choices else 2)

    def measured(self, pages):
        """Each part, along its outermost row and column of paths, which have no hills."""
        sheets, sides = [Sheet(page) for page in pages], []
        board = self.match.game.edition
        paths = {board.position[tile] for tile in board.tiles}
        parts = product(_ranges(self.rows), _ranges(self.columns))
        for sheet, (ys, xs) in zip(sheets, parts, strict=False):
            column = _outermost(xs, [x for x in xs if paths >= {(x, y) for y in ys}])
            row = _outermost(ys, [y for y in ys if paths >= {(x, y) for x in xs}])
            widths, heights = sheet.tiles(self.tile, len(xs), len(ys), column, row)
            assert widths == approx([self.tile] * (len(xs) - 2), abs=TRUE)
            assert heights == approx([self.tile] * (len(ys) - 2), abs=TRUE)
            sides += widths + heights
        return {"tile": sides, "bar": [sheet.bar() for sheet in sheets]}


def _outermost(part, lines):
    return part.index(lines[-1] if part.start else lines[0])


def _ranges(counts):
    return [range(*ends) for ends in pairwise(accumulate(counts, initial=0))]


def _order(place):
    return [round(length / 10) for length in place]


KITS = {
    "small deck": Deck(scripted("castles", edition=SMALL_DECK), 3 + 3),
    "standard deck": Deck(scripted("castles"), 36 + 3 * 2),
    "largest deck": Deck(scripted("castles", edition=LARGEST_DECK), 3 * 24 + 6 * 4, ("players:6",)),
    "small board": Board(scripted("greed", edition=SMALL_BOARD), 28, (6,), (8,), ("pieces:off",)),
    "standard board": Board(scripted("greed", **FIRST_FALL), 29, (6, 5), (6, 5)),
    "largest board": Board(
        scripted("greed", edition=LARGEST_BOARD, rounds=999, ending="first"), 28, (5, 5, 5), (8, 7)
    ),
}


def checked(kit, pages, paper):
    """What the pages to cut up measure. No page is blank, and none has ink near its edge."""
    for number, page in enumerate(pages, 1):
        assert size_of(page) == approx(PAPERS[paper], abs=0.3)
        assert (ink := reach(page)), f"Page {number} is blank."
        assert ink[0] < WIDTH / 2 + 0.6 and ink[1] < HEIGHT / 2 + 0.6, f"Page {number} overflows."
    lengths = kit.measured(pages[: kit.sheets])
    assert lengths["bar"] == approx([50] * kit.sheets, abs=TRUE)
    return lengths


# Follows a link, makes the choices, taps Download PDF, and takes the file from the downloads.
_DOWNLOAD = """async ([fragment, choices]) => {
    const control = action => document.querySelector(`[data-do="${action}"]`);
    const pause = () => new Promise(resume => setTimeout(resume, 20));
    while (!control("download-pdf")) await pause();
    if (location.hash !== fragment)
        await new Promise(done => { onhashchange = done; location.hash = fragment; });
    for (const choice of choices) control(`choose:${choice}`).click();
    let file;
    URL.createObjectURL = made => { file = made; };
    HTMLAnchorElement.prototype.click = () => {};
    control("download-pdf").click();
    while (document.querySelector(".print-download progress")) await pause();
    if (!file) throw Error(document.querySelector(".print-download").textContent);
    const reader = new FileReader();
    await new Promise(done => { reader.onload = done; reader.readAsDataURL(file); });
    return reader.result.split(",")[1];
}"""


def downloaded(browser, kit, *choices):
    """From a Playwright page or a Selenium driver that is at an address with `print=1`."""
    wanted = [link(kit.match), [*kit.choices, *choices]]
    if hasattr(browser, "evaluate"):
        return b64decode(browser.evaluate(_DOWNLOAD, wanted))
    browser.set_script_timeout(PATIENCE)
    browser.command_executor.client_config.timeout = PATIENCE
    return b64decode(browser.execute_script(f"return ({_DOWNLOAD})(arguments[0])", wanted))
