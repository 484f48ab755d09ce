"""Print and play in Chromium: the PDF that is downloaded, and the browser's own printing.

test_other_browsers.py measures the other engines' PDFs, and tests/bench/printing.py larger kits.
"""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from game.app.workshop.printing.download import EMBEDDED, FAILED, SAVED
from game.app.workshop.printing.pages import PAPERS
from tests.e2e.blog import SANDBOXED, blog_post
from tests.e2e.harness import Host, axe_violations, settle, wait_for
from tests.e2e.kits import KITS, checked, downloaded
from tests.e2e.probes import do, follow, layout_faults
from tests.e2e.ruler import difference, is_line_art
from tests.support import link

ALIKE = 8  # of 255; a card without its title differs by far more
# Lettering that leaves its card or its page, and a label that runs into the next.
STRAYING = """() => [
    ...[...document.querySelectorAll("symbol[id^=printed-] text")].filter(text => {
        const { x, width } = text.getBBox();
        return !width || x < 4 || x + width > 96;
    }),
    ...[...document.querySelectorAll(".print-leaf text")].filter(text => {
        const inner = text.getBoundingClientRect();
        const outer = text.closest(".print-leaf > svg").getBoundingClientRect();
        return inner.left < outer.left - 1 || inner.right > outer.right + 1;
    }),
    ...[...document.querySelectorAll(".print-leaf > svg > g > g > :last-child > :first-child")]
        .filter(label => label.getBBox().width > label.nextSibling.getBBox().x),
].map(text => text.textContent)"""
ALL_DRAWN = """() => [...document.querySelectorAll("use")]
    .every(use => document.getElementById(use.getAttribute("href").slice(1)))"""


def printed(page, kit, paper):
    """The pages that Chromium itself prints, with backgrounds off."""
    do(page, f"choose:paper:{paper}")
    page.wait_for_function(ALL_DRAWN)
    assert page.evaluate(STRAYING) == []
    pages = list(PdfDocument(page.pdf(prefer_css_page_size=True)))
    checked(kit, pages, paper)
    texts = [one.get_textpage().get_text_range() for one in pages]
    assert min(map(len, texts)) > 30
    is_sheet = [number < kit.sheets for number in range(len(pages))]
    assert [bool(re.search(r"50\s*mm", text)) for text in texts] == is_sheet
    if page.locator("#print-rules").count():
        assert "The full rules" in texts[kit.sheets + 1], "The aid takes more than a page."
        assert page.locator(".book-rules li").last.get_attribute("id") in "".join(texts)
    else:
        assert len(pages) == kit.sheets + 1
    return pages


def show(page, kit):
    follow(page, link(kit.match))
    expect(page.locator(".print-choices h2")).to_contain_text(kit.match.game.edition.name[:3])
    for choice in kit.choices:
        do(page, f"choose:{choice}")


def check_fits(page):
    for size in ((320, 480), (568, 320), (820, 1180), (1180, 820)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert layout_faults(page, least=30, least_tile=0) == [], size


def test_the_first_pdf_is_made_offline_on_a_phone_and_looks_as_the_pages_do(site, new_visitor):
    kit = KITS["small deck"]
    with Host(site) as host:
        visitor = new_visitor(host.address, offline_cache=True, viewport=(390, 664), scheme="dark")
        page = visitor.open("?print=1" + link(kit.match))
        wait_for(page, "data-offline", "ready")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with page.expect_download() as download:
        do(page, "download-pdf")
        expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".print-download p")).to_have_text(SAVED)
    assert download.value.suggested_filename == "castles-potions-замок-قلعة-蘭の城-a4.pdf"
    file = download.value.path().read_bytes()
    pages, reader = list(PdfDocument(file)), PdfReader(io.BytesIO(file))
    assert len(pages) == kit.sheets + kit.reading
    checked(kit, pages, "A4")
    assert {image.get_px_size() for one in pages for image in one.get_objects()} == {(2480, 3508)}
    assert reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    assert "蘭の城" in reader.metadata.title
    own = printed(page, kit, "A4")
    assert max(map(difference, pages[: kit.sheets], own)) < ALIKE


