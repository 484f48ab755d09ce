"""What stands on one side of a trial: an edition with its options and seats, and its games."""

from collections.abc import Sequence

from game.app.keeping.editions import STANDARD
from game.core.protocol import State
from game.core.record import LEVELS, UNNAMED, Record
from game.core.value import Value
from game.simulate.play import Plan, edition_of
from game.simulate.tally import Tally

LETTERS = "AB"

Tallies = dict[str, Tally]  # by plan, so that going back to an earlier choice loses no games


class Side(Value):
    letter: str
    setup: Record[State]
    even: Tally  # among equals
    uneven: Tally  # one bot among weaker ones

    @property
    def name(self) -> str:
        edition = self.setup.game.edition
        return edition.name or (UNNAMED if edition.fields() else STANDARD)

    @property
    def file_name(self) -> str:
        return f"{self.setup.game.id}-{self.letter.lower()}.json"

    def commands(self) -> list[str]:
        """That give the figures so far."""
        return [self._command(tally) for tally in (self.even, self.uneven) if tally.games]

    def _command(self, tally: Tally) -> str:
        plan = tally.plan
        words = [f"python -m game simulate {plan.game}"]
        if plan.edition:
            words.append(f"--edition {self.file_name}")
        # The file may have been downloaded under other options, so none is left to it.
        words += [f"--option {name}={value}" for name, value in plan.options.items()]
        words.append(f"--seats {','.join(plan.levels)} --games {tally.games} --seed {plan.seed}")
        return " ".join(words)


def sides_of(
    setups: Sequence[Record[State]], contest: str, seed: int, tallies: Tallies
) -> list[Side]:
    def tally(setup: Record[State], first: str, others: str) -> Tally:
        levels = (first, *[others] * (len(setup.seats) - 1))
        plan = Plan(setup.game.id, levels, setup.options, 0, seed, edition=edition_of(setup.game))
        if repr(plan) not in tallies:
            tallies[repr(plan)] = Tally(plan)
        return tallies[repr(plan)]

    weaker = LEVELS[LEVELS.index(contest) - 1]
    return [
        Side(letter, setup, tally(setup, "normal", "normal"), tally(setup, contest, weaker))
        for letter, setup in zip(LETTERS, setups, strict=False)
    ]
