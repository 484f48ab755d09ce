"""Typed values that cross the DOM or the history as text, such as "select:tile:a1"."""

import re
from typing import TypeVar

from game.core.value import Value

_KINDS: dict[str, type["Token"]] = {}
_NAMES: dict[type["Token"], str] = {}


class Token(Value):
    """Its text is its class's name, then its fields: whole numbers, text or other tokens.

    Only the last field may hold a colon, so free text and tokens come last.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        name = re.sub("(?<=.)([A-Z])", r"-\1", cls.__name__).lower()
        assert name not in _KINDS, f"Two kinds of token are called {name}."
        _KINDS[name], _NAMES[cls] = cls, name

    def __str__(self) -> str:
        return ":".join([_NAMES[type(self)], *map(str, self._values())])


T = TypeVar("T", bound=Token)


def parse(text: str, expected: type[T]) -> T:
    """Raises ValueError unless the text is that of an `expected`."""
    name, _, rest = text.partition(":")
    kind = _KINDS.get(name)
    if kind is None or not issubclass(kind, expected):
        raise ValueError(f"No {expected.__name__} is written {text!r}.")
    types = kind.__annotations__.values()
    parts = rest.split(":", len(types) - 1) if types else []
    return kind(*(_field(part, type_) for part, type_ in zip(parts, types, strict=True)))


def _field(text: str, type_: object) -> object:
    if not isinstance(type_, type):  # a `Literal`
        return text
    if issubclass(type_, Token):
        return parse(text, type_)
    return type_(text) if issubclass(type_, str) else int(text)
