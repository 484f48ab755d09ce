"""What a game is: pure functions over an immutable state, with chance as one of the players.

Inside the program seats count from 0. Moves, traces and sentences count them from 1.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.core.edition import Edition
from game.core.events import Event
from game.core.words import Names

CHANCE = -1

Options = Mapping[str, int | str]


class Luck(Protocol):
    def __call__(self, count: int, *occasion: object) -> int:
        """A number below `count`, always the same for the same occasion."""


class State(Protocol):
    @property
    def to_act(self) -> int | None:
        """A seat, CHANCE, or None once the game is over."""

    @property
    def round(self) -> int: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


S = TypeVar("S", bound=State)
T = TypeVar("T")


class Game(NamedTuple, Generic[S]):
    """One edition of a game. Its functions ask the state which."""

    id: str
    title: str
    edition: Edition
    seat_counts: range
    options: Mapping[str, Sequence[int] | Sequence[str]]  # each one's values, the default first
    edition_keys: Sequence[str]  # beside `name` and `looks`
    with_edition: Callable[[str, Mapping[str, object]], "Game[S]"]  # from its name and those keys

    start: Callable[[int, Options], S]  # from the number of seats and every option
    legal_moves: Callable[[S], Sequence[str]]  # for chance: every possible outcome
    choices: Callable[[S], Sequence[str]]  # a player's legal moves, one for each distinct effect
    effect: Callable[[S, str], Hashable]  # equal for legal moves that are one choice
    odds: Callable[[S], Mapping[str, float]]  # of each of chance's moves
    # Chance's move in a deal, given the events so far, the newest first.
    dealt: Callable[[S, Iterable[Event], Luck], str]
    apply: Callable[[S, str], tuple[S, list[Event]]]  # trusts its move; Match.play checks it
    why_not: Callable[[S, str, Names], str]  # a clause on why a player's move is not legal

    standing: Callable[[S], Sequence[float]]  # each seat's visible score
    trace: Callable[[S], dict[str, object]]  # the game's own trace fields
    narrate: Callable[[Event, Names], str]  # a sentence, or "" where there is nothing to tell
    spell: Callable[[str], str] = str.lower  # a move in any capitals, as the rules write it
    # Options that the first release lacks. A record leaves their defaults out, so it opens there.
    added_options: Sequence[str] = ()
    # For a simulation: the events that end a lull, if there can be one, and that put a player out.
    excitements: tuple[type[Event], ...] = ()
    eliminations: tuple[type[Event], ...] = ()


Games = Mapping[str, Game[State]]  # by id


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
