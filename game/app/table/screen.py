"""What all screens with a table have in common: play, a replay and a question."""

from collections.abc import Mapping
from functools import cached_property

from game.app.keeping.saves import TABLE
from game.app.presets import edition_art
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.address import share_link
from game.app.shell.screen import Screen
from game.app.table.actions import KeepEdition
from game.app.table.hint import Hint
from game.app.table.sitting import SavedSitting, Sitting
from game.core.language import tr
from game.core.protocol import State
from game.core.record import write_record
from game.core.seats import EMBLEMS, emblems_of
from game.registry import view_of
from game.ui.actions import Action, Dismiss, Inspect, Select, Topic
from game.ui.art import shared_art
from game.ui.markup import Html
from game.ui.view import Frame, View

MAY_NOT_DOWNLOAD = tr("If no file appears, this post forbids downloads: Share has a link instead.")
FORKED = tr("This game also went on in another tab, so this one goes on as a game of its own.")


class AtTable(Screen):
    sitting: Sitting
    selected: Topic | None = None
    asks = False  # whether its position is a question

    def sit(self, sitting: Sitting) -> None:
        self.sitting, self.selected = sitting, None
        self.title, self.emblems = sitting.match.game.title, emblems_of(sitting.match.seats)

    @cached_property
    def view(self) -> View[State]:
        return view_of(self.sitting.match.game)

    def frame(self) -> Frame[State]:
        """Of the position on show."""
        raise NotImplementedError

    def goal(self) -> str:
        """What there is to beat, beside the other players."""
        return ""

    def art(self) -> Mapping[str, Html]:
        """The build has drawn the emblems in their usual order."""
        is_usual = self.emblems == EMBLEMS[: len(self.emblems)]
        emblems = {} if is_usual else {"shared": shared_art(self.emblems)}
        return emblems | edition_art(self.sitting.match.game)

    def act(self, action: Action) -> None:
        shell, match = self.shell, self.sitting.match
        match action:
            case Select(topic):
                self.selected = None if topic == self.selected else topic
                if self.selected and (text := self.view.explain(self.frame())):
                    self.host.announce(text)
            case do.Nudge() | Dismiss() | do.Escape() if self.selected:
                self.selected = None
            case Inspect(seat):
                shell.go(at.HOLDINGS(seat))
            case do.Export(extent):
                record = match.record if extent == "whole" else self.frame().record
                name = f"{match.game.id}-move-{len(record.moves)}.json"
                self.host.download(name, write_record(record))
                if self.host.embedded:  # a sandbox drops a download without a word
                    shell.notice = MAY_NOT_DOWNLOAD
            case KeepEdition():
                shell.go(at.EDITING(shell.editions.keep(match.game, match.options)))
            case _:
                super().act(action)


class AtSavedGame(AtTable):
    sitting: SavedSitting

    def open(self) -> None:
        self.sit(self.take_seat())
        self.hint = Hint(self.sitting, self.shell)

    def take_seat(self) -> SavedSitting:
        before, id_ = self.shell.screen, self.place.subject
        if (
            isinstance(before, AtSavedGame)
            and before.place.subject == id_
            and not id_.startswith(TABLE)
        ):
            return before.sitting
        return SavedSitting(self.shell, id_)

    def followed(self) -> None:
        """The sitting has taken its match from another tab."""
        raise NotImplementedError

    def sync(self) -> None:
        sitting, match = self.sitting, self.sitting.match
        sitting.keep()
        if sitting.save.id != self.place.subject:
            self.place, self.shell.notice = at.Place(self.place.name).about(sitting.save.id), FORKED
        if sitting.match is not match:
            self.selected = None
            self.hint.withdraw()
            self.followed()

    def leave(self) -> None:
        self.hint.withdraw()
        self.sitting.keep()

    @property
    def full_size(self) -> str | None:
        """An embed links to its game on a page of its own."""
        return (
            share_link(self.shell.base, self.sitting.match.record) if self.host.embedded else None
        )


class OverTable(Screen):
    """A sheet about the table behind it."""

    @property
    def table(self) -> AtTable:
        assert isinstance(self.behind, AtTable)
        return self.behind
