"""Keys, late taps and focus at the table, and a deal in a real browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import PHONE, saved_games, settle, tap
from tests.e2e.probes import do, follow
from tests.support import OPENING, link, scripted

FORMATS = Path(__file__).parents[1] / "formats"
RING = "() => getComputedStyle(document.activeElement).outline"


def test_keys_play_undo_and_hint_and_the_focus_shows_on_a_hinted_move(open_page):
    moves = f"{OPENING} roll dice:1,2"
    page = open_page("?pace=instant" + link(scripted("castles", moves, people=range(3))))
    page.keyboard.press("p")
    settle(page)
    assert "plus" in saved_games(page)[0]
    page.keyboard.press("u")
    assert saved_games(page) == [moves.split()]

    page.keyboard.press("Tab")
    page.keyboard.press("h")
    hinted = page.locator("#dock [data-marked]").first
    hinted.wait_for()
    unfocused = page.locator('[data-do="hint"]')
    unfocused.focus()
    ring, mark = page.evaluate(RING), hinted.evaluate("one => getComputedStyle(one).outline")
    hinted.focus()
    assert page.evaluate(RING) == ring != mark

    do(page, "open:menu")
    do(page, "open:settings")
    do(page, "set:keys:off")
    do(page, "close")
    page.keyboard.press("s")
    assert saved_games(page) == [moves.split()]


def test_skip_ahead_keeps_its_place_so_a_late_tap_plays_nothing(open_page):
    page = open_page(viewport=PHONE, touch=True)
    for match in (
        scripted("castles", f"{OPENING} roll dice:6,6"),
        scripted("greed", "roll dice:2 move:EE"),
    ):
        follow(page, link(match))
        settle(page)
        tap(page, "stop" if match.game.id == "castles" else "end")
        box = page.locator('[data-do="skip"]').bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.touchscreen.tap(*point)
        assert settle(page) == "turn"
        before = saved_games(page)
        page.wait_for_timeout(900)  # past any guard against double taps
        page.touchscreen.tap(*point)
        assert page.locator('[data-do="skip"]').bounding_box() == pytest.approx(
            box, abs=1
        )  # pressed
        assert saved_games(page) == before


def test_todays_deal_is_the_readers_date_and_the_same_luck_as_anywhere(new_visitor):
    visitor = new_visitor(timezone_id="Pacific/Auckland")
    visitor.context.clock.install(time="2026-12-24T20:00:00Z")
    page = visitor.open("?game=castles&deal=today&pace=instant")
    expect(page.locator("#notice")).to_contain_text("first try counts")
    tap(page, "roll")
    settle(page)
    sample = json.loads((FORMATS / "deal-1-castles.json").read_bytes())
    assert saved_games(page) == [sample["moves"][:5]]
