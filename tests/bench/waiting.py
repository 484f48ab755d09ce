"""How long one person who answers at once waits, at normal pace: python -m tests.bench.waiting

The clock is the stand-in's, so this counts the table's pauses, and not the bots' thinking.
"""

import random
import statistics
import sys
from typing import NamedTuple

from game.app.presets import box_of, first_setup, with_preset
from game.app.table.flow import Flow
from game.app.table.sitting import Sitting
from game.bots.mind import choose
from game.core.match import Match
from game.core.thought import finish
from game.registry import GAMES, mind_of, view_of
from tests.stand_in import Storage, Tab

SEEDS = range(20)
SECONDS_A_DECISION = 4
WORDS_A_SECOND = 3  # read
PRESETS = {
    f"{game.title}, {preset.name}": with_preset(first_setup(game), index)
    for game in GAMES.values()
    for index, preset in enumerate(box_of(game).presets)
}


class Timing(NamedTuple):
    seconds_a_round: float
    minutes: float  # of the median game


class Stopwatch(Tab):
    def now(self):
        return self.clock


def play(setup, seed):
    """Seconds of waiting and rounds while the person is in play, and the whole game's minutes."""
    storage = Storage()
    storage.dice = random.Random(seed).random
    tab, match, game, decisions = Stopwatch(storage=storage), Match(setup), setup.game, 0
    flow = Flow(Sitting(match, match.people), tab.shell, lambda: None)  # nothing is drawn
    flow.resume()
    while tab.timers or flow.offered:
        if not (match.state.winners or view_of(game).is_out(match.state, 0)):
            waiting, rounds = tab.clock, match.state.round
        if tab.timers:
            tab.tick()
        else:
            decisions += 1
            flow.play(finish(choose(game, mind_of(game), match.state, "normal", None)))
    return waiting, rounds, (tab.clock + SECONDS_A_DECISION * decisions) / 60


def timed(setup):
    waiting, rounds, minutes = zip(*(play(setup, seed) for seed in SEEDS), strict=True)
    return Timing(sum(waiting) / sum(rounds), statistics.median(minutes))


def guided_minutes():
    """The guided game, for a person who also reads each step's sentence."""
    tab, thinking = Stopwatch().act("go:guide:greed"), 0
    while tab.settle().page.state != "over":
        thinking += SECONDS_A_DECISION + len(tab.screen.tip().text.split()) / WORDS_A_SECOND
        tab.act(f"move:{tab.screen.frame().marked}")
    return (tab.clock + thinking) / 60


def main(only=""):
    if only.lower() in "guide":
        print(f"The guided game: {guided_minutes():.1f} min, with its reading")
    for name, setup in PRESETS.items():
        if only.lower() in name.lower():
            seconds, minutes = timed(setup)
            print(
                f"{name}: {seconds:.1f} s a round; "
                f"a median of {minutes:.1f} min at {SECONDS_A_DECISION} s a decision"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
