"""The rule books as plain pages, and on paper."""

import gzip
import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from game.registry import GAMES
from tests.e2e.harness import Host, axe_violations, settle, wait_for
from tests.e2e.probes import do

MOST_BYTES = 32_000  # of a page, gzipped
BLACK, CLEAR = "rgb(0, 0, 0)", "rgba(0, 0, 0, 0)"
every_game = pytest.mark.parametrize("game", GAMES)

MISSING_ART = """() => [...document.querySelectorAll("use")].map(use => use.getAttribute("href"))
    .concat([...document.body.innerHTML.matchAll(/url\\((#[\\w-]+)/g)].map(found => found[1]))
    .filter(name => !document.getElementById(name.slice(1)))"""
# Words that leave the screen, or the figure or panel that holds them.
OVERFLOWING = """() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    for (let text, range = new Range(); (text = walker.nextNode()); ) {
        range.selectNode(text);
        const box = text.parentElement.closest("li, .book-cloth, figure, main");
        const inner = range.getBoundingClientRect(), outer = box.getBoundingClientRect();
        if (inner.width && (inner.left < outer.left - 1 || inner.right > outer.right + 1))
            found.push(text.data);
    }
    return found;
}"""
INKS = """() => {
    const all = [...document.querySelectorAll("body, body *:not(svg, svg *)")]
        .filter(one => one.checkVisibility());
    const hasText = one => [...one.childNodes].some(node => node.data?.trim());
    const of = (elements, name) => [...new Set(elements.map(one => getComputedStyle(one)[name]))];
    const inks = of(all.filter(hasText), "color");
    return [inks, of(all, "backgroundColor"), of(all, "backgroundImage")];
}"""


def rule_page(visitor, game):
    return visitor.open(f"rules/{game}.html", wait=False)


def letters(text):
    """What survives being set in type and read back."""
    return re.sub(r"[^a-z0-9]", "", text.lower().replace("ﬁ", "fi").replace("ﬂ", "fl"))


def pages_under(node):
    """The pages on which a part of a tagged PDF has put anything."""
    node = node.get_object()
    if isinstance(node, list):
        return {page for child in node for page in pages_under(child)}
    if not isinstance(node, dict):
        return set()
    own = {node.raw_get("/Pg").idnum} if "/Pg" in node else set()
    return own | (pages_under(node["/K"]) if "/K" in node else set())


def figures_under(node):
    node = node.get_object()
    if isinstance(node, list):
        return [figure for child in node for figure in figures_under(child)]
    if not isinstance(node, dict) or "/K" not in node:
        return []
    return [node] if node.get("/S") == "/Figure" else figures_under(node["/K"])


def check_printing(page, *papers):
    wholes = ".summary p, .book-rules li, .book-rulers, figcaption, dd"
    parts = page.locator(wholes).all_text_contents()
    assert len(parts) > 30
    page.emulate_media(media="print")
    inks, grounds, pictures = page.evaluate(INKS)
    assert (inks, pictures) == ([BLACK], ["none"])
    assert set(grounds) <= {CLEAR, "rgb(255, 255, 255)"}
    for paper in papers:
        file = page.pdf(format=paper, tagged=True)
        sheets = [letters(one.get_textpage().get_text_range()) for one in PdfDocument(file)]
        assert [part for part in parts if not any(letters(part) in one for one in sheets)] == []
        assert min(map(len, sheets)) > 20, "A page is blank."
        figures = figures_under(PdfReader(io.BytesIO(file)).root_object["/StructTreeRoot"])
        assert len(figures) >= page.locator("figure").count()
        assert {len(pages_under(figure)) for figure in figures} == {1}
    page.emulate_media(media="screen")


@every_game
def test_a_page_is_small_and_has_all_its_art(site, new_visitor, game):
    assert len(gzip.compress((site / "rules" / f"{game}.html").read_bytes())) <= MOST_BYTES
    page = rule_page(new_visitor(), game)
    assert page.evaluate(MISSING_ART) == []
    assert page.evaluate("document.fonts.load('700 1em Grenze').then(fonts => fonts.length)") == 1


def test_the_pages_are_read_and_followed_without_javascript(new_visitor, address):
    page = rule_page(new_visitor(java_script_enabled=False), "castles")
    expect(page.locator("#C24")).to_contain_text("The highest score wins")
    page.get_by_role("link", name="Rules of Mask of Greed").click()
    expect(page.locator("#G35")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("Ann sees"))).to_be_visible()
    page.get_by_role("link", name="Rules of Castles & Potions").click()
    page.get_by_role("link", name="All games").click()
    expect(page).to_have_url(address)


def test_offline_from_the_sheet_to_the_page_and_into_a_game(site, new_visitor):
    with Host(site) as host:
        visitor = new_visitor(host.address, offline_cache=True)
        app = visitor.open()
        wait_for(app, "data-offline", "ready")
    do(app, "open:settings")
    app.get_by_role("button", name="Dark").click()
    app.keyboard.press("Escape")
    do(app, "open:rules:castles")
    with visitor.context.expect_page() as opened:
        app.get_by_role("link", name="Open as a page").click()
    page = opened.value
    page.get_by_role("link", name="Rules of Mask of Greed").click()
    expect(page.locator("#G35")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("link", name="Play this game").click()
    settle(page)
    expect(page).to_have_title(re.compile("^Mask of Greed ·"))
    expect(page.locator(".progress")).to_contain_text("of 15")  # the game of the page's summary


@every_game
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_visitor, game, scheme):
    assert axe_violations(rule_page(new_visitor(scheme=scheme), game)) == []


@every_game
def test_text_follows_the_readers_size_and_fits_any_width(new_visitor, game):
    page = rule_page(new_visitor(), game)
    browser, sizes = page.context.new_cdp_session(page), {}
    for font in (16, 32):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        for width in (320, 390, 568, 820, 1180):
            page.set_viewport_size({"width": width, "height": 820})
            assert page.evaluate(OVERFLOWING) == [], (font, width)
        rule = page.locator(".book-rules li").first
        sizes[font] = rule.evaluate("rule => parseFloat(getComputedStyle(rule).fontSize)")
    assert sizes[16] >= 16
    assert sizes[32] >= 32


@every_game
def test_a_page_is_whole_on_paper(new_visitor, game):
    check_printing(rule_page(new_visitor(scheme="dark"), game), "A4", "Letter")


def test_the_open_sheet_is_whole_on_paper(open_page):
    page = open_page("?pace=instant", scheme="dark")
    do(page, "open:rules:castles")
    check_printing(page, "Letter")
    page.keyboard.press("Escape")
    do(page, "play:greed")
    do(page, "skip-guide")
    do(page, "open:rules:greed")
    page.locator("#G20").scroll_into_view_if_needed()
    check_printing(page, "A4")
