"""The one file of sounds, which mixer.mjs makes."""

import base64
import json
from typing import NamedTuple

from game.site.tools import HERE, cached, node

SCRIPTS = ("mixer.mjs", "recipes.mjs", "instruments.mjs")


class Sounds(NamedTuple):
    mp3: bytes
    takes: dict[str, list[list[float]]]  # of each sound: where it starts, and its length


def mix_sounds() -> Sounds:
    inputs = [(HERE / name).read_bytes() for name in SCRIPTS]
    mixed = json.loads(cached("sounds.json", inputs, lambda: node("mixer.mjs")).read_bytes())
    return Sounds(base64.b64decode(mixed["mp3"]), mixed["takes"])
