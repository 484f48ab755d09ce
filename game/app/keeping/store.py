"""The one way to storage. What it refuses is held here, and no tab writes over another's work."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar, cast

from game.app.host import Storage
from game.app.keeping.members import facts_of, joined, members_of
from game.core.language import tr
from game.core.record import compact
from game.core.words import listed

# All of one owner's projects on GitHub Pages share an origin, and so share storage.
PREFIX = "greed-and-glory:"
# Translators: it follows a colon, as in "Not saving: {reason}."
CAUSE = tr("this browser’s storage is blocked or full")

T = TypeVar("T")


class Kind(NamedTuple):
    """All that is stored under names with one prefix."""

    prefix: str
    noun: Callable[[int], str]  # for so many of them
    # Makes one text of the stored one and another, or gives None if both must be kept. Its third
    # is the text from which this tab made the other, or None if that comes from a backup.
    merge: Callable[[str, str, str | None], str | None]


class Item:
    """One stored thing, as this tab has it."""

    def __init__(self, name: str, stored: str | None) -> None:
        self.name = name
        self.stored = stored  # as last read or written
        self.text = stored  # as it should be stored


class SetAside(NamedTuple):
    """What is stored cannot be opened, and is left as it is."""

    id: str
    why: str
    is_newer: bool = False


def new_id() -> str:
    return os.urandom(6).hex()


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.kinds: list[Kind] = []
        self.unsaved: dict[str, Item] = {}  # by name
        self._derived: dict[str, object] = {}  # by prefix

    def open(self, name: str) -> Item:
        with suppress(OSError):
            return self.unsaved.get(name) or Item(name, self._storage.read(name))
        return Item(name, None)

    def names(self, prefix: str | tuple[str, ...]) -> list[str]:
        every = dict.fromkeys([*self._storage.names(), *self.unsaved])
        return [name for name in every if name.startswith(prefix)]

    def facts(self, name: str) -> dict[str, object]:
        return facts_of(self.open(name).text or "")

    def skim(self, prefix: str, *keys: str) -> Mapping[str, Sequence[object]]:
        """The values of these keys, by what follows the prefix in each name."""
        found = dict(self._storage.skim(prefix, keys))
        for name in self.unsaved:
            if name.startswith(prefix):
                found[name] = list(map(self.facts(name).get, keys))
        return {name.removeprefix(prefix): values for name, values in found.items()}

    def derived(self, prefix: str, make: Callable[[], T]) -> T:
        """Made again only after a change under this prefix."""
        if prefix not in self._derived:
            self._derived[prefix] = make()
        return cast(T, self._derived[prefix])

    def changed(self, name: str = "") -> None:
        """Without a name, another tab may have changed anything."""
        stale = [prefix for prefix in self._derived if name.startswith(prefix) or not name]
        for prefix in stale:
            del self._derived[prefix]

    def sync(self, item: Item) -> None:
        """Merges in what another tab has stored, or else takes a new name. Then writes it."""
        self.unsaved.pop(item.name, None)
        if item.text != item.stored:
            self.changed(item.name)
        with suppress(OSError):
            self._merge(item)
            if item.text is not None and item.text != item.stored:
                self._storage.write(item.name, item.text)
                item.stored = item.text
        if item.text != item.stored:
            self.unsaved[item.name] = item

    def add(self, prefix: str, text: str | None) -> Item:
        item = Item(prefix + new_id(), None)
        item.text = text
        self.sync(item)
        return item

    def note(self, name: str, **facts: object) -> None:
        """Adds to an object, whose other members keep their text."""
        item, ours = self.open(name), {key: compact(value) for key, value in facts.items()}
        item.text = joined(members_of(item.text or "") | ours)
        self.sync(item)

    def offer(self, item: Item, text: str) -> bool:
        """Tells whether storage took the text. If not, it is dropped."""
        before, item.text = item.text, text
        self.sync(item)
        if item.name not in self.unsaved:
            return True
        item.text = before
        self.sync(item)
        return False

    def retry(self) -> None:
        for item in list(self.unsaved.values()):
            self.sync(item)

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            self._storage.remove(name)
            self.unsaved.pop(name, None)
            self.changed(name)

    def kind_of(self, name: str) -> Kind | None:
        return next((kind for kind in self.kinds if name.startswith(kind.prefix)), None)

    def described(self, names: Iterable[str]) -> str:
        """As in "2 games and your record"."""
        counts = Counter(map(self.kind_of, names))
        return listed({kind.noun(counts[kind]): None for kind in self.kinds if counts[kind]})

    def _merge(self, item: Item) -> None:
        stored = self._storage.read(item.name)
        if stored is None or stored == item.stored:
            return
        kind = self.kind_of(item.name)
        assert kind
        self.changed(item.name)
        merged = stored if item.text is None else kind.merge(stored, item.text, item.stored or "")
        if merged is None:
            item.name, item.stored = kind.prefix + new_id(), None
        else:
            item.text, item.stored = merged, stored
