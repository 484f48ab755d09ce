"""Installed apps, embeds and readers' own settings.

No iPad is at hand, so stand-ins follow what its makers and its bug reports describe.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.blog import PLAIN, SANDBOXED, blog_post
from tests.e2e.harness import BLOCK_STORAGE, PHONE, saved_games, settle, tap
from tests.e2e.probes import do, follow, layout_faults, touch_twice
from tests.e2e.test_framing import open_post
from tests.support import OPENING, link, scripted

EVERYONE = range(6)
SHARE_SHEET = """
    window.shared = [];
    Object.defineProperties(navigator, {
        standalone: { value: true },
        canShare: { value: () => true },
        share: { value: async ({ url, files }) => {
            if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
            if (window.failure) throw new DOMException("", failure);
            shared.push(url ?? await files[0].text());
        } },
    });"""
SAFARI_WAKE_LOCK = """
    window.scheduler = undefined; // Safari has none, and the tests' clock cannot move its timers
    window.locks = 0;
    let isTapped = false;
    addEventListener("click", () => (isTapped = true), true);
    const request = async () => {
        if (!isTapped) throw new DOMException("", "NotAllowedError");
        locks++;
        return { released: false, release: async () => locks-- };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });"""


def test_an_installed_app_shares_and_exports_through_the_system(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script(SHARE_SHEET)
    page, downloads = visitor.open(link(scripted("castles", OPENING))), []
    page.on("download", lambda download: downloads.append(download))
    do(page, "open:menu")
    do(page, "open:share")
    do(page, "send:link")
    page.locator("#export").click()
    page.wait_for_function("() => shared.length === 2")
    sent, exported = page.evaluate("shared")
    assert sent == page.input_value("#link")
    assert json.loads(exported)["moves"] == OPENING.split()

    page.evaluate("window.failure = 'AbortError'")  # the person has cancelled
    page.locator("#export").click()
    page.evaluate("window.failure = 'NotAllowedError'")
    with page.expect_download():
        do(page, "export:position")
    assert len(downloads) == 1


def test_a_pasted_link_opens(open_page):
    page = open_page()
    do(page, "open:import")
    page.get_by_label("Paste a link").fill(f"Your move:\n{link(scripted('castles', OPENING))}\nBye")
    do(page, "open-pasted")
    assert settle(page) == "turn"
    assert saved_games(page) == [OPENING.split()]


def test_the_wake_lock_comes_with_a_tap_and_goes_when_idle(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script(SAFARI_WAKE_LOCK)
    visitor.context.clock.install()
    page = visitor.open("?pace=instant" + link(scripted("castles", OPENING)))
    assert page.evaluate("locks") == 0
    for _ in range(2):
        page.locator(".bar h1").click()
        page.wait_for_function("() => locks === 1")
        page.clock.fast_forward("06:00")
        page.wait_for_function("() => locks === 0")


def test_firefox_is_not_asked_to_keep_storage(new_visitor):
    visitor = new_visitor(user_agent="Mozilla/5.0 (X11; rv:140.0) Gecko/20100101 Firefox/140.0")
    visitor.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
    )
    page = visitor.open("?game=greed&pace=instant")
    tap(page, "roll")
    assert page.evaluate("window.asked") is None


def test_a_double_tap_is_one_move_where_a_finger_passes_for_a_mouse(new_visitor):
    visitor = new_visitor(viewport=PHONE, touch=True)
    visitor.context.add_init_script("""
        Object.defineProperty(PointerEvent.prototype, "pointerType", { value: "mouse" });
        Object.defineProperty(UIEvent.prototype, "detail", { value: 1 });""")
    match = scripted("greed", "roll dice:2 move:EE", people=EVERYONE)
    page = visitor.open("?pace=instant" + link(match))
    touch_twice(page.locator('[data-move="end"]'))
    expect(page.locator('[data-move="roll"]')).to_be_visible()
    assert saved_games(page) == [[*match.moves, "end"]]


def test_no_animation_is_endless(site):
    assert "infinite" not in next(site.rglob("style-*.css")).read_text("utf-8")


def test_a_notice_keeps_clear_of_the_notch(new_visitor):
    page = new_visitor(viewport=(844, 390)).open("#G1DAMAGED")
    insets = {"top": 24, "left": 59, "right": 59}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    for part in page.locator("#notice > *").all():
        box = part.bounding_box()
        assert box["y"] >= 24
        assert 59 <= box["x"] <= 844 - 59 - box["width"]


def test_nothing_covers_the_qr_code(open_page):
    is_clear = """code => {
        const { x, y, width, height } = code.getBoundingClientRect();
        return [0.05, 0.5, 0.95].every(part =>
            code.contains(document.elementFromPoint(x + part * width, y + part * height)));
    }"""
    page = open_page(link(scripted("castles", OPENING)))
    for width, height in ((844, 390), (568, 320), (320, 480)):
        page.set_viewport_size({"width": width, "height": height})
        do(page, "open:menu")
        do(page, "open:share")
        page.locator("svg.qr").scroll_into_view_if_needed()
        assert page.locator("svg.qr").evaluate(is_clear), (width, height)
        page.keyboard.press("Escape")


def test_forced_colours_keep_what_is_chosen_and_whose_turn_it_is(new_visitor):
    looks = """element => ["backgroundColor", "outlineStyle", "forcedColorAdjust"].map(
        name => getComputedStyle(element)[name])"""
    page = new_visitor(forced_colors="active").open(link(scripted("greed", "roll dice:4")))
    acting, other = (page.locator(f'[data-do="inspect:{seat}"]') for seat in (0, 1))
    assert acting.evaluate(looks) != other.evaluate(looks)
    assert page.locator(".stage [data-move]").first.evaluate(looks)[2] == "none"
    do(page, "open:menu")
    do(page, "open:settings")
    do(page, "set:pace:slow")
    slow, fast = (page.get_by_role("button", name=name) for name in ("Slow", "Fast"))
    assert slow.evaluate(looks)[0] != fast.evaluate(looks)[0]


@pytest.mark.parametrize("game", ["castles", "greed"])
def test_text_follows_the_readers_font_size(new_visitor, game):
    sizes = """() => [...document.querySelectorAll("#app :is(p, h1, h2, h3, button, li, small)")]
        .filter(one => !one.closest(".stage, .cover, .bar h1"))  // which moves into a rail
        .map(one => Number.parseFloat(getComputedStyle(one).fontSize))"""
    page = new_visitor().open(f"?game={game}&pace=instant")
    devtools = page.context.new_cdp_session(page)
    for screen in ("nothing", f"open:rules:{game}"):
        if screen != "nothing":
            do(page, screen)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        usual = page.evaluate(sizes)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        page.wait_for_function(
            "() => getComputedStyle(document.documentElement).fontSize !== '16px'"
        )
        assert (
            min(large / small for large, small in zip(page.evaluate(sizes), usual, strict=True))
            > 1.1
        )
        assert layout_faults(page, 28, 14) == []
    assert (
        page.locator(".summary p").first.evaluate("p => parseFloat(getComputedStyle(p).fontSize)")
        >= 28
    )


def test_a_narrow_embed_without_storage_has_only_a_quiet_mark(new_visitor, address, tmp_path):
    visitor = new_visitor()
    visitor.context.add_init_script(BLOCK_STORAGE)
    with blog_post(tmp_path, address + "?pace=instant", PLAIN) as post:
        page, frame = open_post(visitor, post)
        settle(frame)
        page.locator("iframe").evaluate("frame => Object.assign(frame, {width: 320, height: 480})")
        frame.wait_for_function("() => innerWidth === 320")
        for game in ("castles", "greed"):
            follow(frame, link(scripted(game)))
            assert settle(frame) == "turn"
            expect(frame.get_by_text("Not saved")).to_be_visible()
            assert frame.locator("#notices").bounding_box()["height"] == 0
            assert layout_faults(frame, 28, 14) == []


@pytest.mark.parametrize("attributes", [PLAIN, SANDBOXED], ids=["plain", "sandboxed"])
def test_copying_works_in_a_frame(new_visitor, address, tmp_path, attributes):
    with blog_post(tmp_path, address + "?game=greed", attributes) as post:
        page, frame = open_post(new_visitor(offline_cache=True), post)
        settle(frame)
        for action in ("open:menu", "open:share", "copy:link"):
            do(frame, action)
        expect(frame.locator(".status")).to_have_text("Copied.")
        page.locator("#comment").press("ControlOrMeta+v")
        assert page.input_value("#comment") == frame.input_value("#link")


def test_a_sandbox_that_refuses_is_not_silent(new_visitor, address, tmp_path):
    visitor = new_visitor(offline_cache=True)
    with blog_post(tmp_path, address + "?game=greed", SANDBOXED) as post:
        _, frame = open_post(visitor, post)
        settle(frame)
        frame.get_by_role("link", name="Open full size").click()
        expect(frame.get_by_role("alert")).to_contain_text("does not let the game open a tab")
        frame.locator("#export").click()
        expect(frame.get_by_role("alert")).to_contain_text("forbids downloads")
    visitor.excuse("allow-popups", "allow-downloads")
