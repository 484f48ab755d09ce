"""The sheet of settings."""

from collections.abc import Mapping

from game.app.keeping.settings import SETTINGS, Switch
from game.app.keeping.store import CAUSE
from game.app.shell.actions import Set
from game.app.shell.screen import Screen, Shell
from game.ui.markup import Html, h
from game.ui.widgets import labelled

SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
_ON_OFF = {"on": "On", "off": "Off"}
_SILENCE = Set("sound", "off")
_LABELS: Mapping[Switch, tuple[str, Mapping[str, str]]] = {
    "pace": ("Speed", SPEEDS),
    "volume": ("Sound", {"quiet": "Soft", "medium": "Mid", "loud": "Loud"}),
    "vibration": ("Vibration", _ON_OFF),
    "odds": ("Odds", _ON_OFF),
    "tips": ("Tips", _ON_OFF),
    "remarks": ("Rivals’ remarks", _ON_OFF),
    "keys": ("Letter keys", _ON_OFF),
    "theme": ("Theme", {"auto": "Auto", "light": "Light", "dark": "Dark"}),
}


class Switches(Screen):
    def markup(self) -> Html:
        shell = self.shell
        rows = (_row(shell, key) for key in _LABELS if key != "vibration" or self.host.can_vibrate)
        warning = h("p.fault", f"These last only for this visit: {CAUSE}.", role="status")
        return self.dialog("Settings", (rows, warning if SETTINGS in shell.store.unsaved else None))


def _row(shell: Shell, key: Switch) -> Html:
    name, labels = _LABELS[key]
    offers, chosen = {Set(key, v): labels[v] for v in labels}, Set(key, shell.settings[key])
    if key == "volume":  # one control for two switches: to choose a volume turns the sound on
        offers = {_SILENCE: "Off"} | offers
        chosen = _SILENCE if shell.settings["sound"] == "off" else chosen
    return labelled(name, offers, chosen)
