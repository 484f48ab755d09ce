"""Expectimax for four: each player takes what is best for them, and chance is averaged exactly.

The search follows moves, duels, rematches and connections until the next roll to move is due.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from game.core.thought import Thought
from game.greed import duels, rules
from game.greed.bots.network import estimate
from game.greed.bots.prospects import arsenal
from game.greed.state import SEATS, Duel, State

Worths = Sequence[float]  # each seat's chance of winning, discounted for the wait

ROUTES = 3  # how many are tried for a roll, below the top of the search


class Line(NamedTuple):
    """What comes of a position if everyone plays as the search does."""

    worths: Worths
    ends: list[tuple[float, Worths]]  # where the search stops, each with its odds
    moves: tuple[str, ...] = ()  # up to the first roll

    def chances(self) -> list[float]:
        """The discount is undone at each end, or the quick ends would count for too much."""
        scales = [(odds / fsum(worths), worths) for odds, worths in self.ends]
        return [fsum(scale * worths[seat] for scale, worths in scales) for seat in SEATS]


def search(state: State) -> Thought[Line]:
    if state.winners:
        return _end([(seat in state.winners) / len(state.winners) for seat in SEATS])
    if state.phase == "clash" and state.duel:
        return (yield from _clash(state, state.duel))
    if not state.steps and not state.duel:
        yield
        return _end(estimate(state))
    seat = state.to_act
    assert seat is not None
    lines = {}
    for move in _plausible(state):
        lines[move] = yield from search(rules.apply(state, move)[0])
    move = max(lines, key=lambda move: lines[move].worths[seat])
    worths, ends, moves = lines[move]
    return Line(worths, ends, (move, *moves))


def _end(worths: Worths) -> Line:
    return Line(worths, [(1.0, worths)])


def _clash(state: State, duel: Duel) -> Thought[Line]:
    """Ties are rolled again, so only two things can happen."""
    odds = duels.win_chance(duel.attack, duel.defence)
    won = yield from search(duels.settle(state, duel, attacker_won=True, events=[]))
    lost = yield from search(duels.settle(state, duel, attacker_won=False, events=[]))
    cases = (odds, won), (1 - odds, lost)
    return Line(
        [odds * won.worths[seat] + (1 - odds) * lost.worths[seat] for seat in SEATS],
        [(share * p, worths) for share, line in cases for p, worths in line.ends],
    )


def _plausible(state: State) -> Sequence[str]:
    """The few moves worth trying below the top of the search: duels use the strongest weapon."""
    if state.phase == "move":
        return _promising_routes(state)
    return rules.legal_moves(state, most_weapons=1)


def _promising_routes(state: State) -> list[str]:
    """Those that pick up most, and end in sight of the weak and out of sight of the strong."""
    seat = state.seat
    own = arsenal(state.held[seat]).best
    appeal: dict[str, float] = {}
    for other in state.rivals(seat):
        theirs = arsenal(state.held[other]).best
        worth = -1 if state.duelled or theirs >= own else 1 if theirs else 3
        for tile in state.board.sight(state.tile(other)):
            appeal[tile] = appeal.get(tile, 0) + worth
    loot = {tile: arsenal(state.loot(tile)) for tile in state.ground}
    piles = {tile: 2 * pile.power + 3 * pile.mask for tile, pile in loot.items()}
    best_to: dict[str, tuple[float, str]] = {}
    for move, path in rules.open_routes(state).items():
        end = path[-1]
        promise = appeal.get(end, 0) + sum(map(piles.__getitem__, piles.keys() & path))
        if end not in best_to or promise > best_to[end][0]:
            best_to[end] = promise, move
    return [move for _, move in sorted(best_to.values(), reverse=True)[:ROUTES]]
