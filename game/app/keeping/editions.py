"""The editions on offer: the standard ones, those that we ship, and the person's own."""

import re
import time
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import count

from game.app.keeping.members import joined, members_of
from game.app.keeping.store import PREFIX, Item, Kind, SetAside, Store
from game.app.presets import first_setup
from game.core.errors import Refusal
from game.core.fields import is_text
from game.core.protocol import Game, Options, State
from game.core.reading import (
    edition_fields,
    read_edition,
    read_fields,
    read_format,
    read_game,
    read_options,
)
from game.core.record import EDITION_FORMAT, MAX_NAME, UNNAMED, compact
from game.core.words import counted
from game.registry import GAMES, shipped_with

EDITION = PREFIX + "edition:"
STANDARD = "Standard"


class Entry:
    """An edition, which may not be playable yet."""

    def __init__(self, key: str, text: str, *, is_own: bool) -> None:
        record = read_fields(text.encode(errors="surrogatepass"), "edition")
        if read_format(record.get("format")) != EDITION_FORMAT:
            raise Refusal(f"That record has no edition, since its format is not {EDITION_FORMAT}.")
        self.key, self.is_own = key, is_own
        self.standard = read_game(record.get("game"), GAMES)
        edition = record.get("edition")
        self.name, self.fields = edition_fields(self.standard, {} if edition is None else edition)
        self.title = self.name or (UNNAMED if self.fields or is_own else STANDARD)
        note, saved, options = map(record.get, ("note", "saved", "options"))
        self.note = str(note) if is_text(note) else ""
        self.saved = saved if isinstance(saved, float) else 0
        # Those that it was made for, if it names any.
        self.options: Options | None = None
        if options and isinstance(options, Mapping):
            self.options = read_options(self.standard, options.items())

    @cached_property
    def game(self) -> Game[State] | None:
        """None while it cannot be played."""
        try:
            return read_edition(self.standard, self.fields)
        except Refusal:
            return None


def edition_record(game_id: str, **members: object) -> str:
    """With no seats and no moves, which tells whoever opens it that it is there to be kept."""
    return compact({"format": EDITION_FORMAT, "game": game_id} | members)


@cache
def built_in(game_id: str) -> list[Entry]:
    texts = {"standard": edition_record(game_id)} | shipped_with(GAMES[game_id])
    return [Entry(f"{game_id}-{name}", text, is_own=False) for name, text in texts.items()]


class Editions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[str, tuple[str, Entry | SetAside]] = {}  # by id, with its text
        store.kinds.append(Kind(EDITION, lambda count: counted(count, "edition"), _merge))

    def own(self) -> list[Entry | SetAside]:
        """The latest first."""
        found = [self.read(self._store.open(name)) for name in sorted(self._store.names(EDITION))]
        return sorted(found, key=lambda one: -one.saved if isinstance(one, Entry) else 0)

    def find(self, key: str) -> Entry | SetAside | None:
        if ours := [entry for game_id in GAMES for entry in built_in(game_id) if entry.key == key]:
            return ours[0]
        item = self._store.open(EDITION + key)
        return None if item.text is None else self.read(item)

    def read(self, item: Item) -> Entry | SetAside:
        id_, text = item.name.removeprefix(EDITION), item.text or ""
        if id_ not in self._read or self._read[id_][0] != text:
            self._read[id_] = text, _read_own(id_, text)
        return self._read[id_][1]

    def entries(self, game_id: str) -> list[Entry]:
        theirs = (one for one in self.own() if isinstance(one, Entry))
        return built_in(game_id) + [one for one in theirs if one.standard.id == game_id]

    def playable(self, game_id: str) -> list[Entry]:
        return [entry for entry in self.entries(game_id) if entry.game]

    def add(self, game: Game[State], edition: Mapping[str, object], options: Options | None) -> str:
        """Its id. Options are kept with it, unless they are those of a first game."""
        kept = {"options": options} if options and options != first_setup(game).options else {}
        named = {**edition, "name": self._fresh_name(str(edition["name"]), game.id)}
        text = edition_record(game.id, **kept, edition=named, saved=round(time.time(), 3))
        return self._store.add(EDITION, text).name.removeprefix(EDITION)

    def keep(self, game: Game[State], options: Options) -> str:
        """The id of the person's own copy of a game's edition, which is made if there is none."""
        fields = game.edition.fields() | {"name": game.edition.name}
        for entry in self.playable(game.id):
            held = entry.game.edition.fields() if entry.game and entry.is_own else None
            if held is not None and held | {"name": game.edition.name} == fields:
                return entry.key
        return self.add(game, fields, options)

    def change(self, item: Item, edition: Mapping[str, object]) -> None:
        changes = {"edition": compact(edition), "saved": compact(round(time.time(), 3))}
        item.text = joined(members_of(item.text or "") | changes)
        self._store.sync(item)

    def _fresh_name(self, name: str, game_id: str) -> str:
        """With a number, if another edition of the game has it."""
        taken = {entry.name for entry in self.entries(game_id)} - {""}
        stem = re.sub(r" \d+$", "", name)[: MAX_NAME - 4]
        numbered = (f"{stem} {number}" for number in count(2))
        while name in taken:
            name = next(numbered)
        return name


def entry_for(game: Game[State], among: Iterable[Entry]) -> Entry | None:
    alike = (one for one in among if one.name == game.edition.name)
    return next((one for one in alike if one.game and one.game.edition == game.edition), None)


def _read_own(id_: str, text: str) -> Entry | SetAside:
    try:
        return Entry(id_, text, is_own=True)
    except Refusal as refusal:
        return SetAside(id_, str(refusal))


def _merge(stored: str, other: str, base: str | None) -> str | None:
    """The stored one, if the other has no change of its own but for when it was saved."""
    one, two = ({**members_of(text), "saved": ""} for text in (stored, other))
    return stored if other in (stored, base) or (one == two and "edition" in one) else None
