"""How long one person who answers at once waits, at normal pace: python -m tests.bench.waiting

The clock is the stand-in's, so this counts the table's pauses, and not the bots' thinking.
"""

import random
import statistics
import sys

from game.bots.mind import choose
from game.core.thought import finish
from game.registry import mind_of
from tests.stand_in import Storage, Tab

GAMES = 20
SECONDS_A_DECISION = 4
TABLES = {
    "Castles, 3 seats": "?game=castles",
    "Greed, First Fall": "?game=greed&dice=2&rounds=15&ending=first",
    "Greed, Classic": "?game=greed",
    "Greed, Fast": "?game=greed&dice=2",
    "Greed, Quick": "?game=greed&dice=2&stakes=all",
}


class Stopwatch(Tab):
    def now(self):
        return self.clock

    def paint(self, page):
        self.page = page


def play(query, seed):
    """Seconds of waiting and rounds while the person is in play, and the whole game's minutes."""
    storage = Storage()
    storage.dice = random.Random(seed).random
    tab, decisions = Stopwatch(query, storage), 0
    table = tab.screen
    match = table.sitting.match
    while tab.page.state != "over":
        if not (match.state.winners or table.view.is_out(match.state, 0)):
            waiting, rounds = tab.clock, match.state.round
        if tab.timers:
            tab.tick()
        else:
            decisions += 1
            move = finish(choose(match.game, mind_of(match.game), match.state, "normal", None))
            tab.act(f"move:{move}")
    return waiting, rounds, (tab.clock + SECONDS_A_DECISION * decisions) / 60


def main(only=""):
    for name, query in TABLES.items():
        if only.lower() in name.lower():
            games = [play(query, seed) for seed in range(GAMES)]
            waiting, rounds, _ = map(sum, zip(*games, strict=True))
            minutes = [game[2] for game in games]
            print(
                f"{name}: {waiting / rounds:.1f} s a round; a median of "
                f"{statistics.median(minutes):.0f} min at {SECONDS_A_DECISION} s a decision"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
