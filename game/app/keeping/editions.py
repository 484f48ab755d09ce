"""The editions on offer: the standard ones, those that we ship, and the person's own."""

import re
import time
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from itertools import count

from game.app.keeping.members import joined, members_of
from game.app.keeping.settings import Settings
from game.app.keeping.store import PREFIX, Item, Kind, SetAside, Store
from game.app.presets import first_setup
from game.core.errors import Refusal
from game.core.fields import is_text
from game.core.language import tr, trc, trn
from game.core.protocol import Game, Options, State
from game.core.reading import (
    edition_fields,
    read_edition,
    read_fields,
    read_format,
    read_game,
    read_options,
)
from game.core.record import (
    EDITION_FORMAT,
    MAX_NAME,
    SHIPPED_NAMES,
    UNNAMED,
    Record,
    compact,
    written_options,
)
from game.registry import GAMES, shipped_with

EDITION = PREFIX + "edition:"
STANDARD = trc("an edition", "Standard")
# Their files have these in English.
SHIPPED_NOTES = {
    "castles-little-meadow": tr(
        "For young children: six rounds, no potions, and no card takes a point away."
    ),
    "castles-monster-tamers": tr(
        "One monster bites, but two alike are tamed and score. Everyone starts with four potions."
    ),
    "greed-thicket": tr("Small and tight: a rival is round every corner."),
    "greed-wildwood": tr("Large and winding: gather in peace, then meet at the summit."),
}


class Entry:
    """An edition, which may not be playable yet."""

    def __init__(self, key: str, text: str, *, is_own: bool) -> None:
        noun = trc("what a file holds", "edition")
        record = read_fields(text.encode(errors="surrogatepass"), noun)
        if read_format(record.get("format")) != EDITION_FORMAT:
            raise Refusal(
                tr(
                    "That record has no edition, since its format is not {number}.",
                    number=EDITION_FORMAT,
                )
            )
        self.key, self.is_own = key, is_own
        self.standard = read_game(record.get("game"), GAMES)
        edition = record.get("edition")
        self.name, self.fields = edition_fields(self.standard, {} if edition is None else edition)
        name = SHIPPED_NAMES.get(self.name, self.name)
        self.title = name or (UNNAMED if self.fields or is_own else STANDARD)
        note, saved, options = map(record.get, ("note", "saved", "options"))
        self.note = SHIPPED_NOTES.get(key) or (str(note) if is_text(note) else "")
        self.saved = saved if isinstance(saved, float) else 0
        # Those that it was made for, if it names any. `Editions.options_of` has those in force.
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
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store, self._settings = store, settings
        self._read: dict[str, tuple[str, Entry | SetAside]] = {}  # by id, with its text
        kind = Kind(
            EDITION, lambda count: trn("{count} edition", "{count} editions", count), _merge
        )
        store.kinds.insert(1, kind)  # so that a backup's report names them next to the games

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

    def options_of(self, entry: Entry) -> Options:
        """What was last chosen for it, or else what it came with, or else a first game's.

        An earlier release kept that choice only in the last set-up.
        """
        usual = self._settings.setup(entry.standard.id)
        same = self._entry_for(usual.game)
        return usual.options if same and same.key == entry.key else self._kept_options(entry)

    def switched(self, setup: Record[State], game: Game[State]) -> Record[State]:
        """To another edition of those on offer, which brings its own options."""
        entry = self._entry_for(game) if game.edition != setup.game.edition else None
        return setup._replace(game=game, options=self.options_of(entry) if entry else setup.options)

    def make_usual(self, setup: Record[State]) -> None:
        """Play will start it. The edition that it replaces keeps its options."""
        before = self._settings.setup(setup.game.id)
        self._settings.remember(setup)
        for one in (before, setup):
            if entry := self._entry_for(one.game):
                self._keep_options(entry, one.options)

    def add(self, game: Game[State], edition: Mapping[str, object], options: Options | None) -> str:
        """Its id. Options are kept with it, unless they are those of a first game."""
        kept = {}
        if options and options != first_setup(game).options:
            kept["options"] = written_options(game, options)
        named = {**edition, "name": self._fresh_name(str(edition["name"]), game.id)}
        text = edition_record(game.id, **kept, edition=named, saved=round(time.time(), 3))
        return self._store.add(EDITION, text).name.removeprefix(EDITION)

    def keep(self, game: Game[State], options: Options) -> str:
        """The id of the person's own copy of a game's edition, which is made if there is none."""
        name = {"name": game.edition.name}
        fields = game.edition.fields() | name
        for entry in self.playable(game.id):
            is_copy = entry.is_own and entry.game and entry.game.edition.fields() | name == fields
            if is_copy and self.options_of(entry) == options:
                return entry.key
        return self.add(game, fields, options)

    def change(self, item: Item, edition: Mapping[str, object]) -> None:
        changes = {"edition": compact(edition), "saved": compact(round(time.time(), 3))}
        if isinstance(entry := self.read(item), Entry):
            # Once it has changed, the last set-up no longer speaks for it.
            options = self.options_of(entry)
            if options != self._kept_options(entry):
                changes["options"] = compact(written_options(entry.standard, options))
        item.text = joined(members_of(item.text or "") | changes)
        self._store.sync(item)

    def _entry_for(self, game: Game[State]) -> Entry | None:
        return entry_for(game, self.entries(game.id))

    def _kept_options(self, entry: Entry) -> Options:
        chosen = None if entry.is_own else self._settings.options(entry.key, entry.standard)
        return chosen or entry.options or first_setup(entry.standard).options

    def _keep_options(self, entry: Entry, options: Options) -> None:
        if options == self._kept_options(entry):
            return
        if entry.is_own:
            self._store.note(EDITION + entry.key, options=written_options(entry.standard, options))
        else:
            self._settings.remember_options(entry.key, entry.standard, options)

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
