"""The offline cache. Offline is a stopped server."""

import json
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.site.server import Handler
from tests.e2e.caching import CASTLES, DELETE_CACHES, RESUME, clear_http_cache, installed, reload
from tests.e2e.harness import (
    Host,
    Visitor,
    play,
    saved_games,
    wait_for,
)

GREED = "?game=greed&seats=human,expert,normal,easy&pace=instant"
DELETE_A_FILE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm")));
}"""
UNREGISTER = "navigator.serviceWorker.ready.then(registration => registration.unregister())"
UNTIL_REGISTERED = """async () => {
    for (let tries = 0; tries < 1000; tries++) {
        const registration = await navigator.serviceWorker.getRegistration();
        if (registration?.active?.state === "activated") return;
        await new Promise(done => setTimeout(done, 50));
    }
}"""
PAGES = {"credits": "Credits", "rules/castles": "Castles & Potions", "rules/greed": "Mask of Greed"}


class WithoutExtensions(Handler):
    """Redirects x.html to x, as some hosts do."""

    def do_GET(self) -> None:
        if self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html").removesuffix("index"))
            self.end_headers()
            return
        if self.server.find(self.path + ".html"):
            self.path += ".html"
        super().do_GET()


@pytest.fixture
def host(site: Path) -> Iterator[Host]:
    with Host(site) as host:
        yield host


@pytest.fixture
def visitor(new_visitor: Callable[..., Visitor], host: Host) -> Visitor:
    return new_visitor(host.address, offline_cache=True)


def test_everything_works_offline_after_one_visit(visitor: Visitor, host: Host) -> None:
    expect(installed(visitor).get_by_text("Ready to play offline")).to_be_visible()
    host.stop()
    for query in (CASTLES + "&utm_source=chat&fbclid=x1", "index.html" + GREED):
        page = visitor.open(query)
        before = saved_games(page)
        assert play(page, taps=6) == "turn"
        assert saved_games(page) != before
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("svg.qr")).to_be_visible()
    credits = visitor.open("credits.html", wait=False)
    expect(credits.get_by_role("heading", name="Credits")).to_be_visible()


def test_pages_open_offline_where_the_host_redirects_them(visitor: Visitor, host: Host) -> None:
    host.RequestHandlerClass = WithoutExtensions
    page = installed(visitor, "index.html")
    assert page.url == host.address
    host.stop()
    clear_http_cache(page)
    for path, title in PAGES.items():
        for address in (path, f"{path}.html", f"{path}?from=chat#top"):
            page.goto(host.address + address)
            expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()


def test_deleted_cache_is_refilled_by_a_reload(visitor: Visitor, host: Host) -> None:
    page = installed(visitor)
    page.evaluate(DELETE_CACHES)
    reload(page)
    wait_for(page, "data-offline", "ready")
    host.stop()
    clear_http_cache(page)
    assert reload(page) == "menu"


def test_worker_that_is_unregistered_comes_back(visitor: Visitor, host: Host) -> None:
    page = installed(visitor)
    page.evaluate(UNREGISTER)
    page.evaluate(RESUME)
    page.evaluate(UNTIL_REGISTERED)
    host.stop()
    clear_http_cache(page)
    assert reload(page) == "menu"


def test_open_page_claims_only_what_is_cached_and_mends_it(
    visitor: Visitor, host: Host, site: Path
) -> None:
    visitor.context.clock.install()
    page = installed(visitor)
    host.stop()
    clear_http_cache(page)
    for damage in (DELETE_CACHES, DELETE_A_FILE):
        page.evaluate(damage)
        page.clock.fast_forward("01:00")
        page.get_by_text("Ready to play offline").wait_for(state="hidden")
        with Host(site, host.server_port):
            page.evaluate("dispatchEvent(new Event('online'))")
            page.get_by_text("Ready to play offline").wait_for()
            assert page.locator("html").get_attribute("data-offline") == "ready"
        clear_http_cache(page)
        assert reload(page) == "menu"
        wait_for(page, "data-offline", "ready")
    visitor.excuse("fetching the script")


def test_failed_first_install_does_not_claim_to_be_ready(
    visitor: Visitor, host: Host, site: Path, tmp_path: Path
) -> None:
    host.folder = Path(shutil.copytree(site, tmp_path / "broken"))
    (host.folder / "credits.html").unlink()
    page = visitor.context.new_page()
    page.add_init_script("""
        const { serviceWorker } = navigator, register = serviceWorker.register.bind(serviceWorker);
        serviceWorker.register = async (...rest) => {
            const registration = await register(...rest);
            registration.installing.addEventListener("statechange", ({ target }) =>
                document.documentElement.dataset.worker = target.state);
            return registration;
        };""")
    page.goto(host.address)
    wait_for(page, "data-worker", "redundant")
    assert page.locator("html").get_attribute("data-offline") is None
    assert page.evaluate("caches.keys()") == []

    host.folder = site
    page.evaluate(RESUME)
    wait_for(page, "data-offline", "ready")
    visitor.excuse("integrity", "404")


def test_app_is_installable(visitor: Visitor, host: Host) -> None:
    page = installed(visitor)
    answer = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
    assert answer["errors"] == []
    manifest = json.loads(answer["data"])
    assert manifest["display"] == "standalone"
    assert answer["manifest"]["startUrl"] == answer["manifest"]["scope"] == host.address
    host.stop()
    for icon in manifest["icons"]:
        size = page.evaluate(
            """async src => {
                const image = await createImageBitmap(await (await fetch(src)).blob());
                return `${image.width}x${image.height}`;
            }""",
            icon["src"],
        )
        assert size == icon["sizes"]
