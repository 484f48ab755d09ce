"""Reads a hint back from its sentence and its picture, so that what is checked is what is shown."""

import re
from functools import cache
from types import SimpleNamespace
from xml.etree import ElementTree

NAMES = ["Ada", "Bram", "Cleo", "Dov", "Eli", "Fay"]


def read(sentence, picture, sayings):
    """The saying that fits most closely, with its blanks, and the picture's `cells` and `edges`."""
    sentence = sentence[0].lower() + sentence[1:]
    fits = {
        saying: fit
        for saying in sayings
        for english in reversed(_english(saying))
        if (fit := _pattern(english).fullmatch(sentence))
    }
    saying = min(fits, key=lambda one: len("".join(fits[one].groups())))
    return SimpleNamespace(saying=saying, **fits[saying].groupdict(), **_grid(picture))


def _english(saying):
    texts = [saying] if isinstance(saying, str) else saying.value
    return [text.replace("{who}’s", "{whose}") for text in texts]  # which may be "your"


@cache
def _pattern(saying):
    escaped = re.escape(saying[0].lower() + saying[1:])
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>[^:]+?)", escaped))


def _grid(picture):
    """Each is by its column and row. A cell has its text, and whether it is marked."""
    if not picture:
        return {"cells": {}, "edges": {}, "alternative": ""}
    svg = ElementTree.fromstring(picture)
    texts = svg.findall(".//text")
    xs, ys = (sorted({float(text.get(axis)) for text in texts}) for axis in "xy")

    def at(text):
        return xs.index(float(text.get("x"))), ys.index(float(text.get("y")))

    cells = {
        at(cell.find("text")): (cell.findtext("text"), cell.get("class") == "marked")
        for cell in svg.findall("g/g")
    }
    edges = {at(text): int(text.text) for text in svg.findall("g/text")}
    return {"cells": cells, "edges": edges, "alternative": svg.get("aria-label")}


def faces(dice_move):
    return [int(face) for face in dice_move.removeprefix("dice:").split(",")]


def shows_rolls(said, wanted, every):
    """Whether the count, the cells and their alternative are all of these moves of the dice."""
    cells = sorted((str(sum(faces(dice))), dice in wanted) for dice in every)
    is_told = f" {len(wanted)} of the {len(every)} " in said.alternative
    return int(said.count) == len(wanted) > 0 and sorted(said.cells.values()) == cells and is_told
