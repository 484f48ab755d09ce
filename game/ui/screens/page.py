"""The whole page: a screen, the notices above it, and perhaps a sheet in front."""

from typing import TYPE_CHECKING

from game.ui.host import Page
from game.ui.markup import Child, Html, h
from game.ui.screens.menu import menu
from game.ui.screens.play import playing
from game.ui.table import PACES
from game.ui.widgets import button, tool

if TYPE_CHECKING:
    from game.ui.app import App

TITLE = "Greed & Glory"


def page(app: "App") -> Page:
    table, title = app.table, TITLE
    if not table:
        screen, state = menu(app), "menu"
    else:
        title, state = f"{table.match.game.title} · {TITLE}", table.page_state
        if app.study:
            from game.ui.screens.study import studying

            screen, state = studying(app, app.study), "over" if state == "over" else "menu"
        else:
            screen = playing(app, table)
    front = None
    if app.sheet:
        from game.ui.screens.sheets import sheet

        # No move can be tapped behind a sheet, so it is nobody's turn.
        front, state = sheet(app), "over" if state == "over" else "menu"
    pace = app.settings["pace"]
    markup = h(
        "div.page",
        h("main", _notices(app), screen, id="main", inert=bool(front)),
        front,
        data_game=table and table.match.game.id,
        data_pace=pace,
        data_embedded=app.host.embedded,
        style=f"--pace:{PACES[pace]}",
    )
    return Page(markup, state, title, app.settings["theme"])


def failure() -> Page:
    """For a fault of our own. The game was saved before it was shown, so it can be continued."""
    text = "Something went wrong in the game’s own code. Your saved games are untouched."
    reload = h("a.button.primary", "To the start screen", href="./")
    body = h("main.failure", h("h1", TITLE), h("p", text, role="alert"), reload)
    return Page(h("div.page", body), "error", TITLE, "auto")


def alert(text: str) -> Html:
    """A refusal, with what it quotes in backticks set as code."""
    parts = (h("code", part) if n % 2 else part for n, part in enumerate(text.split("`")))
    return _notice("notice", h("span", parts, role="alert"), tool("noted", "close", "Dismiss"))


def _notices(app: "App") -> Html:
    notices = [alert(app.notice)] if app.notice and not app.sheet else []
    saving = not app.table or app.table.slot.saving
    if not saving:
        text = h("span", "Not saving: this browser’s storage is blocked or full.", role="status")
        notices.append(_notice("unsaved", text, button("export", "Export", id="export-unsaved")))
    # An update reloads the page, so it is not offered over a game that a reload would lose.
    elif app.host.offline == "update" and not app.update_declined:
        text = h("span", "A new version is ready. Your games will be kept.", role="status")
        answers = button("update:now", "Update"), tool("update:later", "close", "Later")
        notices.append(_notice("update", text, answers))
    return h("div.notices", notices, id="notices")


def _notice(name: str, *content: Child) -> Html:
    return h("div.notice", content, id=name)
