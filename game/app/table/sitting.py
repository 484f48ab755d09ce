"""One match, as this device takes part in it."""

from collections import deque
from collections.abc import Sequence

from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.bots.mind import choose
from game.core.chance import Random, draw
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import CHANCE, State
from game.core.seats import names_of
from game.core.thought import Thought
from game.registry import mind_of
from game.ui.view import Frame, Seating

ANOTHER_LINE = "Those moves do not carry on the game that is here."
OUR_SEAT = "Those moves include one for a seat at this device."


class Sitting:
    is_first_try = False  # at a day's deal

    def __init__(self, match: Match[State], here: Sequence[int]) -> None:
        """`here` are the seats of the people at this device. Other people are elsewhere."""
        self.match, self.here = match, here
        self.seating = Seating(names_of(match.seats, here), here)
        self.is_acted = bool(match.state.winners)  # whether the last move needs no acting out
        self._received: deque[str] = deque()  # made elsewhere, and not played here yet
        self._settled = 0  # so many moves are known elsewhere

    @property
    def may_coach(self) -> bool:
        return len(self.here) == len(self.match.people) or bool(self.match.state.winners)

    @property
    def is_waiting(self) -> bool:
        """For another device. Bots and chance move wherever the last person has."""
        if self._received or self.match.state.winners:
            return False
        actors = (step.state.to_act for step in reversed(self.match.steps))
        people = self.match.people
        last = next((actor for actor in actors if actor in people), people[0] if people else None)
        return last is not None and last not in self.here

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
        if self._received:
            return self._received.popleft()
        if state.to_act == CHANCE and match.deal:
            from game.core.deal import dealt  # hashlib is slow to import

            return dealt(match)
        if state.to_act is None or state.to_act == CHANCE:
            return draw(match.game.odds(state), random)
        level = match.seats[state.to_act].bot or ""
        return (yield from choose(match.game, mind_of(match.game), state, level, random))

    def receive(self, moves: Sequence[str]) -> None:
        """The whole game as another device has it. If it is refused, nothing changes."""
        known = [*self.match.moves, *self._received]
        if list(moves[: len(known)]) != known[: len(moves)]:
            raise Refusal(ANOTHER_LINE)
        theirs = Match(self.match.record._replace(moves=moves))
        if any(step.state.to_act in self.here for step in theirs.steps[len(known) : -1]):
            raise Refusal(OUR_SEAT)
        self._received += moves[len(known) :]
        self._settled = max(self._settled, len(moves))

    def undo_point(self) -> int | None:
        """The last decision here, unless a roll, a card, a hand-over or the end has come since."""
        match = self.match
        if match.state.winners or self.is_waiting:
            return None
        for index in range(len(match.moves) - 1, self._settled - 1, -1):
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
            grade_the_rest(shell)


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
