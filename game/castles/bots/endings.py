"""The ways to end a turn with potions.

Bots compare heights, not sums. A `minus` lowers all the others by 1, which ranks the same as
raising its drinker by 1, so a seat's height never changes once it has stopped.
"""

from typing import NamedTuple

from game.castles.scoring import Hand
from game.castles.state import PLUS, Attempt, State
from game.core.chance import dice_odds, faces_of

_TOTALS = [sum(faces_of(move.partition(":")[2])) for move in dice_odds(6, 6)]
ROLLS = {total: _TOTALS.count(total) / len(_TOTALS) for total in _TOTALS}


class Ending(NamedTuple):
    height: int
    drunk: tuple[str, ...]  # the moves before `stop`

    @property
    def first_move(self) -> str:
        return self.drunk[0] if self.drunk else "stop"


def height(attempt: Attempt) -> int:
    return (attempt.roll or 0) + PLUS * attempt.pluses + attempt.minuses


def boosts(hand: Hand) -> list[Ending]:
    """Every mix of `plus` and `minus` potions in a hand, with the height that it adds."""
    return [
        Ending(PLUS * pluses + minuses, ("plus",) * pluses + ("minus",) * minuses)
        for pluses in range(hand.count("plus") + 1)
        for minuses in range(hand.count("minus") + 1)
    ]


def endings(state: State, roll: int, previous: int) -> list[Ending]:
    """How the seat to act could end its turn on this roll. `previous` is 0 after a first roll."""
    own, hand, order = state.attempts[state.seat], state.hands[state.seat], state.order
    rolls = [Ending(roll, ())]
    if own.replaced_by is None:
        if previous and "back" in hand:
            rolls.append(Ending(previous, ("back",)))
        if "copy" in hand:
            for seat in order[: order.index(state.seat)]:
                other = state.attempts[seat]
                rolls.append(Ending(height(other) - other.minuses, (f"copy:{seat + 1}",)))
    gained = PLUS * own.pluses + own.minuses
    return [
        Ending(base + gained + boost, replacing + boosting)
        for boost, boosting in boosts(hand)
        for base, replacing in rolls
    ]
