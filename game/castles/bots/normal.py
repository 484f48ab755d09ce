"""The `normal` bot: it plays for this round's points, and looks one roll ahead."""

from collections.abc import Callable
from functools import cache
from math import fsum

from game.castles.bots.endings import ROLLS, endings, height
from game.castles.state import State

# It expects those yet to roll to try once more on less than 7.
_TRIES_AGAIN = fsum(chance for total, chance in ROLLS.items() if total < 7)
USUAL = {
    total: chance * (_TRIES_AGAIN if total < 7 else _TRIES_AGAIN + 1)
    for total, chance in ROLLS.items()
}


def normal(state: State) -> str:
    worths = points_expected(state)
    return max(worths, key=worths.__getitem__)


def points_expected(state: State) -> dict[str, float]:
    """What each move should bring in this round, less a point for each potion that it costs."""
    if state.phase == "pick":
        return {f"take:{card}": state.gain(state.seat, card) for card in state.table}
    return turn_worths(state, prize_by_height(state), state.deck.points.potion)


def turn_worths(state: State, prize: Callable[[int], float], price: float) -> dict[str, float]:
    """For each move, the `prize` for the height that it reaches, less each potion's `price`."""
    own = state.attempts[state.seat]
    if own.roll is None:
        return {"roll": 0.0}

    def stopping(roll: int, previous: int) -> dict[str, float]:
        worths: dict[str, float] = {}
        for ending in endings(state, roll, previous):
            worth = prize(ending.height) - price * len(ending.drunk)
            worths[ending.first_move] = max(worth, worths.get(ending.first_move, worth))
        return worths

    worths = stopping(own.roll, sum(own.previous))
    if own.may_roll:
        rerolls = (p * max(stopping(roll, own.roll).values()) for roll, p in ROLLS.items())
        worths["roll"] = round(fsum(rerolls), 9)
    return worths


def prize_by_height(state: State) -> Callable[[int], float]:
    """It counts on the best card for coming first, the next for second, and the worst for last."""
    worst, next_best, best = sorted(state.gain(state.seat, card) for card in state.table)

    @cache
    def prize(own: int) -> float:
        first, second, last = places(state, own)
        return round(first * best + second * next_best + last * worst, 9)

    return prize


def places(state: State, own: int) -> tuple[float, float, float]:
    """The chances that the seat to act comes first, second and last with this height."""
    first, second, last = 1.0, 0.0, 1.0
    for seat, other in enumerate(state.attempts):
        if seat == state.seat:
            continue
        if other.roll is None:
            beaten = _usually_reaches(own + (not state.ties_to_later))
        else:
            beaten = float(height(other) >= own + state.ties_to_later)
        first, second = first * (1 - beaten), second * (1 - beaten) + first * beaten
        last *= beaten
    return first, second, last


@cache
def _usually_reaches(goal: int) -> float:
    return fsum(chance for total, chance in USUAL.items() if total >= goal)
