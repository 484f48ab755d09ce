"""The build's languages: each folder of languages/ becomes a few files of the site."""

import pickle
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.site.tools import ROOT, STATIC, cached, run
from game.site.wheels import wheel

FOLDER = ROOT / "languages"
CATALOGUE = "messages.po"
BABEL = (
    "babel==2.19.0 --hash=sha256:6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"
)


class Translation(NamedTuple):
    facts: dict[str, object]  # the language's own name, its direction, and its first weekday
    loader_texts: dict[str, str]
    first: bytes  # what static/js/language.js fetches
    later: bytes  # what comes with any later download: the other texts, and the rule books
    rule_pages: dict[str, dict[str, str]]  # what fills each one's template, by its path
    untranslated: list[str]  # each with its reason


def folders() -> list[Path]:
    return sorted(path.parent for path in FOLDER.glob(f"*/{CATALOGUE}"))


def translations() -> dict[str, Translation]:
    """By code. It lists whatever stays English."""
    if folders():
        template()  # once, before they all ask for it
    with ThreadPoolExecutor(4) as pool:
        codes = (folder.name for folder in folders())
        found = dict(zip(codes, pool.map(translation, folders()), strict=True))
    for code, one in found.items():
        for text in one.untranslated:
            print(f"{code}: {text}", file=sys.stderr)
    return found


def translation(folder: Path) -> Translation:
    """The folder's name is the language's code."""
    inputs = [folder.name.encode(), *_sources(), *map(Path.read_bytes, sorted(folder.glob("*.*")))]
    made = cached("translation", inputs, lambda: _with_babel("translate", template(), folder))
    return Translation(*pickle.loads(made.read_bytes()))


def template() -> Path:
    """A catalogue of every text, with no translations."""
    return cached("texts.pot", _sources(), lambda: _with_babel("extract"))


def update(code: str) -> str:
    """Begins a language's catalogue, or brings it up to date. Returns what is left to do."""
    return _with_babel("update", template(), FOLDER / code).decode()


def _sources() -> list[bytes]:
    """Whatever has texts, or is drawn with them."""
    paths = [*ROOT.glob("game/**/*.*"), *STATIC.glob("js/*.js"), *ROOT.glob("docs/rules/*.md")]
    kinds = (".py", ".js", ".md", ".json", ".txt")
    return [path.read_bytes() for path in sorted(paths) if path.suffix in kinds]


def _with_babel(*arguments: str | Path) -> bytes:
    """In a process of its own, since a process speaks one language."""
    failure = "The build stopped at the error above, about a language."
    command = sys.executable, "-m", "game.site.translator", *arguments
    return run(failure, *command, PYTHONPATH=str(_unpacked(wheel(BABEL))))


def _unpacked(archive: Path) -> Path:
    """Babel reads its data from files."""
    folder = archive.with_suffix("")
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=archive.parent) as draft:
            zipfile.ZipFile(archive).extractall(Path(draft, "whole"))
            with suppress(OSError):  # another build was quicker
                Path(draft, "whole").rename(folder)
    return folder
