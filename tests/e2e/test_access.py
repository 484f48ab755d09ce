"""Play by keyboard alone. axe-core sees every screen in test_layouts.py."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import settle
from tests.support import OPENING, link, scripted

FOCUS = """() => {
    const element = document.activeElement, style = getComputedStyle(element);
    return { move: element.dataset.move, id: element.id, shown: style.outlineStyle !== "none" };
}"""


@pytest.mark.parametrize(
    "way_in", ["play:castles", "play:greed skip-guide", "play:greed go:guide:greed"]
)
def test_a_whole_game_by_keyboard(open_page, way_in):
    page = open_page("?pace=instant")
    for action in way_in.split():
        while not page.evaluate(FOCUS)["id"].endswith(f"do-{action}"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    while settle(page) == "turn":
        assert page.evaluate(FOCUS)["shown"], "a redraw lost the focus"
        assert page.evaluate("document.activeElement.matches('[data-move], [data-choice]')")
        if random.random() < 0.3:
            page.keyboard.press("Shift+Tab")
        while not page.evaluate(FOCUS).get("move"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    assert page.evaluate(FOCUS)["id"] == "winner"
    expect(page.locator("#announcer")).to_contain_text(re.compile("won the game|shared the win"))


def test_the_board_can_be_explored_and_focus_is_kept(open_page):
    page = open_page("?game=greed")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Roll")).to_be_focused()
    page.get_by_role("button", name="a1, with you").focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="c1, with the Wooden Bow")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Wooden Bow: +1 in a duel, long range.")


def test_a_sheet_takes_the_focus_and_gives_it_back(open_page):
    page = open_page(link(scripted("castles", OPENING)))
    page.get_by_role("button", name="Menu").press("Enter")
    expect(page.get_by_role("dialog")).to_be_focused()
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.get_by_role("dialog", name="Settings")).to_be_focused()
    page.get_by_role("button", name="Dark").press("Enter")
    expect(page.get_by_role("button", name="Dark")).to_be_focused()
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
