"""Reads a record from outside: generously, never guessing, and refusing in one sentence."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

from game.core.errors import Refusal, Unknown
from game.core.fields import is_text, members, shown, span, whole_number, word
from game.core.language import tr, trc, trn
from game.core.protocol import Game, Games, Options, S, State
from game.core.record import (
    EDITION_FORMAT,
    FORMATS,
    MAX_BYTES,
    MAX_MOVES,
    MAX_NAME,
    TABLE_FORMAT,
    Record,
    cannot_play,
)
from game.core.seats import BOTS, EMBLEMS, RIVALS, Seat, default_name
from game.core.words import amount, listed, quoted

MAX_DEPTH = 100
# Translators: it stands in sentences such as "The {noun} is empty."
RECORD = trc("what a file holds", "record")


def read_record(data: bytes, games: Games) -> Record[State]:
    """Checks everything but whether the moves are legal, which `Match` does."""
    return record_of(read_fields(data), games)


def read_fields(data: bytes, noun: str = RECORD, most: int = MAX_BYTES) -> dict[str, object]:
    if len(data) > most:
        raise Refusal(too_large(noun, most))
    try:
        text = decoded(data)
    except UnicodeDecodeError:
        raise Refusal(tr("The {noun} is not text in UTF-8 or UTF-16.", noun=noun)) from None
    if not text.strip():
        # Translators: the noun is what a file holds, such as "record", "edition" or "backup".
        raise Refusal(tr("The {noun} is empty.", noun=noun))
    check_depth(text, noun)
    try:
        # Reading every number as a float sidesteps Python's limit on the digits of an int.
        fields = json.loads(
            text, object_pairs_hook=_without_repeats, parse_int=float, parse_constant=_no_constant
        )
    except json.JSONDecodeError as error:
        raise Refusal(
            tr(
                "The {noun} is not valid JSON, or is cut short, at line {line}, column {column}.",
                noun=noun,
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    if not isinstance(fields, dict):
        raise Refusal(tr("The {noun} must be a JSON object, in braces.", noun=noun))
    return fields


def decoded(data: bytes, errors: str = "strict") -> str:
    """Text in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    return data.decode(json.detect_encoding(data), errors)


def too_large(noun: str = RECORD, most: int = MAX_BYTES) -> str:
    return tr("The {noun} is larger than the limit of {size} MiB.", noun=noun, size=most >> 20)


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
        raise Refusal(tr("`options` must be an object that gives each option by name."))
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
    raise Unknown(
        tr(
            "There is no game {given}: choose {games}.",
            given=shown(value),
            games=listed(games, "or"),
        )
    )


def read_edition(game: Game[S], value: object) -> Game[S]:
    return game.with_edition(*edition_fields(game, value))


def edition_fields(game: Game[S], value: object) -> tuple[str, dict[str, object]]:
    """Its name and its keys, whose values are not checked yet."""
    fields = members(value, "`edition`", ("name", *game.edition_keys, "looks"))
    name = "" if fields.get("name") is None else fields["name"]
    if not (isinstance(name, str) and is_text(name)):
        raise Refusal(tr("The edition has a name that is not text."))
    if len(name) > MAX_NAME:
        raise Refusal(
            trn(
                "The edition has a name longer than the limit of {count} character.",
                "The edition has a name longer than the limit of {count} characters.",
                MAX_NAME,
            )
        )
    return name.strip(), fields


def read_seats(game: Game[S], value: object) -> tuple[Seat, ...]:
    if not isinstance(value, list):
        raise Refusal(tr("`{key}` must be a list.", key="seats"))
    if len(value) not in game.seat_counts:
        raise Refusal(
            trn(
                "{game} needs {count} seat, not {given}.",
                "{game} needs {count} seats, not {given}.",
                game.seat_counts[-1],
                game=game.title,
                count=span(game.seat_counts),
                given=len(value),
            )
        )
    return tuple(_read_seat(index, seat) for index, seat in enumerate(value))


