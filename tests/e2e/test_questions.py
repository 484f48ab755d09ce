"""Questions in a real page: their layouts, the keyboard, a sandboxed poster and the picture."""

import struct

from game.app.keeping.journal import SOLVED
from game.app.questions.shipped import shipped_for
from game.app.table.asked import MAX_CAPTION, question_link
from game.registry import GAMES
from tests.e2e.blog import SANDBOXED, blog_post
from tests.e2e.harness import axe_violations, offered, settle, tap
from tests.e2e.probes import do, layout_faults, saved_games
from tests.support import OPENING, scripted

TWELVE = scripted("castles", f"{OPENING} roll dice:6,6").record
CAPTION = ("<b>Двенадцать</b>: stop, or roll again? " * 9)[: MAX_CAPTION - 1] + "?"
SIZES = {(320, 480): 28, (568, 320): 28, (820, 1180): 44, (1180, 820): 44}


def check(page):
    for (width, height), least in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        assert not layout_faults(page, least, 14), f"at {width}x{height}"
    assert not axe_violations(page)


def test_questions_fit_and_are_accessible_and_give_a_picture_offline(new_visitor):
    visitor = new_visitor(offline_cache=True, reduced_motion="reduce")
    page = visitor.open(question_link("", TWELVE, CAPTION))
    check(page)
    page.locator('[data-move="roll"]').press("Enter")
    page.locator("[data-verdict=wrong] :focus").wait_for()
    check(page)

    page.locator("html[data-offline=ready]").wait_for(state="attached")
    page.reload()
    assert settle(page) == "turn"
    visitor.context.set_offline(True)
    do(page, "open:menu")
    do(page, "open:embed")
    check(page)
    with page.expect_download() as download:
        do(page, "save-picture")
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1440, 900))
    assert len(png) > 100_000, "It is blank."

    page.click("#by-hand")
    page.select_option("#choose-round", "9")
    page.locator("#composed").wait_for()
    check(page)
    page.go_back()
    do(page, "go:start-screen")
    do(page, "go:questions")
    check(page)
    *_, (*earlier, last) = shipped_for(GAMES["greed"]).values()
    solved = {f"{SOLVED}greed:{one.id}": '{"first":true,"solved":true}' for one in earlier}
    page.evaluate("items => Object.assign(localStorage, items)", solved)
    do(page, "close")
    do(page, "go:questions")
    do(page, f"go:solving:greed:{last.id}")
    check(page)
    tap(page, offered(page)[0])
    page.locator("[data-verdict]").wait_for()
    check(page)
    page.click("#onward")
    page.wait_for_selector(".crowning")
    check(page)
    assert not saved_games(page)


def test_a_narrow_sandboxed_poster_shows_its_caption_and_then_asks(new_visitor, address, tmp_path):
    source = question_link(address, TWELVE, CAPTION, poster=True)
    with blog_post(tmp_path, source, f'{SANDBOXED} style="width:320px"') as post:
        visitor = new_visitor()
        visitor.hosts.add(post.split("/")[2])
        frame = visitor.open(post, wait=False).frames[1]
        assert frame.locator("#boot-question").text_content() == CAPTION
        frame.click("#boot-button")
        assert settle(frame) == "turn"
        assert not layout_faults(frame, 28, 14)
        tap(frame, "stop")
        frame.locator("[data-verdict=right]").wait_for()
        assert not layout_faults(frame, 28, 14)
        do(frame, "play-it-out")
        frame.locator("#table[data-mode=playing]").wait_for()
