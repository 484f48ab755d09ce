"""What is remembered from visit to visit, beside the games."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from game.app.keeping.journal import Journal
from game.app.keeping.members import Members, facts_of, joined, members_of
from game.app.keeping.store import PREFIX, Kind, Store
from game.app.ladder import facing
from game.app.presets import first_setup
from game.core.errors import Refusal
from game.core.fields import is_text
from game.core.language import tr
from game.core.protocol import Game, Games, Options, State
from game.core.reading import read_options, record_of
from game.core.record import MAX_NAME, Record, compact, write_record, written_options
from game.core.seats import default_name, people_of

SETTINGS = PREFIX + "settings"
FORMAT = 1
SETUP = "setup-"  # and a game's id: the key of its last set-up
OPTIONS = "options-"  # and the key of an edition of ours: what the person has chosen for it

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}  # how long a pause lasts

Switch = Literal["pace", "sound", "volume", "vibration", "odds", "tips", "remarks", "keys", "theme"]
# Each switch's values, the default first.
SWITCHES: Mapping[Switch, tuple[str, ...]] = {
    "pace": ("normal", "slow", "fast"),
    "sound": ("on", "off"),
    "volume": ("medium", "quiet", "loud"),
    "vibration": ("on", "off"),
    "odds": ("on", "off"),
    "tips": ("on", "off"),
    "remarks": ("on", "off"),
    "keys": ("on", "off"),
    "theme": ("auto", "light", "dark"),
}


class Settings:
    """Reads what it can of what is stored, and writes only what was changed here."""

    def __init__(self, store: Store, games: Games, journal: Journal) -> None:
        self._store, self._games, self._journal = store, games, journal
        self.overrides: dict[Switch, str] = {}  # for this visit only, until the person chooses
        self._setup_in = lru_cache(len(games))(self._read_setup)  # an edition is costly to read
        store.kinds.append(Kind(SETTINGS, lambda _: tr("your settings"), _merge))

    def __getitem__(self, switch: Switch) -> str:
        value = self._read()[1].get(switch)
        stored = str(value) if value in SWITCHES[switch] else SWITCHES[switch][0]
        return self.overrides.get(switch, stored)

    def choose(self, switch: Switch, value: str) -> None:
        self.overrides.pop(switch, None)
        self._change({switch: compact(value)})
        if (switch, value) == ("tips", "on"):
            self._change({"seen": "[]"})
        if switch == "volume":
            self.choose("sound", "on")

    @property
    def seen(self) -> list[str]:
        """The keys of the tips that have been shown."""
        seen = self._read()[1].get("seen")
        return [tip for tip in seen if isinstance(tip, str)] if isinstance(seen, list) else []

    def see(self, tip: str) -> None:
        if tip not in self.seen:
            self._change({"seen": compact([*self.seen, tip])})

    def setup(self, game_id: str) -> Record[State]:
        """What one tap on Play starts: the last set-up, or else the ladder's next rival."""
        if last := self._last_setup(game_id):
            return last
        first = first_setup(self._games[game_id], self.own_name)
        return facing(first, self._journal.next_rival(game_id))

    def climb(self, game_id: str) -> None:
        """A lone person's last set-up goes on to the next rival. A family's stays."""
        last = self._last_setup(game_id)
        if last and len(people_of(last.seats)) == 1:
            self.remember(facing(last, self._journal.next_rival(game_id)))

    @property
    def own_name(self) -> str | None:
        """The name that the first person gave themselves in any set-up, or else at a table."""
        for setup in filter(None, map(self._last_setup, self._games)):
            for index, seat in enumerate(setup.seats):
                if not seat.bot and seat.name != default_name(index):
                    return seat.name
        name = self._read()[1].get("name")
        return name[:MAX_NAME] if isinstance(name, str) and is_text(name) else None

    @property
    def language(self) -> object:
        """The loader reads it too, and alone decides what the page speaks."""
        return self._read()[1].get("language")

    def remember_language(self, code: str) -> None:
        self._change({"language": compact(code)})

    def remember_name(self, name: str) -> None:
        self._change({"name": compact(name)})

    def remember(self, setup: Record[State]) -> None:
        key, ours = SETUP + setup.game.id, members_of(write_record(setup._replace(deal="")))
        theirs = members_of(self._read()[0].get(key, ""))
        theirs.pop("edition", None)
        self._change({key: joined(theirs | ours)})

    def options(self, key: str, game: Game[State]) -> Options | None:
        """Those last chosen for one of our editions, which cannot hold them itself."""
        with suppress(Refusal):
            if isinstance(chosen := self._read()[1].get(OPTIONS + key), dict):
                return read_options(game, chosen.items())
        return None

    def remember_options(self, key: str, game: Game[State], options: Options) -> None:
        self._change({OPTIONS + key: compact(written_options(game, options))})

    def _read(self) -> tuple[Members, dict[str, object]]:
        def read() -> tuple[Members, dict[str, object]]:
            text = self._store.open(SETTINGS).text or ""
            return members_of(text), facts_of(text)

        return self._store.derived(SETTINGS, read)

    def _change(self, members: Members) -> None:
        item = self._store.open(SETTINGS)
        item.text = joined({"format": str(FORMAT)} | members_of(item.text or "") | members)
        self._store.sync(item)

    def _last_setup(self, game_id: str) -> Record[State] | None:
        text = self._read()[0].get(SETUP + game_id)
        return self._setup_in(game_id, text) if text else None

    def _read_setup(self, game_id: str, text: str) -> Record[State] | None:
        with suppress(Refusal):
            return record_of(facts_of(text), {game_id: self._games[game_id]})
        return None


def _merge(stored: str, other: str, base: str | None) -> str:
    """What the other has changed counts. A backup replaces no set-up, which may hold an edition."""
    kept, before = members_of(stored), members_of(stored if base is None else base)
    staying = (SETUP, OPTIONS) if base is None else ()
    changes = {
        key: text
        for key, text in members_of(other).items()
        if text != before.get(key)
        and not (key in kept and (key == "format" or key.startswith(staying)))
    }
    return joined(kept | changes) if changes else stored
