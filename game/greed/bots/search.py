"""Expectimax for four: each player takes what is best for them, and chance is averaged exactly.

A search sees the present duel and move through, and then looks past so many more `rolls`.
"""

from collections.abc import Iterable, Sequence

from game.core.thought import Thought
from game.greed import duels, holding, rules
from game.greed.board import sight
from game.greed.bots.geography import totals
from game.greed.bots.network import estimate
from game.greed.bots.prospects import arsenal
from game.greed.state import SEATS, State

Chances = Sequence[float]  # of winning, for each seat

ROUTES = 3  # how many are tried for a roll, below the top of the search


def foresee(state: State, rolls: int = 0) -> Thought[Chances]:
    if state.winners:
        return [(seat in state.winners) / len(state.winners) for seat in SEATS]
    if state.phase == "clash":
        return (yield from _average(_duel_outcomes(state), rolls))
    if not state.steps and not state.duel and not rolls:
        yield
        return estimate(state)
    if state.phase == "dice":
        return (yield from _average(_roll_outcomes(state), rolls - 1))
    seat = state.to_act
    assert seat is not None
    best: Chances = ()
    for move in _plausible(state, seat):
        chances = yield from foresee(rules.apply(state, move)[0], rolls)
        if not best or chances[seat] > best[seat]:
            best = chances
    return best


def _average(outcomes: Iterable[tuple[float, State]], rolls: int) -> Thought[Chances]:
    mean = [0.0] * len(SEATS)
    for odds, state in outcomes:
        chances = yield from foresee(state, rolls)
        mean = [so_far + odds * chance for so_far, chance in zip(mean, chances, strict=True)]
    return mean


def _duel_outcomes(state: State) -> list[tuple[float, State]]:
    """Ties are rolled again, so only two things can happen."""
    duel = state.duel
    assert duel is not None
    odds = duels.win_chance(duel.attack, duel.defence)
    won, lost = (duels.settle(state, duel, attacker_won, []) for attacker_won in (True, False))
    return [(odds, won), (1 - odds, lost)]


def _roll_outcomes(state: State) -> list[tuple[float, State]]:
    rolled = totals(state.rules.dice).items()
    return [(odds, state._replace(phase="move", steps=steps)) for steps, odds in rolled]


def _plausible(state: State, seat: int) -> Sequence[str]:
    """The few moves worth trying below the top of the search: duels use the strongest weapon."""
    if state.phase == "move":
        return _promising_routes(state)
    if state.phase == "defend":
        return [f"defend:{duels.usable(state, seat)[0]}"]
    if state.duel:
        weapons = duels.usable(state, seat, duels.rematch_gap(state, state.duel))
        return ["decline", *(f"rematch:{weapon}" for weapon in weapons[:1])]
    moves = ["end" if state.steps else "roll"]
    for other, gap in state.in_sight(seat).items():
        if not state.duelled and other != state.partners[seat]:
            moves += [f"duel:{other + 1}:{weapon}" for weapon in duels.usable(state, seat, gap)[:1]]
        if holding.may_connect(state, other):
            moves.append(f"connect:{other + 1}")
    return moves


def _promising_routes(state: State) -> list[str]:
    """Those that pick up most, and end in sight of the weak and out of sight of the strong."""
    seat = state.seat
    own = arsenal(state.held[seat]).best
    appeal: dict[str, float] = {}
    for other in state.on_board:
        if other not in (seat, state.partners[seat]):
            theirs = arsenal(state.held[other]).best
            worth = -1 if state.duelled or theirs >= own else 1 if theirs else 3
            for tile in sight(state.tile(other)):
                appeal[tile] = appeal.get(tile, 0) + worth
    piles = {
        tile: 2 * arsenal(lying).power + 3 * (arsenal(lying).mask and not state.untouched)
        for tile, lying in state.ground.items()
    }
    best_to: dict[str, tuple[float, str]] = {}
    for move, path in rules.open_routes(state).items():
        end = path[-1]
        promise = appeal.get(end, 0) + sum(map(piles.__getitem__, piles.keys() & path))
        if end not in best_to or promise > best_to[end][0]:
            best_to[end] = promise, move
    return [move for _, move in sorted(best_to.values(), reverse=True)[:ROUTES]]
