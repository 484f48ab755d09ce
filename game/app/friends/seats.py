"""Who sits where at a table: taking a seat, leaving it to a bot, and its standing orders."""

from game.app.friends.notes import News
from game.app.friends.tables import tables_of
from game.app.setup.sheet import seat_name
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen, Shell
from game.app.shell.sheets import Confirming
from game.core.errors import Refusal
from game.core.friends.shared import Shared
from game.core.language import tr, trc
from game.core.record import MAX_NAME
from game.core.seats import bot_label, default_name, emblems_of, names_of, people_of
from game.registry import deputy_of
from game.ui.actions import Action
from game.ui.friends.orders import Order
from game.ui.markup import Child, Html, h
from game.ui.widgets import beast, button, text_field, two_lines

ORDERS = tr("Standing orders answer for you in other people’s turns, so that nobody waits.")
MOVING = tr("To play on another device, open the table’s link there and choose your seat.")
TO_BOT = tr(
    "A bot will play this seat at once. The table’s next link or live move tells everyone, "
    "and its player can take the seat back."
)
ONLY_BOTS = tr("No person would be left, so the bots would play the game to its end at once.")
BOTH_SEATS = tr("This device will then play that seat as well as your own.")
NOT_A_PERSON = tr("A bot plays that seat already.")


class TakeSeat(Action):
    seat: int


class GiveName(Action):
    """For the free seat that is about to be taken."""

    name: str


class RenameSeat(Action):
    seat: int
    name: str


class ReleaseSeat(Action):
    seat: int


class OverFriends(Screen):
    """A sheet about the table behind it."""

    def open(self) -> None:
        assert self.behind
        self.table = tables_of(self.shell).open(self.behind.place.subject)


class Seats(OverFriends):
    def open(self) -> None:
        super().open()
        self.choices.setdefault("name", self.shell.settings.own_name or "")

    def act(self, action: Action) -> None:
        table = self.table
        match action:
            case GiveName(name):
                self.choices["name"] = name
            case TakeSeat(seat):
                chair = table.shared.chairs[seat]
                is_unnamed = chair.is_free or chair.seat.name == default_name(seat)
                is_first = is_unnamed and not table.here
                table.take(seat, own_name(self.shell, self.choices["name"]) if is_first else "")
                self.shell.act(do.Close())
            case RenameSeat(seat, name) if seat in table.here:
                table.rename(seat, seat_name(name) or default_name(seat))
            case Order(seat, name, value) if seat in table.here:
                table.order(seat, name, value)
            case ReleaseSeat(seat):
                table.release(seat)
            case _:
                super().act(action)

    def markup(self) -> Html:
        shared, here = self.table.shared, self.table.here
        seats = range(len(shared.chairs))
        body = (
            None if here else name_field(shared, self.choices["name"]),
            h("ol.chairs", (self._own(n) if n in here else self._other(n) for n in seats)),
            (h("p", ORDERS), h("p", MOVING)) if here else None,
        )
        return self.dialog(tr("Seats"), body, game=shared.record.game.id)

    def _own(self, seat: int) -> Html:
        shared = self.table.shared
        chair, usual = shared.chairs[seat], default_name(seat)
        name = text_field(
            RenameSeat(seat, "" if chair.seat.name == usual else chair.seat.name),
            f"name-{seat}",
            MAX_NAME,
            placeholder=tr("Your name"),
            aria_label=tr("Name in seat {seat}", seat=seat + 1),
        )
        leave = _to_bot(seat), button(ReleaseSeat(seat), tr("Not on this device"))
        deputy, state = deputy_of(shared.line.match.game), shared.line.state
        orders = deputy.form(seat, chair.orders), deputy.parting(state, seat, chair.orders)
        emblem = beast(emblems_of(shared.seats)[seat])
        return h("li.own", emblem, name, h("div.orders", orders, h("div.row", leave)))

    def _other(self, seat: int) -> Html:
        shared = self.table.shared
        chair, take = shared.chairs[seat], take_button(shared, seat)
        if self.table.here and chair.holder and chair.holder not in self.table.notes.holders:
            take = button(do.Open(at.CONFIRM_SEAT(seat)), tr("Also me"), _of(seat))
        may_hand_over = self.table.here and not chair.seat.bot
        return seat_row(shared, seat, take, _to_bot(seat) if may_hand_over else None)


class ConfirmBot(OverFriends, Confirming):
    def open(self) -> None:
        super().open()
        self._seat = int(self.place.subject)
        if self.table.shared.chairs[self._seat].seat.bot:
            raise Refusal(NOT_A_PERSON)

    def markup(self) -> Html:
        shared = self.table.shared
        words = ONLY_BOTS if people_of(shared.seats) == [self._seat] else TO_BOT
        body = h("ol.chairs", seat_row(shared, self._seat)), h("p", words)
        return self.ask(
            tr("Give this seat to a bot?"), body, no=tr("Not now"), yes=tr("Give it to a bot")
        )

    def confirmed(self) -> None:
        self.table.give_to_bot(self._seat)
        if not self.table.shared.is_live:
            self.table.note(news=(News.GIVEN.of(self._seat + 1),))
        self.shell.act(do.Close())


class ConfirmSeat(OverFriends, Confirming):
    """For one who has a seat already, and might take a friend's by a slip."""

    def markup(self) -> Html:
        row = h("ol.chairs", seat_row(self.table.shared, int(self.place.subject)))
        return self.ask(
            tr("Play this seat too?"),
            (row, h("p", BOTH_SEATS)),
            no=tr("No"),
            yes=trc("a seat", "Play it"),
        )

    def confirmed(self) -> None:
        self.table.take(int(self.place.subject))
        self.shell.act(do.Close())


def own_name(shell: Shell, typed: str) -> str:
    """It is offered again at the next table."""
    if name := seat_name(typed):
        shell.settings.remember_name(name)
    return name


def name_field(shared: Shared, name: str) -> Html | None:
    if not any(chair.is_free for chair in shared.chairs):
        return None
    return h("label.stacked", tr("Your name"), text_field(GiveName(name), "own-name", MAX_NAME))


def seat_row(shared: Shared, seat: int, *controls: Child) -> Html:
    chair, seats = shared.chairs[seat], shared.seats
    is_due = seat == shared.line.state.to_act
    standing = trc("a seat", "free") if chair.is_free else ""
    if bot := chair.seat.bot:
        standing = bot_label(bot)
    detail = " · ".join(filter(None, (standing, trc("a seat", "to move") * is_due)))
    who = two_lines(h("bdi", names_of(seats, ())[seat]), detail)
    return h("li", beast(emblems_of(seats)[seat]), who, controls)


def take_button(shared: Shared, seat: int) -> Html | None:
    chair = shared.chairs[seat]
    if not (chair.is_free or chair.holder):
        return None
    label = (
        tr("Sit here")
        if chair.is_free
        else trc("a seat", "Take it back")
        if chair.seat.bot
        else tr("That’s me")
    )
    kind = "primary" if chair.is_free else None
    return button(TakeSeat(seat), label, _of(seat), kind=kind, data_seat=seat + 1)


def _to_bot(seat: int) -> Html:
    return button(do.Open(at.CONFIRM_BOT(seat)), tr("To a bot"), _of(seat))


def _of(seat: int) -> Html:
    # Translators: read out after the label of a button, as in “Sit here: seat 2”.
    return h("span.sr-only", tr(": seat {seat}", seat=seat + 1))
