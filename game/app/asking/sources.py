"""Questions that bring their own answer or company: the shipped ones, and one's own mistakes."""

from collections.abc import Sequence

from game.app import actions as do
from game.app import place as at
from game.app.asked import PLAIN_QUESTION
from game.app.asking.progress import next_after, note_answer, progress_in
from game.app.asking.question import QuestionRoom
from game.app.asking.screen import Setting, Way
from game.app.asking.shipped import shipped_for
from game.app.asking.verdict import CLOSE, right_moves
from game.app.keeping.ledger import Ledger
from game.app.room import Surroundings
from game.app.setup import stock_seat
from game.coach.choices import Choices, choice_for
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import State
from game.core.seats import names_of
from game.registry import view_of

GONE = "That question is no longer here."


class ShippedQuestion(QuestionRoom):
    def __init__(self, screen: at.Solving, around: Surroundings, ledger: Ledger) -> None:
        game = around.games[screen.game]
        questions, self._screen, self._ledger = shipped_for(game), screen, ledger
        index = next((n for n, one in enumerate(questions) if one.id == screen.id), None)
        if index is None:
            raise Refusal(GONE)
        self._shipped = questions[index]
        record = self._shipped.record(game)
        asked = Match(record).state.to_act
        seats = (stock_seat(n, None if n == asked else "normal") for n in range(len(record.seats)))
        back, waiting = do.Close(), next_after(questions, progress_in(ledger, game.id), index)
        setting = Setting(
            f"Question {index + 1}, {self._shipped.grade.lower()}. {PLAIN_QUESTION}",
            Way(back, "All questions"),
            Way(do.Go(at.Solving(game.id, waiting.id)), "Next") if waiting else Way(back, "Done"),
        )
        super().__init__(record._replace(seats=tuple(seats)), setting, around)

    def right(self, found: Choices) -> Sequence[str]:
        """Only a move that the rollouts have told from the answer is ever wrong."""
        return [*{*self._shipped.right.split(), *right_moves(found)}]

    def answered(self, is_right: bool) -> None:
        note_answer(self._ledger, self._screen.game, self._screen.id, is_right)


class Lesson(QuestionRoom):
    def __init__(self, screen: at.Learning, finished: Match[State], around: Surroundings) -> None:
        indexes, number = screen.moves.split(","), screen.number
        index = int(indexes[number - 1] or len(finished.moves))
        if not finished.state.winners or index >= len(finished.moves):
            raise Refusal(GONE)
        game, state, names = finished.game, finished.steps[index].state, names_of(finished.seats)
        self._played = choice_for(game, state, finished.moves[index])
        played = view_of(game).describe(state, self._played, names)
        back, onward = do.Close(), do.Go(at.Learning(screen.id, number + 1, screen.moves))
        setting = Setting(
            f"Mistake {number} of {len(indexes)}: “{played}”. Find a better move.",
            Way(back, "Back to the review"),
            Way(onward, "Next") if number < len(indexes) else Way(back, "Done"),
        )
        super().__init__(finished.record._replace(moves=finished.moves[:index]), setting, around)

    def right(self, found: Choices) -> Sequence[str]:
        """However small the mistake was, it is not its own cure."""
        return right_moves(found, min(CLOSE, found.cost(self._played) / 2))
