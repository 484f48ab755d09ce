"""The shelf and the editors in a browser: by finger and by key."""

import json
from itertools import product

from playwright.sync_api import expect

from tests.e2e.harness import PHONE
from tests.e2e.probes import do
from tests.e2e.scenes import open_shelf
from tests.workshop import KEY


def stored_board(page):
    return json.loads(page.evaluate(f"localStorage['{KEY}board']"))["edition"]["board"]


def test_a_name_that_has_the_cursor_follows_another_tab(open_page):
    page = open_page()
    open_shelf(page)
    do(page, "go:editing:board")
    page.fill("#edition-name", "Alpha")
    page.evaluate("document.hasFocus = () => false")  # Playwright keeps every tab in front
    other = page.context.new_page()
    other.goto(page.url.partition("#")[0] + "credits.html")
    rename = "name => localStorage[name] = localStorage[name].replace('Alpha', 'Beta')"
    other.evaluate(rename, f"{KEY}board")
    expect(page.locator("#edition-name")).to_have_value("Beta")


def test_a_list_is_typed_and_mended_without_losing_the_keyboard(open_page):
    page = open_page()
    open_shelf(page)
    do(page, "open:import-edition:castles")
    page.click("#pasted")
    page.keyboard.type(text := ",Stack,Card,Count\n,1,Plus,x")  # a lone comma is refused
    expect(page.locator("#pasted")).to_have_value(text)
    page.click(".doubts label")
    page.keyboard.press("End")
    page.keyboard.type("12")
    expect(page.get_by_role("img", name="12 × Plus Potion")).to_be_visible()
    expect(page.locator(".grid [aria-invalid]")).to_have_count(0)


def test_a_large_board_is_painted_on_a_phone_by_finger_and_by_key(open_page):
    page = open_page("?pace=instant", viewport=PHONE, touch=True)
    open_shelf(page)
    do(page, "go:editing:board")
    before, finger = stored_board(page), page.context.new_cdp_session(page)

    def drag(*tiles):
        boxes = [page.locator(f"#cell-{tile}").bounding_box() for tile in tiles]
        first, *rest = ({"x": box["x"] + 9, "y": box["y"] + 9} for box in boxes)
        for kind, point in (("touchStart", first), *product(["touchMove"], rest)):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        expect(page.locator("[data-wet]")).to_have_count(5)
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator("[data-wet]")).to_have_count(0)

    drag("a1", "a2", "d2")
    assert stored_board(page)[:2] == [before[0], "...." + "#" * 11]
    page.keyboard.press("Control+z")
    assert stored_board(page) == before
    for redo in ("Control+Shift+Z", "Control+y"):
        page.keyboard.press(redo)
        assert stored_board(page) != before
        page.keyboard.press("Control+z")

    page.locator("#cell-a1").focus()
    for key in ("m", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="b2: Mask")).to_be_focused()

    do(page, "zoom-board")
    page.locator("#cell-o15").tap()
    assert stored_board(page)[-1][-1] == "M"
    assert page.locator("#cell-o15").bounding_box()["width"] >= 44
