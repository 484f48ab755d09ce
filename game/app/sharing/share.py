"""The sheet that shares a game as a link, a QR code or a file, and leads to the other ways."""

import re
from functools import lru_cache

from game.app.sharing.picture import SAVE_PICTURE, Picturing
from game.app.shell import places as at
from game.app.shell.actions import Export, Open
from game.app.shell.address import share_link
from game.core.protocol import State
from game.ui.markup import Html, h
from game.ui.view import Frame
from game.ui.widgets import button, icon, segments

QR_MOST = 2400  # characters; a denser code cannot be read off a screen
QUIET_ZONE = 4
ASKS = "The link asks this position as a question. The file holds the game up to it."
COUNTS_HERE = "Your first try counts only on this device: elsewhere the game is for practice."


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
        extents = {"position": f"Up to move {frame.index}", "whole": "The whole game"}
        extent = Export("whole" if self.choices["extent"] == "whole" else "position")
        export = button(extent, icon("file"), "Export a file", id="export")
        counts_here = self.table.sitting.is_first_try and not frame.match.state.winners
        embed = button(Open(at.EMBED), icon("open"), "Embed")
        challenge = button(Open(at.CHALLENGE), icon("duel"), "Challenge")
        ways = h(
            "div.ways",
            None if frame.is_last else segments("What to share", *self.offer("extent", extents)),
            h("p", ASKS if self.asks else _holds(self.frame()), id="holds"),
            h("p", COUNTS_HERE) if counts_here else None,
            h("textarea", link, id="link", readonly=True, rows=2, aria_label="Link"),
            h("div.row.wrap", export, SAVE_PICTURE, self.buttons("link", "Copy the link")),
            h("p.status", self.status(link)),
            h("div.row", embed, challenge if frame.match.deal else None),
        )
        title = "Share this question" if self.asks else "Share this game"
        return self.dialog(title, h("div.sharing", ways, self._code(link)))

    def _code(self, link: str) -> Html:
        status = self.shell.downloads.status("qr")
        if len(link) > QR_MOST:
            return h("p.qr", "This game is too long for a QR code: send the link or the file.")
        if status == "lost":
            return h("p.qr", "The QR code could not be loaded, but the link works.")
        return _qr(link) if status == "loaded" else h("p.qr", "Drawing the QR code…")


def _holds(frame: Frame[State]) -> str:
    last, state = len(frame.match.moves), frame.match.state
    if not frame.is_last:
        return (
            f"The link and the file hold the game up to move {frame.index} of {last}, "
            f"in round {frame.state.round}. Whoever opens one plays on from there."
        )
    if state.winners:
        return f"The link and the file hold the whole game, to its end at move {last}."
    return (
        f"The link and the file hold the whole game so far, to move {last} in round {state.round}. "
        "Open one on another device to play on there."
    )


@lru_cache(maxsize=1)
def _qr(link: str) -> Html:
    from segno import encoder  # a download of its own

    # On their own the fragment's capitals and digits fit QR's denser alphanumeric mode.
    base, _, fragment = link.rpartition("#")
    matrix = encoder.encode([f"{base}#", fragment], error="L", micro=False, mask=2).matrix  # type: ignore[no-untyped-call]
    bars = "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    size = len(matrix) + 2 * QUIET_ZONE
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}"
    return h("svg.qr", h("path", d=bars), viewBox=box, role="img", aria_label="QR code of the link")
