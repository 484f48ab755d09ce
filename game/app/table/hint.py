"""The coach's hint for a position, and the list of every option."""

from typing import TYPE_CHECKING

from game.app.shell.screen import Shell
from game.app.table import actions as do
from game.app.table.layout import note
from game.app.table.sitting import Sitting
from game.app.task import Task, Work
from game.core.language import tr, trc
from game.core.protocol import State
from game.core.words import ROUGH, fine_percent
from game.registry import coach_of, mind_of, view_of
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import scrolling, toggle

if TYPE_CHECKING:  # the coach is downloaded after the first turn
    from game.coach.hint import Choices

THINKING = tr("Thinking…")
LOST = tr("The coach could not be loaded: check your connection and ask again.")
NOT_ALLOWED = tr(
    "The first try at a day’s deal is played without hints. The review comes after it."
)


class Hint:
    """Withdrawing it also discards one that is on its way."""

    def __init__(self, sitting: Sitting, shell: Shell) -> None:
        self._sitting, self._shell, self._task = sitting, shell, Task(shell.host)
        self._index = 0
        self.move = self.sentence = self._played = ""  # the move is the one to mark
        self.choices: Choices | None = None  # once they are worked out
        self._picture: Html | None = None
        self.is_listing = False  # whether every option is on show

    def ask(self, index: int) -> None:
        """For the position after so many moves, against the move that was played there if any."""
        self.withdraw()
        if self._sitting.may_coach:
            self._index, self.sentence = index, THINKING
            self._task.start(self._think())
        else:
            self.sentence = NOT_ALLOWED
            self._shell.host.announce(self.sentence)

    def compare(self, move: str) -> None:
        if self.choices and move in self.choices.chances:
            self._task.start(self._think(move))

    def withdraw(self) -> None:
        self._task.stop()
        self.move = self.sentence = self._played = ""
        self.choices, self._picture, self.is_listing = None, None, False

    def note(self, *actions: Child) -> Html:
        may_list = self.is_listing or (self.choices and len(self.choices.chances) > 1)
        deeds = h("div.deeds", actions, every_option(self.is_listing) if may_list else None)
        return note("hint", self.sentence, None if self.is_listing else self._picture, deeds)

    def listing(self, frame: Frame[State]) -> Html:
        if not self.choices:
            return h("div.options")
        return option_bars(frame, self.choices, self._played, trc("a move", "Played"))

    def _think(self, compared: str = "") -> Work:
        yield 0
        if (yield from self._shell.downloads.awaited("coach")):
            yield from self._weigh(compared)
        else:
            self.sentence = LOST
        self._shell.host.announce(self.sentence)
        self._shell.changed()

    def _weigh(self, compared: str) -> Work:
        from game.coach.hint import choice_for, hint

        match, index, names = self._sitting.match, self._index, self._sitting.seating.names
        state, coach = match.steps[index].state, coach_of(match.game)
        played = choice_for(match.game, state, match.moves[index]) if match.moves[index:] else ""
        found = yield from hint(coach, state, names, compared, played)
        self.choices, self.sentence, self._picture = found
        self.move, self._played = compared or self.choices.best, played


def every_option(is_listing: bool) -> Html:
    return toggle(do.EveryOption(), is_listing, tr("Every option"))


def option_bars(frame: Frame[State], found: "Choices", chosen: str, chosen_as: str) -> Html:
    """Every choice with its chance of winning. A row is pressed while the frame marks its move."""
    seat = frame.state.to_act
    assert seat is not None
    labels = _labels(frame, found)

    def row(move: str, chance: float) -> Html:
        tags = [trc("a move", "Best")] * (move == found.best) + [chosen_as] * (move == chosen)
        words = labels[move], [(" ", h("b", tag)) for tag in tags]
        parts = h("span", words), " ", h("strong", fine_percent(chance))
        return h(
            "li",
            toggle(do.Compare(move), move == frame.marked, parts),
            kind="best" if move == found.best else "chosen" if move == chosen else None,
            style=f"--chance:{chance:.1%}",
        )

    # The chosen move comes second, so that it shows without scrolling.
    order = sorted(found.chances, key=lambda move: (move != found.best, move != chosen))
    caption = tr("{who}’s chance of winning after each option", who=frame.names[seat])
    if mind_of(frame.match.game).is_rough(frame.state):
        caption = tr("{heading}. {sentence}", heading=caption, sentence=ROUGH)
    rows = h("ul", (row(move, found.chances[move]) for move in order))
    return scrolling("div.options", caption, h("p", caption), rows, id="options")


def _labels(frame: Frame[State], found: "Choices") -> dict[str, str]:
    """Choices that read alike, such as two long ways to one tile, are numbered."""
    view = view_of(frame.match.game)
    alike: dict[str, list[str]] = {}
    for move in found.chances:
        alike.setdefault(view.describe(frame.state, move, frame.names), []).append(move)
    return {
        move: tr("{move} (way {number})", move=words, number=number) if len(moves) > 1 else words
        for words, moves in alike.items()
        for number, move in enumerate(moves, 1)
    }
