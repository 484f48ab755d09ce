"""The first 100 games of “Try it out” in the browser: python -m tests.bench.trial

Each case has a new page, and is timed from the tap until 100 games are on show.
"""

import statistics
import time

from tests.e2e.harness import Visitor, served
from tests.e2e.probes import run_python
from tests.e2e.trials import await_games, try_out
from tests.support import FIRST_FALL, scripted

GAMES = 100
CASES = {
    "Castles, 3 seats": scripted("castles"),
    "Castles, 6 seats": scripted("castles", seats=6),
    "Greed, First Fall": scripted("greed", **FIRST_FALL),
    "Greed, Classic": scripted("greed"),
}
# A tap waits for the slice that is under way, be it of playing or of painting.
TIME_SLICES = """
import time
from game.app.task import Task
wake, slices = Task.wake, []
def timed(task):
    start = time.monotonic()
    wake(task)
    slices.append(1000 * (time.monotonic() - start))
Task.wake = timed
"""


def measure(page, match):
    run_python(page, TIME_SLICES)
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def clocks():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return time.monotonic(), next(m["value"] for m in metrics if m["name"] == "ThreadTime")

    before = clocks()
    try_out(page, match)
    await_games(page, GAMES)
    wall, processor = (end - start for start, end in zip(before, clocks(), strict=True))
    slices = [float(ms) for ms in run_python(page, "' '.join(map(str, slices))").split()]
    return (
        f"{wall:.1f} s, or {processor:.1f} s of the page's processor time; "
        f"slices: p95 {statistics.quantiles(slices, n=20)[-1]:.0f} ms, longest {max(slices):.0f} ms"
    )


def main():
    with served() as (browser, address):
        for name, match in CASES.items():
            page = Visitor(browser, address).open()
            print(f"{name}: {measure(page, match)}", flush=True)
            page.context.close()


if __name__ == "__main__":
    main()
