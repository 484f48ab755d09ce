"""The set-up: who plays, with which edition, and by which rules."""

from collections.abc import Mapping

from game.app.keeping.store import new_id
from game.app.presets import edition_art
from game.app.setup.form import ChooseEdition, Form, Option, Preset
from game.app.shell import places as at
from game.app.shell.actions import Go
from game.app.shell.address import DEAL_LENGTH
from game.app.shell.screen import Screen
from game.app.table.remarks import ladder_row
from game.core.language import tr, trc
from game.core.record import MAX_NAME
from game.core.seats import (
    BEASTS,
    EMBLEMS,
    PERSON,
    RIVALS,
    Seat,
    emblems_of,
    rivals_of,
    shown_name,
    stock_seats,
)
from game.core.words import sentences, whole_letters
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import (
    beast,
    button,
    face,
    icon,
    labelled,
    segments,
    text_field,
    toggle,
    tool,
    two_lines,
)

DEAL = tr(
    "A code fixes the cards and dice. Share, in the game’s menu, challenges a friend to them."
)
LEVELS = {
    "easy": trc("a bot’s level", "Easy"),
    "normal": trc("a bot’s level", "Normal"),
    "expert": trc("a bot’s level", "Expert"),
}
RIVAL = "rival"  # at first the one of the seat's emblem


class Name(Action):
    seat: int
    name: str


class Player(Action):
    seat: int
    player: str  # a bot's level, RIVAL or PERSON


class Emblem(Action):
    seat: int
    emblem: str


class AddSeat(Action):
    pass


class RemoveSeat(Action):
    seat: int


class Start(Action):
    pass


class Setup(Screen):
    """It is remembered as it changes, but for its luck."""

    usual = {"luck": "fresh", "emblem": ""}  # the seat whose emblem is being chosen
    players: Mapping[str, str] = {PERSON: tr("Person"), RIVAL: tr("Rival")} | LEVELS
    own_name = ""  # asked for in a person's empty field, in place of the stock name

    def open(self) -> None:
        usual = self.shell.settings.setup(self.place.subject)
        self.form = Form(usual, self.shell.editions, None)

    def art(self) -> Mapping[str, Html]:
        return edition_art(self.form.record.game)

    def act(self, action: Action) -> None:
        form, seats = self.form, _unnamed(self.form.record.seats)
        match action:
            case Name(index, name):
                seats[index] = seats[index]._replace(name=seat_name(name))
            case Player(index, player) if player == RIVAL:
                if seats[index].bot not in RIVALS:
                    seats[index] = seats[index]._replace(bot=emblems_of(form.record.seats)[index])
                self.choices["emblem"] = str(index)
            case Player(index, player):
                seats[index] = seats[index]._replace(bot=None if player == PERSON else player)
            case Emblem(index, rival) if seats[index].bot in RIVALS:
                seats[index], self.choices["emblem"] = seats[index]._replace(bot=rival), ""
            case Emblem(index, emblem):
                seats, self.choices["emblem"] = _given(tuple(seats), index, emblem), ""
            case AddSeat() if len(seats) + 1 in form.record.game.seat_counts:
                gentlest = next(iter(rivals_of(seats).values()), "normal")
                seats.append(Seat("", gentlest))
            case RemoveSeat(index) if len(seats) - 1 in form.record.game.seat_counts:
                del seats[index]
                self.choices["emblem"] = ""
            case Option() | Preset() | ChooseEdition():
                form.act(action)
            case Start() if form.faults:
                self.host.announce(sentences(*(why for _, why in form.faults.values())))
            case Start():
                deal = new_id()[:DEAL_LENGTH] if self.choices["luck"] == "deal" else ""
                self.shell.begin(form.record._replace(deal=deal))
            case _:
                super().act(action)
                return
        form.record = form.record._replace(seats=_named(seats))
        self.remember()

    def remember(self) -> None:
        self.shell.editions.make_usual(self.form.record)

    def why_not(self) -> str:
        """The field may be scrolled out of sight, so the button says why it will not start."""
        return tr("Correct the marked option first") if self.form.faults else ""

    def markup(self) -> Html:
        lucks = {"fresh": trc("luck", "Fresh"), "deal": tr("A deal to share")}
        body = (
            ladder_row(self.place.subject, self.shell.journal.climbed(self.place.subject)),
            h("h3", tr("Players: people or bots")),
            self.seats(),
            self.rules(),
            labelled(tr("Luck"), *self.offer("luck", lucks)),
            h("p", DEAL) if self.choices["luck"] == "deal" else None,
        )
        return self.dialog(self.form.record.game.title, body, self.start(tr("Start the game")))

    def seats(self) -> Child:
        setup, count = self.form.record, len(self.form.record.seats)
        rows = map(self._seat, range(count))
        add = button(AddSeat(), icon("add"), tr("Add a player"), data_repeats=True)
        return h("ol.seats", rows), add if count + 1 in setup.game.seat_counts else None

    def rules(self) -> Child:
        make = button(Go(at.WORKSHOP), icon("edit"), tr("Make your own"), id="make", kind="quiet")
        return self.form.editions(make), self.form.rules()

    def start(self, label: str) -> Html:
        why_not = self.why_not()
        return button(
            Start(), two_lines(label, why_not), kind="unavailable" if why_not else "primary"
        )

    def _seat(self, index: int) -> Html:
        setup, choosing = self.form.record, self.choices["emblem"]
        seat, number, is_choosing = setup.seats[index], index + 1, choosing == str(index)
        stock = stock_seats(one.bot for one in setup.seats)
        name = text_field(
            Name(index, "" if seat.name == stock[index].name else seat.name),
            f"name-{index}",
            MAX_NAME,
            placeholder=(not seat.bot and self.own_name) or shown_name(stock, index),
            aria_label=tr("Name in seat {number}", number=number),
        )
        removable = len(setup.seats) - 1 in setup.game.seat_counts
        players = {Player(index, one): label for one, label in self.players.items()}
        emblem, player = emblems_of(setup.seats)[index], seat.bot or PERSON
        picture = beast(emblem)
        what = tr("Emblem of seat {number}: {beast}", number=number, beast=BEASTS[emblem])
        if player in RIVALS:
            what = tr("Rival in seat {number}: {rival}", number=number, rival=BEASTS[player])
            picture, player = face(player), RIVAL
        chooser = button(
            Choose("emblem", "" if is_choosing else str(index)),
            picture,
            icon("more"),
            id=f"emblem-of-{index}",
            kind="chooser",
            aria_label=what,
            aria_expanded=str(is_choosing).lower(),
        )
        remove = tool(RemoveSeat(index), "close", tr("Remove seat {number}", number=number))
        return h(
            "li",
            chooser,
            name,
            remove if removable else None,
            segments(tr("Who plays seat {number}", number=number), players, Player(index, player)),
            _emblems(setup.seats, index) if is_choosing else None,
        )


