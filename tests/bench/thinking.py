"""The expert and the review in the browser: python -m tests.bench.thinking"""

import statistics

from tests.e2e.harness import Visitor, served, wait_for
from tests.e2e.probes import do, follow, run_python
from tests.support import FIRST_FALL, link, scripted

GAMES = 3
TABLES = {
    "Castles, 3 seats": scripted("castles"),
    "Castles, 6 seats": scripted("castles", seats=6),
    "Greed, First Fall": scripted("greed", **FIRST_FALL),
    "Greed, Classic": scripted("greed"),
}
# Times each real decision from question to answer, the page's turns in between included.
TIME_DECISIONS = """
import time
from game.app.table import sitting
choose, times = sitting.choose, []
def timed(game, mind, state, level, random):
    start = time.monotonic()
    move = yield from choose(game, mind, state, level, random)
    elapsed = time.monotonic() - start
    times.extend([1000 * elapsed] * (len(game.choices(state)) > 1))
    return move
sitting.choose = timed
"""
# The browser reports each task that keeps the page from answering for 50 ms or more.
WATCH = """() => {
    window.blocks = [];
    new PerformanceObserver(list => blocks.push(...list.getEntries())).observe({type: "longtask"});
}"""
REVIEWED = "() => document.getElementById('moments') !== null"


def blocked_while(page, work):
    """Counts from after the screen's first frame, which is the cost of a new screen."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    start = page.evaluate("performance.now()")
    work()
    seconds = (page.evaluate("performance.now()") - start) / 1000
    script = "start => blocks.filter(task => task.startTime > start).map(task => task.duration)"
    return seconds, page.evaluate(script, start)


def measure(page, match):
    run_python(page, TIME_DECISIONS)
    page.evaluate(WATCH)
    match.seats = tuple(seat._replace(bot="expert") for seat in match.seats)
    blocks, reviews = [], []
    for _ in range(GAMES):
        follow(page, link(match))
        blocks += blocked_while(page, lambda: wait_for(page, "data-state", "over"))[1]
        do(page, "replay")
        page.get_by_text("Chance of winning").first.wait_for()
        seconds, found = blocked_while(page, lambda: page.wait_for_function(REVIEWED, polling=200))
        blocks += found
        reviews.append(seconds)
    times = [float(ms) for ms in run_python(page, "' '.join(map(str, times))").split()]
    return (
        f"expert p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms over {len(times)} decisions; "
        f"a review takes {statistics.median(reviews):.0f} s; tasks of 50 ms or more: {blocks}"
    )


def main():
    with served() as (browser, address):
        for name, match in TABLES.items():
            page = Visitor(browser, address).open("?pace=instant")
            print(f"{name}: {measure(page, match)}")
            page.context.close()


if __name__ == "__main__":
    main()
