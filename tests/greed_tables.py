"""Positions and games for the tests of Greed's bots."""

from random import Random

from game.bots.mind import choose
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.core.thought import finish
from game.core.words import Names
from game.greed.bots import MIND
from game.greed.bots.geography import geography
from game.greed.game import GREED
from game.greed.weapons import NOTHING
from tests.support import FIRST_FALL, QUICK

PRESETS = {
    name: read_options(GREED, options.items())
    for name, options in {
        "Classic": {},
        "Fast": {"dice": 2},
        "Quick": QUICK,
        "First Fall": FIRST_FALL,
        "limited": {"rounds": 8},
    }.items()
}
LEVELS = ("easy", "normal", "expert")
NAMES = Names(["Ada", "Bram", "Cleo", "Dov"])
TOO_MANY_ROUNDS = 400


def table(*players, preset="Classic", **changes):
    """A position after the gathering, from each seat's tile and weapons: "a1 spear mask"."""
    seats = [player.split() or [None] for player in (*players, "", "")[:4]]
    fields = {
        "tiles": tuple(seat[0] for seat in seats),
        "held": tuple(frozenset(seat[1:]) for seat in seats),
        "ground": {},
        "untouched": NOTHING,
    }
    return GREED.start(4, PRESETS[preset])._replace(**fields | changes)


def move_of(level, state, seed=0):
    return finish(choose(GREED, MIND, state, level, Random(seed).random))


def run_away(state):
    """A person who never attacks, and walks out of sight and as far off as they can."""
    if state.phase == "rematch":
        return "decline"
    if state.phase != "move":
        return GREED.legal_moves(state)[0]  # to roll, to end, or the strongest defence

    def safety(move):
        after = GREED.apply(state, move)[0]
        away = geography(after.board).distances(after.tile(state.seat))
        rivals = [away[after.tile(seat)] for seat in after.on_board if seat != state.seat]
        return not after.in_sight(state.seat), min(rivals)

    return max(GREED.choices(state), key=safety)


def play(state, levels, seed):
    """Every position, up to the end or to a round that no game should reach."""
    random, states = Random(seed).random, [state]
    while state.to_act is not None and state.round < TOO_MANY_ROUNDS:
        if state.to_act == CHANCE:
            move = draw(GREED.odds(state), random)
        elif levels[state.to_act] == "runner":
            move = run_away(state)
        else:
            move = finish(choose(GREED, MIND, state, levels[state.to_act], random))
        assert move in GREED.legal_moves(state)
        state = GREED.apply(state, move)[0]
        states.append(state)
    return states
