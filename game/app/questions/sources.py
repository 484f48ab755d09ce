"""Where a question comes from: a link, the shipped ones, or one's own mistakes."""

from game.app.host import PageState
from game.app.keeping.tries import Tries
from game.app.questions.question import Question, Way
from game.app.questions.quiz import ending
from game.app.questions.shipped import note_answer, progress_in, shipped_for, unsolved
from game.app.shell import places as at
from game.app.shell.actions import Close, Go
from game.app.shell.address import linked_record
from game.app.table.asked import NOT_YET, PLAIN_QUESTION, caption_in
from game.coach.hint import choice_for
from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.match import Match
from game.core.protocol import State
from game.core.record import Record
from game.core.seats import names_of, stock_seat
from game.core.words import sentences
from game.registry import view_of
from game.ui.actions import Action, Choose
from game.ui.markup import Html

GONE = tr("That question is no longer here.")


class Linked(Question):
    def open(self) -> None:
        self.pose(_allowed(linked_record(self.place.subject, self.shell.games), self.shell.tries))
        self.words = caption_in(self.place.subject)
        self.choices.setdefault("caption", self.words)


class Solving(Question):
    back = Way(Close(), tr("All questions"))

    def open(self) -> None:
        game_id, id_ = self.place.subject.split(":")
        game = self.shell.games[game_id]
        themes = shipped_for(game)
        found = [(theme, one) for theme in themes for one in themes[theme] if one.id == id_]
        if not found:
            raise Refusal(GONE)
        self._theme, self._shipped = found[0]
        self.pose(with_stock_seats(self._shipped.record(game)))
        questions, marks = themes[self._theme], progress_in(self.shell.store, game_id)
        number, self.idea = questions.index(self._shipped) + 1, self._theme.idea
        which = tr(
            "{theme}, {number} of {all}.",
            theme=self._theme.title,
            number=number,
            all=len(questions),
        )
        self.words = sentences(which, PLAIN_QUESTION)
        # What is solved is passed over, unless the whole theme is being played again.
        later = questions[number:]
        later = unsolved(later, marks) if unsolved(questions, marks) else later
        onward = Go(at.SOLVING(f"{game_id}:{later[0].id}")) if later else Choose("ended", "yes")
        self.onward = Way(onward, trc("a question", "Next"))

    def state(self) -> PageState:
        return "menu" if "ended" in self.choices else super().state()

    def act(self, action: Action) -> None:
        if action == Go(at.ScreenPlace(self.place)):  # from the ending, as it was missed
            self.choices.pop("ended", None)
            self.ask_again()
        super().act(action)

    def markup(self) -> Html:
        if "ended" not in self.choices:
            return super().markup()
        game = self.sitting.match.game
        return ending(game, self._theme, progress_in(self.shell.store, game.id))

    def answered(self, is_right: bool) -> None:
        note_answer(self.shell.store, self.sitting.match.game.id, self._shipped.id, is_right)


class Lesson(Question):
    """All of it is one entry of the history, so the review is one step back."""

    back = Way(Close(), tr("Back to the review"))

    def open(self) -> None:
        id_, first, mistakes = self.place.subject.rsplit(":", 2)
        number, indexes = int(self.choices.get("mistake", first)), mistakes.split(",")
        save = self.shell.saves.open(id_)
        match, record = save.match, _allowed(save.match.record, self.shell.tries)
        index = int(indexes[number - 1] or len(match.moves))
        if not match.state.winners or index >= len(match.moves):
            raise Refusal(GONE)
        self.pose(record._replace(moves=match.moves[:index]))
        state, names = match.steps[index].state, names_of(match.seats, save.here)
        self.mistake = choice_for(match.game, state, match.moves[index])
        played = view_of(match.game).describe(state, self.mistake, names)
        self.words = tr(
            "Mistake {number} of {all}: “{move}”. Find a better move.",
            number=number,
            all=len(indexes),
            move=played,
        )
        onward = Way(Choose("mistake", str(number + 1)), trc("a question", "Next"))
        self.onward = onward if number < len(indexes) else Way(Close(), tr("Done"))

    def act(self, action: Action) -> None:
        super().act(action)
        if isinstance(action, Choose) and action.name == "mistake":
            self.open()
            self.host.announce(self.words)


def with_stock_seats(record: Record[State]) -> Record[State]:
    """A person where the question is asked, and bots elsewhere."""
    asked = Match(record).state.to_act
    seats = (stock_seat(n, None if n == asked else "normal") for n in range(len(record.seats)))
    return record._replace(seats=tuple(seats))


def _allowed(record: Record[State], tries: Tries) -> Record[State]:
    """No position of an unfinished first try may be asked."""
    moves = list(record.moves)
    for first in tries.waiting():
        is_same = record.deal == first.deal or (moves and moves == first.moves[: len(moves)])
        if record.game.id == first.game.id and is_same:
            raise Refusal(NOT_YET)
    return record