def read_options(game: Game[S], given: Iterable[tuple[str, object]]) -> Options:
    """Every option of the game, with defaults for those not given."""
    chosen: dict[str, int | str] = {}
    for key, value in given:
        name = word(key)
        if name not in game.options:
            raise Unknown(
                tr(
                    "{game} has no option {given}, only {options}.",
                    game=game.title,
                    given=quoted(key),
                    options=listed(game.options),
                )
            )
        if name in chosen:
            raise Refusal(tr("The option `{option}` is given twice.", option=name))
        chosen[name] = read_option(game.options[name], value, name)
    return {name: chosen.get(name, allowed[0]) for name, allowed in game.options.items()}


def read_option(allowed: Sequence[int | str], value: object, name: str = "") -> int | str:
    """A refusal that will stand beside its field needs no `name`."""
    choice = whole_number(value) if isinstance(allowed[0], int) else word(value)
    if choice is None or choice not in allowed:
        blanks = {"allowed": span(allowed), "given": shown(value)}
        raise Refusal(
            tr("The option `{option}` must be {allowed}, not {given}.", option=name, **blanks)
            if name
            else tr("This must be {allowed}, not {given}.", **blanks)
        )
    return choice


def check_depth(text: str, noun: str = RECORD) -> None:
    """Deep nesting would overflow the parser's stack, which in a browser ends Python itself."""
    depth = 0
    for bracket in re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text, flags=re.S)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Refusal(
                trn(
                    "The {noun} is nested more than {count} level deep.",
                    "The {noun} is nested more than {count} levels deep.",
                    MAX_DEPTH,
                    noun=noun,
                )
            )


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal(tr("The key {key} is given twice.", key=quoted(key)))
        fields[key] = value
    return fields


def _no_constant(name: str) -> None:
    raise Refusal(tr("The record is not valid JSON, which has no `{word}`.", word=name))


def _required(fields: Mapping[str, object], key: str) -> object:
    if fields.get(key) is None:
        raise Refusal(tr("The record has no `{key}`.", key=key))
    return fields[key]


def read_format(value: object) -> int:
    number = whole_number(value)
    if number is not None and number > max(FORMATS):
        raise Unknown(
            tr("This game was saved by a newer version, in format {given}.", given=shown(value))
        )
    if number is None or number not in FORMATS:
        raise Refusal(
            tr(
                "`format` must be {allowed}, not {given}.",
                allowed=span(FORMATS),
                given=shown(value),
            )
        )
    return number


def _read_seat(index: int, value: object) -> Seat:
    number = index + 1
    if not isinstance(value, dict):
        raise Refusal(
            tr(
                "Seat {number} must be an object with a `name`, not {given}.",
                number=number,
                given=shown(value),
            )
        )
    name, bot = value.get("name"), value.get("bot")
    if name is None:
        name = ""
    if not (isinstance(name, str) and is_text(name)):
        raise Refusal(tr("Seat {number} has a name that is not text.", number=number))
    if len(name) > MAX_NAME:
        raise Refusal(
            trn(
                "Seat {number} has a name longer than the limit of {count} character.",
                "Seat {number} has a name longer than the limit of {count} characters.",
                MAX_NAME,
                number=number,
            )
        )
    if bot is not None and word(bot) not in BOTS:
        raise Refusal(
            tr(
                "Seat {number} has an unknown bot {given}: choose {bots}.",
                number=number,
                given=shown(bot),
                bots=listed(BOTS, "or"),
            )
        )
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
        raise Refusal(tr("`{key}` must be a list.", key="moves"))
    if len(value) > MAX_MOVES:
        raise Refusal(
            trn(
                "The record has more than the limit of {count} move.",
                "The record has more than the limit of {count} moves.",
                MAX_MOVES,
                count=amount(MAX_MOVES),
            )
        )
    for number, move in enumerate(value, 1):
        if not isinstance(move, str):
            raise Refusal(cannot_play(number, shown(move), tr("a move must be text")))
    return [game.spell(move.strip()) for move in value]
