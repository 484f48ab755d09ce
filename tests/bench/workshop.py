"""Large lists and editions in the workshop, at two sizes, side by side with the last release.

.venv/bin/python -m tests.bench.workshop [RUNS]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from tests.e2e.harness import Host, Visitor, served
from tests.e2e.test_released import RELEASES, build_release
from tests.workshop import FOXES, KEY, record

DECK = "Stack,Card,Count\n1,Fox Princess,2\n2,Fox Castle,2\n3,Ogre Defeat,2"
# Python answers within an event's dispatch, and reading a size makes the browser lay it out.
TIMED = """([control, text]) => {
    const start = performance.now(), box = document.getElementById("pasted");
    if (text) {
        box.focus();
        box.value = text;
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    document.querySelector(control).click();
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def imported(page, text):
    page.click('[data-do="open:import-edition:castles"]')
    page.wait_for_selector("#pasted")
    return page.evaluate(TIMED, [".foot .primary", text])


def opened(page, _):
    return page.evaluate(TIMED, ['[data-do="go:editing:mine"]', ""])


CASES = {
    "blank rows": (imported, 50_000, lambda count: DECK + "\n,," * count),
    "unused looks": (
        opened,
        400,
        lambda count: {f"crest-{n}": {"title": "A"} for n in range(count)},
    ),
}


def visit(browser, address, timed, given):
    visitor = Visitor(browser, address)
    page = visitor.open("")
    edition = record("castles", FOXES | ({"looks": given} if timed is opened else {}))
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY + "mine", edition])
    if not page.locator('[data-do="go:workshop"]').count():
        page.click('[data-do="open:more"]')
    page.click('[data-do="go:workshop"]')
    page.wait_for_selector("#shelf")
    took = timed(page, given)
    page.wait_for_selector("#bench")
    visitor.context.close()
    return took


def main(runs=3):
    with served() as (browser, ours), tempfile.TemporaryDirectory() as folder:
        before = Host(build_release(RELEASES[-1], Path(folder))).address
        print(f"| case | {RELEASES[-1]} | this build | ratio | twice as many, against that |")
        print("|---|---|---|---|---|")
        for name, (timed, count, make) in CASES.items():
            trials = (before, count), (ours, count), (ours, 2 * count)
            rounds = [
                [visit(browser, address, timed, make(size)) for address, size in trials]
                for _ in range(runs)
            ]
            old, new, doubled = map(statistics.median, zip(*rounds, strict=True))
            figures = f"{old:,.0f} ms | {new:,.0f} ms | {new / old:.2f} | {doubled / new:.2f}"
            print(f"| {count:,} {name} | {figures} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
