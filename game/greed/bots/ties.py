"""G38 in the evaluation, whose networks were learned on games in which equals share a win."""

from itertools import combinations
from math import sqrt

from game.greed.bots.features import deadline_of
from game.greed.state import State

# Rounded from a fit to 2,000 games of First Fall among `normal` bots.
BOUND = 0.18  # the part of two partners' wins in which they end level in power
CLOSING = 0.5  # the same for any two who are level now, as the round limit comes
SPREAD = 5  # the variance of a lead in duels, from now to the end


def break_ties(state: State, worths: list[float]) -> list[float]:
    """Of the wins that two would share, moves a part to the one who has won more duels."""
    if not state.rules.can_be_won_on_duels:
        return worths
    worths, powers = list(worths), {seat: state.power(seat) for seat in state.on_board}
    closing = CLOSING * deadline_of(state, len(powers))
    for one, other in combinations(powers, 2):
        level = BOUND * (state.partners[one] == other) + closing * (powers[one] == powers[other])
        lead = state.duels_won[one] - state.duels_won[other]
        moved = level * min(worths[one], worths[other]) * lead / sqrt(lead * lead + SPREAD)
        worths[one] += moved
        worths[other] -= moved
    return worths
