"""A game's form for setting a position up by hand. It is made of the choices so far."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from game.core.protocol import State
from game.ui.markup import Html

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Composer(Protocol[S_contra]):
    @property
    def seats(self) -> int: ...

    def markup(self) -> Html: ...

    def moves(self) -> Sequence[str]:
        """Of a legal game that leads there. Raises a `Refusal` that says why there is none."""

    def is_like(self, one: S_contra, other: S_contra) -> bool:
        """Whether the answer in one position would be a hint for the other."""
