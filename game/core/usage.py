"""What a game may leave unused, for a simulation to count. Each game's workshop has a `USAGE`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.events import Event
from game.core.protocol import S
from game.core.value import Value

Use = tuple[str, str]  # the name of a supply, and the id of one of its things


class Supply(Value):
    """All the things of one kind in an edition."""

    name: str  # in the plural, as "potions"
    verb: str  # what is done with one, as "drunk"
    titles: Mapping[str, str]  # of each thing, by its id
    grid: Sequence[Sequence[str]] = ()  # where they lie, if on a board; a gap has an unknown id


class Usage(NamedTuple, Generic[S]):
    supplies: Callable[[S], Sequence[Supply]]  # of the state's edition
    used: Callable[[Event], Iterable[Use]]
    items: Sequence[str]  # the potions or weapons, of which every use is counted
    items_used: Callable[[Event], Sequence[str]]
