"""The sides of a trial, each an edition with its options and seats, and playing their games."""

from collections.abc import Callable, Sequence

from game.app.host import Host
from game.app.keeping.editions import STANDARD
from game.app.task import Task, Work
from game.core.language import trn
from game.core.protocol import State
from game.core.record import Record, edition_title
from game.core.seats import LEVELS
from game.core.value import Value
from game.core.words import decimal
from game.simulate.play import Plan, edition_of, playing
from game.simulate.tally import Tally

LETTERS = "AB"

Tallies = dict[str, Tally]  # by plan, so that going back to an earlier choice loses no games
FIRST = 100  # games among equals, before any that measure skill
BATCH = 1000  # games of each kind, after which it rests
REPAINT = 0.7  # seconds, so that painting takes little of the time and figures can be read


class Side(Value):
    letter: str
    setup: Record[State]
    even: Tally  # among equals
    uneven: Tally  # one bot among weaker ones

    @property
    def name(self) -> str:
        return edition_title(self.setup.game) or STANDARD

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


class Runner:
    def __init__(self, host: Host, changed: Callable[[], None]) -> None:
        self._host, self._changed, self._task = host, changed, Task(host)
        self._handicaps: dict[Tally, int] = {}
        self.goal = BATCH
        self.is_running = False

    @property
    def played(self) -> int:
        return sum(tally.games for tally in self._handicaps)

    @property
    def left(self) -> int:
        return sum(max(self.goal - tally.games, 0) for tally in self._handicaps)

    def start(self, sides: Sequence[Side]) -> None:
        self._handicaps = {side.even: 0 for side in sides} | {side.uneven: FIRST for side in sides}
        self.is_running = bool(self.left)
        self._task.start(self._work())

    def go_on(self, sides: Sequence[Side]) -> None:
        while not self.left:
            self.goal += BATCH
        self.start(sides)

    def stop(self) -> None:
        """The game under way is dropped. Its seed will deal it again."""
        self._task.stop()
        self.is_running = False

    def _work(self) -> Work:
        if not self.left:
            return
        yield 0  # the tap that began this is answered first
        painted = self._host.now()
        while behind := [tally for tally in self._handicaps if tally.games < self.goal]:
            tally = min(behind, key=lambda one: one.games + self._handicaps[one])
            tally.add((yield from playing(tally.plan, tally.games)))
            if self.left and self._host.now() > painted + REPAINT:
                yield 0  # painting has a slice to itself
                self._changed()
                painted = self._host.now()
                yield 0
        self.is_running = False
        self._host.announce(
            trn(
                "All {count} game is played.",
                "All {count} games are played.",
                self.played,
                count=decimal(self.played),
            )
        )
        self._changed()
