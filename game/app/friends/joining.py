"""The way to a table: by its link, or by an address that makes one."""

from urllib.parse import parse_qsl

from game.app.friends.live import contacts
from game.app.friends.making import NeedsPage
from game.app.friends.notes import News
from game.app.friends.seats import GiveName, TakeSeat, name_field, own_name, seat_row, take_button
from game.app.friends.tables import tables_of
from game.app.host import Address
from game.app.shell import places as at
from game.app.shell.address import asked_setup, is_live, parameters
from game.core.errors import Refusal
from game.core.friends.shared import Shared, read_shared
from game.core.language import tr
from game.core.link import unpack
from game.core.reading import read_fields
from game.core.record import edition_title
from game.registry import view_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button, icon

TAKEN = tr("That seat has been taken since this link was sent.")
MOST_ACTED = 40  # of the moves that were made before a person came


class JustWatch(Action):
    pass


class Joining(NeedsPage):
    """Asks who has come. A table that this device knows takes the record in, with no question."""

    def open(self) -> None:
        self.full_page = f"{self.shell.base}#{self.place.subject}"
        fields = read_fields(unpack(self.place.subject))
        self._known = None if self.host.embedded else tables_of(self.shell).receive(fields)
        if not self._known:
            self._shared = read_shared(fields, self.shell.games)
        self.choices.setdefault("name", self.shell.settings.own_name or "")

    def enter(self) -> None:
        if self._known:
            table, verdict = self._known
            self.shell.go(at.PLAYING(table.id))
            self.shell.notice = verdict

    def act(self, action: Action) -> None:
        match action:
            case GiveName(name):
                self.choices["name"] = name
            case TakeSeat(seat):
                table = tables_of(self.shell).add(self._shared)
                shown, self._shared = self._shared, table.shared
                if shown.chairs[seat].holder != table.shared.chairs[seat].holder:
                    raise Refusal(TAKEN)  # as another tab has learnt
                table.take(seat, own_name(self.shell, self.choices["name"]))
                table.note(seen=_last_seen(table.shared, seat))
                self.shell.go(at.PLAYING(table.id))
            case JustWatch():
                self.shell.go(at.PLAYING(tables_of(self.shell).add(self._shared).id))
            case _:
                super().act(action)

    def on_own_page(self) -> Html:
        shared, state = self._shared, self._shared.line.state
        game, seats = shared.line.match.game, range(len(shared.chairs))
        progress = tr("Finished") if state.winners else view_of(game).progress(state)
        about = " · ".join(filter(None, (game.title, edition_title(game), progress)))
        rows = (seat_row(shared, seat, take_button(shared, seat)) for seat in seats)
        body = (
            h("h3", about),
            h("p", contacts(self.shell)) if shared.is_live and self.host.relays else None,
            name_field(shared, self.choices["name"]),
            h("ol.chairs", rows),
        )
        return self.dialog(
            tr("Which are you?"), body, button(JustWatch(), icon("sight"), tr("Just watch"))
        )


class Making(NeedsPage):
    """Makes the table that an address asks for, and leads there."""

    def open(self) -> None:
        self.full_page = f"{self.shell.base}?{self.place.subject}"

    def enter(self) -> None:
        shell, address = self.shell, Address("", tuple(parse_qsl(self.place.subject)))
        given, wants_live = parameters(address, shell.games), is_live(address)
        setup = asked_setup(given, shell.games, shell.settings.own_name, "")
        if setup and not self.host.embedded:
            table = tables_of(shell).make(setup, is_live=wants_live and bool(self.host.relays))
            table.note(news=(News.LIVE, News.MADE) if wants_live else (News.MADE,))
            shell.go(at.PLAYING(table.id))


def _last_seen(shared: Shared, seat: int) -> int:
    """A player is shown what has happened since their seat last moved, if that is not too much."""
    steps, last = shared.line.match.steps, len(shared.line)
    moved = (index + 1 for index in reversed(range(last)) if steps[index].state.to_act == seat)
    return max(next(moved, 0), last - MOST_ACTED)
