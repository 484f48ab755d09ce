"""The sheet of settings."""

from collections.abc import Mapping

from game.app.keeping.settings import SETTINGS, Switch
from game.app.keeping.store import CAUSE
from game.app.shell.actions import Set
from game.app.shell.screen import Screen, Shell
from game.core.language import tr, trc
from game.ui.markup import Html, h
from game.ui.widgets import labelled

SPEEDS = {
    "slow": trc("speed", "Slow"),
    "normal": trc("speed", "Normal"),
    "fast": trc("speed", "Fast"),
}
_ON_OFF = {"on": trc("a setting", "On"), "off": trc("a setting", "Off")}
_SILENCE = Set("sound", "off")
_LABELS: Mapping[Switch, tuple[str, Mapping[str, str]]] = {
    "pace": (tr("Speed"), SPEEDS),
    "volume": (
        tr("Sound"),
        {
            "quiet": trc("volume", "Soft"),
            "medium": trc("volume", "Mid"),
            "loud": trc("volume", "Loud"),
        },
    ),
    "vibration": (tr("Vibration"), _ON_OFF),
    "odds": (tr("Odds"), _ON_OFF),
    "tips": (tr("Tips"), _ON_OFF),
    "remarks": (tr("Rivals’ remarks"), _ON_OFF),
    "keys": (tr("Letter keys"), _ON_OFF),
    "theme": (
        tr("Theme"),
        {
            "auto": trc("theme", "Auto"),
            "light": trc("theme", "Light"),
            "dark": trc("theme", "Dark"),
        },
    ),
}


class Switches(Screen):
    def markup(self) -> Html:
        shell = self.shell
        rows = (_row(shell, key) for key in _LABELS if key != "vibration" or self.host.can_vibrate)
        text = tr("These last only for this visit: {reason}.", reason=CAUSE)
        warning = h("p.fault", text, role="status")
        return self.dialog(
            tr("Settings"), (rows, warning if SETTINGS in shell.store.unsaved else None)
        )


def _row(shell: Shell, key: Switch) -> Html:
    name, labels = _LABELS[key]
    offers, chosen = {Set(key, v): labels[v] for v in labels}, Set(key, shell.settings[key])
    if key == "volume":  # one control for two switches: to choose a volume turns the sound on
        offers = {_SILENCE: _ON_OFF["off"]} | offers
        chosen = _SILENCE if shell.settings["sound"] == "off" else chosen
    return labelled(name, offers, chosen)
