"""The ways to end a turn with potions.

Bots compare heights, not sums. A `minus` lowers all the others by 1, which ranks the same as
raising its drinker by 1, so a seat's height never changes once it has stopped.
"""

from functools import reduce
from typing import NamedTuple

from game.castles.cards import without
from game.castles.scoring import Hand
from game.castles.state import PLUS, Attempt, State
from game.core.chance import dice_odds, faces_of

Potions = tuple[str, ...]  # in alphabetical order, as in a hand
End = tuple[int, Potions]  # of a turn: the height, and all that was drunk

_TOTALS = [sum(faces_of(move.partition(":")[2])) for move in dice_odds(6, 6)]
ROLLS = {total: _TOTALS.count(total) / len(_TOTALS) for total in _TOTALS}

# The most of each that a quick plan drinks: all that the standard deck can put in a hand.
PLANNED = {"plus": 3, "minus": 2}


class Ending(NamedTuple):
    height: int
    drunk: tuple[str, ...]  # the moves before `stop`

    @property
    def first_move(self) -> str:
        return self.drunk[0] if self.drunk else "stop"


def height(attempt: Attempt) -> int:
    return attempt.raised + attempt.minuses


def boosts(hand: Hand, is_whole: bool = False) -> list[Ending]:
    """Each mix of `plus` and `minus` potions in a hand, with the height that it adds."""

    def counts(potion: str) -> range:
        held = hand.count(potion)
        return range(1 + (held if is_whole else min(held, PLANNED[potion])))

    return [
        Ending(PLUS * pluses + minuses, ("minus",) * minuses + ("plus",) * pluses)
        for pluses in counts("plus")
        for minuses in counts("minus")
    ]


def copyable(state: State) -> dict[int, int]:
    """C13: what a `copy` would make of the roll, for each other seat that has rolled."""
    return {
        seat: other.raised
        for seat, other in enumerate(state.attempts)
        if other.roll is not None and seat != state.seat
    }


def drunk_so_far(attempt: Attempt) -> Potions:
    replacing = (attempt.replaced_by,) if attempt.replaced_by else ()
    return replacing + ("minus",) * attempt.minuses + ("plus",) * attempt.pluses


def after_drinking(hand: Hand, drunk: Potions) -> Hand:
    return reduce(without, drunk, hand)


def endings(state: State, roll: int, previous: int, is_whole: bool = False) -> list[Ending]:
    """How the seat to act could end its turn on this roll. `previous` is 0 after a first roll."""
    own, hand = state.attempts[state.seat], state.hands[state.seat]
    rolls = [Ending(roll, ())]
    if own.replaced_by is None:
        if previous and "back" in hand:
            rolls.append(Ending(previous, ("back",)))
        if "copy" in hand:
            rolls += [Ending(base, (f"copy:{seat + 1}",)) for seat, base in copyable(state).items()]
    gained = PLUS * own.pluses + own.minuses
    return [
        Ending(base + gained + boost, replacing + boosting)
        for boost, boosting in boosts(hand, is_whole)
        for base, replacing in rolls
    ]
