"""What is heard and felt, as far as the settings allow."""

from collections.abc import Mapping

from game.app.shell.screen import Shell
from game.ui.view import Sound

GAINS = {"quiet": 0.25, "medium": 0.5, "loud": 1.0}  # 6 dB apart
# In milliseconds: on, off, on.
VIBRATIONS: Mapping[Sound, tuple[int, ...]] = {
    "hit": (40,),
    "fall": (90, 130, 160),
    "fanfare": (40, 70, 40, 70, 160),
}


def play(shell: Shell, sound: Sound, *, is_personal: bool = False) -> None:
    """Only what happens to a person at this device is felt."""
    settings = shell.settings
    if sound and settings["sound"] == "on":
        shell.host.sound(sound, GAINS[settings["volume"]])
    is_felt = is_personal and shell.host.can_vibrate and settings["vibration"] == "on"
    if is_felt and sound in VIBRATIONS:
        shell.host.vibrate(VIBRATIONS[sound])
