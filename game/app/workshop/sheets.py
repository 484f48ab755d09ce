"""The sheets about one edition."""

from game.app.keeping.editions import EDITION
from game.app.keeping.store import SetAside
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.app.shell.sheets import Confirming, Sending
from game.app.workshop.handling import GONE, Handling, Purpose, Shelved, UseEdition
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import pack
from game.registry import lists_of
from game.ui.actions import Action
from game.ui.markup import Html, group, h
from game.ui.widgets import button, icon, sentence, two_lines


class InWorkshop(Screen):
    @property
    def workshop(self) -> Handling:
        assert isinstance(self.behind, Handling)
        return self.behind

    @property
    def found(self) -> Shelved | SetAside | None:
        """The edition that its place names, which another tab may delete at any time."""
        return self.workshop.find(self.place.subject)

    def gone(self) -> Html:
        return self.dialog(tr("No longer here"), h("p", tr("It has been removed.")))


class EditionMenu(InWorkshop):
    def markup(self) -> Html:
        if not isinstance(found := self.found, Shelved):
            return self.gone()
        entry, key, game = found.entry, found.entry.key, found.entry.standard

        def tile(action: Action | Purpose, glyph: str, label: str, *, can: bool = True) -> Html:
            action = action if isinstance(action, Action) else UseEdition(action, key)
            id_ = f"menu-{glyph}"
            return button(action, icon(glyph), label, id=id_, aria_disabled=not can and "true")

        replace = tile(do.Open(at.IMPORT_EDITION(game.id)), "open", lists_of(game).title)
        tiles = (
            tile("try", "chart", tr("Try it out"), can=not found.flaw),
            tile("print", "print", tr("Print"), can=not found.flaw),
            tile(do.Open(at.SHARE_EDITION(key)), "share", tr("Share by link"), can=not found.flaw),
            tile("copy", "copy", tr("Make a copy")),
            tile("export", "file", tr("Export a file")),
            tile("list", "log", tr("Export for a spreadsheet")),
            None if self.workshop.place == at.WORKSHOP else replace,
            tile(do.Open(at.DELETE_EDITION(key)), "delete", tr("Delete")) if entry.is_own else None,
        )
        flaw = h("p.fault", sentence(found.flaw)) if found.flaw else None
        return self.dialog(h("bdi", entry.title), (flaw, h("div.tiles", tiles)))


class ShareEdition(InWorkshop, Sending):
    def text(self, what: str) -> str:
        if not isinstance(found := self.found, Shelved):
            raise Refusal(GONE)
        self.subject = found.entry.title
        return f"{self.shell.base}#{pack(self.workshop.record(found.entry))}"

    def markup(self) -> Html:
        if not isinstance(found := self.found, Shelved):
            return self.gone()
        link = self.text("link")
        body = (
            described(found),
            h("p", tr("Whoever opens this link plays the edition as it is now, and can keep it.")),
            h("textarea", link, id="link", readonly=True, rows=3, aria_label=tr("Link")),
            h("p.status", self.status(link)),
        )
        return self.dialog(
            tr("Share this edition"), body, self.buttons("link", tr("Copy the link"))
        )


class DeleteEdition(InWorkshop, Confirming):
    def markup(self) -> Html:
        if not (found := self.found):
            return self.gone()
        words = h("p", tr("It cannot be brought back. Games that were begun with it stay."))
        return self.ask(tr("Delete this edition?"), (described(found), words))

    def confirmed(self) -> None:
        if isinstance(found := self.found, Shelved) and self.workshop.is_usual(found.entry):
            self.workshop.make_usual(found.entry.standard)
        self.shell.store.remove([EDITION + self.place.subject])
        self.shell.go(at.WORKSHOP)


def described(found: Shelved | SetAside) -> Html:
    if isinstance(found, SetAside):
        words = two_lines(tr("An edition that cannot be opened, set aside"), sentence(found.why))
        return h("div.save", icon("lock"), words)
    entry = found.entry
    lines = (
        h("b", h("bdi", entry.title)),
        h("span", entry.note) if entry.note else None,
        h("small", found.summary),
        h("b.loss", tr("Not playable yet")) if found.flaw else None,
    )
    thumbnail = h("div.thumbnail", found.thumbnail, data_game=entry.standard.id, aria_hidden="true")
    return h("div.save", thumbnail, h("span.lines", (group(line, " ") for line in lines)))
