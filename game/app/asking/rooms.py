"""Which room each screen of the questions has."""

from contextlib import suppress
from typing import assert_never

from game.app import place as at
from game.app.address import linked_record
from game.app.asked import NOT_YET, caption_in
from game.app.asking.composing import ComposingRoom
from game.app.asking.question import QuestionRoom
from game.app.asking.quiz import Quiz
from game.app.asking.screen import Setting
from game.app.asking.sources import Lesson, ShippedQuestion
from game.app.keeping.keys import DAY
from game.app.keeping.ledger import Ledger
from game.app.keeping.saves import Saves
from game.app.room import Room, Surroundings
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import State
from game.core.record import Record
from game.registry import composer_of
from game.ui.questions.composer import Composer


def open_questions(
    screen: at.QuestionScreen,
    around: Surroundings,
    saves: Saves,
    ledger: Ledger,
    forms: dict[str, Composer[State]],
) -> Room:
    """Raises a `Refusal` if what the screen names is gone, or may not be asked yet.

    `forms` keeps what an author has set up, by its link, so that Back does not lose it.
    """

    def allowed(record: Record[State]) -> Record[State]:
        if any(_is_from(record, first) for first in _first_tries(saves, ledger)):
            raise Refusal(NOT_YET)
        return record

    match screen:
        case at.Questions():
            return Quiz(around.games, ledger)
        case at.Solving():
            return ShippedQuestion(screen, around, ledger)
        case at.Asking(link):
            record = allowed(linked_record(link, around.games))
            return QuestionRoom(record, Setting(caption_in(link)), around)
        case at.Learning(id_):
            finished = saves.open(id_).match
            allowed(finished.record)
            return Lesson(screen, finished, around)
        case at.Composing(link):
            setup = linked_record(link, around.games)
            barred = [one for one in _first_tries(saves, ledger) if one.game.id == setup.game.id]
            start = setup.game.start(len(setup.seats), setup.options)
            form = forms.setdefault(link, composer_of(setup.game, start))
            return ComposingRoom(setup, form, [one.state for one in barred], around)
        case _:
            assert_never(screen)


def _first_tries(saves: Saves, ledger: Ledger) -> list[Match[State]]:
    """Those at a day's deal that can still be played on."""
    tries = []
    for begun, won in ledger.every(DAY, ("begun", "won")).values():
        with suppress(Refusal):
            if won is None:
                tries.append(saves.open(str(begun)).match)
    return tries


def _is_from(record: Record[State], first: Match[State]) -> bool:
    moves = list(record.moves)
    is_same = record.deal == first.deal or (bool(moves) and moves == first.moves[: len(moves)])
    return record.game.id == first.game.id and is_same
