"""What a game may leave unused, for a simulation to count. Each game's workshop has a `USAGE`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.events import Event
from game.core.protocol import S
from game.core.value import Value

Use = tuple[str, str]  # the name of a supply, and the id of one of its things


class Wording(Value):
    """What a trial says of a supply."""

    question: str
    caption: str
    all_used: Callable[[str], str]  # given the rarest's share of games
    never_used: Callable[[int, str], str]  # in so many games, these things
    used_more: Callable[[str, str], str] | None = None  # in this side, these things
    absent: str = ""  # if an edition can do without them
    folds: tuple[str, str] | None = None  # to show all and only the rarest, if there can be many
    map: str = ""  # if they have a grid


class Supply(Value):
    """All the things of one kind in an edition."""

    name: str  # its id, as "potions"
    wording: Wording
    titles: Mapping[str, str]  # of each thing, by its id
    grid: Sequence[Sequence[str]] = ()  # where they lie, if on a board; a gap has an unknown id


class Usage(NamedTuple, Generic[S]):
    supplies: Callable[[S], Sequence[Supply]]  # of the state's edition
    used: Callable[[Event], Iterable[Use]]
    items: Sequence[str]  # the potions or weapons, of which every use is counted
    items_used: Callable[[Event], Sequence[str]]
