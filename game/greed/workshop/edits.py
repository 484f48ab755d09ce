"""What can be done to a board."""

from typing import Literal

from game.ui.workshop.editor import Edit


class Brush(Edit):
    letter: str


class Paint(Edit):
    tiles: str  # one stroke's, with spaces between


class Symmetry(Edit):
    switch: Literal["on", "off"]


class ZoomBoard(Edit):
    pass


class Resize(Edit):
    side: Literal["columns", "rows"]
    by: int


class ClearBoard(Edit):
    pass
