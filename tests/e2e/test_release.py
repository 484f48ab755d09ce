"""What the built site holds."""

import gzip
import io
import json
import marshal
import re
import struct
import zipfile
from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page

from game.site.bytecode import LATE, download_of, game_files
from game.site.release import build_site
from game.site.tools import Files
from tests.e2e.caching import files_by_language
from tests.e2e.harness import Visitor, play
from tests.e2e.probes import do, run_python

MOST_BYTES = 5_500_000
MOST_BEFORE_A_TURN = 4_300_000


def test_first_visit_is_within_its_budget(site: Path) -> None:
    """Counts one language at a time, and every other file, even those that no visit fetches."""
    sizes = {
        path.relative_to(site).as_posix(): len(gzip.compress(path.read_bytes(), 6))
        for path in site.rglob("*")
        if path.is_file()
    }
    own = [sum(map(sizes.pop, paths)) for paths in files_by_language(site).values()]
    assert sum(sizes.values()) + max(own) <= MOST_BYTES


def test_a_game_is_played_within_the_first_budget_and_a_lost_part_is_fetched_again(
    new_visitor: Callable[..., Visitor], site: Path
) -> None:
    visitor, fetched = new_visitor(), []
    visitor.context.on("response", lambda response: fetched.append(response.url))
    late = ",".join([*LATE.values(), "sounds"])
    visitor.context.route(f"**/assets/{{{late}}}-*", lambda route: route.abort())
    page = visitor.open("?game=greed&seats=human,expert,easy,normal&rounds=2&pace=instant")
    assert play(page) == "over"
    paths = {url.partition("?")[0].removeprefix(visitor.address) or "index.html" for url in fetched}
    files = [(site / path).read_bytes() for path in paths if not path.startswith("blob:")]
    assert sum(min(len(one), len(gzip.compress(one, 6))) for one in files) < MOST_BEFORE_A_TURN

    do(page, "open:menu")
    do(page, "open:share")
    page.get_by_role("dialog").get_by_text("could not be loaded").wait_for()
    visitor.context.unroute_all()
    page.get_by_role("button", name="Try again", exact=True).click()
    page.get_by_role("button", name="Copy the link").wait_for()
    visitor.excuse("ERR_FAILED")


def test_python_is_shipped_compiled_and_without_the_tools(site: Path) -> None:
    archives = [io.BytesIO(gzip.decompress(path.read_bytes())) for path in site.rglob("*.zip.gzip")]
    names = [name for archive in archives for name in zipfile.ZipFile(archive).namelist()]
    assert {
        "modules.marshal",
        "game/web/importer.pyc",
        "game/greed/board.txt",
        "docs/rules/castles.md",
    } <= set(names)
    for archive in map(zipfile.ZipFile, archives):
        if "modules.marshal" in archive.namelist():
            bundled = marshal.loads(archive.read("modules.marshal")).values()
            assert len({download_of(path) for path, _ in bundled}) == 1
            names += (path + "c" for path, _ in bundled)
    assert "game/app/workshop/shelf.pyc" in names
    assert [
        name for name in names if re.search(r"\.py$|^game/(site|cli|simulate/(command|pool))", name)
    ] == []


def test_every_module_imports_on_the_trimmed_library(open_page: Callable[..., Page]) -> None:
    """A record in any encoding is read too, since codecs are imported by name."""
    paths = [path.removesuffix(".py") for path in game_files() if path.endswith(".py")]
    modules = [path.removesuffix("/__init__").replace("/", ".") for path in paths]
    program = f"""
        import importlib
        from game.core.reading import read_fields
        for name in {modules}:
            importlib.import_module(name)
        encodings = "utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le".split()
        all(read_fields('{{"a": "é"}}'.encode(name)) == {{"a": "é"}} for name in encodings)
    """
    page = open_page()
    for download in LATE.values():
        run_python(page, f"from game.web.extras import load; load('{download}')")
    assert run_python(page, program)


def test_pyscript_runs_from_the_bundle_and_writes_no_sources(open_page):
    program = """
        import json, os, pyscript
        json.dumps([type(pyscript.__loader__).__name__, os.path.exists(pyscript.__file__)])
    """
    assert json.loads(run_python(open_page(), program)) == ["Bundle", False]


def test_a_games_styles_reach_only_that_game(new_visitor: Callable[..., Visitor]) -> None:
    page = new_visitor().open("?poster=1", wait=False)  # which starts no Python
    layers = page.evaluate("""() => {
        const sheet = [...document.styleSheets].find(sheet => sheet.ownerNode.id === "style");
        const selectors = rule => rule.selectorText ?? [...rule.cssRules ?? []].flatMap(selectors);
        return [...sheet.cssRules].map(rule => [rule.name ?? null, selectors(rule)]);
    }""")
    assert not [selectors for name, selectors in layers if name is None and selectors]
    of_games = [one for name, selectors in layers if name == "games" for one in selectors]
    assert len(of_games) > 100
    for selector in of_games:
        outer = selector
        while "(" in outer:
            outer = re.sub(r"\([^()]*\)", "", outer)
        for part in outer.split(","):
            assert re.search(r'\[data-game="(castles|greed)"\]', part), selector
    shared = " ".join(one for name, selectors in layers if name != "games" for one in selectors)
    assert not re.search(r"data-game|\.(card|mini|token|tile|board|piece)\b", shared)


@pytest.fixture(scope="module")
def files() -> Files:
    """A site for a host with an address and a relay of their own. No browser opens it."""
    return build_site("https://example.org/games", ["wss://example.org/nostr"])


def test_only_the_app_may_reach_a_relay_and_only_the_named_one(files: Files) -> None:
    page = files["index.html"].decode()
    assert 'data-relays="wss://example.org/nostr"' in page
    assert set(re.findall(r'connect-src ([^;"]*)', page)) == {"'self' wss://example.org"}
    assert [name for name in files if b"wss://example" in files[name]] == ["index.html"]


def test_link_preview_has_a_whole_address_and_the_stated_size(site: Path, files: Files) -> None:
    page = files["index.html"].decode()
    assert '<meta property="og:image" content="https://example.org/games/preview.png">' in page
    assert '<meta property="og:url" content="https://example.org/games/">' in page
    assert b"og:url" not in (site / "index.html").read_bytes()
    stated = re.findall(r'og:image:(?:width|height)" content="(\d+)"', page)
    assert struct.unpack(">II", files["preview.png"][16:24]) == tuple(map(int, stated))
