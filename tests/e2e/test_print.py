"""Print and play, on paper: the page is printed to PDF with backgrounds off, and measured."""

import re

import pytest
from playwright.sync_api import expect

from game.app.workshop.printing.screen import PAPERS
from game.ui.workshop.printing import HEIGHT, WIDTH
from tests.e2e.harness import axe_violations
from tests.e2e.pdf import Box, read_pages
from tests.e2e.probes import do, follow, layout_faults
from tests.support import FIRST_FALL, link, scripted

MARGIN = 9.5  # millimetres; a home printer needs a quarter of an inch
NAMES = ("W" * 24, "蘭" * 24, "الأميرة ذات الشعر الطويل", "Шщжфыюм" * 3, "<b>Fox</b>", "@" * 11)
LONG_DECK = {
    "name": "蘭W" * 20,
    "stacks": [
        {f"{kind}-x{index}": 4 for index in range(len(NAMES))}
        for kind in ("princess", "castle", "defeat")
    ],
    "hand": {"plus": 1, "minus": 1, "copy": 1, "back": 1},
    "looks": {
        f"{family}-x{index}": {"title": name}
        for index, name in enumerate(NAMES)
        for family in ("crest", "monster")
    },
}
_WOOD = ".######.######."
LARGE_BOARD = {
    "name": "W" * 40,
    "board": [
        *("1.l.s..g..l.s.2", *[_WOOD] * 3, "w.............w", *[_WOOD] * 2, "g......M......g"),
        *(*[_WOOD] * 2, "w.............w", *[_WOOD] * 3, "4.s.l..g..s.l.3"),
    ],
}
# Lettering that leaves its card or its page, and a label that runs into the next.
STRAYING = """() => [
    ...[...document.querySelectorAll("symbol[id^=printed-] text")].filter(text => {
        const { x, width } = text.getBBox();
        return !width || x < 4 || x + width > 96;
    }),
    ...[...document.querySelectorAll(".print-leaf text")].filter(text => {
        const inner = text.getBoundingClientRect();
        const outer = text.closest(".print-leaf > svg").getBoundingClientRect();
        return inner.left < outer.left - 1 || inner.right > outer.right + 1;
    }),
    ...[...document.querySelectorAll(".print-leaf > svg > g > g > :last-child > :first-child")]
        .filter(label => label.getBBox().width > label.nextSibling.getBBox().x),
].map(text => text.textContent)"""
ALL_DRAWN = """() => [...document.querySelectorAll("use")]
    .every(use => document.getElementById(use.getAttribute("href").slice(1)))"""


def printed(page, paper):
    """The pages to cut up, and those to read. None is blank, and nothing is at an edge."""
    do(page, f"choose:paper:{paper}")
    page.wait_for_function(ALL_DRAWN)
    assert page.evaluate(STRAYING) == []
    pages = read_pages(page.pdf(prefer_css_page_size=True), widest_crop=WIDTH - 10)
    count, (width, height) = page.locator(".print-leaf").count(), PAPERS[paper]
    for number, one in enumerate(pages):
        assert one.size == pytest.approx((width, height), abs=0.3)
        assert len(one.text) > 30, f"Page {number + 1} is blank."
        is_sheet = number < count
        assert bool(re.search(r"50\s*mm", one.text)) == is_sheet
        x, y = ((width - WIDTH) / 2 - 0.3, (height - HEIGHT) / 2 - 0.3) if is_sheet else (0, 0)
        x, y = max(x, MARGIN), max(y, MARGIN)
        room = Box(x, y, width - x, height - y)
        assert [mark for mark in one.inked if mark.box.within(room) != mark.box] == [], number
    if page.locator("#print-rules").count():
        assert "The full rules" in pages[count + 1].text, "The aid takes more than a page."
    else:
        assert len(pages) == count + 1
    return pages[:count], pages[count:]


def check_cards(sheets, count):
    """They lie on their sides. Seen through the paper, each has a back in the same place."""
    found = 0
    for front, reverse in zip(sheets[::2], sheets[1::2], strict=True):
        faces, backs = front.rectangles(88, 63), reverse.rectangles(88, 63)
        mirrored = [length for back in backs for length in (reverse.size[0] - back.right, back.top)]
        places = [length for face in faces for length in (face.left, face.top)]
        assert places == pytest.approx(mirrored, abs=0.4)
        found += len(faces)
    assert found == count


def check_board(page, sheets, board):
    size = int(re.search(r"tiles of (\d+) mm", page.locator("#print-board").inner_text())[1])
    assert size >= 25
    parts = [sheet for sheet in sheets if re.search(r"Board\s*\d", sheet.text)]
    assert sum(len(part.rectangles(size, size)) for part in parts) == len(board.tiles)


def check_is_black_and_white(sheets):
    assert {mark.colour for one in sheets for mark in one.marks if len({*mark.colour}) > 1} == set()
    solids = [mark for one in sheets for mark in one.inked if mark.is_rectangle and mark.is_filled]
    assert [mark for mark in solids if min(mark.box.size) > 5] == []


def test_cards_are_whole_and_true_to_size(open_page):
    page = open_page("?game=castles&print=1", scheme="dark")
    for paper in PAPERS:
        sheets, reading = printed(page, paper)
        check_cards(sheets, 36 + 3 * 2)
        assert "C24" in "".join(one.text for one in reading)
    page.evaluate("window.print = () => { document.body.dataset.printed = 'yes' }; 0")
    page.get_by_role("button", name="Print, or save").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "yes")
    assert axe_violations(page) == []

    follow(page, link(scripted("castles", edition=LONG_DECK)))
    expect(page.locator(".print-choices h2")).to_contain_text(LONG_DECK["name"])
    do(page, "choose:players:6")
    check_cards(printed(page, "A4")[0], 3 * 24 + 6 * 4)
    do(page, "choose:ink:lines")
    sheets, reading = printed(page, "Letter")
    check_cards(sheets, 3 * 24 + 6 * 4)
    check_is_black_and_white(sheets + reading)
    check_fits(page)


def test_a_board_is_whole_and_its_tiles_are_large_enough(open_page):
    match = scripted("greed", **FIRST_FALL)
    page = open_page("?print=1" + link(match))
    do(page, "choose:ink:lines")
    sheets, reading = printed(page, "A4")
    check_board(page, sheets, match.game.edition)
    check_is_black_and_white(sheets + reading)
    do(page, "choose:ink:colour")
    do(page, "choose:Rules:off")
    check_board(page, printed(page, "Letter")[0], match.game.edition)
    assert axe_violations(page) == []

    match = scripted("greed", edition=LARGE_BOARD, rounds=999, ending="first")
    follow(page, link(match))
    expect(page.locator(".print-choices h2")).to_contain_text(LARGE_BOARD["name"])
    check_fits(page)
    do(page, "choose:Rules:off")
    check_board(page, printed(page, "A4")[0], match.game.edition)
    do(page, "choose:ink:lines")
    check_board(page, printed(page, "Letter")[0], match.game.edition)


def check_fits(page):
    for size in ((320, 480), (568, 320), (820, 1180), (1180, 820)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert layout_faults(page, least=30, least_tile=0) == [], size
