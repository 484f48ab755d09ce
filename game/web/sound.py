"""Short sounds, synthesised so that there is nothing to download."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

VOLUME = 0.09
# A waveform, each note's pitch in hertz, the seconds between notes, and how long each rings.
SOUNDS = {
    "dice": ("triangle", (310, 220, 360, 190, 260), 0.07, 0.05),
    "card": ("triangle", (520, 390), 0.03, 0.05),
    "steps": ("sine", (150, 125, 150), 0.13, 0.08),
    "gain": ("sine", (659, 988), 0.09, 0.3),
    "loss": ("triangle", (294, 233, 175), 0.13, 0.28),
    "magic": ("sine", (523, 659, 831, 1047), 0.06, 0.3),
    "clash": ("sawtooth", (1245, 1865), 0.02, 0.12),
    "fanfare": ("triangle", (392, 523, 659, 784, 1047), 0.13, 0.55),
}
ALIKE = {"potion": "magic", "hit": "clash", "drop": "card", "fall": "loss", "pair": "gain"}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None

    def wake(self) -> None:
        """Browsers allow sound only once it has been started from a tap or a key."""
        with suppress(JsException, AttributeError):
            self._audio = self._audio or window.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def play(self, name: str) -> None:
        audio = self._audio
        if audio is None or audio.state != "running":
            return
        waveform, pitches, gap, ring = SOUNDS[ALIKE.get(name, name)]
        for index, pitch in enumerate(pitches):
            start = audio.currentTime + index * gap
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = waveform, pitch
            volume.gain.setValueAtTime(VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + ring)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + ring)
