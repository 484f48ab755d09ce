"""The site inside a frame on another site."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Frame, Page, expect

from tests.e2e.blog import PLAIN, SANDBOXED, blog_post
from tests.e2e.harness import Visitor, play, settle

GAME = "?game=castles&seats=human,normal,normal&pace=instant"


def open_post(visitor: Visitor, post: str) -> tuple[Page, Frame]:
    visitor.hosts.add(urlsplit(post).netloc)
    page = visitor.open(post, wait=False)
    return page, page.frames[1]


@pytest.mark.parametrize("attributes", [PLAIN, SANDBOXED], ids=["plain", "sandboxed"])
def test_embed_plays_and_leaves_the_reader_alone(
    new_visitor: Callable[..., Visitor], address: str, tmp_path: Path, attributes: str
) -> None:
    visitor = new_visitor(offline_cache=True)
    with blog_post(tmp_path, address + GAME, attributes, lead_in=1500) as post:
        page, frame = open_post(visitor, post)
        assert settle(frame) == "turn"
        assert page.evaluate("[scrollY, document.activeElement.id]") == [0, "comment"]

        page.locator("iframe").scroll_into_view_if_needed()
        assert play(frame) == "over"
        assert frame.evaluate("document.fonts.check('700 1em Grenze')")
        assert visitor.context.service_workers == []

        top = page.evaluate("scrollY")
        page.locator("iframe").hover()
        for _ in range(4):  # the first turns of the wheel may scroll the frame itself
            page.mouse.wheel(0, 1000)
        page.wait_for_function("top => scrollY > top", arg=top)


def test_poster_starts_in_a_sandbox(
    new_visitor: Callable[..., Visitor], address: str, tmp_path: Path
) -> None:
    with blog_post(tmp_path, address + GAME + "&poster=1", SANDBOXED) as post:
        page, frame = open_post(new_visitor(offline_cache=True), post)
        expect(frame.get_by_role("button", name="Play")).to_be_visible()
        assert page.evaluate("document.activeElement.id") == "comment"
        frame.get_by_role("button", name="Play").click()
        assert settle(frame) == "turn"


@pytest.mark.parametrize("attributes", [PLAIN, SANDBOXED], ids=["plain", "sandboxed"])
def test_policy_refuses_an_inline_script(
    new_visitor: Callable[..., Visitor], address: str, tmp_path: Path, attributes: str
) -> None:
    visitor = new_visitor(offline_cache=True)
    with blog_post(tmp_path, address + "?poster=1", attributes) as post:
        _, frame = open_post(visitor, post)
        frame.evaluate("""document.head.append(
            Object.assign(document.createElement("script"), { text: "window.ran = true" }))""")
        assert frame.evaluate("window.ran") is None
    visitor.excuse("Content Security Policy")
