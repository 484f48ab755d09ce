"""Decisions from bots' games on all kinds of tables, with each hint read as a person gets it."""

import re
from random import Random
from typing import NamedTuple

from game.bots.mind import ROUNDING, choose
from game.coach.claims import Plain
from game.coach.hint import hint
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.core.thought import finish
from game.core.words import Names
from game.registry import GAMES, coach_of, mind_of
from tests.editions import random_game
from tests.reasons import castles, greed
from tests.reasons.reading import NAMES, read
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
MOST_MOVES = 1200
HALF_A_POINT = 0.005


class Checked(NamedTuple):
    is_hint: bool  # or else against a move at random, as in a review
    saying: str
    sentence: str
    has_picture: bool
    holds: bool
    moves: tuple  # the game, the position, the advised move and the other


def decisions(game_id, number, **options):
    """Of one game, with these options added to its table's. Every fourth is on a random edition."""
    game = random_game(game_id, number) if number % 4 == 3 else GAMES[game_id]
    seats, asked = TABLES[game_id][number % len(TABLES[game_id])]
    state = game.start(seats, read_options(game, (asked | options).items()))
    random = Random(number).random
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


def checked(game_id, games, every, **options):
    """Two reasons for one decision in `every`."""
    rng = Random(game_id)
    for number in games:
        for game, state in decisions(game_id, number, **options):
            if rng.randrange(every) == 0:
                yield (first := check(game, state))
                others = [move for move in game.choices(state) if move != first.moves[2]]
                yield check(game, state, rng.choice(others))


def check(game, state, asked=""):
    checks, names = CHECKS[game.id], Names(NAMES[: len(game.standing(state))], you=state.to_act)
    found, sentence, picture = finish(hint(coach_of(game), state, names, asked))
    other = asked or coach_of(game).contrast(found)
    said = read(sentence, picture, [*Plain, *checks.Say])
    holds = (
        _agrees_with_every_option(said, sentence, found, other)
        and checks.holds(game, state, found.best, other, said)
        and re.fullmatch(r"[A-Z][^.:{}]*(:[^:{}]*)?\w\.|.*%\.", sentence)
        and not re.search(r"\. |\.\d+%|None|-\d", sentence)
    )
    moves = game, state, found.best, other
    return Checked(not asked, said.saying, sentence, bool(picture), bool(holds), moves)


def _agrees_with_every_option(said, sentence, found, other):
    gaps = {move: found.chances[found.best] - chance for move, chance in found.chances.items()}
    compared = {Plain.EITHER: [other], Plain.ANY: gaps}.get(said.saying, [])
    is_level = all(abs(gaps[move]) <= HALF_A_POINT + ROUNDING for move in compared)
    return is_level and ("for a quicker win" in sentence) == (min(gaps.values()) < -ROUNDING)
