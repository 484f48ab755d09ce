"""Saved games: one record under one key each, with a few optional keys for the list."""

import os
import time
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.match import Match
from game.core.reading import read_fields, read_record, record_of
from game.core.record import Record, write_record
from game.registry import GAMES
from game.ui.host import Storage

# All of one owner's projects on GitHub Pages share an origin, and so share storage.
PREFIX = "greed-and-glory:"
_GAME = PREFIX + "game:"


class Entry(NamedTuple):
    id: str
    record: Record
    saved: float
    round: int
    over: bool
    source: str


class Slot:
    """Where one match is saved. It never writes over what another tab has written."""

    def __init__(self, storage: Storage, id_: str = "", source: str = "") -> None:
        self._storage = storage
        self._text: str | None = None  # as this tab last read or wrote it
        self.id = id_ or _new_id()
        self.source = source  # names the embed that began this game
        self.saving = True

    def load(self) -> Match:
        text = self._storage.read(_GAME + self.id)
        if text is None:
            raise Refusal("That game is not saved in this browser: to move a game, use Share.")
        fields = read_fields(_encoded(text))
        match = Match(record_of(fields, GAMES))
        self._text, self.source = text, str(fields.get("source", ""))
        return match

    def is_stale(self) -> bool:
        return self._storage.read(_GAME + self.id) not in (self._text, None)

    def fork(self) -> None:
        self.id, self._text = _new_id(), None

    def save(self, match: Match) -> None:
        state = match.state
        notes = {"saved": round(time.time(), 3), "round": state.round, "over": bool(state.winners)}
        self._text = write_record(match.record, **notes, source=self.source)
        try:
            self._storage.write(_GAME + self.id, self._text)
        except OSError:
            self.saving = False
        else:
            self.saving = True


class Saves:
    """The list of saved games. One that cannot be read is set aside, and left as it is."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.entries: list[Entry] = []  # unfinished games first, then the latest first
        self.damaged: dict[str, str] = {}  # id: why
        self._unplayable: dict[str, str] = {}  # found only by replaying, so only when opened

    def refresh(self) -> None:
        self.entries, self.damaged = [], {}
        for name in self._storage.names():
            if name.startswith(_GAME):
                id_ = name.removeprefix(_GAME)
                try:
                    self.entries.append(self._entry(id_))
                except Refusal as refusal:
                    self.damaged[id_] = str(refusal)
        self.entries.sort(key=lambda entry: (entry.over, -entry.saved))

    def open(self, id_: str) -> tuple[Match, Slot]:
        slot = Slot(self._storage, id_)
        try:
            return slot.load(), slot
        except Refusal as refusal:
            self._unplayable[id_] = str(refusal)
            raise

    def adopt(self, data: bytes, source: str = "") -> tuple[Match, Slot]:
        """A game from a file or link gets a slot of its own, unless it is saved here already."""
        match = Match(read_record(data, GAMES))
        self.refresh()
        wanted = write_record(match.record)
        for entry in self.entries:
            if entry.source == source and write_record(entry.record) == wanted:
                return self.open(entry.id)
        return match, Slot(self._storage, source=source)

    def text(self, id_: str) -> str:
        return self._storage.read(_GAME + id_) or ""

    def delete(self, id_: str) -> None:
        self._storage.remove(_GAME + id_)
        self.refresh()

    def _entry(self, id_: str) -> Entry:
        if id_ in self._unplayable:
            raise Refusal(self._unplayable[id_])
        fields = read_fields(_encoded(self.text(id_)))
        saved, round_ = (_number(fields.get(key)) for key in ("saved", "round"))
        over, source = fields.get("over") is True, str(fields.get("source", ""))
        return Entry(id_, record_of(fields, GAMES), saved, int(round_) or 1, over, source)


def _new_id() -> str:
    return os.urandom(6).hex()


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _number(value: object) -> float:
    return value if isinstance(value, float) and 0 <= value < 1e12 else 0
