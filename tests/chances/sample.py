"""Decisions from bots' games, on all kinds of tables."""

from random import Random

from game.bots.mind import choose
from game.core.chance import draw
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.core.thought import finish
from game.registry import GAMES, mind_of
from tests.editions import random_game
from tests.support import FIRST_FALL, QUICK

TABLES = {
    "castles": [(3, {}), (4, {"ties": "later"}), (3, {"ties": "later"}), (5, {}), (6, {})],
    "greed": [
        (4, FIRST_FALL),
        (4, QUICK),
        (4, {}),
        (4, {"dice": 2}),
        (4, {"dice": 2, "rounds": 6, "stakes": "all"}),
        (4, {"rounds": 10, "ties": "duels"}),
        (4, QUICK | {"ending": "first"}),
    ],
}
MOST_MOVES = 1200


def played(game, state, level, seed):
    """Every position from this one on."""
    random = Random(seed).random
    for _ in range(MOST_MOVES):
        yield state
        if state.to_act is None:
            return
        if state.to_act == CHANCE:
            move = draw(game.odds(state), random)
        else:
            move = finish(choose(game, mind_of(game), state, level, random))
        state = game.apply(state, move)[0]


def decisions(game, seats, options, seed):
    """The real ones of a game. Every other game is among `easy`, who is left with more potions."""
    start = game.start(seats, read_options(game, options.items()))
    states = played(game, start, ("normal", "easy")[seed % 2], seed)
    return [s for s in states if s.to_act not in (CHANCE, None) and len(game.choices(s)) > 1]


def games(game_id, numbers):
    """Each with its decisions. Every third is on a random edition."""
    for number in numbers:
        game = random_game(game_id, number) if number % 3 == 2 else GAMES[game_id]
        yield game, decisions(game, *TABLES[game_id][number % len(TABLES[game_id])], number)


def turns_to_come(game, state):
    """After the one under way. None unless the round is the last."""
    if game.id == "castles":
        later = 0 if state.phase == "pick" else state.order[::-1].index(state.seat)
        return later if state.round == state.deck.rounds else None
    later = sum(seat > state.seat for seat in state.on_board)
    return later if state.round == state.rules.rounds else None
