"""The bots on editions that they were not trained on."""

from itertools import islice
from math import fsum

import pytest

from game.bots.mind import best
from game.castles.bots.judge import Judge
from game.core.protocol import CHANCE
from game.core.thought import finish
from game.greed.bots.geography import geography
from game.registry import GAMES, mind_of
from game.simulate.play import Plan, edition_of
from tests.editions import EXTREMES, random_edition, random_game
from tests.plans import moves_of
from tests.stand_in import Tab
from tests.support import OPENING, finished, link, scripted

EDITIONS = {
    f"{game} {name}": (game, edition)
    for game in GAMES
    for name, edition in (EXTREMES[game] | {n: random_edition(game, n) for n in range(3)}).items()
}
LEVELS = ("expert", "normal", "easy", "normal")
ROUGH = "In this variant the chances are only rough."


def weights_in(match):
    return finish(mind_of(match.game).weigh(match.state))


def strengths(edition, *hands):
    state = scripted("castles", edition=edition).state
    state = state._replace(hands=(*hands, *state.hands)[:3])
    return [Judge(state).strength(hand) for hand in hands]


@pytest.mark.parametrize("name", EDITIONS)
def test_a_game_among_all_levels_ends_with_sound_chances_on_the_way(name):
    game_id, edition = EDITIONS[name]
    record = scripted(game_id, edition=edition).record
    game, mind = record.game, mind_of(record.game)
    plan = Plan(game_id, LEVELS, record.options, 1, 1, edition=edition_of(game))
    states = [state for _, state, _ in islice(moves_of(plan, 0), 10_000)]
    assert states[-1].winners
    for state in states[:: len(states) // 8]:
        chances = finish(mind.chances(state))
        assert min(chances) >= 0
        assert fsum(chances) == pytest.approx(1)
        if state.to_act not in (CHANCE, None):
            assert set(finish(mind.weigh(state))) == set(game.choices(state))


def test_a_lead_counts_by_the_size_of_the_points_to_come():
    points = GAMES["castles"].edition.points._asdict()
    odds = []
    for times in (2, 3):
        edition = {"points": {key: times * value for key, value in points.items()}, "hand": {}}
        ahead, behind = strengths(edition, ("castle-oak",), ())
        odds.append(ahead / behind)
    assert odds[0] > 1.2
    assert odds[0] == pytest.approx(odds[1], rel=0.01)


@pytest.mark.parametrize("bonus", [-9, 9])
@pytest.mark.parametrize(("card", "pair"), [("princess", "match"), ("defeat", "defeats")])
def test_half_a_pair_is_sought_or_shunned_by_what_the_pair_scores(card, pair, bonus):
    stacks = [{"castle-fox": 2}, {"defeat-fox": 2}, {"princess-owl": 1, "defeat-elk": 1}]
    edition = {"stacks": stacks, "points": {pair: bonus}}
    half, single = strengths(edition, (f"{card}-fox",), (f"{card}-owl",))
    assert (half > single) == (bonus > 0)


def test_every_further_potion_is_worth_having():
    edition = {"stacks": [{"plus": 12}, {"princess-fox": 12}, {"defeat-elk": 12}]}
    for count in range(12):
        fewer, more = strengths(edition, ("plus",) * count, ("plus",) * (count + 1))
        assert more > fewer


@pytest.mark.parametrize(("points", "move"), [(-9, "plus"), (9, "stop")])
def test_in_the_last_round_a_potion_is_drunk_if_it_counts_against(points, move):
    stacks = [{card.removeprefix("card:"): 1} for card in OPENING.split()]
    edition = {"stacks": stacks, "hand": {"plus": 4}, "points": {"potion": points}}
    match = scripted("castles", f"{OPENING} roll dice:3,3 roll dice:1,2", edition=edition)
    for _ in range(4 if move == "plus" else 1):
        assert best(weights_in(match)) == move
        match.play(move)


@pytest.mark.parametrize("seed", range(3))
def test_geography_knows_that_a_route_stops_in_a_dead_end(seed):
    board = random_game("greed", seed).edition
    for start in board.starts:
        ends = [{path[-1] for path in board.routes(start, roll).values()} for roll in range(1, 7)]
        for tile in board.tiles:
            seen = sum(not stops.isdisjoint(board.sight(tile)) for stops in ends)
            assert sum(geography(board).contact(start, tile, 1)) == pytest.approx(seen / 6)


def test_the_expert_heads_for_weapons_that_lie_beyond_its_horizon():
    match = scripted("greed", edition=EXTREMES["greed"]["corridor"])
    state = match.state._replace(tiles=("h3", "a1", "a1", "a1"), phase="move", steps=3)
    assert best(finish(mind_of(match.game).weigh(state))) == "move:WWW"


def test_the_routes_of_a_clearing_cost_little_more_than_one_estimate_each():
    edition = EXTREMES["greed"]["clearing"]
    state = scripted("greed", edition=edition, dice=2).state
    state = state._replace(tiles=("d4", "b2", "c1", "a3"), phase="move", steps=12)
    routes = len(GAMES["greed"].choices(state))
    assert routes > 100
    pauses = sum(1 for _ in mind_of(GAMES["greed"]).weigh(state))
    assert 2 * routes < pauses < 2 * routes + 400


def test_the_choices_in_a_clearing_are_the_first_route_of_each_effect():
    record = scripted("greed", edition=EXTREMES["greed"]["clearing"]).record
    game, levels = record.game, ("easy", "normal") * 2
    plan = Plan("greed", levels, record.options | {"rounds": 8}, 1, 1, edition=edition_of(game))
    states = [s for n in range(8) for _, s, _ in moves_of(plan, n) if s.phase == "move"]
    assert any(state.partners[state.seat] is not None and state.untouched for state in states)
    for state in states:
        firsts = {}
        for move in game.legal_moves(state):
            firsts.setdefault(game.effect(state, move), move)
        assert game.choices(state) == list(firsts.values())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_changed", [False, True])
def test_the_review_says_where_its_chances_are_only_rough(game, is_changed):
    edition = random_edition(game, 0) if is_changed else {"name": "Only renamed"}
    match = finished(game, edition=edition, **({"rounds": 1} if game == "greed" else {}))
    tab = Tab(link(match)).tap("replay").settle()
    assert "Chance of winning" in tab.document.text
    assert (ROUGH in tab.document.text) == is_changed
