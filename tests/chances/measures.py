"""How far the chances that the coach quotes are from what they must be."""

from game.coach.hint import weighed
from game.core.thought import finish
from game.registry import mind_of
from tests.chances.sample import played


def quoted(game, state):
    """The chance of each choice as `advise` gives it, the expert's first."""
    return finish(weighed(mind_of(game), state)).chances


def gaps(game, state):
    """Between each move's chance and the best after it, where the same player moves again."""
    for move, chance in quoted(game, state).items():
        after = game.apply(state, move)[0]
        if after.to_act == state.to_act:
            yield abs(chance - max(quoted(game, after).values()))


def gap_over_dice(game, state, move):
    """The same, against the mean over the dice that follow. None unless the player always goes on.

    In a duel of Greed, the defender first takes the weapon that the rules list first.
    """
    after, seat = game.apply(state, move)[0], state.to_act
    if move.startswith("duel"):
        after = game.apply(after, game.legal_moves(after)[0])[0]
    cases = []
    for dice, odds in game.odds(after).items():
        landed = game.apply(after, dice)[0]
        if landed != after:  # or else a tie, which is rolled again
            cases.append((odds, landed))
    if not cases or any(landed.to_act != seat for _, landed in cases):
        return None
    distinct = [one for n, (_, one) in enumerate(cases) if all(one != o for _, o in cases[:n])]
    bests = [max(quoted(game, one).values()) for one in distinct]
    mean = sum(odds * bests[distinct.index(one)] for odds, one in cases)
    return abs(quoted(game, state)[move] - mean / sum(odds for odds, _ in cases))


def true(perfect, state):
    """The chance of each choice by brute force."""
    futures = perfect.futures(state, perfect.game.choices(state))
    return {move: chances[state.to_act] for move, chances in futures.items()}


def rolled_out(game, state, level, games):
    """The seat's share of the win in each of so many games, played on from the expert's move."""
    after = game.apply(state, next(iter(quoted(game, state))))[0]
    ends = ([*played(game, after, level, seed)][-1] for seed in range(games))
    return [(state.to_act in end.winners) / max(len(end.winners), 1) for end in ends]
