"""From PyScript's `py:ready` to the first turn, side by side with the earlier releases.

.venv/bin/python -m tests.bench.first_turn [RUNS]
"""

import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.e2e.harness import Host, Visitor, served
from tests.e2e.test_released import RELEASES, build_release

STOPWATCH = """
addEventListener("py:ready", () => (window.ready ??= performance.now()), true);
new MutationObserver(() => {
    if (document.documentElement.dataset.state === "turn") window.turn ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
# Awaited in the page, since Playwright's own polling would compete with the start.
TIMES = """async () => {
    while (!window.turn) await new Promise(wake => setTimeout(wake, 200));
    return [turn - ready, turn];
}"""


def visit(browser, address, game):
    visitor = Visitor(browser, address)
    visitor.context.add_init_script(STOPWATCH)
    page = visitor.context.new_page()
    page.wait_for_timeout(300)  # the profile's own start is not ours
    page.goto(f"{address}?game={game}&pace=instant", wait_until="commit")
    times = page.evaluate(TIMES)
    visitor.context.close()
    return times


def main(runs=15):
    with served() as (browser, ours), ExitStack() as stack:
        sites = {}
        for release in RELEASES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            sites[release] = stack.enter_context(Host(build_release(release, folder))).address
        sites["this build"] = ours
        print("| game | build | from `py:ready` | from navigation |\n|---|---|---|---|")
        for game in ("castles", "greed"):
            rounds = [
                [visit(browser, one, game) for one in sites.values()] for _ in range(runs + 1)
            ]
            # The first round warms the server's gzip cache.
            medians = [
                [statistics.median(times) for times in zip(*visits, strict=True)]
                for visits in zip(*rounds[1:], strict=True)
            ]
            for name, figures in zip(sites, medians, strict=True):
                cells = (
                    f"{ms:.0f} ms ({ms / first:.2f})"
                    for ms, first in zip(figures, medians[0], strict=True)
                )
                print(f"| {game} | {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
