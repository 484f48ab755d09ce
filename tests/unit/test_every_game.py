"""What must hold for any game, over seeded random play with every option and seat count."""

import itertools
import random
from collections import Counter

import pytest

from game.castles.cards import POTIONS
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.reading import read_record
from game.core.record import write_record
from game.greed.weapons import SPECIAL, THE_MASK
from game.registry import GAMES
from tests.editions import random_edition
from tests.support import OTHER_READINGS, play_out, scripted

MOST_MOVES = 1200
NONSENSE = ["", ":", "roll:1", "copy", "copy:0", "copy:9", "take:", "dice:0,7", "move:", "duel:9:x"]


def castles_conserved(match):
    state = match.state
    drunk = [move.partition(":")[0] for move in match.moves if move.startswith(POTIONS)]
    everywhere = itertools.chain(*state.stacks, state.table, *state.hands, drunk)
    return Counter(everywhere) == Counter(
        itertools.chain(*state.deck.stacks, state.deck.hand * len(state.hands))
    )


def greed_conserved(match):
    state = match.state
    places = Counter(itertools.chain(*state.ground.values()))
    for seat, (held, partner) in enumerate(zip(state.held, state.partners, strict=True)):
        counts_pool = partner is None or seat < partner
        places.update(held if counts_pool else held & THE_MASK)
        if partner is not None:
            assert state.partners[partner] == seat
            assert held & SPECIAL == state.held[partner] & SPECIAL
    return places == Counter(SPECIAL | THE_MASK)


CONSERVED = {"castles": castles_conserved, "greed": greed_conserved}


def setups():
    """Greed's other readings have a test of their own, or there would be four times as many."""
    for game in GAMES.values():
        samples = {
            name: values if len(values) < 5 else (values[0], values[1], values[12])
            for name, values in game.options.items()
            if name not in OTHER_READINGS
        }
        for seats, *values in itertools.product(game.seat_counts, *samples.values()):
            options = dict(zip(samples, values, strict=True))
            yield pytest.param(game, seats, options, id=f"{game.id}-{seats}-{values}")


@pytest.mark.parametrize(("game", "seats", "options"), list(setups()))
@pytest.mark.parametrize("seed", range(2))
def test_random_play(game, seats, options, seed):
    check_laws(scripted(game.id, seats=seats, **options), f"{seed}{seats}{options}")


@pytest.mark.parametrize("readings", [*([one] for one in OTHER_READINGS), OTHER_READINGS], ids=str)
@pytest.mark.parametrize("stakes", ["one", "all"])
def test_random_play_under_greeds_other_readings(readings, stakes):
    options = {name: OTHER_READINGS[name] for name in readings}
    check_laws(scripted("greed", dice=2, stakes=stakes, **options), 0, 600)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(16))
def test_random_play_on_any_edition(game, seed):
    rng = random.Random(seed)
    _, seats, options = rng.choice([one.values for one in setups() if one.values[0].id == game])
    check_laws(
        scripted(game, seats=seats, edition=random_edition(game, seed), **options), seed, 250
    )


def check_laws(match, seed, most_moves=MOST_MOVES):
    game, walk = match.game, play_out(match, seed, "random")
    rng, known, snapshots = random.Random(seed), list(NONSENSE), []
    for match in itertools.islice(walk, most_moves):
        state, legal = match.state, game.legal_moves(match.state)
        snapshots.append(repr(state))

        assert bool(legal) == (state.to_act is not None) == (not state.winners), "a dead end"
        assert len(set(legal)) == len(legal)
        assert CONSERVED[game.id](match)
        if state.to_act == CHANCE:
            assert list(game.odds(state)) == list(legal)
            assert sum(game.odds(state).values()) == pytest.approx(1)
            assert min(game.odds(state).values()) > 0
        elif legal:
            effects = [game.effect(state, move) for move in game.choices(state)]
            assert Counter(effects) == Counter({game.effect(state, move) for move in legal})

        for move in legal:
            assert game.spell(move.upper()) == move
            game.apply(state, move)
        known += rng.sample(legal, min(len(legal), 2))
        for move in set(rng.sample(known, 6)) - set(legal):
            with pytest.raises(Refusal, match=r"^Cannot play move \d+, `.*`: .+\.$"):
                match.play(move)
        assert match.state is state

    assert [repr(step.state) for step in match.steps] == snapshots, "an old state changed"
    assert Match(read_record(write_record(match.record).encode(), GAMES)).steps == match.steps
