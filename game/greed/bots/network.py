"""The learned evaluation: one small network scores each player, and a softmax compares them.

Its arithmetic is exact or exactly rounded, so that every machine gets the very same answer.
"""

from collections.abc import Sequence
from functools import cache
from itertools import repeat
from math import floor, fsum
from operator import mul
from struct import Struct

from game.greed.bots.features import features
from game.greed.bots.prospects import Prospect
from game.greed.bots.ties import break_ties
from game.greed.bots.weights import TABLES
from game.greed.state import State

UNIT = 1000  # features and weights are counted in thousandths
_LANE = 64  # bits


class Network:
    """One hidden layer of rectified units.

    A feature's weights for all units lie side by side in one long integer, so a single
    multiplication serves the whole layer: several times faster than a loop over the units.
    """

    def __init__(self, table: str) -> None:
        """A column for each unit; a row for each feature, then the biases and the two outputs."""
        lines = (list(map(int, line.split())) for line in table.splitlines())
        *rows, biases, self._strength, self._delay = lines
        self._weights = [_packed(row) for row in rows]
        # Half a lane added to each keeps a negative sum from borrowing from its neighbour.
        self._signs = _packed([1 << _LANE - 1] * len(biases))
        self._start = _packed(biases) * UNIT + self._signs
        self._lanes = Struct(f"<{len(biases)}q")

    def judge(self, row: Sequence[float]) -> tuple[float, float]:
        """A player's strength, and how much they will delay the end."""
        inputs = map(floor, map(mul, row, repeat(UNIT)))
        sums = sum(map(mul, inputs, self._weights), self._start)
        units = self._lanes.unpack((sums ^ self._signs).to_bytes(self._lanes.size, "little"))
        active = [unit if unit > 0 else 0 for unit in units]
        strength, delay = sum(map(mul, active, self._strength)), sum(map(mul, active, self._delay))
        return strength / UNIT**3, delay / UNIT**3


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * place for place, number in enumerate(numbers))


@cache
def learned(name: str) -> Network:
    """Read when it is first needed: a game uses one, and only for experts and the coach."""
    return Network(TABLES[name])


def estimate(state: State, players: list[Prospect] | None = None) -> list[float]:
    """Each seat's chance of winning from a position before the roll, discounted for the wait.

    Without the discount a safe lead is as good as a win, and nobody ever risks the last duel.
    The coach hands in other `players`, to see what one of their prospects is worth.
    """
    rules = state.rules
    network = learned("first" if rules.first_out_ends else "all" if rules.all_at_stake else "one")
    strengths, delay = {}, 0.0
    for seat, row in features(state, players).items():
        strengths[seat], own_delay = network.judge(row)
        delay += own_delay
    top = max(strengths.values())
    odds = [0.0] * 4
    for seat, strength in strengths.items():
        odds[seat] = _exp(strength - top)
    scale = fsum(odds) * (1 + _exp(delay))
    return break_ties(state, [share / scale for share in odds])


def _exp(x: float) -> float:
    """Close to `math.exp`, whose last digit depends on the platform."""
    step = abs(x) / 8
    power = 1 + step * (1 + step * (1 / 2 + step / 6))
    for _ in range(3):
        power *= power
    return power if x > 0 else 1 / power
