"""The rivals' habits and strengths, in Castles with three seats or in First Fall.

python -m tests.bench.rivals GAME habits    each among `normal` bots, with the share that it wins
python -m tests.bench.rivals GAME rungs     each at a table of the one below, and of the next below
python -m tests.bench.rivals GAME ends      a table of each, in every preset, without a round limit

Seeds below 1000 are for tuning.
"""

import argparse
from collections import defaultdict
from statistics import fmean, median

from game.castles.cards import POTIONS
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.greed import duels
from game.registry import GAMES
from game.simulate.play import Plan, play
from game.simulate.sample import interval
from tests.plans import moves_of
from tests.support import FIRST_FALL

RIVALS = ("stag", "bear", "wolf", "fox", "raven", "owl")
TABLES = {"castles": (3, {}), "greed": (4, FIRST_FALL)}
ENDLESS = {"Classic": {}, "Fast": {"dice": 2}, "Quick": {"dice": 2, "stakes": "all"}}


def castles_habits(game, state, move):
    """Each habit that this decision gives an occasion for, and whether the move shows it."""
    seat, legal = state.seat, game.legal_moves(state)
    roll, hand = state.attempts[seat].roll, state.hands[seat]
    if state.phase == "pick":
        card, scores = move.removeprefix("take:"), state.scores
        if len({offered in POTIONS for offered in state.table}) == 2:
            yield "takes a potion", card in POTIONS
        leader = scores.index(max(scores))
        if leader != seat and scores.count(max(scores)) == 1:
            wanted = [c for c in state.table if state.gain(leader, c) > state.deck.worth(c)]
            if wanted:
                yield "takes the leader's match", card in wanted
    elif roll and "roll" in legal:
        if roll in (5, 6):
            yield "keeps a 5 or 6", move != "roll"
        if roll in (8, 9):
            yield "rolls again on 8 or 9", move == "roll"
    scores = state.scores
    leader = scores.index(max(scores))
    if state.phase == "turn" and roll and leader != seat and scores.count(max(scores)) == 1:
        ranking = state.ranking
        def passes(m):
            r = game.apply(state, m)[0].ranking
            return r.index(seat) < r.index(leader)
        if leader in ranking[: ranking.index(seat)] and move != "roll":
            if any(passes(m) for m in legal if m not in ("roll", "stop")):
                yield "drinks to pass the leader", move != "stop"
    if move == "stop":
        own = state.attempts[seat]
        has_drunk = bool(own.pluses or own.minuses or own.replaced_by)
        if has_drunk or any(card in POTIONS for card in hand):
            yield "drinks in a turn", has_drunk


def greed_habits(game, state, move):
    seat = state.to_act

    def gain(move):
        return game.apply(state, move)[0].power(seat) - state.power(seat)

    def odds(move):
        _, other, weapon = move.split(":")
        return duels.win_chance(weapon, duels.strongest(state, int(other) - 1))

    def is_on_leader(move):
        return int(move.split(":")[1]) - 1 in state.most_powerful

    choices = game.choices(state)
    if state.phase == "move":
        gains = [gain(route) for route in choices]
        if max(gains) > min(gains):
            yield "takes the richest route", gain(move) == max(gains)
        yield "stops out of sight", not game.apply(state, move)[0].rivals_in_sight(seat)
    if attacks := [choice for choice in choices if choice.startswith("duel")]:
        yield "attacks", move in attacks
        if max(map(odds, attacks)) < 0.5:
            yield "attacks at long odds", move in attacks
    if move == "roll" and seat not in state.most_powerful:
        yield "turns behind", True
    if move in attacks and seat not in state.most_powerful:
        yield "its attacks are on a leader", is_on_leader(move)
    if any(map(is_on_leader, attacks)) and seat not in state.most_powerful:
        yield "attacks a leader", move in attacks and is_on_leader(move)
    if rich := [choice for choice in choices if choice.startswith("connect") and gain(choice) > 0]:
        yield "connects to the richer", move in rich


HABITS = {"castles": castles_habits, "greed": greed_habits}


def plan_of(game_id, one, others, games, seed, options=None):
    seats, usual = TABLES[game_id]
    options = read_options(GAMES[game_id], (usual if options is None else options).items())
    return Plan(game_id, (one, *[others] * (seats - 1)), options, games, seed)


def watch(plan):
    """The first entry's share of each game's win, and its answer to each occasion for a habit."""
    game, wins, habits = plan.rules(), [], defaultdict(list)
    for number in range(plan.games):
        state = plan.start()
        for move, after, _ in moves_of(plan, number):
            if state.to_act != CHANCE and plan.entry(number, state.to_act) == 0:
                for habit, is_shown in HABITS[game.id](game, state, move):
                    habits[habit].append(is_shown)
            state = after
        wins.append(fmean(plan.entry(number, seat) == 0 for seat in state.winners))
    return wins, habits


def print_share(plan, wins):
    low, high = interval(sum(wins), len(wins))
    one, others = plan.levels[:2]
    print(f"{one} against {others}: {fmean(wins):.3f} ({low:.3f}–{high:.3f})", flush=True)


def print_habits(game_id, games, seed):
    for level in (*RIVALS, "easy", "normal"):
        plan = plan_of(game_id, level, "normal", games, seed)
        wins, habits = watch(plan)
        print_share(plan, wins)
        for habit, shown in sorted(habits.items()):
            print(f"    {habit:28}{fmean(shown):5.0%}{sum(shown) / games:6.1f} a game")
