"""Both games on the built site, by real taps."""

import random
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import PHONE, PORTRAIT, offered, play, settle, tap
from tests.e2e.probes import (
    do,
    follow,
    play_inside,
    resources,
    saved_games,
    start_counting,
    touch_twice,
)
from tests.support import OPENING, link, scripted

HOSTILE = "<img src=x onerror=alert(1)>"
INSTANT = "?pace=instant"
EVERYONE = range(6)


@pytest.mark.stock_browser
@pytest.mark.parametrize("game", ["castles", "greed"])
def test_a_whole_game_with_a_reload(open_page, game):
    page = open_page(INSTANT)
    do(page, f"open:setup:{game}")
    page.get_by_label("Name in seat 1").press_sequentially(HOSTILE)
    do(page, "start")
    assert play(page, taps=3) in ("turn", "over")
    before = saved_games(page), offered(page), page.inner_text(".stage")

    page.reload()
    settle(page)
    assert (saved_games(page), offered(page), page.inner_text(".stage")) == before

    assert play(page) == "over"
    expect(page.locator("#result")).to_contain_text(HOSTILE)
    expect(page.locator("#winner")).to_contain_text("win")
    do(page, "open:menu")
    do(page, "open:log")
    expect(page.locator(".log")).to_contain_text(HOSTILE)
    assert page.locator("img").count() == 0


def test_a_seed_repeats_a_game_and_yet_another_tab_gets_another_id(open_page):
    games, seeded = [], random.getstate()
    for _ in range(2):
        random.setstate(seeded)
        page = open_page("?game=castles&seats=human,easy,easy&pace=instant")
        play(page, taps=4)
        games.append(saved_games(page))
    assert games[0] == games[1]
    tab = page.context.new_page()
    tab.goto(page.url.partition("?")[0] + "?game=greed")
    settle(tab)
    assert len(saved_games(tab)) == 2


def test_a_finger_chooses_between_routes_and_rotating_loses_nothing(open_page):
    match = scripted("greed", "roll dice:6,6", people=EVERYONE, dice=2)
    page = open_page(link(match), viewport=PORTRAIT, touch=True)
    page.locator('[data-do^="select:fork"]').first.tap()
    routes = page.locator("#dock [data-move]")
    expect(routes.nth(1)).to_be_visible()
    chosen = routes.last.get_attribute("data-move")
    page.set_viewport_size({"width": PORTRAIT[1], "height": PORTRAIT[0]})
    routes.last.tap()
    assert saved_games(page)[0][2] == chosen


def test_undo_survives_a_reload_and_stops_at_the_roll(open_page):
    moves = f"{OPENING} roll dice:4,4"
    page = open_page(INSTANT + link(scripted("castles", moves, people=EVERYONE)))
    tap(page, "plus")
    settle(page)
    page.reload()
    settle(page)
    do(page, "undo")
    assert saved_games(page) == [moves.split()]
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


@pytest.mark.parametrize("pace", ["", INSTANT])
def test_a_double_tap_is_one_move(open_page, pace):
    """The next player's Roll comes up just where End turn was."""
    match = scripted("greed", "roll dice:2 move:EE", people=EVERYONE)
    page = open_page(pace + link(match), viewport=PHONE, touch=True)
    end = page.locator('[data-move="end"]')
    for double_tap in (end.dblclick, partial(touch_twice, end)):
        double_tap()
        expect(page.locator("#prompt")).to_contain_text("Player 2’s turn:")
        assert saved_games(page) == [[*match.moves, "end"]]
        page.keyboard.press("u")


def test_pieces_walk_unless_motion_is_reduced(new_visitor):
    visitor = new_visitor(reduced_motion="reduce")
    visitor.context.add_init_script("""
        const animate = Element.prototype.animate;
        window.animated = [];
        Element.prototype.animate = function (...how) {
            animated.push(this.id);
            return animate.apply(this, how);
        };""")
    page = visitor.open(link(scripted("greed", "roll dice:6", people=EVERYONE)))
    for moves in (False, True):
        tap(page, "move:EEEEEE")
        settle(page)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate("animated") == ["piece-0"] * moves
        assert page.evaluate("document.getAnimations().length > 0") == moves
        do(page, "undo")
        page.emulate_media(reduced_motion="no-preference")


def test_a_bad_parameter_gets_a_sentence_and_the_start_screen(open_page):
    page = open_page("?game=greed&dice=%3Cb%3E")
    assert settle(page) == "menu"
    expect(page.get_by_role("alert")).to_have_text("The option dice must be 1 or 2, not <b>.")


def test_the_screen_is_kept_awake_during_play_and_storage_asked_to_last(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script("""
        window.locks = 0;
        const request = async () => (locks++, { released: false, release: async () => locks-- });
        Object.defineProperties(navigator, {
            wakeLock: { value: { request } },
            storage: { value: { persist: async () => (window.persisted = true) } },
            standalone: { value: false }, maxTouchPoints: { value: 5 },  // as on an iPad
        });""")
    page = visitor.open("?game=greed")
    page.wait_for_function("() => locks === 1 && window.persisted")
    do(page, "go:start-screen")
    page.wait_for_function("() => locks === 0")
    expect(page.locator("footer")).to_contain_text("Add to Home Screen")


@pytest.mark.stock_browser
def test_listeners_and_proxies_stay_flat_over_500_moves(open_page):
    page = open_page(INSTANT)
    start_counting(page)
    follow(page, link(scripted("castles")))
    play_inside(page, 60)
    before = resources(page)
    play_inside(page, 500)
    after = resources(page)
    assert after["listeners"] == before["listeners"]
    assert after["python_proxies"] <= before["python_proxies"] + 2  # a timer may be pending
    assert after["javascript_proxies"] <= before["javascript_proxies"] + 2
