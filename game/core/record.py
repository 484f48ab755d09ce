"""A game as its set-up and moves, and how that is written. docs/record.md has the format."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.core.protocol import Game, Options

FORMAT = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_MOVES = 100_000
MAX_NAME = 40
LEVELS = ("random", "easy", "normal", "expert")
OUT_OF_MOVES = f"The game has reached the limit of {MAX_MOVES:,} moves."


class Seat(NamedTuple):
    name: str
    bot: str | None = None


class Record(NamedTuple):
    game: Game[Any]
    seats: tuple[Seat, ...]
    options: Options
    moves: Sequence[str] = ()


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def write_record(record: Record, **extra: object) -> str:
    """Format 1. `extra` adds optional keys, which other readers pass over."""
    seats = [{"name": name, "bot": bot} if bot else {"name": name} for name, bot in record.seats]
    fields = {
        "format": FORMAT,
        "game": record.game.id,
        "seats": seats,
        "options": record.options,
        "moves": record.moves,
    }
    return json.dumps(fields | extra, ensure_ascii=False, separators=(",", ":"))
