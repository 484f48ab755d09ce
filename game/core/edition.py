"""What a game is played with, such as a deck or a board. Every state carries its own."""

from collections.abc import Callable, Hashable
from typing import Self, TypeVar, cast

T = TypeVar("T")


class Edition:
    """A value, which owns whatever is worked out from it. Only `definition` affects the rules."""

    def __init__(self, definition: Hashable, name: str = "", looks: Hashable = None) -> None:
        self.name, self._definition = name, definition
        self._value = definition, name, looks
        self._hash = hash(self._value)
        self._derived: dict[object, object] = {}

    def fields(self) -> dict[str, object]:
        """As a record writes it: only what differs from the standard edition."""
        raise NotImplementedError

    def plays_like(self, other: Self) -> bool:
        return self._definition == other._definition

    def derived(self, make: Callable[[Self], T]) -> T:
        """What `make` makes of this edition: made once, and freed with the edition."""
        if make not in self._derived:
            self._derived[make] = make(self)
        return cast(T, self._derived[make])

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._value == other._value

    def __hash__(self) -> int:
        return self._hash
