"""The room in which an author sets a question up by hand, with the game's own form."""

from collections.abc import Sequence

from game.app import actions as do
from game.app import place as at
from game.app.asked import NOT_YET, why_no_question
from game.app.asking.actions import TryComposed
from game.app.asking.question import QuestionRoom
from game.app.asking.quiz import heading
from game.app.asking.screen import STYLE, Setting, Way
from game.app.host import PageState
from game.app.room import Room, Surroundings
from game.app.screens.still import preview
from game.app.setup import stock_seat
from game.core.errors import Refusal
from game.core.match import Match
from game.core.protocol import State
from game.core.record import Record
from game.core.seats import default_name, names_of
from game.core.words import listed, number
from game.registry import view_of
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.questions.composer import Composer
from game.ui.view import Frame
from game.ui.widgets import button, sentence


class ComposingRoom(Room):
    title = "Set up a question"

    def __init__(
        self,
        setup: Record[State],
        form: Composer[State],
        barred: Sequence[State],
        around: Surroundings,
    ) -> None:
        """`barred` are the positions of unfinished first tries."""
        self._setup, self._form, self._barred, self._around = setup, form, barred, around
        self._made = self._make()
        self._trial: QuestionRoom | None = None

    def state(self) -> PageState:
        return self._trial.state() if self._trial else "menu"

    def frame(self) -> Frame[State]:
        """While the form leads nowhere, the game's opening stands in."""
        if self._trial:
            return self._trial.frame()
        return Frame(Match(self._setup), 0) if isinstance(self._made, str) else self._made

    def markup(self) -> Html:
        if self._trial:
            return self._trial.markup()
        made = self._made
        result = (
            h("p.fault", sentence(made), id="no-way") if isinstance(made, str) else _shown(made)
        )
        columns = h("div.saved.stacked", self._form.markup()), h("div.saved.stacked.made", result)
        return h("div.library.composing", heading(self.title), h("div.composer", columns), STYLE)

    def at_table(self, action: do.AtTable | do.InStudy) -> None:
        if self._trial:
            self._trial.at_table(action)

    def act(self, action: do.InRoom) -> Action | None:
        if action == TryComposed():
            self._toggle()
        elif self._trial:
            return self._trial.act(action)
        else:
            self._form.act(action)
            was, self._made = self._made, self._make()
            if isinstance(self._made, str) and self._made != was:
                self._around.host.announce(self._made)
        return None

    def leave(self) -> None:
        if self._trial:
            self._trial.leave()

    def _toggle(self) -> None:
        self.leave()
        if self._trial or isinstance(self._made, str):
            self._trial = None
        else:
            back = TryComposed()
            setting = Setting("", Way(back, "Back to the form"), Way(back, "Edit"))
            self._trial = QuestionRoom(self._made.record, setting, self._around)

    def _make(self) -> Frame[State] | str:
        """The position, or a sentence on why there is none."""
        count = self._form.seats
        seats = tuple(stock_seat(index, "normal") for index in range(count))
        try:
            match = Match(self._setup._replace(seats=seats, moves=self._form.moves(), deal=""))
        except Refusal as refusal:
            return str(refusal)
        asked = match.state.to_act
        match.seats = tuple(stock_seat(n, None if n == asked else "normal") for n in range(count))
        match.names = names_of(match.seats)
        frame = Frame(match, len(match.moves))
        if any(self._form.is_like(match.state, other) for other in self._barred):
            return NOT_YET
        return why_no_question(frame) or frame


def _shown(frame: Frame[State]) -> Child:
    game, view = frame.match.game, view_of(frame.match.game)
    standing = enumerate(game.standing(frame.state))
    scores = listed(
        f"{number(score)} for {default_name(seat)} ({frame.names.whom(seat)})"
        for seat, score in standing
    )
    buttons = button(TryComposed(), "Try it"), button(do.Open(at.Embed()), "Embed…", kind="primary")
    return preview(frame, ""), h("p", f"{view.standing}: {scores}."), h("div.row", buttons)
