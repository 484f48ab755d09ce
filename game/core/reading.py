"""Reads a record from outside: generously, never guessing, and refusing in one sentence."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

from game.core.errors import Refusal, Unknown
from game.core.fields import is_text, members, shown, span, whole_number, word
from game.core.protocol import Game, Games, Options, S, State
from game.core.record import (
    EDITION_FORMAT,
    FORMATS,
    MAX_BYTES,
    MAX_MOVES,
    MAX_NAME,
    TABLE_FORMAT,
    Record,
)
from game.core.seats import BOTS, EMBLEMS, RIVALS, Seat, default_name
from game.core.words import listed, quoted

MAX_DEPTH = 100


def read_record(data: bytes, games: Games) -> Record[State]:
    """Checks everything but whether the moves are legal, which `Match` does."""
    return record_of(read_fields(data), games)


def read_fields(data: bytes, noun: str = "record", most: int = MAX_BYTES) -> dict[str, object]:
    if len(data) > most:
        raise Refusal(too_large(noun, most))
    try:
        text = decoded(data)
    except UnicodeDecodeError:
        raise Refusal(f"The {noun} is not text in UTF-8 or UTF-16.") from None
    if not text.strip():
        raise Refusal(f"The {noun} is empty.")
    check_depth(text, noun)
    try:
        # Reading every number as a float sidesteps Python's limit on the digits of an int.
        fields = json.loads(
            text, object_pairs_hook=_without_repeats, parse_int=float, parse_constant=_no_constant
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"The {noun} is not valid JSON, or is cut short, at {place}.") from None
    if not isinstance(fields, dict):
        raise Refusal(f"The {noun} must be a JSON object, in braces.")
    return fields


def decoded(data: bytes, errors: str = "strict") -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    return data.decode(json.detect_encoding(data), errors)


def too_large(noun: str = "record", most: int = MAX_BYTES) -> str:
    return f"The {noun} is larger than the limit of {most >> 20} MiB."


def record_of(fields: Mapping[str, object], games: Games) -> Record[State]:
    format_ = read_format(_required(fields, "format"))
    game = read_game(_required(fields, "game"), games)
    if format_ >= EDITION_FORMAT and (edition := fields.get("edition")) is not None:
        game = read_edition(game, edition)
    if format_ == EDITION_FORMAT:
        bots = [{"bot": "normal"}] * (game.seat_counts[0] - 1)
        given = {key: value for key, value in fields.items() if value is not None}
        fields = {"seats": [{}, *bots], "moves": [], **given}
    seats = read_seats(game, _required(fields, "seats"))
    options = fields.get("options")
    if not isinstance(options, dict | None):
        raise Refusal("`options` must be an object that gives each option by name.")
    moves = _read_moves(game, _required(fields, "moves"))
    # The first release passed over any `deal`, so one that is no code must still open.
    deal = deal_code(fields.get("deal"))
    return Record(game, seats, read_options(game, (options or {}).items()), moves, deal)


def is_table(fields: Mapping[str, object]) -> bool:
    """`record_of` reads only the game of such a record, and core/friends all of it."""
    return whole_number(fields.get("format")) == TABLE_FORMAT


def deal_code(value: object) -> str:
    """Nothing, unless the value is a code."""
    code = (
        str(whole_number(value)) if isinstance(value, float) and value.is_integer() else word(value)
    )
    return code if re.fullmatch("[a-z0-9]{1,24}", code) else ""


def read_game(value: object, games: Games) -> Game[State]:
    if game := games.get(word(value)):
        return game
    raise Unknown(f"There is no game {shown(value)}: choose {listed(games, 'or')}.")


def read_edition(game: Game[S], value: object) -> Game[S]:
    return game.with_edition(*edition_fields(game, value))


def edition_fields(game: Game[S], value: object) -> tuple[str, dict[str, object]]:
    """Its name and its keys, whose values are not checked yet."""
    fields = members(value, "`edition`", ("name", *game.edition_keys, "looks"))
    name = "" if fields.get("name") is None else fields["name"]
    if not (isinstance(name, str) and is_text(name)):
        raise Refusal("The edition has a name that is not text.")
    if len(name) > MAX_NAME:
        raise Refusal(f"The edition has a name longer than the limit of {MAX_NAME} characters.")
    return name.strip(), fields


def read_seats(game: Game[S], value: object) -> tuple[Seat, ...]:
    if not isinstance(value, list):
        raise Refusal("`seats` must be a list.")
    if len(value) not in game.seat_counts:
        raise Refusal(f"{game.title} needs {span(game.seat_counts)} seats, not {len(value)}.")
    return tuple(_read_seat(index, seat) for index, seat in enumerate(value))


def read_options(game: Game[S], given: Iterable[tuple[str, object]]) -> Options:
    """Every option of the game, with defaults for those not given."""
    chosen: dict[str, int | str] = {}
    for key, value in given:
        name = word(key)
        if name not in game.options:
            known = listed(game.options)
            raise Unknown(f"{game.title} has no option {quoted(key)}, only {known}.")
        if name in chosen:
            raise Refusal(f"The option `{name}` is given twice.")
        chosen[name] = read_option(game.options[name], value, f"The option `{name}`")
    return {name: chosen.get(name, allowed[0]) for name, allowed in game.options.items()}


def read_option(allowed: Sequence[int | str], value: object, label: str) -> int | str:
    choice = whole_number(value) if isinstance(allowed[0], int) else word(value)
    if choice is None or choice not in allowed:
        raise Refusal(f"{label} must be {span(allowed)}, not {shown(value)}.")
    return choice


def check_depth(text: str, noun: str = "record") -> None:
    """Deep nesting would overflow the parser's stack, which in a browser ends Python itself."""
    depth = 0
    for bracket in re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text, flags=re.S)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Refusal(f"The {noun} is nested more than {MAX_DEPTH} levels deep.")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal(f"The key {quoted(key)} is given twice.")
        fields[key] = value
    return fields


