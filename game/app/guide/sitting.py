"""A sitting whose luck and bots follow a script, and whose person chooses within it."""

from collections.abc import Iterable, Sequence

from game.app.shell.screen import Shell
from game.app.table.sitting import SavedSitting
from game.core.chance import Random
from game.core.match import Match
from game.core.protocol import State
from game.core.record import Record
from game.core.thought import Thought
from game.ui.guide.script import Script, Step


class GuidedSitting(SavedSitting):
    def __init__(self, shell: Shell, setup: Record[State], script: Script[State]) -> None:
        super().__init__(shell, shell.saves.new(Match(setup)).id)
        self._meant = script.meant
        self._cues: list[str] = []  # for each move of the game
        self._steps: dict[int, Step] = {}  # by the number of moves before it
        for step in script.steps:
            self._steps[len(self._cues)] = step
            self._cues += step.cues, *step.then.split()

    def step(self, index: int) -> Step:
        """The latest that has been asked, after so many moves."""
        return self._steps[max(start for start in self._steps if start <= index)]

    def catch_up(self, moves: Iterable[str]) -> None:
        """As far as they follow the script, which may be another release's."""
        for move in moves:
            if move not in self._allowed():
                break
            self.match.play(move)
        self.is_acted = True

    def choices(self) -> Sequence[str]:
        return self._allowed() if len(self.match.moves) in self._steps else ()

    def next_move(self, random: Random) -> Thought[str]:
        yield None
        return self._allowed()[0]

    def undo_point(self) -> None:
        """The story only goes on."""

    def keep(self) -> None:
        """Its save is never stored, and so never enters the record."""

    def _allowed(self) -> Sequence[str]:
        if self.match.state.winners:
            return ()
        return self._meant(self.match.state, self._cues[len(self.match.moves)].split())
