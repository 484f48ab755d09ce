"""What the daily ritual adds to a lone person's deal. A first turn does not wait for its code."""

from importlib import import_module
from typing import Protocol

from game.app.shell.screen import Shell
from game.app.table.sitting import SavedSitting
from game.ui.markup import Child


class Ritual(Protocol):
    def follow(self) -> str:
        """Keeps up with the game. Gives what there is to tell of it, once."""

    def goal(self) -> str:
        """Par and the friends' results, while the game is played."""

    def card(self) -> Child:
        """For the result."""


def ritual_of(shell: Shell, sitting: SavedSitting) -> Ritual | None:
    if not (sitting.match.deal and len(sitting.here) == 1):
        return None
    if shell.downloads.status("daily") == "loading":  # one that is lost waits for Share
        shell.downloads.fetch("daily")
    if shell.downloads.status("daily") != "loaded":
        return None
    ritual: Ritual = import_module("game.app.daily.ritual").Ritual(shell, sitting)
    return ritual
