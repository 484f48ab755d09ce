"""Keeps the browser's history in step with where the person is.

Each entry notes its place, and the place of the entry behind it. So closing something can be a
step back, which Forward redoes, and all of that outlasts a reload.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from game.app.host import Address, History
from game.app.shell.opening import Choices
from game.app.shell.places import CLASSES, START, ScreenPlace, SheetPlace, Where

# The loader's note on the entry that it adds for a tap made before Python has arrived.
EARLY_TAP = "early"


class Entry(NamedTuple):
    where: Where
    behind: Where | None  # None where the entry behind is not known to be ours
    choices: Sequence[Choices]


class Trail:
    def __init__(self, history: History, *, may_grow: bool) -> None:
        """An embed's history is that of its post, and may not grow."""
        self._history, self._may_grow = history, may_grow
        self._followed: tuple[Where, Sequence[Choices], Address] | None = None
        self._is_closing = False  # a step back has been asked for, and has not arrived

    def entry(self) -> Entry | None:
        """None for an address that was typed, pasted or linked to."""
        try:
            where, behind, *choices = json.loads(self._history.note())
            return Entry(_read(*where), behind and _read(*behind), choices)
        except (ValueError, TypeError):
            return None

    def follow(self, where: Where, choices: Sequence[Choices], address: Address) -> None:
        if self._is_closing or (where, choices, address) == self._followed:
            return
        self._followed = where, choices, address
        here = self.entry()

        def note(behind: Where | None) -> str:
            places = (one and [*filter(None, one)] for one in (where, behind))
            return json.dumps([*places, *choices])

        if self._history.note() == EARLY_TAP:
            self._history.replace(address, note(Where(START)))
            if where == Where(START):
                self._is_closing = True
                self._history.back()
        elif here is None or not self._may_grow:
            self._history.replace(address, note(None))
        elif where == here.behind == here.where.beneath:
            self._is_closing = True
            self._history.back()
        elif where == here.where or here.where.sheet:  # a sheet gives way to what it led to
            self._history.replace(address, note(here.behind))
        else:
            self._history.push(address, note(here.where))

    def arrive(self) -> bool:
        """Another entry has become the present one. Tells whether the person chose it."""
        was_closing, self._is_closing, self._followed = self._is_closing, False, None
        return not was_closing

    def forget(self) -> None:
        """Makes the present entry one that the next place replaces."""
        if self.entry():
            self._history.replace(self._history.address(), "")


def _read(screen: str, sheet: str = "") -> Where:
    where = Where(ScreenPlace(screen), SheetPlace(sheet) or None)
    if any(place and place.name not in CLASSES for place in where):
        raise ValueError(f"Not a place: {where}")
    return where
