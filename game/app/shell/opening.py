"""Changes what is on show. It stops whatever the last screen had running."""

from collections.abc import Mapping
from importlib import import_module

from game.app.host import PageState
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen, Shell
from game.core.errors import Refusal
from game.core.language import tr
from game.ui.markup import Html, h
from game.ui.widgets import button, heading

Choices = Mapping[str, str]

TITLE = tr("One moment")
LOST = tr("This part of the app could not be loaded: check your connection and try again.")


class Fetching(Screen):
    """Stands in for a screen or a sheet until its code has arrived."""

    def state(self) -> PageState:
        if isinstance(self.behind, Fetching):
            return self.behind.state()
        return "menu" if self.shell.downloads.status(_folder(self.place)) == "lost" else "busy"

    def markup(self) -> Html:
        is_lost, where = self.state() == "menu", self.shell.where
        words = h("p", LOST if is_lost else tr("Fetching this part of the app…"), role="status")
        retry = do.Open(where.sheet) if self.behind and where.sheet else do.Go(where.screen)
        progress = words, button(retry, tr("Try again"), kind="primary") if is_lost else None
        if self.behind:
            return self.dialog(TITLE, progress)
        return h(
            "div.failure", heading(TITLE), progress, button(do.Go(at.START), tr("Start screen"))
        )


def show(shell: Shell, where: at.Where, *choices: Choices) -> None:
    """With the screen's choices and the sheet's, if known. A place that is gone is refused."""
    screen, kept = shell.screen, iter(choices)
    of_screen, of_sheet = next(kept, {}), next(kept, {})
    if where.screen != screen.place:
        screen = _opened(shell, where.screen, None, of_screen)
    elif isinstance(screen, Fetching):
        screen = _opened(shell, where.screen, None, screen.choices)
    sheet = _opened(shell, where.sheet, screen, of_sheet) if where.sheet else None
    for left in (shell.sheet, shell.screen):
        if left and left is not screen:
            left.leave()
    shell.screen, shell.sheet, shell.notice = screen, sheet, ""
    for shown in filter(None, (screen, sheet)):
        shown.enter()


def show_arrived(shell: Shell) -> None:
    """What has been waiting for its code, if that is here now."""
    screen, sheet, notice = shell.screen, shell.sheet, shell.notice
    waiting = next((one for one in (screen, sheet) if isinstance(one, Fetching)), None)
    if waiting and shell.downloads.status(_folder(waiting.place)) == "loaded":
        try:
            show(shell, shell.where, *shell.choices)
            shell.notice = shell.notice or notice
        except Refusal as refusal:
            show(shell, at.Where(at.START if waiting is screen else shell.where.screen))
            shell.notice = str(refusal)


def _opened(shell: Shell, place: at.Place, behind: Screen | None, choices: Choices) -> Screen:
    shell.downloads.fetch(_folder(place))
    kind: type[Screen] = Fetching
    if shell.downloads.status(_folder(place)) == "loaded" and not isinstance(behind, Fetching):
        module, _, name = at.shown_by(place).rpartition(".")
        kind = getattr(import_module(f"game.app.{module}"), name)
    screen = kind(shell, place, behind)
    screen.choices |= choices
    screen.open()
    return screen


def _folder(place: at.Place) -> str:
    return at.shown_by(place).partition(".")[0]
