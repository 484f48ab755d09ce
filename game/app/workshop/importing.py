"""Importing a list: the person's own table, what we take it for, and the edition that results."""

from collections.abc import Mapping
from contextlib import suppress

from game.app.keeping.editions import Entry, edition_record
from game.app.presets import box_of
from game.app.shell import places as at
from game.app.shell.actions import Receive
from game.app.shell.incoming import read_incoming
from game.app.shell.sheets import OpenPasted, Paste, Pasting
from game.app.workshop.grid import Mend, SetRole, doubts, grid
from game.app.workshop.lists import Import, is_list, text_of
from game.app.workshop.sheets import InWorkshop
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import unpack
from game.core.reading import decoded, read_edition
from game.core.words import whole_letters
from game.registry import editor_of, lists_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import sentence
from game.ui.workshop.editor import Editor

ASK = tr("Paste cells from a spreadsheet, plain text, or the link to an edition.")


class Importing(InWorkshop, Pasting):
    def open(self) -> None:
        self._game = self.shell.games[self.place.subject]
        self._lists = lists_of(self._game)
        self.if_empty = tr("The {noun} is empty.", noun=self._lists.noun)
        # The list on show, if any. It outlasts a stray tap that closes the sheet.
        self._kept: list[Import] = self.shell.recall(self.place, list)
        self._pasted = self._kept[0].text if self._kept else ""

    def act(self, action: Action) -> None:
        match action, self._kept:
            case Paste(), _:
                super().act(action)
                earlier, self._kept[:] = self._kept[:], []
                if self._pasted.strip() and is_list(data := self._pasted.encode()):
                    self._read(data)
                    for one in earlier:
                        self._kept[0].follow(one)
            case Receive(data), _ if is_list(data):
                self._read(data)
                self._pasted, self.shell.notice = self._kept[0].text, ""
            case Receive(data), _:
                self._take_record(data)
            case SetRole(column, role), [found]:
                found.set_role(column, role)
            case Mend(row, column, text), [found]:
                found.mend(found.table.rows[row][column], whole_letters(text))
            case OpenPasted(), [found]:
                record = edition_record(
                    found.game.id, edition=found.edition(), options=found.options()
                )
                self.workshop.take(Entry("", record, is_own=True))
                self._kept.clear()
            case _:
                super().act(action)

    def _read(self, data: bytes) -> None:
        """As a list of the game that was asked for, unless it is a playable edition of another."""
        text = text_of(data, self._lists.noun)
        self._kept[:] = [Import(self._game, text)]
        for game in () if self._kept[0].reading.fields else self.shell.games.values():
            with suppress(Refusal):
                read_edition(game, (other := Import(game, text)).edition())
                self._kept[:] = [other]

    def _take_record(self, data: bytes) -> None:
        """Or a link. Neither needs interpreting."""
        kind, address, _ = read_incoming(data, self.shell.games)
        if kind == "backup":
            super().act(Receive(data))
        else:
            record = decoded(unpack(address.fragment) if address else data, "replace")
            self.workshop.take(Entry("", record, is_own=True))

    def markup(self) -> Html:
        title = self._lists.title
        if not self._kept:
            box = self.box(h("span", ASK), rows=6, placeholder=self._lists.example)
            return self.dialog(
                title, (box, h("p", sentence(self._lists.help))), self.buttons(tr("Import"))
            )
        found = self._kept[0]
        notes = h("ul.aid", (h("li", sentence(note)) for note in found.notes()))
        body = (
            self.box(h("span.sr-only", ASK), rows=2, wrap="off"),
            doubts(found),
            h("div.side-by-side", h("div", grid(found), notes), self._result(found)),
        )
        foot = self.buttons(tr("Import as shown") if found.doubts() else tr("Import"))
        return self.dialog(title, body, foot, found.game.id)

    def art(self) -> Mapping[str, Html]:
        with suppress(Refusal):
            return {found.game.id: _loaded(found).art() for found in self._kept}
        return {}

    def _result(self, found: Import) -> Html:
        try:
            editor = _loaded(found)
        except Refusal as refusal:
            return h(
                "div.result",
                h("p.fault", sentence(str(refusal))),
                h("p.aid", sentence(found.lists.help)),
            )
        name, fields = found.reading.name, box_of(found.game).options
        options = [fields[key].setting(value) for key, value in found.options().items()]
        if self.workshop.place != at.WORKSHOP:
            name, options = "", [editor.wording.replaced]
        return h(
            "div.result",
            h("h3", h("bdi", name), " ", h("small", editor.summary())),
            (h("p.fault", sentence(str(flaw))) for flaw in editor.flaws()[:1]),
            editor.preview(),
            h("p.aid", " · ".join(options)) if options else None,
        )


def _loaded(found: Import) -> Editor:
    editor = editor_of(found.game)
    editor.load(found.edition())
    return editor
