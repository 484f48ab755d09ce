"""The sheet that imports a game, and those that ask before something is lost."""

from typing import cast

from game.app.home.rows import described
from game.app.host import Exit
from game.app.keeping.saves import GAME, TABLE
from game.app.shell import actions as do
from game.app.shell.screen import Screen
from game.app.shell.sheets import Confirming, Pasting
from game.core.errors import Refusal
from game.core.language import tr, trn
from game.ui.markup import Html, h
from game.ui.widgets import button

UNSAVED = tr("These games have moves that this browser has not saved. Leaving loses them.")
GIVES_UP = tr("It is your first try at a day’s deal, and no other try at that deal will count.")
LEAVES_TABLE = tr(
    "Only this device forgets it, and nobody is told. The table’s next link brings it back."
)
EXITS = {
    "credits": tr("Leave anyway"),
    "update": tr("Update anyway"),
    "language": tr("Leave anyway"),
}


class Import(Pasting):
    def markup(self) -> Html:
        ask = tr("Paste a link to a game, or the whole message that it came in.")
        body = (
            self.box(ask, rows=4),
            h("p", tr("A file may hold a game, an edition, a link or a backup.")),
        )
        return self.dialog(tr("Import a game"), body, self.buttons(tr("Open the link")))


class ConfirmDelete(Confirming):
    def open(self) -> None:
        if self.shell.saves.text(self.place.subject) is None:
            raise Refusal(tr("That game has been deleted already."))

    def markup(self) -> Html:
        save = h("div.save", described(self.shell.saves.summary(self.place.subject)))
        cost = h("p", GIVES_UP) if self.place.subject in self.shell.tries.waiting_ids() else None
        if self.place.subject.startswith(TABLE):
            return self.ask(tr("Delete this table?"), (save, h("p", LEAVES_TABLE)))
        return self.ask(
            tr("Delete this game?"), (save, h("p", tr("It cannot be brought back.")), cost)
        )

    def confirmed(self) -> None:
        self.shell.saves.delete([self.place.subject])
        self.shell.act(do.Close())


class ConfirmClear(Confirming):
    def open(self) -> None:
        if not self.shell.saves.finished():
            raise Refusal(tr("There are no finished games to clear."))

    def markup(self) -> Html:
        count = len(self.shell.saves.finished())
        title = trn("Delete {count} finished game?", "Delete {count} finished games?", count)
        body = h("p", tr("They cannot be brought back. Games in progress stay."))
        return self.ask(title, body, no=tr("Keep them"))

    def confirmed(self) -> None:
        self.shell.saves.delete(self.shell.saves.finished())
        self.shell.act(do.Close())


class ConfirmLeave(Screen):
    def open(self) -> None:
        if not self.shell.at_risk:
            raise Refusal(tr("No unsaved moves are left."))

    def markup(self) -> Html:
        shell, leave = self.shell, do.Leave(cast(Exit, self.place.subject))
        stay = button(do.Close(), tr("Stay"), id="stay", kind="primary")
        if not shell.at_risk:
            go = button(leave, tr("Go on"), id="leave")
            return self.dialog(
                tr("Every move is saved now"), h("p", tr("Nothing will be lost.")), (stay, go)
            )
        games = [name.removeprefix(GAME) for name in shell.at_risk if name.startswith(GAME)]
        rest = [name for name in shell.at_risk if not name.startswith(GAME)]
        work = shell.store.described(rest) if rest else ""
        body = (
            h("p", UNSAVED) if games else None,
            [h("div.save", described(shell.saves.summary(id_))) for id_ in games],
            h("p", tr("Leaving loses your changes to {things}.", things=work)) if work else None,
            button(do.BackUp(), tr("Back up to a file first")),
        )
        title = tr("Lose unsaved moves?") if games else tr("Lose unsaved work?")
        return self.dialog(title, body, (stay, button(leave, EXITS[leave.exit], id="leave")))
