"""Storage that remembers for this visit whatever the browser refuses to keep."""

from game.ui.host import Storage


class SpareStorage:
    """A refused write still raises OSError, but can be read back until the page is closed."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._refused: dict[str, tuple[str | None, str]] = {}  # what is stored, and what was meant

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self._storage.names(), *self._refused]))

    def read(self, name: str) -> str | None:
        stored = self._storage.read(name)
        if name in self._refused and self._refused[name][0] == stored:  # no other tab has written
            return self._refused[name][1]
        return stored

    def write(self, name: str, text: str) -> None:
        try:
            self._storage.write(name, text)
        except OSError:
            self._refused[name] = self._storage.read(name), text
            raise
        self._refused.pop(name, None)

    def remove(self, name: str) -> None:
        self._refused.pop(name, None)
        self._storage.remove(name)
