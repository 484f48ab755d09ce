"""What the workshop needs of each game's editor."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.core.errors import Flaw
from game.core.language import tr
from game.core.value import Value
from game.ui.actions import Action
from game.ui.markup import Child, Html, h
from game.ui.widgets import tool
from game.ui.workshop.lists import Fields


class Edit(Action):
    """The base of an editor's own actions."""


class Outcome(Value):
    said: str = ""  # to a screen reader
    opens: str = ""  # the subject of a sheet
    closes: bool = False  # the sheet
    typing: str = ""  # names a field, whose keystrokes are undone together


class Wording(NamedTuple):
    """What the workshop says of a deck, or of a board."""

    new: str
    first_name: str
    heading: str
    name: str  # the label of its field
    replaced: str  # by an import


class Editor(Protocol):
    """It holds an edition that need not be playable, and the tools in hand."""

    wording: Wording

    def load(self, fields: Fields) -> None:
        """Raises a `Refusal`, and changes nothing, if they cannot even be shown."""

    def fields(self) -> dict[str, object]:
        """Without the name."""

    def flaws(self) -> Sequence[Flaw]: ...

    def summary(self) -> str: ...

    def thumbnail(self) -> Html:
        """It needs none of `art`."""

    def preview(self) -> Html:
        """All of the edition, with no controls."""

    def art(self) -> Html: ...

    def markup(self) -> Html: ...

    def detail(self, subject: str) -> tuple[Child, Child] | None:
        """The title and the body of a sheet."""
        return None

    def change(self, edit: Edit) -> Outcome: ...


def stepper(name: str, figure: Child, less: Edit, more: Edit, may: tuple[bool, bool]) -> Html:
    """`may` tells whether there can be less, and more."""
    labels = tr("{what}: one less", what=name), tr("{what}: one more", what=name)
    down, up = (
        tool(edit, glyph, label, aria_disabled=not can and "true", data_repeats=True)
        for edit, glyph, label, can in zip((less, more), ("less", "add"), labels, may, strict=True)
    )
    return h("div.stepper", down, h("b", figure), up)


def panel(title: Child, *body: Child, is_flawed: bool = False, **attributes: object) -> Html:
    return h("section.part", h("h2", title), body, data_flawed=is_flawed, **attributes)
