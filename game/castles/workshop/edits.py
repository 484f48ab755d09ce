"""What can be done to a deck. Stacks count from 0, and a `key` is that of a look."""

from typing import Literal

from game.ui.workshop.editor import Edit


class CountCard(Edit):
    stack: int
    by: int
    card: str


class MoveCard(Edit):
    stack: int
    to: int
    card: str


class CountPotion(Edit):
    by: int
    potion: str


class CountPoints(Edit):
    by: int
    key: str


class CountRounds(Edit):
    """Brings every stack to the size of the middle one, and so many more."""

    by: int


class NewLook(Edit):
    family: Literal["crest", "monster"]


class SetLook(Edit):
    key: str
    part: Literal["title", "colour", "icon"]
    value: str


class RemoveLook(Edit):
    key: str


class ShowDetail(Edit):
    subject: str  # "add 0", "card 0 princess-rose" or "look crest-rose"
