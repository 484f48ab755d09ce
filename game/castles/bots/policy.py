"""The best way to play a turn, exactly, given what each ending is worth.

A search solves hundreds of turns, so the loops here compare by hand where `max` would read better.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence

from game.castles.bots.endings import ROLLS, End, Ending, Potions

# What it is worth to stop at this height, having drunk these potions: a chance of winning.
Worth = Callable[[int, Potions], float]
_Option = tuple[float, End]  # a worth, and the ending that has it

_NO_OPTION: _Option = (-1.0, (0, ()))
_RISING = sorted(ROLLS.items())


class Policy:
    """For a seat with these `boosts`, which can copy these rolls and perhaps go back."""

    def __init__(
        self, worth: Worth, boosts: Sequence[Ending], copies: Sequence[int], has_back: bool
    ) -> None:
        def boosted(roll: int, replacing: Potions, best: _Option) -> _Option:
            for boost, boosting in boosts:
                drunk = replacing + boosting
                if (value := worth(roll + boost, drunk)) > best[0]:
                    best = value, (roll + boost, drunk)
            return best

        copied = _NO_OPTION
        for roll in copies:
            copied = boosted(roll, ("copy",), copied)
        # The best way to stop on each roll, and the best way to go back to it.
        self._kept = {roll: boosted(roll, (), copied) for roll in ROLLS}
        self._undone = {roll: boosted(roll, ("back",), _NO_OPTION) for roll in ROLLS if has_back}
        # The worth of giving up each roll for another, where that beats stopping on it.
        self._rerolls: dict[int, float] = {}
        self._solve()

    def odds(self, previous: int = 0) -> dict[End, float]:
        """How the turn ends if the seat rolls now. `previous` is 0 for its first roll."""
        ends: dict[End, float] = defaultdict(float)
        giving_up = {previous: 1.0}  # the chance that it gives up each roll for another
        while giving_up:
            given_up = min(giving_up)  # only lower rolls lead to it, so its chance is complete
            self._roll_once(given_up, giving_up.pop(given_up), ends, giving_up)
        return ends

    def _roll_once(
        self,
        given_up: int,
        reached: float,
        ends: dict[End, float],
        giving_up: dict[int, float],
    ) -> None:
        """Shares out the chance `reached` among the endings and the further rerolls."""
        going_back = self._undone.get(given_up, _NO_OPTION)
        would_repeat = given_up in self._rerolls  # on the same roll again, it is where it was
        if would_repeat:
            reached /= 1 - ROLLS[given_up]
        for roll, chance in _RISING:
            if roll == given_up and would_repeat:
                continue
            if roll > given_up and self._rerolls.get(roll, -1.0) > going_back[0]:
                giving_up[roll] = giving_up.get(roll, 0.0) + reached * chance
            else:
                keeping = self._kept[roll]
                _, ending = going_back if going_back[0] > keeping[0] else keeping
                ends[ending] += reached * chance

    def _solve(self) -> None:
        """From the highest roll down, since a reroll can only be followed by higher ones."""
        worths = {roll: option[0] for roll, option in self._kept.items()}
        for previous, repeat in reversed(_RISING):
            undone, total = self._undone.get(previous, _NO_OPTION)[0], 0.0
            for roll, chance in _RISING:
                if roll != previous:
                    total += chance * (undone if undone > worths[roll] else worths[roll])
            if (reroll := total / (1 - repeat)) > worths[previous]:
                worths[previous] = self._rerolls[previous] = reroll
