"""What a person can ask anywhere. Each feature has further actions of its own."""

from typing import Literal

from game.app.host import Exit
from game.app.keeping.settings import Switch
from game.app.shell.places import ScreenPlace, SheetPlace
from game.ui.actions import Action


class Go(Action):
    screen: ScreenPlace


class Open(Action):
    sheet: SheetPlace


class Close(Action):
    """Closes the topmost sheet or screen."""


class Escape(Action):
    """Closes the topmost thing, be it only a note."""


class Nudge(Action):
    """A tap on no control. It closes a topic, and cuts a pause short."""


class Set(Action):
    switch: Switch
    value: str


class Noted(Action):
    """Dismisses the notice."""


class PickFile(Action):
    pass


class Receive(Action):
    """A file that has been picked, or text that has been pasted."""

    data: bytes


class Export(Action):
    """The game on show as a file: up to the position on show, or the whole."""

    extent: Literal["position", "whole"]


class Rescue(Action):
    """Downloads what cannot be opened, as it is stored under this name."""

    name: str


class BackUp(Action):
    pass


class Leave(Action):
    """Leaves the page. It is offered only where no move is unsaved, or after asking."""

    exit: Exit


class Confined(Action):
    """The post around an embed has refused to open it full size."""


class UpdateLater(Action):
    pass


class PlayDay(Action):
    """Begins a day's deal, or returns to an unfinished first try at it."""

    game: str
    day: str
