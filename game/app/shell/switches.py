"""The settings, as a sheet of their own and within a game's menu."""

from collections.abc import Mapping

from game.app.keeping.settings import SETTINGS, Switch
from game.app.keeping.store import CAUSE
from game.app.shell.actions import Set
from game.app.shell.screen import Screen, Shell
from game.ui.markup import Html, group, h
from game.ui.widgets import labelled

SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
_ON_OFF = {"on": "On", "off": "Off"}
_LABELS: Mapping[Switch, tuple[str, Mapping[str, str]]] = {
    "pace": ("Speed", SPEEDS),
    "sound": ("Sound", _ON_OFF),
    "odds": ("Odds", _ON_OFF),
    "tips": ("Tips", _ON_OFF),
    "keys": ("Letter keys", _ON_OFF),
    "theme": ("Theme", {"auto": "Auto", "light": "Light", "dark": "Dark"}),
}


class Switches(Screen):
    def markup(self) -> Html:
        return self.dialog("Settings", switches(self.shell))


def switches(shell: Shell) -> Html:
    rows = (
        labelled(name, {Set(key, v): labels[v] for v in labels}, Set(key, shell.settings[key]))
        for key, (name, labels) in _LABELS.items()
    )
    warning = h("p.fault", f"These last only for this visit: {CAUSE}.", role="status")
    return group(rows, warning if SETTINGS in shell.store.unsaved else None)
