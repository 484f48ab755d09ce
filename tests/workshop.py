"""Editions in the workshop, for tests."""

import json
from pathlib import Path

from game.app.workshop.lists import Import, text_of
from tests.stand_in import Storage, Tab

KEY = "greed-and-glory:edition:"
LISTS = Path(__file__).parent / "lists"  # model-written, in layouts that public games use
VALLEY = ["1.l.s.l.2", ".#w#g#w#.", "s.g.M.g.s", ".#w#g#w#.", "4.l.s.l.3"]
FOXES = {
    "name": "Foxes",
    "stacks": [{"princess-fox": 2, "plus": 1}, {"castle-fox": 3}, {"defeat-ogre": 3}],
}


def record(game, edition, **others):
    return json.dumps({"format": 2, "game": game, "edition": edition, **others})


def shelf(storage=None):
    return Tab(storage=storage).tap("go:workshop")


def editing(game, edition=None, **others):
    """A tab in the editor, on a stored edition with the id "mine"."""
    storage = Storage({KEY + "mine": record(game, edition or {"name": "Mine"}, **others)})
    return shelf(storage).tap("go:editing:mine")


def stored(tab):
    """Each stored edition, by its id."""
    ours = {name.removeprefix(KEY): text for name, text in tab.storage.items() if KEY in name}
    return {id_: json.loads(text)["edition"] for id_, text in ours.items()}


def mine(tab):
    return stored(tab)["mine"]


def imported(game, data):
    return Import(game, text_of(data if isinstance(data, bytes) else data.encode(), "list"))


def read(game, data):
    """What needs no question."""
    found = imported(game, data)
    assert not [*found.doubts()]
    return found.edition()
