"""What only a browser shows of the Castles table: fingers, keys and contrast."""

from playwright.sync_api import expect

from game.castles.looks import CREST_ICONS, MONSTER_ICONS
from tests.e2e.harness import axe_violations, saved_games, settle
from tests.e2e.probes import follow, layout_faults, rub_out_drawings, run_python
from tests.support import link, reach, scripted
from tests.unit.test_castles_table import CHASING, COURTING, EVERYONE, TWINS, rolls

PICKING = TWINS + rolls("6,6", "5,4", "3,3")
SIZES = ((320, 480), (390, 664), (568, 320), (844, 390), (820, 1180), (1180, 820))
KINDS = {"princess": CREST_ICONS, "castle": CREST_ICONS, "defeat": MONSTER_ICONS}
LARGEST = {"stacks": [{f"{kind}-{one}": 2 for one in marks[:12]} for kind, marks in KINDS.items()]}
SPILT = """() => [...document.querySelectorAll(".hand .mini")].filter(card => {
    const [inner, outer] = [card, card.closest(".mat")].map(one => one.getBoundingClientRect());
    return inner.width && (inner.top < outer.top || inner.bottom > outer.bottom
        || inner.right > outer.right);
}).length"""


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


def test_a_pick_is_taken_back_by_a_tap_at_any_size(new_visitor):
    match = scripted("castles", COURTING + rolls("6,6", "5,4", "1,2"))
    page = new_visitor(touch=True, reduced_motion="reduce").open(link(match))
    run_python(page, "from game.castles.view import beats; beats.LAST_CALL = 3600")
    page.locator('[data-move="take:castle-rose"]').tap()
    page.locator("#take-back").wait_for()
    assert axe_violations(page) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page, 28, 14) == [], (width, height)
    page.locator("#take-back").tap()
    assert (settle(page), saved_games(page)) == ("turn", [match.moves])


def test_the_largest_hands_stay_on_their_mats(open_page):
    page = open_page("?pace=instant")
    rub_out_drawings(page)
    for seats in (3, 6):
        setup = {"edition": LARGEST, "seats": seats, "people": EVERYONE}
        follow(page, link(reach("castles", lambda s: (s.round, s.phase) == (24, "turn"), **setup)))
        expect(page.locator(".mat")).to_have_count(seats)
        assert page.locator(".hand .mini").count() > 69
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SPILT) == 0, (seats, width, height)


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
