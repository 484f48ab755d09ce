"""An author sets a question up by hand, with the game's own form, and may try it."""

from game.app.host import PageState
from game.app.questions.question import Question, Way
from game.app.questions.sources import with_stock_seats
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.address import linked_record
from game.app.table.asked import NOT_YET, preview, why_no_question
from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.seats import nameless, stock_seat
from game.core.words import listed
from game.registry import composer_of
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, heading, sentence, tool

TITLE = tr("Set up a question")


class TryComposed(Action):
    """From the form to the question that it makes, or back."""


class Composing(Question):
    is_detour = True
    _is_trying = False
    back, onward = Way(TryComposed(), tr("Back to the form")), Way(TryComposed(), tr("Edit"))

    def open(self) -> None:
        self._setup = setup = linked_record(self.place.subject, self.shell.games)
        kept: dict[str, str] = self.shell.recall(self.place, dict)  # if the author comes again
        kept |= self.choices
        self.choices = kept
        tries = self.shell.tries.waiting()
        self._barred = [first.state for first in tries if first.game.id == setup.game.id]
        self._make()

    def state(self) -> PageState:
        return super().state() if self._is_trying else "menu"

    def act(self, action: Action) -> None:
        match action:
            case TryComposed():
                self._is_trying = not (self._is_trying or self._no_way)
                self.ask_again()
            case do.Escape() if self._is_trying and not self.selected:
                self.act(TryComposed())
            case Choose(name, value) if name != "caption":
                was, self.choices[name] = self._no_way, value
                self._make()
                if self._no_way not in ("", was):
                    self.host.announce(self._no_way)
            case _:
                super().act(action)

    def markup(self) -> Html:
        if self._is_trying:
            return super().markup()
        made = h("p.fault", sentence(self._no_way), id="no-way") if self._no_way else self._made()
        header = h(
            "header",
            tool(do.Close(), "previous", trc("to the screen before", "Back")),
            heading(TITLE),
        )
        columns = h("div.saved.stacked", self._form.markup()), h("div.saved.stacked.made", made)
        return h("div.library.composing", header, h("div.composer", columns))

    def _make(self) -> None:
        """While the form leads nowhere, the game's opening stands in."""
        game, count, options = self._setup.game, len(self._setup.seats), self._setup.options
        self._form = composer_of(game, game.start(count, options), self.choices)
        seats = tuple(stock_seat(index, "normal") for index in range(self._form.seats))
        try:
            self.pose(with_stock_seats(self._setup._replace(seats=seats, moves=self._form.moves())))
            if any(self._form.is_like(self.sitting.match.state, one) for one in self._barred):
                raise Refusal(NOT_YET)
            self._no_way = why_no_question(self.sitting.frame())
        except Refusal as refusal:
            self.pose(self._setup)
            self._no_way = str(refusal)
        self.title = TITLE

    def _made(self) -> Child:
        frame = self.sitting.frame()
        scores = listed(
            # Translators: one item of a list, as in "12 for Player 2 (Bram)".
            tr(
                "{score} for {seat} ({who})",
                score=score,
                seat=nameless(seat),
                who=frame.names[seat],
            )
            for seat, score in enumerate(frame.match.game.standing(frame.state))
        )
        embed = button(do.Open(at.EMBED), tr("Embed…"), kind="primary")
        buttons = h("div.row", button(TryComposed(), tr("Try it")), embed)
        standing = tr("{label}: {value}.", label=self.view.standing, value=scores)
        return preview(frame, "", "composed"), h("p", standing), buttons
