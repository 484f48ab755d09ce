"""The rivals' habits, counted from the moves of their games by the rules alone."""

from collections import defaultdict
from statistics import fmean

from game.castles.cards import POTIONS
from game.core import seats
from game.core.protocol import CHANCE
from game.core.reading import read_options
from game.greed import duels
from game.registry import GAMES
from game.simulate.play import Plan
from tests.plans import moves_of
from tests.support import FIRST_FALL

RIVALS = tuple(seats.RIVALS)
TABLES = {"castles": (3, {}), "greed": (4, FIRST_FALL)}


def castles_habits(game, state, move):
    """Each habit that this decision is an occasion for, and whether the move shows it."""
    seat, own, scores = state.seat, state.attempts[state.seat], state.scores
    leader = scores.index(max(scores))
    trails = leader != seat and scores.count(max(scores)) == 1
    if state.phase == "pick":
        card = move.removeprefix("take:")
        if len({offered in POTIONS for offered in state.table}) == 2:
            yield "takes a potion", card in POTIONS
        wanted = [c for c in state.table if state.gain(leader, c) > state.deck.worth(c)]
        if trails and wanted:
            yield "takes the leader's match", card in wanted
        return
    if own.roll and "roll" in game.legal_moves(state):
        if own.roll in (4, 5, 6):
            yield "keeps a 4, 5 or 6", move != "roll"
        if own.roll in (8, 9):
            yield "rolls again on 8 or 9", move == "roll"
        is_passable = (
            leader in state.ranking[: state.ranking.index(seat)] and state.sums[leader] < 12
        )
        if trails and is_passable and own.roll >= 8 and state.ranking[-1] != seat:
            yield "chases the leader from 8 up", move != "stop"
    has_drunk = bool(own.pluses or own.minuses or own.replaced_by)
    if move == "stop" and (has_drunk or set(POTIONS) & set(state.hands[seat])):
        yield "drinks in a turn", has_drunk


def greed_habits(game, state, move):
    seat, choices = state.to_act, game.choices(state)

    def gain(choice):
        return game.apply(state, choice)[0].power(seat) - state.power(seat)

    def target(attack):
        return int(attack.split(":")[1]) - 1

    def odds(attack):
        return duels.win_chance(attack.split(":")[2], duels.strongest(state, target(attack)))

    if state.phase == "move" and len(gains := set(map(gain, choices))) > 1:
        yield "takes the richest route", gain(move) == max(gains)
    if attacks := [choice for choice in choices if choice.startswith("duel")]:
        yield "attacks", move in attacks
        if max(map(odds, attacks)) < 0.5:
            yield "attacks at long odds", move in attacks
        on_leader = [attack for attack in attacks if target(attack) in state.most_powerful]
        if on_leader and seat not in state.most_powerful:
            yield "attacks the leader", move in on_leader
    if rich := [choice for choice in choices if choice.startswith("connect") and gain(choice) > 0]:
        yield "connects to the richer", move in rich


def plan_of(game_id, one, others, games, seed, options=None):
    """One at a table of others: in Castles of three seats, and in Greed at First Fall."""
    seats, usual = TABLES[game_id]
    options = read_options(GAMES[game_id], (usual if options is None else options).items())
    return Plan(game_id, (one, *[others] * (seats - 1)), options, games, seed)


def watch(plan):
    """The first entry's share of each game's win, and its answer to each occasion for a habit."""
    game, wins, habits = plan.rules(), [], defaultdict(list)
    habits_in = {"castles": castles_habits, "greed": greed_habits}[game.id]
    for number in range(plan.games):
        state = plan.start()
        for move, after, _ in moves_of(plan, number):
            if state.to_act != CHANCE and plan.entry(number, state.to_act) == 0:
                for habit, is_shown in habits_in(game, state, move):
                    habits[habit].append(is_shown)
            state = after
        wins.append(fmean(plan.entry(number, seat) == 0 for seat in state.winners))
    return wins, habits
