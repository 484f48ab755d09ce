"""A base for small immutable values: events, actions, places."""

from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Declared, checked and matched like a frozen dataclass, but almost free to define.

    Unlike named tuples, values of two classes are never equal.
    """

    __match_args__: ClassVar[tuple[str, ...]] = ()
    _known: ClassVar[frozenset[str]]
    _needed: ClassVar[frozenset[str]]  # the fields without a default, which come first

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = tuple(cls.__annotations__)  # type: ignore[misc]
        cls._known = frozenset(cls.__match_args__)
        cls._needed = cls._known.difference(cls.__dict__)

    def __init__(self, /, *values: object, **named: object) -> None:
        # A field that is not given finds its default on the class.
        given, fields = self.__dict__, self.__match_args__
        given.update(zip(fields, values))  # noqa: B905 (the keyword costs more than the checks)
        if named:
            given.update(named)
            is_doubled = len(given) < len(values) + len(named)
            fits = not is_doubled and self._needed <= given.keys() <= self._known
        else:
            fits = len(self._needed) <= len(values) <= len(fields)
        if not fits:
            raise TypeError(f"{type(self).__name__}{fields} cannot be made of {values} {named}.")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash((type(self), self._values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"

    def _values(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])