def _no_constant(name: str) -> None:
    raise Refusal(f"The record is not valid JSON, which has no `{name}`.")


def _required(fields: Mapping[str, object], key: str) -> object:
    if fields.get(key) is None:
        raise Refusal(f"The record has no `{key}`.")
    return fields[key]


def read_format(value: object) -> int:
    number = whole_number(value)
    if number is not None and number > max(FORMATS):
        raise Unknown(f"This game was saved by a newer version, in format {shown(value)}.")
    if number is None or number not in FORMATS:
        raise Refusal(f"`format` must be {span(FORMATS)}, not {shown(value)}.")
    return number


def _read_seat(index: int, value: object) -> Seat:
    seat = f"Seat {index + 1}"
    if not isinstance(value, dict):
        raise Refusal(f"{seat} must be an object with a `name`, not {shown(value)}.")
    name, bot = value.get("name"), value.get("bot")
    if name is None:
        name = ""
    if not (isinstance(name, str) and is_text(name)):
        raise Refusal(f"{seat} has a name that is not text.")
    if len(name) > MAX_NAME:
        raise Refusal(f"{seat} has a name longer than the limit of {MAX_NAME} characters.")
    if bot is not None and word(bot) not in BOTS:
        raise Refusal(f"{seat} has an unknown bot {shown(bot)}: choose {listed(BOTS, 'or')}.")
    if RIVALS.get(rival := word(value.get("rival"))) == word(bot):
        bot = rival
    emblem = word(value.get("emblem"))  # only a look, so an unknown one is passed over
    return Seat(
        name if name.strip() else default_name(index),
        word(bot) or None,
        emblem if emblem in EMBLEMS else None,
    )


def _read_moves(game: Game[S], value: object) -> list[str]:
    if not isinstance(value, list):
        raise Refusal("`moves` must be a list.")
    if len(value) > MAX_MOVES:
        raise Refusal(f"The record has more than the limit of {MAX_MOVES:,} moves.")
    for number, move in enumerate(value, 1):
        if not isinstance(move, str):
            raise Refusal(f"Cannot play move {number}, {shown(move)}: a move must be text.")
    return [game.spell(move.strip()) for move in value]
