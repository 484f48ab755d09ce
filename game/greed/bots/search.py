"""Expectimax for four: each player takes what is best for them, and chance is averaged exactly.

The search follows moves, duels, rematches and connections until the next roll to move is due.
In the last turn of a round limit it follows everything, to the end of the game. The expert does so
only once it has rolled, since to search the roll can take seconds.
"""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from game.bots.mind import best
from game.core.thought import Thought
from game.greed import duels, rules
from game.greed.bots.geography import totals
from game.greed.bots.network import estimate
from game.greed.bots.prospects import arsenal
from game.greed.choices import choices
from game.greed.state import SEATS, State

Worths = Sequence[float]  # each seat's chance of winning, discounted for the wait

ROUTES = 3  # how many are tried for a roll, below the top of the search
FEW_ROUTES = 100  # of the highest roll, for the last roll to be searched too
REMEMBERED = 5000  # positions, many of which come about in several ways
_known: dict[object, "Line"] = {}


class Line(NamedTuple):
    """What comes of a position if everyone plays as the search does."""

    worths: Worths
    chances: Worths  # with the discount undone at each end, or quick ends would count for too much
    moves: tuple[str, ...] = ()  # up to the first roll


def search(state: State, is_hasty: bool = False) -> Thought[Line]:
    """For the best chance. The expert `is_hasty`: it tries less, and goes by the worths."""
    if state.winners:
        return _end([(seat in state.winners) / len(state.winners) for seat in SEATS])
    if is_last_turn(state) and (state.steps or not is_hasty):
        return (yield from _recalled(_essence(state), _line(state, is_hasty=False, is_last=True)))
    return (yield from _line(state, is_hasty, is_last=False))


def is_last_turn(state: State) -> bool:
    return state.round == state.rules.rounds and state.next_seat <= state.seat


def _recalled(key: tuple[object, ...], work: Thought[Line]) -> Thought[Line]:
    if (line := _known.get(key)) is None:
        line = yield from work
        if len(_known) > REMEMBERED:
            _known.clear()
        _known[key] = line
    return line


def _key(state: State, **changes: object) -> tuple[object, ...]:
    return tuple((state._asdict() | {"ground": tuple(state.ground.items())} | changes).values())


def _essence(state: State) -> tuple[object, ...]:
    """In the last turn no weapon is needed after the duel, and no tile after the move."""
    moot: dict[str, object] = {}
    if state.duelled and not state.duel:
        moot |= {"used_this_turn": None, "used_last_turn": None}
    if state.steps and state.phase == "turn":
        sight = state.tiles[: state.seat], *state.in_sight(state.seat).items()
        moot |= {"tiles": sight, "steps": True}
    return "exact", *_key(state, **moot)


def _estimated(state: State) -> Thought[Line]:
    yield
    return _end(estimate(state))


def _line(state: State, is_hasty: bool, is_last: bool) -> Thought[Line]:
    if state.phase == "clash" and state.duel:  # ties are rolled again
        odds = duels.win_chance(state.duel.attack, state.duel.defence)
        won, lost = (duels.settle(state, state.duel, is_won, []) for is_won in (True, False))
        return (yield from _mean([(odds, won), (1 - odds, lost)], is_hasty))
    if state.phase == "dice" and is_last:
        sums = totals(state.rules.dice)
        rolls = [(sums[steps], state._replace(phase="move", steps=steps)) for steps in sums]
        if len(rules.open_routes(rolls[-1][1])) <= FEW_ROUTES:
            return (yield from _mean(rolls))
    is_begun = state.phase == "turn" and (state.duelled or state.connected)
    if not (state.steps or state.duel or (is_begun and not is_hasty)):
        return (yield from _recalled(_key(state), _estimated(state)))
    seat = state.to_act
    assert seat is not None
    if state.phase == "move" and not is_last:
        moves: Sequence[str] = _promising_routes(state)
    elif is_last or (seat == state.seat and not is_hasty):
        yield
        moves = choices(state)
    else:
        moves = rules.legal_moves(state, most_weapons=1)
    lines, values = {}, {}
    for move in moves:
        line = lines[move] = yield from search(rules.apply(state, move)[0], is_hasty)
        values[move] = (line.worths if is_hasty else line.chances)[seat]
        if values[move] == 1:
            break
    move = best(values)
    worths, chances, moves = lines[move]
    return Line(worths, chances, (move, *moves))


def _end(worths: Worths) -> Line:
    total = fsum(worths)
    return Line(worths, [worth / total for worth in worths])


def _mean(cases: Sequence[tuple[float, State]], is_hasty: bool = False) -> Thought[Line]:
    lines = []
    for odds, state in cases:
        lines.append((odds, (yield from search(state, is_hasty))))
    return Line(
        [fsum(odds * line.worths[seat] for odds, line in lines) for seat in SEATS],
        [fsum(odds * line.chances[seat] for odds, line in lines) for seat in SEATS],
    )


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
        end, taken = path[-1], state.rules.taken_from(path)
        promise = appeal.get(end, 0) + sum(map(piles.__getitem__, piles.keys() & taken))
        if end not in best_to or promise > best_to[end][0]:
            best_to[end] = promise, move
    return [move for _, move in sorted(best_to.values(), reverse=True)[:ROUTES]]
