"""A game as its set-up and moves, and how that is written. docs/record.md has the format."""

import json
from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.core.language import tr, trc, trn
from game.core.protocol import Game, Options, S
from game.core.seats import Seat
from game.core.words import amount, isolated

# An older release refuses a later format, and so never plays with the wrong cards or other dice.
FORMATS = PLAIN_FORMAT, EDITION_FORMAT, TABLE_FORMAT = 1, 2, 3
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 100_000
MAX_NAME = 40
UNNAMED = tr("Unnamed edition")
OUT_OF_MOVES = trn(
    "The game has reached the limit of {count} move.",
    "The game has reached the limit of {count} moves.",
    MAX_MOVES,
    count=amount(MAX_MOVES),
)
# A record has the names of our own editions in English.
SHIPPED_NAMES = {
    "Little Meadow": trc("an edition", "Little Meadow"),
    "Monster Tamers": trc("an edition", "Monster Tamers"),
    "The Thicket": trc("an edition", "The Thicket"),
    "Wildwood": trc("an edition", "Wildwood"),
}


class Record(NamedTuple, Generic[S]):
    game: Game[S]
    seats: tuple[Seat, ...]
    options: Options
    moves: Sequence[str] = ()
    deal: str = ""  # the code that fixes its luck, if one does


def write_record(record: Record[S]) -> str:
    game, edition = record.game, record.game.edition.fields()
    fields = {
        "format": EDITION_FORMAT if edition else PLAIN_FORMAT,
        "game": game.id,
        **({"edition": edition} if edition else {}),
        "seats": [seat.fields() for seat in record.seats],
        "options": written_options(game, record.options),
        **({"deal": record.deal} if record.deal else {}),
        "moves": record.moves,
    }
    return compact(fields)


def written_options(game: Game[S], options: Options) -> Options:
    """Without the defaults of those that an older release would refuse."""
    return {
        name: value
        for name, value in options.items()
        if name not in game.added_options or value != game.options[name][0]
    }


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """Of the beginning that two games' moves have in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def edition_title(game: Game[S]) -> str:
    """Nothing for the standard edition."""
    name = game.edition.name
    return SHIPPED_NAMES.get(name) or isolated(name) or (UNNAMED if game.edition.fields() else "")


def cannot_play(number: int, move: str, reason: str) -> str:
    # Translators: the reason is a whole statement, without its capital and its full stop.
    return tr(
        "Cannot play move {number}, {move}: {reason}.", number=number, move=move, reason=reason
    )


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
