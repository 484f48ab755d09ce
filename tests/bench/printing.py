"""Makes and measures four kits' PDFs in each engine: python -m tests.bench.printing [FOLDER]

It fails as the tests do. The files are kept in FOLDER, to be looked at.
"""

import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pypdfium2 import PdfDocument

from tests.e2e import engines
from tests.e2e.harness import Visitor, served
from tests.e2e.kits import KITS, checked, downloaded
from tests.e2e.ruler import difference

MOST_BYTES = 10_000_000
RUNS = {
    "largest board": "A4",
    "standard board": "Letter",
    "standard deck": "A4",
    "largest deck": "Letter",
}


def browsers(home: Path) -> Iterator[tuple[str, Any, Callable[[str], object], str]]:
    """Each engine's name and page, what opens an address in it, and that of the site."""
    with served() as (chromium, address):
        page = Visitor(chromium, address).context.new_page()
        yield "Chromium", page, page.goto, address
        for name, start in (("Firefox", engines.firefox), ("WebKit", engines.webkit)):
            with start(home) as driver:
                yield name, driver, driver.get, address


def main(folder: Path, home: Path) -> None:
    for engine, browser, go_to, address in browsers(home):
        for name, paper in RUNS.items():
            kit = KITS[name]
            go_to(f"{address}?game=castles&print=1")
            started = time.monotonic()
            file = downloaded(browser, kit, f"paper:{paper}")
            seconds = time.monotonic() - started
            (folder / f"{name} {engine}.pdf").write_bytes(file)
            pages, first = list(PdfDocument(file)), folder / f"{name} Chromium.pdf"
            assert len(pages) == kit.sheets + kit.reading
            assert len(file) < MOST_BYTES
            lengths = checked(kit, pages, paper).items()
            spans = (f"{what} {min(mm):.2f} to {max(mm):.2f}" for what, mm in lengths)
            unlike = max(map(difference, pages[: kit.sheets], PdfDocument(first)))
            print(
                f"{engine}, {name}, {paper}: {len(pages)} pages, {len(file) / 1e6:.1f} MB, "
                f"{seconds:.0f} s; {', '.join(spans)} mm; unlike Chromium's by {unlike} of 255",
                flush=True,
            )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch), Path(scratch))
