"""What a stranger sees of Greed's table: few words, none of them cut, and a duel as a scene."""

import re

from playwright.sync_api import expect

from game.core.match import Match
from tests.e2e.harness import LANDSCAPE, PORTRAIT, axe_violations, settle
from tests.e2e.probes import follow, layout_faults, rub_out_drawings, run_python
from tests.e2e.test_layouts import SIZES
from tests.greed_games import recorded
from tests.support import FIRST_FALL, link, play_out, reach, scripted

WORDS = r"""() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) {
        const { parentElement: box, data } = walker.currentNode;
        const isSeen = box.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (isSeen && !box.closest(".sr-only")) words.push(...data.split(/\s+/));
    }
    return words.filter(word => /[\p{L}\p{N}]/u.test(word));
}"""


def chances_to_attack():
    *_, match = play_out(scripted("greed", **FIRST_FALL), 0)
    for length, (state, _) in enumerate(match.steps):
        if state.to_act == 0 and any(move.startswith("duel") for move in match.game.choices(state)):
            yield Match(match.record._replace(moves=match.record.moves[:length]))


def attacked():
    return reach(
        "greed", lambda s: s.to_act == 0 and s.phase == "defend" and s.held[0], **FIRST_FALL
    )


def test_at_most_50_words_show_when_a_person_can_attack(open_page):
    """Figures count as words, and so does the tip that a newcomer has."""
    page, counts = open_page("?pace=instant"), []
    rub_out_drawings(page)
    for index, match in enumerate(chances_to_attack()):
        width, height = PORTRAIT if index % 2 else LANDSCAPE
        page.set_viewport_size({"width": width, "height": height})
        follow(page, link(match))
        assert settle(page) == "turn"
        counts.append(len(page.evaluate(WORDS)))
        page.keyboard.press("a")
        counts.append(len(page.evaluate(WORDS)))
    print(f"{min(counts)} to {max(counts)} words, in {len(counts)} views")
    assert len(counts) > 10 and max(counts) <= 50


def test_the_note_on_a_crowd_is_whole_at_any_size(open_page):
    page = open_page("?pace=instant" + link(recorded("crowd-on-the-locked-mask")))
    rub_out_drawings(page)
    page.click("#tile-f6")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#note-info")).to_contain_text("must leave and come back")
        hidden = page.locator("#note-info p").evaluate("p => p.scrollHeight - p.clientHeight")
        assert hidden <= 2, (width, height)  # a descender's worth


def test_the_bots_names_are_whole_at_the_size_of_an_embed(open_page):
    match = reach("greed", lambda s: s.to_act == 0 and None not in s.partners, **FIRST_FALL)
    page = open_page("?pace=instant" + link(match), viewport=(680, 780))
    expect(page.locator(".plate .partner")).to_have_count(4)
    hidden = "names => names.map(name => name.scrollWidth - name.clientWidth)"
    assert page.locator(".plate bdi").evaluate_all(hidden) == [0] * 4


def test_the_fighters_hold_their_ground_as_the_dice_come(open_page):
    page = open_page(link(attacked()))
    page.evaluate("window.fighters = [...document.querySelectorAll('.fighter')]")
    page.click("#offer")
    page.wait_for_selector(".sum.thrown", state="attached")
    assert page.evaluate("fighters.map(one => one.isConnected)") == [True, True]


def test_a_duel_is_thrown_by_a_tap_and_is_whole_where_nothing_moves(new_visitor):
    page = new_visitor(touch=True, reduced_motion="reduce").open(link(attacked()))
    run_python(
        page,
        """
        from game.greed.view.beats import _SECONDS
        _SECONDS.update(dict.fromkeys(["ready-2", "throw-2"], (0, 3600)))
    """,
    )
    page.locator("#offer").tap()
    totals = page.locator(".grand .sum strong")
    expect(page.locator(".throw")).to_be_visible()
    assert [bool(total) for total in totals.all_inner_texts()] == [False, True]
    assert axe_violations(page) == []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        # The scene lies over the tiles, and a clear button over the scene.
        faults = [f for f in layout_faults(page, 28, 14) if not re.search("^tile-|by do-throw", f)]
        assert faults == [], (width, height)
    page.locator(".throw").tap()
    expect(page.locator("#table")).to_have_attribute("data-beat", "throw-2")
    assert all(total.isdigit() for total in totals.all_inner_texts())
    assert page.evaluate("document.getAnimations().length") == 0
