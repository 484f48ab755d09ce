"""What travels between devices, be it by a link, a file or a relay: the record of one table."""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.fields import is_text, shown, whole_number, word
from game.core.friends.line import Line
from game.core.language import tr, trn
from game.core.link import TABLE_VERSION, pack
from game.core.protocol import Games, State, replaced
from game.core.reading import record_of
from game.core.record import TABLE_FORMAT, Record, compact, write_record
from game.core.seats import Seat

MAX_STAMP = 10**9
MAX_ORDERS, MAX_ORDER = 8, 100  # for one seat; characters in a name or a value
OTHER_SETUP = tr(
    "That has the key of a table that is here, but another game, other rules or seats."
)

Orders = Mapping[str, str]
NO_ORDERS: Orders = {}


class Chair(NamedTuple):
    """A seat at a table, with what its player may change."""

    seat: Seat
    holder: str = ""  # a tag that the player's devices keep. A person's seat without one is free
    stamp: int = 0  # rises with each change
    orders: Orders = NO_ORDERS

    def fields(self) -> dict[str, object]:
        fields = self.seat.fields() | self._asdict() | {"seat": None}
        return {key: value for key, value in fields.items() if value}

    def rank(self) -> tuple[int, str, str]:
        """Of two versions of a seat, every device keeps the higher."""
        return self.stamp, self.holder, json.dumps(self.fields(), sort_keys=True)

    @property
    def is_free(self) -> bool:
        return not (self.holder or self.seat.bot)


class Shared(NamedTuple):
    key: str
    is_live: bool
    chairs: tuple[Chair, ...]
    line: Line

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(chair.seat for chair in self.chairs)

    @property
    def record(self) -> Record[State]:
        """As an ordinary game, which does not give the key away."""
        return self.line.match.record._replace(seats=self.seats)

    def with_chair(self, seat: int, chair: Chair) -> "Shared":
        """Its stamp goes by the number of moves, which is the only clock that all devices have."""
        old = self.chairs[seat]
        is_claim = old.is_free and not chair.seat.bot  # a later link gives no better claim
        stamp = min(max(old.stamp + 1, 0 if is_claim else len(self.line)), MAX_STAMP)
        return self._replace(chairs=replaced(self.chairs, seat, chair._replace(stamp=stamp)))

    def fields(self) -> dict[str, object]:
        plain: dict[str, object] = json.loads(write_record(self.record._replace(moves=())))
        ours = {"format": TABLE_FORMAT, "seats": [chair.fields() for chair in self.chairs]}
        del plain["moves"]  # they come last
        table = {"table": self.key, **({"live": True} if self.is_live else {})}
        return plain | ours | table | {"moves": self.line.moves}

    def fragment(self) -> str:
        return pack(compact(self.fields() | {"moves": self.line.marks}), TABLE_VERSION)


def read_key(fields: Mapping[str, object]) -> str:
    if not re.fullmatch("[0-9a-f]{32,64}", key := word(fields.get("table"))):
        given = shown(fields.get("table"))
        raise Refusal(tr("`table` must be 32 to 64 hex digits, not {given}.", given=given))
    return key


def read_shared(fields: Mapping[str, object], games: Games, known: Shared | None = None) -> Shared:
    """Checks every move and all luck, but for those of the table as it is `known` already."""
    key, marks, seats = read_key(fields), fields.get("moves"), fields.get("seats")
    record = record_of({**fields, "moves": []} if isinstance(marks, str) else fields, games)
    if not isinstance(is_live := fields.get("live") or False, bool):
        raise Refusal(tr("`live` must be true or false, not {given}.", given=shown(is_live)))
    if known and (key, is_live, *_setup(record)) != (*known[:2], *_setup(known.record)):
        raise Refusal(OTHER_SETUP)
    line = known.line if known else Line(key, record)
    assert isinstance(seats, list)
    chairs = tuple(map(_read_chair, range(len(seats)), record.seats, seats))
    line = line.along_marks(marks) if isinstance(marks, str) else line.along(record.moves)
    return Shared(key, is_live, chairs, line)


def _setup(record: Record[State]) -> tuple[object, ...]:
    return record.game.id, record.game.edition, record.options, len(record.seats)


def _read_chair(index: int, seat: Seat, fields: Mapping[str, object]) -> Chair:
    holder, stamp = word(fields.get("holder")), whole_number(fields.get("stamp") or 0)
    orders, number = fields.get("orders") or {}, index + 1
    if fields.get("holder") and not re.fullmatch("[0-9a-f]{1,32}", holder):
        raise Refusal(
            tr("Seat {number} has a `holder` that is not 1 to 32 hex digits.", number=number)
        )
    if stamp is None or stamp < 0:
        raise Refusal(
            tr("Seat {number} has a `stamp` that is not a whole number from 0.", number=number)
        )
    if not (isinstance(orders, dict) and len(orders) <= MAX_ORDERS):
        raise Refusal(
            trn(
                "Seat {number} has `orders` that are not an object of at most {count} key.",
                "Seat {number} has `orders` that are not an object of at most {count} keys.",
                MAX_ORDERS,
                number=number,
            )
        )
    if not all(is_text(text) and len(text) <= MAX_ORDER for text in (*orders, *orders.values())):
        raise Refusal(
            trn(
                "Seat {number} has an order that is not text of at most {count} character.",
                "Seat {number} has an order that is not text of at most {count} characters.",
                MAX_ORDER,
                number=number,
            )
        )
    return Chair(seat, holder, min(stamp, MAX_STAMP), dict(sorted(orders.items())))
