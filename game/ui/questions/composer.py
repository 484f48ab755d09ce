"""A game's form for setting a position up by hand."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from game.core.protocol import State
from game.ui.actions import Action
from game.ui.markup import Html

S_contra = TypeVar("S_contra", bound=State, contravariant=True)


class Describe(Action):
    """The base of a form's own actions."""


class Composer(Protocol[S_contra]):
    @property
    def seats(self) -> int: ...

    def markup(self) -> Html: ...

    def act(self, action: Describe) -> None: ...

    def write(self) -> str:
        """All that has been entered, as text for `read`."""

    def read(self, text: str) -> None: ...

    def moves(self) -> Sequence[str]:
        """Of a legal game that leads there. Raises a `Refusal` that says why there is none."""

    def is_like(self, one: S_contra, other: S_contra) -> bool:
        """Whether the answer in one position would be a hint for the other."""
