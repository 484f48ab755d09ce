"""What a device notes about a table, beside its record. None of it is in a link."""

import os
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.fields import whole_number
from game.core.friends.shared import Shared

_OLD_REMATCH = "A rematch has begun."  # as news was once stored


class News(StrEnum):
    """It is put into words only when it is shown, since the language may change until then."""

    MADE = auto()
    LIVE = auto()
    REMATCH = auto()
    OURS_TO_BOT = auto()
    BOT_MEANWHILE = auto()
    # Of a round.
    OURS_GAVE_WAY = auto()
    THEIRS_GAVE_WAY = auto()
    # Of a seat.
    JOINED = auto()
    OUSTED = auto()
    GIVEN = auto()
    TO_BOT = auto()
    FROM_BOT = auto()

    def of(self, number: int) -> str:
        return f"{self}:{number}"


class Notes(NamedTuple):
    signer: str  # its key at the relays, for this table alone
    holders: tuple[str, ...]  # the tags of its seats
    settled: int  # so many moves may be known elsewhere. Only they are sent
    seen: int  # so many have been acted out
    owes: bool  # it has changed the table, and nothing shows that the change has left it
    news: tuple[str, ...]  # the `News` that nobody has dismissed yet
    aside: tuple[str, ...]  # marks the lines of play that are kept as copies

    def held(self, shared: Shared) -> list[int]:
        """The seats of the people at this device, even those that a bot plays for them."""
        return [seat for seat, chair in enumerate(shared.chairs) if chair.holder in self.holders]

    def here(self, shared: Shared) -> list[int]:
        return [seat for seat in self.held(shared) if not shared.chairs[seat].seat.bot]


def read_notes(facts: Mapping[str, object], moves: int) -> Notes:
    """Without any, they are those of a device that has just come to watch."""

    def texts(key: str) -> tuple[str, ...]:
        value = facts.get(key)
        return tuple(map(str, value)) if isinstance(value, list) else ()

    def length(key: str) -> int:
        number = whole_number(facts.get(key))
        return number if number is not None and 0 <= number <= moves else moves

    return Notes(
        signer=str(facts.get("signer") or os.urandom(32).hex()),
        holders=texts("holders"),
        settled=length("settled"),
        seen=length("seen"),
        owes=facts.get("owes") is True,
        news=tuple(News.REMATCH if item == _OLD_REMATCH else item for item in texts("news")),
        aside=texts("aside"),
    )
