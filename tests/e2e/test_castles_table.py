"""What only a browser shows of the Castles table: fingers, keys and contrast."""

from playwright.sync_api import expect

from tests.e2e.harness import axe_violations, saved_games, settle
from tests.e2e.probes import follow, rub_out_drawings
from tests.support import link, scripted
from tests.unit.test_castles_table import CHASING, EVERYONE, TWINS, rolls

PICKING = TWINS + rolls("6,6", "5,4", "3,3")


def position(moves):
    return link(scripted("castles", moves, EVERYONE))


def test_the_second_of_two_like_cards_leaves_when_it_is_chosen(new_visitor):
    page = new_visitor(touch=True).open("?pace=instant" + position(PICKING))
    for choose in (page.locator("#slot-1 button").tap, lambda: page.keyboard.press("2")):
        expect(page.locator(".taker")).to_have_count(0)
        choose()
        expect(page.locator("#slot-1 .taker")).to_be_visible()
        expect(page.locator('#slot-0 [data-move="take:plus"]')).to_be_visible()
        page.keyboard.press("u")


def test_a_double_tap_on_stop_does_not_roll_for_the_next_person(new_visitor):
    page = new_visitor(touch=True).open("?pace=instant" + position(CHASING))
    box = page.locator('[data-move="stop"]').bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settle(page)
    assert saved_games(page) == [f"{CHASING} stop".split()]


def test_axe_finds_nothing_at_any_moment(open_page):
    page = open_page("?pace=instant")
    rub_out_drawings(page)
    for moves in ("stop", "plus", "minus", "roll dice:1,1", "roll dice:6,6", "stop roll dice:1,1"):
        follow(page, position(f"{CHASING} {moves}"))
        assert axe_violations(page) == [], moves
    page.keyboard.press("c")
    expect(page.locator('[data-move="copy:2"]')).to_be_visible()
    assert axe_violations(page) == []
    follow(page, position(f"{PICKING} take:plus"))
    assert axe_violations(page) == []
