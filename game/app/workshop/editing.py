"""One edition in its game's editor: saved as it changes, with undo and redo."""

from collections.abc import Mapping
from typing import Literal

from game.app.keeping.editions import EDITION, Entry
from game.app.keeping.store import SetAside
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.workshop.handling import GONE, Handling, Shelved, UseEdition, shelved
from game.app.workshop.sheets import InWorkshop
from game.core.errors import Refusal
from game.core.language import tr, trc, trn
from game.core.record import MAX_NAME, UNNAMED
from game.core.words import whole_letters
from game.registry import editor_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, sentence, text_field, tool
from game.ui.workshop.editor import Edit, Outcome
from game.ui.workshop.lists import Fields

MOST_UNDONE = 500
READY = tr("Ready to play")
FORKED = tr("This edition was also changed in another tab, so this one goes on as a copy.")


class RenameEdition(Action):
    name: str


class Retrace(Action):
    direction: Literal["undo", "redo"]


class Editing(Handling):
    def open(self) -> None:
        found = super().find(self.place.subject)
        if isinstance(found, SetAside):
            raise Refusal(found.why)
        if not (found and found.entry.is_own):
            raise Refusal(GONE)
        self._item = self.shell.store.open(EDITION + self.place.subject)
        self._text, self.game = self._item.text, found.entry.standard  # as the editor has it
        self.editor = editor_of(self.game)
        self._load({**found.entry.fields, "name": found.entry.name})
        self._is_usual = self.is_usual(found.entry)
        # What "undo" and "redo" lead to.
        self._states: dict[str, list[Fields]] = self.shell.recall(
            self.place, lambda: {"undo": [], "redo": []}
        )

    def sync(self) -> None:
        """Undo brings back what another tab has replaced."""
        self.shell.store.sync(self._item)
        found = shelved(self.shell.editions.read(self._item))
        if self._item.text != self._text:
            if isinstance(found, Shelved) and found.entry.standard.id == self.game.id:
                self._remember(self._state())
                self._load({**found.entry.fields, "name": found.entry.name})
                self._text = self._item.text
            else:  # what cannot be followed is never written over
                self._item = self.shell.store.add(EDITION, self._text)
        if (place := at.EDITING(self._item.name.removeprefix(EDITION))) != self.place:
            self.place, self.shell.notice = place, FORKED

    def act(self, action: Action) -> None:
        before = self._state()
        match action:
            case Edit():
                self._note(before, self.editor.change(action))
            case RenameEdition(name):
                self._name = " ".join(whole_letters(name).split())[:MAX_NAME]
                self._note(before, Outcome(typing="name"))
            case Retrace(direction) if self._states[direction]:
                self._states["redo" if direction == "undo" else "undo"].append(before)
                self._load(self._states[direction].pop())
                self._save(tr("Undone.") if direction == "undo" else tr("Redone."))
            case _:
                super().act(action)

    def take(self, entry: Entry) -> None:
        if (game := entry.standard).id != self.game.id:
            raise Refusal(
                tr(
                    "That is an edition of {other}, not of {game}.",
                    other=game.title,
                    game=self.game.title,
                )
            )
        before = self._state()
        self._load({**entry.fields, "name": self._name})
        self._note(before, Outcome(tr("Imported."), closes=bool(self.shell.sheet)))

    def find(self, key: str) -> Shelved | SetAside | None:
        """Its own, even if another tab has deleted it."""
        return shelved(self.shell.editions.read(self._item))

    def _state(self) -> Fields:
        return {"name": self._name, **self.editor.fields()}

    def _load(self, state: Fields) -> None:
        self.editor.load(state)
        self._name, self._typing = str(state["name"]), ""

    def _remember(self, state: Fields) -> None:
        self._states.update(undo=[*self._states["undo"][-MOST_UNDONE:], state], redo=[])

    def _note(self, before: Fields, outcome: Outcome) -> None:
        if self._state() != before:
            if not outcome.typing or outcome.typing != self._typing:
                self._remember(before)
            self._typing = outcome.typing
            self._save(outcome.said)
        elif outcome.said:
            self.host.announce(outcome.said)
        if outcome.opens:
            self.shell.go(at.EDITOR_DETAIL(outcome.opens))
        elif outcome.closes:
            self.shell.act(do.Close())

    def _save(self, said: str) -> None:
        self.shell.editions.change(self._item, self._state())
        self._text = self._item.text
        if said:
            self.host.announce(said)
        entry = self.shell.editions.read(self._item)
        if self._is_usual and isinstance(entry, Entry) and entry.game:
            self.make_usual(entry.game)

    def art(self) -> Mapping[str, Html]:
        return {self.game.id: self.editor.art()}

    def markup(self) -> Html:
        name = text_field(
            RenameEdition(self._name),
            "edition-name",
            MAX_NAME,
            dir="auto",
            placeholder=UNNAMED,
            aria_label=self.editor.wording.name,
        )
        header = h(
            "header",
            tool(do.Close(), "previous", tr("Workshop"), id="to-shelf"),
            heading(self.editor.wording.heading, kind="sr-only"),
            name,
            self._retrace(Retrace("undo"), tr("Undo"), "U"),
            self._retrace(Retrace("redo"), tr("Redo"), "Y"),
            tool(
                do.Open(at.EDITION_MENU(self.place.subject)), "menu", tr("Menu"), id="edition-menu"
            ),
        )
        work = h("div.scroll", self.editor.markup(), data_game=self.game.id)
        return h("div.bench", header, work, self._readiness(), id="bench")

    def _retrace(self, action: Retrace, label: str, key: str) -> Html:
        way = action.direction
        cannot = not self._states[way] and "true"
        return tool(action, way, label, key, aria_disabled=cannot, data_repeats=True)

    def _readiness(self) -> Html:
        if flaws := self.editor.flaws():
            others = trn("({count} more to mend)", "({count} more to mend)", len(flaws) - 1)
            more = h("small", " ", others) if flaws[1:] else None
            words = h("p.fault", sentence(str(flaws[0])), more, role="status")
            return h("div.readiness", words, data_flawed=True)
        key = self.place.subject
        return h(
            "div.readiness",
            h("p", h("b", READY), " ", h("small", self.editor.summary()), role="status"),
            button(UseEdition("try", key), tr("Try it out"), id="try"),
            button(UseEdition("play", key), trc("start a game", "Play"), id="play", kind="primary"),
        )


class Detail(InWorkshop):
    def markup(self) -> Html:
        assert isinstance(self.behind, Editing)
        if not (detail := self.behind.editor.detail(self.place.subject)):
            return self.gone()
        done = button(do.Close(), tr("Done"), id="done", kind="primary")
        return self.dialog(*detail, done, self.behind.game.id)
