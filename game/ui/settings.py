"""What is remembered from visit to visit, beside the games."""

import json
from contextlib import suppress

from game.core.errors import Refusal
from game.core.reading import read_fields, record_of
from game.core.record import Record, write_record
from game.registry import GAMES
from game.ui.host import Storage
from game.ui.saves import PREFIX

KEY = PREFIX + "settings"
FORMAT = 1

# Each switch's values, the default first.
SWITCHES = {
    "pace": ("normal", "slow", "fast"),
    "sound": ("on", "off"),
    "odds": ("on", "off"),
    "tips": ("on", "off"),
    "theme": ("auto", "light", "dark"),
}


class Settings:
    """Reads what it can of what is stored, and keeps the rest untouched."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._fields: dict[str, object] = {}
        self.overrides: dict[str, str] = {}  # for this visit only, until the person chooses
        self.reload()

    def reload(self) -> None:
        try:
            self._fields = read_fields((self._storage.read(KEY) or "").encode(errors="replace"))
        except Refusal:
            self._fields = {}

    def __getitem__(self, name: str) -> str:
        value = self._fields.get(name)
        stored = str(value) if value in SWITCHES[name] else SWITCHES[name][0]
        return self.overrides.get(name, stored)

    def choose(self, name: str, value: str) -> None:
        self.overrides.pop(name, None)
        self._store(name, value)
        if (name, value) == ("tips", "on"):
            self._store("seen", [])

    @property
    def seen(self) -> list[object]:
        """The keys of the tips that have been shown."""
        seen = self._fields.get("seen")
        return seen if isinstance(seen, list) else []

    def see(self, tip: str) -> None:
        self._store("seen", [*self.seen, tip])

    def setup(self, game_id: str) -> Record | None:
        """The seats and options last chosen for a game."""
        fields = self._fields.get(f"setup-{game_id}")
        with suppress(Refusal):
            if isinstance(fields, dict) and fields.get("game") == game_id:
                return record_of(fields, GAMES)
        return None

    def remember(self, setup: Record) -> None:
        self._store(f"setup-{setup.game.id}", json.loads(write_record(setup)))

    def _store(self, name: str, value: object) -> None:
        self.reload()  # another tab may have changed other fields
        self._fields |= {"format": FORMAT, name: value}
        with suppress(OSError):  # the settings then last for this visit
            self._storage.write(KEY, json.dumps(self._fields))
