"""Download PDF: its button, its progress, and the file once that is made."""

from collections.abc import Callable, Iterable
from unicodedata import category

from game.app.host import Booklet
from game.app.shell.screen import Shell
from game.app.workshop.printing.pages import PAPERS, name_of
from game.core.language import spoken, tr
from game.core.protocol import Game, State
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button

SAVED = tr("The PDF is ready. If it is not among your downloads, tap Download PDF again.")
READY = tr("The PDF is ready: tap Download PDF again to save it.")
EMBEDDED = tr("If no PDF appears, this post forbids downloads: open the game in a tab of its own.")
FAILED = tr("The PDF could not be made: check your connection, or try another browser.")


class DownloadPdf(Action):
    pass


class Download:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._host = shell, shell.host
        self._stop: Callable[[], object] | None = None  # while it is being made
        self._save: Callable[[], object] | None = None  # once it is made
        self._drawn = self._pages = 0
        self._outcome = ""

    def ask(self, game: Game[State], paper: str, pages: Iterable[Html]) -> None:
        if self._save:
            self._hand_over(self._save)
        elif not self._stop:
            name, title = _file_name(game, paper), name_of(game)
            booklet = Booklet(name, title, PAPERS[paper], list(pages), self._reached, self._made)
            self._drawn, self._pages, self._outcome = 0, len(booklet.pages), ""
            self._stop = self._host.make_pdf(booklet)
            self._host.announce(tr("Making the PDF."))

    def discard(self) -> None:
        if self._stop:
            self._stop()
        self._stop = self._save = None
        self._outcome = ""

    def markup(self) -> Html:
        if self._stop:
            label = tr(
                "Drawing page {number} of {total}…", number=self._drawn + 1, total=self._pages
            )
            below = h(
                "progress", value=self._drawn, max=self._pages, aria_label=tr("Making the PDF")
            )
        else:
            label, below = tr("Download PDF"), h("p", self._outcome)
        return h("div.print-download", button(DownloadPdf(), label, kind="primary"), below)

    def _reached(self, drawn: int) -> None:
        self._drawn = drawn
        self._shell.changed()

    def _made(self, save: Callable[[], object] | None) -> None:
        self._stop, self._save = None, save
        if not save:
            self._tell(FAILED)
        elif self._host.is_installed:  # its share sheet opens only within a tap
            self._tell(READY)
        else:
            self._hand_over(save)
        self._shell.changed()

    def _hand_over(self, save: Callable[[], object]) -> None:
        save()
        self._tell(EMBEDDED if self._host.embedded else SAVED)

    def _tell(self, outcome: str) -> None:
        self._outcome = outcome
        self._host.announce(outcome)


def _file_name(game: Game[State], paper: str) -> str:
    """Never translated. It has the letters, marks and numbers of an edition's, in any script."""
    title = f"{game.title if spoken().code == 'en' else game.id} {game.edition.name} {paper}"
    kept = "".join(one if category(one)[0] in "LMN" else " " for one in title.lower())
    return f"{'-'.join(kept.split())}.pdf"
