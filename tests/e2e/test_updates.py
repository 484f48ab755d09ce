"""Upgrades from one real build to the next. Offline is a stopped server."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Page

from game.site.tools import PACKAGES
from tests.e2e.caching import CASTLES, DELETE_CACHES, RESUME, clear_http_cache, installed, reload
from tests.e2e.harness import (
    Host,
    Visitor,
    copy_checkout,
    offered,
    play,
    saved_games,
    settle,
    wait_for,
)

TRY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
    return registration.waiting ? "waiting" : "failed";
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Built from a copy of the source with a change to its Python and one to its CSS."""
    source = copy_checkout(tmp_path_factory.mktemp("next") / "source")
    (source / "node_modules").symlink_to(PACKAGES)
    with (source / "game/web/main.py").open("a") as file:
        file.write("\nwindow.nextRelease = True\n")
    with (source / "static/css/theme.css").open("a") as file:
        file.write("html { --next-release: 1 }")
    subprocess.run([sys.executable, "build.py"], cwd=source, check=True)
    return source / "dist"


@pytest.fixture
def host(site: Path) -> Iterator[Host]:
    with Host(site) as host:
        yield host


@pytest.fixture
def visitor(new_visitor: Callable[..., Visitor], host: Host) -> Visitor:
    return new_visitor(host.address, offline_cache=True)


def release_of(page: Page) -> str:
    python = page.evaluate("'nextRelease' in window")
    style = page.evaluate("!!getComputedStyle(document.body).getPropertyValue('--next-release')")
    return "mixed" if python != style else "next" if python else "first"


def try_update(page: Page) -> str:
    clear_http_cache(page)
    return str(page.evaluate(TRY_UPDATE))


def test_deleted_release_that_the_host_has_dropped_gives_way_to_the_next(
    visitor: Visitor, host: Host, next_release: Path
) -> None:
    page = installed(visitor)
    host.folder = next_release
    clear_http_cache(page)
    page.evaluate(DELETE_CACHES)
    page.evaluate(RESUME)
    wait_for(page, "data-offline", "update")
    host.stop()
    clear_http_cache(page)
    reload(page)
    assert release_of(page) == "next"
    visitor.excuse("integrity", "404")


def test_deleted_update_does_not_replace_a_whole_release(
    visitor: Visitor, host: Host, next_release: Path
) -> None:
    page = installed(visitor)
    [ours] = page.evaluate("caches.keys()")
    host.folder = next_release
    page.evaluate(RESUME)
    wait_for(page, "data-offline", "update")
    host.stop()
    clear_http_cache(page)
    [newer] = set(page.evaluate("caches.keys()")) - {ours}
    page.evaluate("name => caches.delete(name)", newer)
    page.get_by_role("button", name="Update").click()
    wait_for(page, "data-offline", "ready")
    reload(page)
    assert release_of(page) == "first"


def test_an_update_brings_the_languages_in_use(visitor, host, next_release):
    installed(visitor, "?lang=ja").close()
    page = installed(visitor)
    host.folder = next_release
    page.evaluate(RESUME)
    wait_for(page, "data-offline", "update")
    host.stop()
    clear_http_cache(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    page = visitor.open("?lang=ja")
    assert (release_of(page), page.locator("html").get_attribute("lang")) == ("next", "ja")
    visitor.excuse("fetching the script")


def test_upgrade_is_offered_and_keeps_the_game(
    visitor: Visitor, host: Host, next_release: Path
) -> None:
    page = installed(visitor, CASTLES)
    play(page, taps=4)
    position = saved_games(page), offered(page)
    [first_cache] = page.evaluate("caches.keys()")
    siblings = ["another-project", first_cache.replace("/some/project/", "/some/fork/")]
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", siblings)

    host.folder = next_release
    page.evaluate(RESUME)
    wait_for(page, "data-offline", "update")
    reload(page)
    assert release_of(page) == "first", "An update must wait until it is accepted."
    other_tab = visitor.open()
    wait_for(page, "data-offline", "update")

    host.stop()  # all of the new release must be here already
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    assert settle(page) == "turn"
    assert release_of(page) == "next"
    assert (saved_games(page), offered(page)) == position
    wait_for(page, "data-offline", "ready")
    caches = set(page.evaluate("caches.keys()"))
    assert first_cache not in caches
    assert len(caches - set(siblings)) == 1
    assert caches > set(siblings)

    assert release_of(other_tab) == "first", "Only the tab that asked is reloaded."
    with other_tab.expect_navigation():
        other_tab.get_by_role("button", name="Update").click()
    settle(other_tab)
    assert release_of(other_tab) == "next"


def test_half_failed_upgrade_leaves_the_old_release_working(
    visitor: Visitor, host: Host, site: Path, next_release: Path, tmp_path: Path
) -> None:
    page = installed(visitor, CASTLES)
    caches = page.evaluate("caches.keys()")
    host.folder = Path(shutil.copytree(next_release, tmp_path / "broken"))
    game = next(host.folder.glob("assets/game-*.gzip"))
    whole = game.read_bytes()

    game.unlink()
    assert try_update(page) == "failed"
    game.write_bytes(whole[:-1])
    assert try_update(page) == "failed"
    game.write_bytes(whole)
    shutil.copy(site / "index.html", host.folder)  # as from a cache that is behind
    assert try_update(page) == "failed"
    assert page.evaluate("caches.keys()") == caches
    assert page.locator("html").get_attribute("data-offline") == "ready"

    host.stop()
    assert reload(page) == "turn"
    assert release_of(page) == "first"
    with Host(next_release, host.server_port):
        assert try_update(page) == "waiting"
        wait_for(page, "data-offline", "update")
    visitor.excuse("integrity", "404")
