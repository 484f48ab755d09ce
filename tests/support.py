"""Games for tests: scripted, or played out from a seed."""

import json
import random

from game.bots.mind import choose
from game.core.chance import draw
from game.core.link import pack
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.reading import read_edition, read_options
from game.core.record import Record, write_record
from game.core.seats import stock_seat
from game.core.thought import finish
from game.registry import GAMES, mind_of

QUICK = {"dice": 2, "stakes": "all"}
FIRST_FALL = {"dice": 2, "rounds": 15, "ending": "first", "ties": "duels"}
OTHER_READINGS = {"pickup": "landing", "rematch": "either"}
OPENING = "card:princess-rose card:castle-rose card:defeat-troll"


def scripted(game_id, moves="", people=(0,), seats=None, edition=None, **options):
    game = GAMES[game_id] if edition is None else read_edition(GAMES[game_id], edition)
    count = seats or game.seat_counts[0]
    players = tuple(stock_seat(n, None if n in people else "normal") for n in range(count))
    return Match(Record(game, players, read_options(game, options.items()), moves.split()))


def play_out(match, seed, level="normal"):
    """Yields the match before each move, and at the end."""
    chance = random.Random(seed).random
    while True:
        yield match
        game, state = match.game, match.state
        if state.to_act is None:
            return
        if state.to_act == CHANCE:
            match.play(draw(game.odds(state), chance))
        else:
            match.play(finish(choose(game, mind_of(game), state, level, chance)))


def reach(game_id, wanted, **setup):
    """The first match, over seeds from 0, that comes to a state which is `wanted`."""
    for seed in range(500):
        for match in play_out(scripted(game_id, **setup), seed):
            if wanted(match.state):
                return match
    raise AssertionError("No game came to such a position.")


def finished(game_id, **setup):
    return reach(game_id, lambda state: state.winners, **setup)


def play_on(tab):
    """To the end, stopping where it can."""
    while tab.settle().page.state == "turn":
        moves = tab.screen.flow.offered
        tab.act(f"move:{'stop' if 'stop' in moves else moves[0]}")
    return tab


def link(match):
    return "#" + pack(write_record(match.record))


def record_bytes(**changes):
    fields = {"format": 1, "game": "castles", "seats": [{}, {}, {}], "moves": []}
    return json.dumps(fields | changes).encode()
