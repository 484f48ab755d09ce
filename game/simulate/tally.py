"""The games of a plan so far, added up. The page and the command line both read their figures here.

Counting is exact, so that they are the same on any machine.
"""

from collections import Counter
from math import lcm

from game.core.usage import Supply, Use
from game.registry import usage_of
from game.simulate.play import Plan, Result
from game.simulate.sample import Sample, Share

DIGITS = 4


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.seats = plan, len(plan.levels)
        game = plan.rules()
        self.supplies = usage_of(game).supplies(plan.start())
        self.games = self.finished = self.shared_wins = 0
        # Each is named as in a `Result`.
        self.samples = {name: Sample() for name in ("turns", "rounds", "moves", "lead_changes")}
        if game.excitements:
            self.samples["longest_lull"] = Sample()
        if game.eliminations:
            self.samples["out_of_play"] = Sample()
        self.uses: Counter[str] = Counter()  # of each of the game's items
        self.games_using: Counter[str] = Counter()
        self._games_with: Counter[Use] = Counter()
        self._whole = lcm(*range(1, self.seats + 1))  # a win, in parts that any winners can share
        self._by_entry, self._by_seat = [0] * self.seats, [0] * self.seats

    def add(self, result: Result) -> None:
        """The games must come in their order."""
        for seat in result.winners:
            part = self._whole // len(result.winners)
            self._by_seat[seat] += part
            self._by_entry[self.plan.entry(self.games, seat)] += part
        self.games += 1
        self.finished += bool(result.winners)
        self.shared_wins += len(result.winners) > 1
        for name, sample in self.samples.items():
            sample[round(getattr(result, name), DIGITS)] += 1
        self.uses += result.uses
        self.games_using.update(item for item, count in result.uses.items() if count)
        self._games_with.update(result.used)

    def entry_wins(self) -> list[Share]:
        return [Share(parts / self._whole, self.finished) for parts in self._by_entry]

    def seat_wins(self) -> list[Share]:
        return [Share(parts / self._whole, self.finished) for parts in self._by_seat]

    def usage(self, supply: Supply) -> dict[str, Share]:
        """The games in which each thing was used."""
        return {
            thing: Share(self._games_with[supply.name, thing], self.games)
            for thing in supply.titles
        }
