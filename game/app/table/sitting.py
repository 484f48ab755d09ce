"""One match, as this device takes part in it."""

from collections.abc import Sequence

from game.app.keeping.saves import TABLE
from game.app.ladder import RUNGS, strongest
from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.bots.mind import choose
from game.core.chance import Random, draw
from game.core.match import Match
from game.core.protocol import CHANCE, State
from game.core.seats import RIVALS, names_of
from game.core.thought import Thought
from game.registry import mind_of
from game.ui.view import Frame, Seating


class Sitting:
    is_first_try = False  # at a day's deal
    is_apart = False  # at a table with friends, whose other people may be at other devices

    def __init__(self, match: Match[State], here: Sequence[int]) -> None:
        """`here` are the seats of the people at this device."""
        self.match, self.here = match, here
        self.seating = Seating(names_of(match.seats, here), here)
        self.is_acted = bool(match.state.winners)  # whether the last move needs no acting out

    @property
    def may_coach(self) -> bool:
        return not self.is_apart or bool(self.match.state.winners)

    @property
    def is_waiting(self) -> bool:
        """For another device."""
        return False

    @property
    def has_news(self) -> bool:
        """Whether moves have been made that are still to be shown."""
        return False

    def frame(self) -> Frame[State]:
        """Of the last position."""
        return Frame(self.match, len(self.match.moves), self.seating)

    def choices(self) -> Sequence[str]:
        """What a person at this device has to choose from now, if anything."""
        state = self.match.state
        return self.match.game.choices(state) if state.to_act in self.here else ()

    def next_move(self, random: Random) -> Thought[str]:
        """Where nobody at this device makes it."""
        match, state = self.match, self.match.state
        if match.deal:
            from game.core.deal import dealt, dealt_whims  # hashlib is slow to import

            if state.to_act == CHANCE:
                return dealt(match, match.deal)
            random = dealt_whims(match)
        if state.to_act is None or state.to_act == CHANCE:
            return draw(match.game.odds(state), random)
        level = match.seats[state.to_act].bot or ""
        return (yield from choose(match.game, mind_of(match.game), state, level, random))

    def play(self, move: str) -> None:
        self.match.play(move)
        self.is_acted = False

    def rewind(self, length: int) -> None:
        self.match.rewind(length)
        self.is_acted = True

    def undo_point(self) -> int | None:
        """The last decision here, unless a roll, a card, a friend or the end has come since."""
        match = self.match
        if match.state.winners:
            return None
        for index in range(len(match.moves) - 1, -1, -1):
            actor = match.steps[index].state.to_act
            if actor == CHANCE or (match.is_person(actor) and actor not in self.here):
                break
            if match.is_decision(index):
                return index
        return None


class SavedSitting(Sitting):
    """Of a saved game. The table and its replay share one."""

    def __init__(self, shell: Shell, id_: str) -> None:
        self._shell, self.save = shell, shell.saves.open(id_)
        super().__init__(self.save.match, self.save.here)
        self.is_apart = id_.startswith(TABLE)
        self.greeting = shell.tries.greet(self.save)
        self.is_first_try = shell.tries.is_first(self.save)

    @property
    def may_coach(self) -> bool:
        """A first try is played without the coach, who is silent in its copies too."""
        is_unaided = not self.match.state.winners and self._shell.tries.is_waiting(self.save)
        return super().may_coach and not is_unaided

    def keep(self) -> None:
        """Stores the moves, or takes those of another tab. A finished game enters the record."""
        shell, has_moved = self._shell, self.save.note_moves()
        self.save = shell.saves.sync(self.save)
        if self.save.match is not self.match:
            self.match, self.is_acted = self.save.match, False
        if self.is_first_try and not shell.tries.is_first(self.save):  # an earlier has turned up
            self.is_first_try, self.greeting = False, shell.tries.greet(self.save)
        if has_moved and self.match.state.winners and shell.journal.count(self.save):
            shell.tries.finish(self.save)
            self._climb()
            grade_the_rest(shell)

    def _climb(self) -> None:
        """Play leads past a rival that it led to, once that is beaten."""
        shell, game_id = self._shell, self.match.game.id
        played, usual = shell.journal.played()[-1], strongest(shell.settings.setup(game_id).seats)
        if played.climbs and usual in RIVALS and RUNGS[usual] <= RUNGS[played.level]:
            shell.settings.climb(game_id)


def grade_the_rest(shell: Shell) -> None:
    """Those games in the record that have a save but no grade. It goes on behind any screen."""
    shell.recall("grading", lambda: Task(shell.host)).start(_grading(shell))


def _grading(shell: Shell) -> Work:
    yield 0
    if not (yield from shell.downloads.awaited("coach")):
        return
    from game.coach.grade import graded

    for played in reversed(shell.journal.played()):
        if not played.is_graded and (id_ := shell.saves.begun_as(played.begun)):
            match = shell.saves.open(id_).match
            if match.state.winners and len(match.people) == 1:
                grade = yield from graded(match, mind_of(match.game), match.people[0])
                shell.journal.grade(played.begun, grade.error, grade.decisions)
                shell.changed()
        yield None
