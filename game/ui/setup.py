"""Choosing the seats and options of a new game."""

from typing import Any

from game.core.protocol import Game
from game.core.reading import read_options, read_seats
from game.core.record import Record, Seat, default_name
from game.registry import GAMES
from game.ui.settings import Settings
from game.ui.view import view_of

BOT_NAMES = ("Ada", "Bram", "Cleo", "Dara", "Edwin", "Freya")
PERSON = "human"


def stock_seat(index: int, bot: str | None) -> Seat:
    return Seat(BOT_NAMES[index] if bot else default_name(index), bot)


def own_name(settings: Settings) -> str | None:
    """The name that the first person gave themselves in any game."""
    setups = filter(None, map(settings.setup, GAMES))
    seats = (pair for setup in setups for pair in enumerate(setup.seats))
    return next((s.name for i, s in seats if not s.bot and s != stock_seat(i, None)), None)


def usual_setup(game: Game[Any], settings: Settings) -> Record:
    """What one tap on Play starts: the last set-up, or else a good first game."""
    if remembered := settings.setup(game.id):
        return remembered
    bots = (stock_seat(index, "normal") for index in range(1, game.seat_counts[0]))
    seats = (Seat(own_name(settings) or default_name(0)), *bots)
    return Record(game, seats, read_options(game, view_of(game).box.presets[0].options.items()))


class Setup:
    """A set-up being edited. Its `on_` methods are the actions of the set-up sheet."""

    def __init__(self, record: Record) -> None:
        self.game = record.game
        self.seats = list(record.seats)
        self.options: dict[str, object] = dict(record.options)

    def record(self) -> Record:
        """Checked like any record from outside."""
        seats = read_seats(self.game, [seat._asdict() for seat in self.seats])
        return Record(self.game, seats, read_options(self.game, self.options.items()))

    def on_name(self, argument: str) -> None:
        index, _, name = argument.partition(":")
        seat = self.seats[int(index)]
        self.seats[int(index)] = seat._replace(name=name.strip() or self._stock_name(int(index)))

    def on_player(self, argument: str) -> None:
        number, _, player = argument.partition(":")
        index, bot = int(number), None if player == PERSON else player
        name = self.seats[index].name
        is_stock = name == self._stock_name(index)
        self.seats[index] = stock_seat(index, bot) if is_stock else Seat(name, bot)

    def on_add_seat(self, _: str) -> None:
        if len(self.seats) + 1 in self.game.seat_counts:
            self.seats.append(stock_seat(len(self.seats), "normal"))

    def on_remove_seat(self, argument: str) -> None:
        if len(self.seats) - 1 not in self.game.seat_counts:
            return
        kept = [pair for pair in enumerate(self.seats) if pair[0] != int(argument)]
        self.seats = [
            stock_seat(new, seat.bot) if seat == stock_seat(old, seat.bot) else seat
            for new, (old, seat) in enumerate(kept)
        ]

    def on_option(self, argument: str) -> None:
        name, _, value = argument.partition(":")
        self.options[name] = value.strip() or self.game.options[name][0]

    def on_preset(self, index: str) -> None:
        preset = view_of(self.game).box.presets[int(index)]
        self.options = dict(read_options(self.game, preset.options.items()))

    def _stock_name(self, index: int) -> str:
        return stock_seat(index, self.seats[index].bot).name
