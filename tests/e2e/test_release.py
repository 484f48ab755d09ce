"""What the built site holds."""

import gzip
import io
import re
import struct
import zipfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from game.site.bytecode import game_files
from game.site.release import build_site
from tests.e2e.harness import Visitor, axe_violations
from tests.e2e.probes import run_python

MOST_BYTES = 4_800_000


def test_first_visit_is_within_its_budget(site: Path) -> None:
    """Counts every file, the link preview too, which no visit fetches."""
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(contents, 6)) for contents in files) <= MOST_BYTES


def test_python_is_shipped_compiled_and_without_the_tools(site: Path) -> None:
    archives = [io.BytesIO(gzip.decompress(path.read_bytes())) for path in site.rglob("*.gzip")]
    names = [name for archive in archives for name in zipfile.ZipFile(archive).namelist()]
    assert {"game/web/main.pyc", "game/greed/board.txt", "docs/rules/castles.md"} <= set(names)
    assert [name for name in names if re.search(r"\.py$|^game/(site|cli|simulate)", name)] == []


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
    assert run_python(open_page(), program)


def test_link_preview_has_a_whole_address_and_the_stated_size() -> None:
    files = build_site("https://example.org/games")
    page = files["index.html"].decode()
    assert '<meta property="og:image" content="https://example.org/games/preview.png">' in page
    stated = re.findall(r'og:image:(?:width|height)" content="(\d+)"', page)
    assert struct.unpack(">II", files["preview.png"][16:24]) == tuple(map(int, stated))


def test_credits_carry_the_licences_in_full(new_visitor: Callable[..., Visitor]) -> None:
    for scheme in ("light", "dark"):
        page = new_visitor(scheme=scheme).open("credits.html", wait=False)
        assert axe_violations(page) == []
    for name, words in {
        "pyodide": "Mozilla Public License Version 2.0",
        "@pyscript/core": "Apache License",
        "Python, in Pyodide": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "@iconify-json/game-icons": "Attribution 3.0",
        "@fontsource/grenze": "SIL OPEN FONT LICENSE",
        "@fontsource/alegreya-sans": "SIL OPEN FONT LICENSE",
        "morphdom": "Permission is hereby granted",
        "segno": "Redistribution and use",
    }.items():
        assert words in str(page.locator(f'summary:text-is("{name}") + pre').text_content())
