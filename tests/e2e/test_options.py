"""Every option and the review's tables, whose code arrives after the first turn."""

from playwright.sync_api import expect

from game.registry import GAMES
from tests.e2e.harness import axe_violations
from tests.e2e.probes import do, follow, layout_faults, rub_out_drawings
from tests.e2e.test_layouts import SIZES
from tests.support import FIRST_FALL, OPENING, finished, link, reach

ONE_ROUND = {"stacks": [{"princess-rose": 1}, {"castle-rose": 1}, {"defeat-troll": 1}]}
BLUNDER = f"{OPENING} roll dice:6,6 roll dice:1,1 stop"


def faults(page):
    found = axe_violations(page)
    for width, height in ((1180, 820), (820, 1180), (568, 320), (320, 480), (390, 664)):
        page.set_viewport_size({"width": width, "height": height})
        found += layout_faults(page, *SIZES[width, height])
    return found


def test_options_and_tables_fit_and_can_be_reached(open_page):
    def has_many_routes(state):
        return state.to_act == 0 and len(GAMES["greed"].choices(state)) > 11

    page = open_page("?pace=instant" + link(reach("greed", has_many_routes, dice=2)))
    rub_out_drawings(page)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Every option").press("Enter")
    rows = page.locator("#options button")
    expect(rows.first).to_contain_text("Best")
    rows.last.press("Enter")
    expect(rows.last).to_have_attribute("aria-pressed", "true")
    expect(rows.last).to_be_focused()
    assert rows.count() > 11 and faults(page) == []

    follow(page, link(finished("greed", **FIRST_FALL | {"rounds": 3})))
    do(page, "replay")
    do(page, "choose:panel:accounting")
    expect(page.locator(".accounts")).to_contain_text("Result")
    assert faults(page) == []
    follow(page, link(finished("castles", moves=BLUNDER, edition=ONE_ROUND)))
    do(page, "replay")
    do(page, "mistake:5")
    page.get_by_role("button", name="Every option").click()
    expect(rows.nth(1)).to_contain_text("Played")
    assert faults(page) == []
