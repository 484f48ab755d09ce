"""Decisions from bots' games on all kinds of tables, each with its reasons checked."""

import re
from random import Random
from typing import NamedTuple

from game.bots.mind import ROUNDING, choose
from game.coach.claims import Level, Likelier, Only
from game.coach.hint import SLIGHT, weighed
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.core.thought import finish
from game.core.words import Names
from game.registry import GAMES, mind_of
from tests.editions import random_game
from tests.reasons import castles, greed
from tests.support import FIRST_FALL

CHECKS = {"castles": castles, "greed": greed}
TABLES = {
    "castles": [(3, {}), (4, {"ties": "later"}), (3, {"ties": "later"}), (5, {}), (3, {}), (6, {})],
    "greed": [
        (4, FIRST_FALL),
        (4, {"dice": 2, "stakes": "all"}),
        (4, {}),
        (4, {"dice": 2}),
        (4, {"dice": 2, "rounds": 6, "stakes": "all"}),
    ],
}
NAMES = ["Ada", "Bram", "Cleo", "Dov", "Eli", "Fay"]
MOST_MOVES = 1200


class Checked(NamedTuple):
    is_hint: bool  # or else against a move at random, as in a review
    claim: object
    share: float  # of the gap between the moves, that the claim accounts for
    sentence: str


def decisions(game_id, number):
    """Of one game. Every fourth is on a random edition."""
    game = random_game(game_id, number) if number % 4 == 3 else GAMES[game_id]
    seats, asked = TABLES[game_id][number % len(TABLES[game_id])]
    state, random = game.start(seats, read_options(game, asked.items())), Random(number).random
    for _ in range(MOST_MOVES):
        if state.to_act is None:
            return
        if state.to_act == CHANCE:
            move = draw(game.odds(state), random)
        else:
            if len(game.choices(state)) > 1:
                yield game, state
            level = "easy" if state.to_act == number % seats else "normal"
            move = finish(choose(game, mind_of(game), state, level, random))
        state = game.apply(state, move)[0]


def checked(game_id, games, every):
    """Two reasons for one decision in `every`."""
    rng = Random(game_id)
    for number in games:
        for game, state in decisions(game_id, number):
            if rng.randrange(every) == 0:
                found = finish(weighed(mind_of(game), state))
                yield check(game, state, found, found.runner_up, is_hint=True)
                yield check(game, state, found, rng.choice(list(found.chances)[1:]), is_hint=False)


def check(game, state, found, other, is_hint):
    checks, (best, chances) = CHECKS[game.id], found
    gain, claim = finish(checks.ground(state, best, other))
    gap = chances[best] - chances[other]
    assert not isinstance(claim, Only)
    if isinstance(claim, Level | Likelier):
        assert (claim.chance, claim.other) == (chances[best], chances[other])
        assert gap >= -ROUNDING and (gap < SLIGHT) == isinstance(claim, Level)
    else:
        assert gain * gap > 0 and gain / gap >= 1 / checks.PARTS, (claim, gain, gap)
        assert checks.holds(game, state, best, other, claim, chances), (claim, best, other, state)
    names = Names(NAMES[: len(game.standing(state))], you=state.to_act)
    sentence = checks.sentence(state, best, other, claim, names)
    assert re.fullmatch(r"[A-Z][^:]*: [^:]*\w\)?\.|.*%\.", sentence), sentence
    assert not re.search(r"(?<![\d.])(\d[\d.]*%), against \1|None|-\d", sentence), sentence
    return Checked(is_hint, claim, gain / gap if gap else 1, sentence)
