"""What can be done with an edition, on the shelf and in its editor alike."""

import re
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from game.app.keeping.editions import Entry, edition_record, entry_for
from game.app.keeping.store import SetAside
from game.app.shell import places as at
from game.app.shell.address import fragment_of
from game.app.shell.screen import Screen
from game.app.workshop.lists import write_list
from game.core.errors import Refusal
from game.core.language import tr
from game.core.protocol import Game, State
from game.core.record import Record, written_options
from game.registry import editor_of
from game.ui.actions import Action
from game.ui.markup import Html

GONE = tr("That edition is no longer here.")

Purpose = Literal["play", "try", "print", "copy", "export", "list"]


class UseEdition(Action):
    purpose: Purpose
    key: str


class Shelved(NamedTuple):
    """An edition, as the shelf shows it."""

    entry: Entry
    thumbnail: Html
    summary: str
    flaw: str  # the first, if it cannot be played


_LOOKS: WeakKeyDictionary[Entry, tuple[Html, str, str]] = WeakKeyDictionary()


def shelved(entry: Entry | SetAside) -> Shelved | SetAside:
    if isinstance(entry, SetAside):
        return entry
    if entry not in _LOOKS:
        editor = editor_of(entry.standard)
        try:
            editor.load(entry.fields)
        except Refusal as refusal:
            return SetAside(entry.key, str(refusal))
        _LOOKS[entry] = editor.thumbnail(), editor.summary(), str(next(iter(editor.flaws()), ""))
    return Shelved(entry, *_LOOKS[entry])


class Handling(Screen):
    title = tr("Workshop")

    def find(self, key: str) -> Shelved | SetAside | None:
        found = self.shell.editions.find(key)
        return shelved(found) if found else None

    def take(self, entry: Entry) -> None:
        """An edition that has been imported."""
        self._add(entry)

    def is_usual(self, entry: Entry) -> bool:
        """Whether Play on the start screen plays it, or an earlier state of it."""
        usual = self.shell.settings.setup(entry.standard.id).game
        if not usual.edition.fields():
            return False
        if same := entry_for(usual, self.shell.editions.entries(usual.id)):
            return same.key == entry.key
        return bool(entry.name) and usual.edition.name == entry.name

    def make_usual(self, game: Game[State]) -> None:
        usual = self.shell.settings.setup(game.id)
        self.shell.settings.remember(self.shell.editions.switched(usual, game))

    def record(self, entry: Entry) -> str:
        options = written_options(entry.standard, self.shell.editions.options_of(entry))
        return edition_record(entry.standard.id, edition=_edition(entry), options=options)

    def act(self, action: Action) -> None:
        if isinstance(action, UseEdition):
            self._use(action.purpose, self.find(action.key))
        else:
            super().act(action)

    def _add(self, entry: Entry) -> None:
        edition = {"name": editor_of(entry.standard).wording.first_name} | _edition(entry)
        if entry.name and not entry.is_own:  # one of ours, which they know by its translated name
            edition["name"] = f"{entry.title} 2"
        editions = self.shell.editions
        self.shell.go(at.EDITING(editions.add(entry.standard, edition, editions.options_of(entry))))

    def _use(self, purpose: Purpose, found: Shelved | SetAside | None) -> None:
        if not isinstance(found, Shelved):
            raise Refusal(GONE)
        entry = found.entry
        name = entry.name or ("unnamed edition" if entry.is_own else "standard")
        file_name = "-".join([entry.standard.id, *re.findall(r"\w+", name.lower())])
        match purpose:
            case "play":
                self.shell.begin(self._setup(found))
            case "try":
                self.shell.go(at.TRYING(fragment_of(self._setup(found))))
            case "print":
                self.shell.go(at.PRINTING(fragment_of(self._setup(found))))
            case "copy":
                self._add(entry)
            case "export":
                self.host.download(f"{file_name}.json", self.record(entry))
            case "list":
                options = self.shell.editions.options_of(entry)
                data = write_list(entry.standard, entry.name, entry.fields, options)
                self.host.download(f"{file_name}.csv", data)

    def _setup(self, found: Shelved) -> Record[State]:
        entry = found.entry
        if not entry.game:
            raise Refusal(found.flaw)
        usual = self.shell.settings.setup(entry.standard.id)
        return usual._replace(game=entry.game, options=self.shell.editions.options_of(entry))


def _edition(entry: Entry) -> dict[str, object]:
    """As its editor writes it."""
    editor = editor_of(entry.standard)
    editor.load(entry.fields)
    return ({"name": entry.name} if entry.name else {}) | editor.fields()
