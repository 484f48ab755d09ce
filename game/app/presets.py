"""What follows from a game alone: its first position, its presets and its art."""

from game.core.protocol import Game, Options, State
from game.core.reading import read_options
from game.core.record import Record
from game.core.seats import Seat, default_name, people_of, stock_seat
from game.registry import GAMES, view_of
from game.ui.markup import Html
from game.ui.view import Box, Preset


def opening(game: Game[State], options: Options | None = None) -> State:
    """A first position, for what only needs the edition and the options."""
    return game.start(game.seat_counts[0], options or read_options(game, ()))


def box_of(game: Game[State]) -> Box:
    return view_of(game).box(opening(game))


def preset_of(setup: Record[State]) -> Preset | None:
    game = setup.game
    presets = box_of(game).presets
    return next(
        (p for p in presets if read_options(game, p.options.items()) == setup.options), None
    )


def with_preset(setup: Record[State], index: int) -> Record[State]:
    options = box_of(setup.game).presets[index].options
    return setup._replace(options=read_options(setup.game, options.items()))


def first_setup(game: Game[State], name: str | None = None) -> Record[State]:
    bots = (stock_seat(index, "normal") for index in range(1, game.seat_counts[0]))
    return with_preset(Record(game, (Seat(name or default_name(0)), *bots), {}), 0)


def against(setup: Record[State], level: str) -> Record[State]:
    """With every bot at this level."""
    seats = (seat._replace(bot=level) if seat.bot else seat for seat in setup.seats)
    return setup._replace(seats=tuple(seats))


def is_timed(setup: Record[State]) -> bool:
    """Whether the presets' minutes hold: tests/bench/waiting.py times one person among bots."""
    game, seats = setup.game, setup.seats
    is_standard = game.edition == GAMES[game.id].edition
    return is_standard and len(seats) == game.seat_counts[0] and len(people_of(seats)) == 1


def house_rules(game: Game[State], options: Options) -> Options:
    """The options that differ from the rule sheet's."""
    return {name: value for name, value in options.items() if value != game.options[name][0]}


def edition_art(game: Game[State]) -> dict[str, Html]:
    """Nothing for a standard edition, which the build has drawn."""
    is_standard = game.edition == GAMES[game.id].edition
    return {} if is_standard else {game.id: view_of(game).art(opening(game))}
