"""The sheet that shares a game as a link, a QR code or a file, and leads to the other ways."""

from game.app.sharing.picture import SAVE_PICTURE, Picturing
from game.app.sharing.qr import qr_code
from game.app.shell import places as at
from game.app.shell.actions import Export, Open
from game.app.shell.address import share_link
from game.core.language import tr, trc
from game.core.protocol import State
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, icon, segments

ASKS = tr("The link asks this position as a question. The file holds the game up to it.")
COUNTS_HERE = tr("Your first try counts only on this device: elsewhere the game is for practice.")


class Share(Picturing):
    usual = {"extent": "position"}  # of a game that is being replayed

    def enter(self) -> None:
        self.shell.downloads.fetch("qr")

    def frame(self) -> Frame[State]:
        return self.table.sitting.frame() if self.choices["extent"] == "whole" else super().frame()

    def text(self, what: str) -> str:
        return (
            self.question_link() if self.asks else share_link(self.shell.base, self.frame().record)
        )

    def markup(self) -> Html:
        frame, link = self.table.frame(), self.text("link")
        extents = {
            "position": tr("Up to move {number}", number=frame.index),
            "whole": tr("The whole game"),
        }
        extent = Export("whole" if self.choices["extent"] == "whole" else "position")
        export = button(extent, icon("file"), tr("Export a file"), id="export")
        counts_here = self.table.sitting.is_first_try and not frame.match.state.winners
        embed = button(Open(at.EMBED), icon("open"), tr("Embed"))
        challenge = button(
            Open(at.CHALLENGE), icon("duel"), trc("a friend, to the same deal", "Challenge")
        )
        ways = h(
            "div.ways",
            None
            if frame.is_last
            else segments(tr("What to share"), *self.offer("extent", extents)),
            h("p", ASKS if self.asks else _holds(self.frame()), id="holds"),
            h("p", COUNTS_HERE) if counts_here else None,
            h("textarea", link, id="link", readonly=True, rows=2, aria_label=tr("Link")),
            h("div.row.wrap", export, SAVE_PICTURE, self.buttons("link", tr("Copy the link"))),
            h("p.status", self.status(link)),
            h("div.row", embed, challenge if frame.match.deal else None),
        )
        title = tr("Share this question") if self.asks else tr("Share this game")
        return self.dialog(title, h("div.sharing", ways, qr_code(self.shell, link)))


def _holds(frame: Frame[State]) -> str:
    last, state = len(frame.match.moves), frame.match.state
    if not frame.is_last:
        return tr(
            "The link and the file hold the game up to move {number} of {last}, "
            "in round {round}. Whoever opens one plays on from there.",
            number=frame.index,
            last=last,
            round=frame.state.round,
        )
    if state.winners:
        return tr(
            "The link and the file hold the whole game, to its end at move {last}.", last=last
        )
    return tr(
        "The link and the file hold the whole game so far, to move {last} in round {round}. "
        "Open one on another device to play on there.",
        last=last,
        round=state.round,
    )