def seat_name(typed: str) -> str:
    return whole_letters(typed).strip()[:MAX_NAME]


def _given(seats: tuple[Seat, ...], index: int, emblem: str) -> list[Seat]:
    """Whoever had the emblem gets this seat's in exchange."""
    had = emblems_of(seats)
    exchange = {had[index]: emblem, emblem: had[index]}
    emblems = zip(seats, (exchange.get(old, old) for old in had), EMBLEMS, strict=False)
    return [seat._replace(emblem=None if new == usual else new) for seat, new, usual in emblems]


def _unnamed(seats: tuple[Seat, ...]) -> list[Seat]:
    """With only what was chosen for them, since a stock name goes with the place and the player."""
    stock = stock_seats(seat.bot for seat in seats)
    return [
        Seat(
            "" if seat.name == one.name else seat.name,
            seat.bot,
            None if one.emblem else seat.emblem,
        )
        for seat, one in zip(seats, stock, strict=True)
    ]


def _named(seats: list[Seat]) -> tuple[Seat, ...]:
    stock = stock_seats(seat.bot for seat in seats)
    return tuple(
        Seat(seat.name or one.name, seat.bot, one.emblem or seat.emblem)
        for seat, one in zip(seats, stock, strict=True)
    )


def _emblems(seats: tuple[Seat, ...], index: int) -> Html:
    """For a rival's seat, the rivals. Any other cannot have the emblem of one at the table."""
    are_rivals = seats[index].bot in RIVALS
    chosen = seats[index].bot if are_rivals else emblems_of(seats)[index]
    taken = () if are_rivals else rivals_of(seats).values()
    options = (
        toggle(
            Emblem(index, emblem),
            emblem == chosen,
            face(emblem) if are_rivals else beast(emblem),
            h("small", BEASTS[emblem]),
            data_heir=f"emblem-of-{index}",
        )
        for emblem in (RIVALS if are_rivals else EMBLEMS)
        if emblem not in taken
    )
    label = tr("Emblems for seat {number}", number=index + 1)
    return h("div.emblems", options, role="group", aria_label=label)
