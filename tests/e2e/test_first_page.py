"""The start screen that the build has drawn, while Python is still on its way."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import LANDSCAPE, PHONE, axe_violations, saved_games, settle, wait_for
from tests.e2e.probes import do
from tests.support import FIRST_FALL, OPENING, link, scripted

BOXES = """() => Object.fromEntries(
    [...document.querySelectorAll("#menu h1, .box, .box h2, .box button, .further > *")].map(
        (element, index) => [index, JSON.stringify(element.getBoundingClientRect())]))"""


def held(visitor, query=""):
    """A tab whose Python does not arrive until the function that comes with it is called."""
    routes = []
    page = visitor.context.new_page()
    page.route("**/*.wasm", lambda route: routes.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(visitor.address + query)
    page.evaluate("document.fonts.ready")

    def release():
        page.unroute("**/*.wasm")  # which lets the held request go on
        return settle(page)

    return page, release


def at_each_size(page, ask):
    answers = []
    for width, height in (LANDSCAPE, PHONE, (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        answers.append(ask())
    return answers


def test_nothing_jumps_when_python_takes_over(new_visitor):
    visitor = new_visitor()
    for visit in ("first", "later"):
        page, release = held(visitor)
        expect(page.get_by_role("button", name="Play Mask of Greed")).to_be_visible()
        boxes = partial(page.evaluate, BOXES)
        before, words = at_each_size(page, boxes), page.inner_text("#menu")
        assert (words.count("against Stag") == 2) == (visit == "first")
        assert ("Continue" in words) == (visit == "later")
        assert at_each_size(page, partial(axe_violations, page)) == [[], [], []]
        assert release() == "menu"
        assert at_each_size(page, boxes) == before
        do(page, "open:setup:greed")
        do(page, "player:1:human")
        do(page, "preset:3")
        do(page, "start")
        page.close()


@pytest.mark.parametrize("action", ["play:greed", "play-today:greed"])
def test_an_early_tap_shows_its_rules_and_starts_its_game(new_visitor, action):
    page, release = held(new_visitor())
    do(page, action)
    expect(page.get_by_role("progressbar")).to_be_visible()
    summary = page.locator("#boot .summary").text_content()
    assert axe_violations(page) == []
    if action == "play:greed":  # a first Play offers the guide
        assert release() == "menu"
        do(page, "skip-guide")
    assert release() == "turn"
    stored = page.evaluate(
        "JSON.parse(localStorage[`greed-and-glory:game:${location.hash.slice(7)}`])"
    )
    assert stored["options"] == {"dice": 1, "stakes": "one", "rounds": 0} | FIRST_FALL
    page.go_back()
    wait_for(page, "data-state", "menu")
    page.go_forward()
    do(page, "open:rules:greed")
    assert page.locator("#app .summary").text_content() == summary


def test_a_first_screen_is_ten_buttons_at_one_glance_and_seats_a_family(new_visitor):
    page, release = held(new_visitor())
    controls = page.locator("#app :is(button, a, input, [data-do]):visible")
    is_glance = partial(page.evaluate, "document.documentElement.scrollHeight <= innerHeight")
    assert at_each_size(page, lambda: (controls.count(), is_glance())) == [(10, True)] * 3
    do(page, "open:family")
    assert release() == "menu"
    do(page, "play-together:greed:3")
    assert settle(page) == "turn"
    do(page, "open:menu")
    body = page.locator(".sheet .body")
    overflow = partial(body.evaluate, "body => body.scrollHeight - body.clientHeight")
    assert at_each_size(page, overflow) == [0] * 3


def test_an_early_tap_can_be_taken_back(new_visitor):
    page, release = held(new_visitor())
    escape, button = partial(page.keyboard.press, "Escape"), page.get_by_role("button", name="Back")
    for take_back in (page.go_back, escape, button.click):
        do(page, "play:castles")
        take_back()
        expect(page.locator("#do-play\\:castles")).to_be_focused()
        page.wait_for_function("() => !history.state && !document.documentElement.dataset.early")
    assert release() == "menu"
    assert saved_games(page) == []


def test_an_early_tap_continues_the_latest_game(new_visitor):
    visitor = new_visitor()
    visitor.open(link(scripted("castles", OPENING))).close()
    page, release = held(visitor)
    do(page, "continue")
    assert release() == "turn"
    assert saved_games(page) == [OPENING.split()]


def test_rules_that_the_build_does_not_know_get_no_summary(new_visitor):
    page, release = held(new_visitor(), "?game=greed&rounds=7")
    expect(page.get_by_role("heading", name="Mask of Greed")).to_be_visible()
    expect(page.locator("#boot .summary")).to_have_count(0)
    assert release() == "turn"


@pytest.mark.parametrize("query", ["&game=greed", link(scripted("greed", "roll dice:3"))])
def test_a_poster_shows_the_game_that_is_embedded(new_visitor, query):
    page = new_visitor().open("?poster=1" + query, wait=False)
    expect(page.get_by_role("heading", name="Mask of Greed")).to_be_visible()
    assert "Castles" not in page.inner_text("body")
