"""Grades the games in a person's record. It goes on behind any screen, even a rematch."""

from game.app.shell.screen import Shell
from game.app.task import Task, Work
from game.registry import mind_of


def grade_the_rest(shell: Shell) -> None:
    """Also those whose page was closed too soon, as far as their saves are still here."""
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
