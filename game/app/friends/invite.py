"""The sheet with a table's link: to send, to copy, to scan, or as a file."""

from game.app.friends import waiting
from game.app.friends.kept import KeptTable
from game.app.friends.live import contacts
from game.app.friends.seats import OverFriends
from game.app.host import Host
from game.app.sharing.qr import qr_code
from game.app.shell import actions as do
from game.app.shell.sheets import Sending
from game.core.language import tr
from game.core.record import compact
from game.core.words import sentences
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button, icon

ONE_LINK = tr("One link serves the whole table. Whoever opens it takes a seat, or watches.")


class Invite(OverFriends, Sending):
    def enter(self) -> None:
        self.shell.downloads.fetch("qr")
        _hand_over(self.table)

    def text(self, what: str) -> str:
        return waiting.link(self.shell, self.table)

    def has_left(self, text: str) -> None:
        waiting.link_has_left(self.shell, self.table, text)

    def act(self, action: Action) -> None:
        self.subject = waiting.greeting(self.table)
        if isinstance(action, do.Export):
            export(self.host, self.table)
        else:
            super().act(action)

    def markup(self) -> Html:
        link, is_live = self.text("link"), self.table.shared.is_live and self.host.relays
        file = button(do.Export("whole"), icon("file"), tr("Export a file"), id="export")
        ways = h(
            "div.ways",
            h("p", sentences(ONE_LINK, contacts(self.shell) if is_live else None)),
            h("textarea", link, id="link", readonly=True, rows=2, aria_label=tr("Link")),
            h("div.row.wrap", file, self.buttons("link", tr("Copy the link"))),
            h("p.status", self.status(link)),
        )
        return self.dialog(tr("Invite"), h("div.sharing", ways, qr_code(self.shell, link)))


def export(host: Host, table: KeptTable) -> None:
    _hand_over(table)
    sent = table.sent
    name = f"{sent.record.game.id}-table-move-{len(sent.line)}.json"
    host.download(name, compact(sent.fields()))


def _hand_over(table: KeptTable) -> None:
    """So that a turn can be carried on at another device."""
    if table.is_due:
        table.settle()
