"""Keyboards, pointers and clocks that differ from the usual ones."""

import json

from playwright.sync_api import expect

from tests.e2e.harness import SAVED_GAMES, saved_games, settle, wait_for
from tests.e2e.probes import do
from tests.support import OPENING, link, scripted
from tests.workshop import KEY

HOT_SEAT = "?pace=instant" + link(scripted("castles", f"{OPENING} roll dice:4,4", people=range(3)))
FIRE = """([kind, type, selector, fields]) => {
    const target = document.querySelector(selector), { x, y } = target.getBoundingClientRect();
    const where = { bubbles: true, cancelable: true, clientX: x + 9, clientY: y + 9 };
    const event = new window[kind](type, { ...where, ...fields });
    if (fields.time) Object.defineProperty(event, "timeStamp", { value: fields.time });
    target.dispatchEvent(event);
}"""


def key(page, selector="body", **fields):
    page.evaluate(FIRE, ["KeyboardEvent", "keydown", selector, fields])


def pointer(page, type_, selector, id_, kind, time=None):
    fields = {"pointerId": id_, "pointerType": kind, "isPrimary": True, "time": time}
    page.evaluate(FIRE, ["PointerEvent", f"pointer{type_}", selector, fields])


def test_escape_belongs_to_the_input_method_and_a_reload_keeps_the_luck(open_page):
    page = open_page()
    do(page, "open:setup:castles")
    do(page, "choose:luck:deal")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        key(page, "#name-0", key="Escape", code="Escape", **composing)
        assert page.get_by_role("dialog").count() == 1
    page.reload()
    expect(page.get_by_role("button", name="A deal to share")).to_have_attribute(
        "aria-pressed", "true"
    )
    key(page, "#name-0", key="Escape", code="Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_shortcuts_go_by_the_keys_place_unless_it_gives_a_latin_letter(open_page):
    page = open_page(HOT_SEAT)
    undo = {"key": "я", "code": "KeyZ", "ctrlKey": True}
    for stop in (
        {"key": "ы", "code": "KeyS"},
        {"key": "σ", "code": "KeyS"},
        {"key": "s", "code": "Semicolon"},
    ):
        key(page, **stop)
        assert saved_games(page)[0][-1] == "stop"
        key(page, **undo)
        assert saved_games(page)[0][-1] == "dice:4,4"
    key(page, key="o", code="KeyS")  # on a Dvorak keyboard
    assert saved_games(page)[0][-1] == "dice:4,4"


def test_a_stroke_follows_the_pen_and_not_the_palm(open_page):
    page = open_page()
    for action in ("go:workshop", "use-edition:copy:greed-standard", "symmetry:off", "brush:#"):
        do(page, action)

    def board():
        [text] = (one for name, one in page.evaluate("({...localStorage})").items() if KEY in name)
        return json.loads(text)["edition"]["board"]

    # Each event carries its own time, in milliseconds. Whatever lifts also clicks.
    for column, start, steps in (
        ("b", 10_000, ["pen down", "palm down", "palm move", "palm up", "pen up"]),
        ("d", 20_000, ["palm down", "pen down", "palm move", "pen up", "palm move", "palm up"]),
        ("e", 30_000, ["pen down", "pen up", "palm down", "palm move", "palm up"]),
        ("f", 40_000, ["palm down", "pen move", "palm up", "pen down", "pen up"]),
    ):
        for step, (who, type_) in enumerate(map(str.split, steps)):
            tile, id_, kind = (f"{column}1", 2, "pen") if who == "pen" else ("b11", 3, "touch")
            pointer(page, type_, f"#cell-{tile}", id_, kind, time=start + 200 * step)
            if type_ == "up":
                page.evaluate(FIRE, ["MouseEvent", "click", f"#cell-{tile}", {"detail": 1}])
        assert (board()[0]["abcdef".index(column)], board()[-1][1]) == ("#", "."), steps
    for type_ in ("down", "up"):  # once the pen is laid down, a finger paints again
        pointer(page, type_, "#cell-b11", 4, "touch", time=50_000)
    assert board()[-1][1] == "#"


def test_a_finger_that_calls_itself_a_mouse_still_looks_before_it_plays(open_page):
    page = open_page("?pace=instant" + link(scripted("greed", "roll dice:3")), touch=True)
    pointer(page, "down", "[data-peek]", 1, "mouse")
    assert page.locator("[data-peeked]").count() == 0
    page.evaluate(FIRE, ["TouchEvent", "touchstart", "[data-peek]", {}])
    assert page.locator("[data-peeked]").count() == 1


def test_the_start_screen_sees_midnight_pass(new_visitor):
    visitor = new_visitor(timezone_id="Asia/Kolkata")
    visitor.context.clock.install(time="2026-12-25T23:50:00+05:30")
    page = visitor.open("?pace=instant")
    do(page, "play-today:castles")
    do(page, "go:start-screen")
    expect(page.get_by_text("Today: begun")).to_be_visible()
    page.clock.fast_forward("11:00")
    expect(page.get_by_text("Today: begun")).to_have_count(0)


def test_a_second_tab_that_is_opened_while_bots_move_does_not_fork_the_game(new_visitor):
    visitor = new_visitor()
    first = visitor.open("?game=castles&seats=easy,easy,easy", wait=False)
    first.wait_for_url("**#saved-*")
    second = visitor.open(first.url, wait=False)
    wait_for(second, "data-state", "busy")
    [so_far] = saved_games(second)
    second.wait_for_function(f"() => ({SAVED_GAMES})[0].length > {len(so_far) + 3}")
    for tab in (second, first):  # now they race
        tab.keyboard.press("n")
    assert (settle(second), len(saved_games(second))) == ("over", 1)
    assert (settle(first), saved_games(first)) == ("over", saved_games(second))