def test_a_pdf_that_fails_or_is_left_gives_no_file_and_the_next_is_whole(new_visitor):
    visitor, asked, files = new_visitor(), [], []
    visitor.context.route("**/pdf-*.js", lambda route: (asked.append(route), route.abort()))
    page = visitor.open("?game=castles&pace=instant")
    page.on("download", files.append)
    do(page, "open:menu")
    page.locator("#print").click()
    expect(page.locator("#printing")).to_be_visible()
    assert asked == []
    do(page, "download-pdf")
    expect(page.locator(".print-download p")).to_have_text(FAILED)
    visitor.excuse("net::ERR_FAILED")
    do(page, "download-pdf")  # which asks at another address
    expect(page.locator(".print-download button")).to_contain_text("page 2 of")
    page.go_back()
    expect(page.locator("#printing")).to_be_hidden()
    page.go_forward()
    for part in ("cards", "rules"):
        do(page, f"choose:{part}:off")
    with page.expect_download():
        do(page, "download-pdf")
    assert [len(PdfDocument(file.path())) for file in files] == [1]

    # As where a browser guards against fingerprinting, or is out of memory.
    page.evaluate("CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(9, 9); 0")
    do(page, "choose:paper:Letter")
    do(page, "download-pdf")
    expect(page.locator(".print-download p")).to_have_text(FAILED)


def test_a_sandboxed_embed_makes_the_pdf_if_it_may_download(new_visitor, address, tmp_path):
    visitor, sandbox = new_visitor(), SANDBOXED.replace("scripts", "scripts allow-downloads")
    with blog_post(tmp_path, address + "?game=castles&print=1", sandbox) as post:
        visitor.hosts.add(post.split("/")[2])
        page = visitor.open(post, wait=False)
        settle(frame := page.frames[1])
        for part in ("cards", "rules"):
            frame.locator(f"#tick-{part}").click()
        with page.expect_download() as download:
            frame.get_by_role("button", name="Download PDF").click()
        expect(frame.locator(".print-download p")).to_have_text(EMBEDDED)
    assert len(PdfDocument(download.value.path())) == 1


def test_cards_are_whole_and_true_to_size(open_page):
    page = open_page("?game=castles&print=1", scheme="dark")
    for paper in PAPERS:
        printed(page, KITS["standard deck"], paper)
    assert axe_violations(page) == []

    show(page, kit := KITS["largest deck"])
    printed(page, kit, "A4")
    do(page, "choose:ink:lines")
    assert all(map(is_line_art, printed(page, kit, "Letter")))
    check_fits(page)


def test_a_board_is_whole_and_its_tiles_are_large_enough(open_page):
    kit = KITS["standard board"]
    page = open_page("?print=1" + link(kit.match))
    expect(page.locator("#print-board")).to_contain_text(f"tiles of {kit.tile} mm")
    do(page, "choose:ink:lines")
    assert all(map(is_line_art, printed(page, kit, "A4")))
    do(page, "choose:rules:off")
    do(page, "choose:ink:colour")
    assert not is_line_art(printed(page, kit, "Letter")[0])
    assert axe_violations(page) == []

    show(page, kit := KITS["largest board"])
    check_fits(page)
    do(page, "choose:rules:off")
    printed(page, kit, "A4")
    do(page, "choose:ink:lines")
    printed(page, kit, "Letter")

    kit = KITS["small board"]
    pages = list(PdfDocument(downloaded(page, kit, "ink:lines", "rules:off")))
    assert len(pages) == kit.sheets + 1
    checked(kit, pages, "A4")
    assert difference(pages[0], printed(page, kit, "A4")[0]) < ALIKE
