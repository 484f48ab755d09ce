"""The games that friends have sent with a deal. Each is kept as its link had it, unchecked."""

import zlib
from collections.abc import Mapping

from game.app.keeping.journal import CHALLENGE
from game.app.keeping.store import Store
from game.core.protocol import State
from game.core.record import Record, write_record


def deal_key(setup: Record[State]) -> str:
    """The same for all games of one deal, rules and bots. It is stored, and may never change."""
    seats = tuple(seat._replace(name="", emblem=None) for seat in setup.seats)
    return _sum(write_record(setup._replace(seats=seats, moves=())))


def keep_challenge(store: Store, setup: Record[State], sent: str) -> None:
    store.note(f"{CHALLENGE}{deal_key(setup)}-{_sum(sent)}", sent=sent)


def challenges(store: Store, deal: str) -> Mapping[str, str]:
    """For this `deal_key`, by their ids."""
    every = store.derived(CHALLENGE, lambda: store.skim(CHALLENGE, "sent"))
    return {id_: str(sent) for id_, (sent,) in every.items() if id_.startswith(deal)}


def _sum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
