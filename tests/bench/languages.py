"""The first turn in each language, side by side with English and with the last English-only build.

.venv/bin/python -m tests.bench.languages [RUNS]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from game.site.languages import folders
from tests.bench.first_turn import visit
from tests.e2e.harness import Host, served
from tests.e2e.test_released import build_release

ENGLISH_ONLY = "46e713b"


def main(runs=15):
    with served() as (browser, ours), tempfile.TemporaryDirectory() as folder:
        before = Host(build_release(ENGLISH_ONLY, Path(folder))).address
        pages = {"en": (ours, "en"), ENGLISH_ONLY: (before, "en")}
        pages |= {one.name: (ours, one.name) for one in folders()}
        print("| game | page | from navigation | against English |\n|---|---|---|---|")
        for game in ("castles", "greed"):
            rounds = [
                [visit(browser, site, f"{game}&lang={code}")[1] for site, code in pages.values()]
                for _ in range(runs + 1)
            ][1:]  # the first round warms the server's gzip cache
            for index, name in enumerate(pages):
                median = statistics.median(times[index] for times in rounds)
                ratio = statistics.median(times[index] / times[0] for times in rounds)
                print(f"| {game} | {name} | {median:.0f} ms | {ratio:.2f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
