"""The dialogs that open in front of a screen."""

from typing import TYPE_CHECKING

from game.core.match import Match
from game.registry import GAMES
from game.ui.markup import Child, Html, group, h
from game.ui.screens.dice import dice_panel
from game.ui.screens.page import alert
from game.ui.screens.play import SPEEDS
from game.ui.screens.rulebook import rulebook
from game.ui.screens.setup import setup_form
from game.ui.screens.share import embed_form, share_form
from game.ui.settings import Settings
from game.ui.view import view_of
from game.ui.widgets import button, icon, labelled, tool

if TYPE_CHECKING:
    from game.ui.app import App

LOG_STEPS = 5000
ON_OFF = {"on": "On", "off": "Off"}


def sheet(app: "App") -> Html:
    name = app.sheet.partition(":")[0]
    title, body, *footer = _contents(app)
    dialog = h(
        "div.sheet",
        h("div.head", h("h2", title, id="sheet-title"), tool("close", "close", "Close")),
        alert(app.notice) if app.notice else None,
        h("div.body", body, tabindex=0, role="group", aria_labelledby="sheet-title"),
        footer and h("div.foot", footer),
        id=f"sheet-{name}",
        role="dialog",
        aria_modal="true",
        aria_labelledby="sheet-title",
        tabindex=-1,
    )
    return h("div.overlay", h("div.backdrop", data_do="close"), dialog, id="overlay")


def _contents(app: "App") -> tuple[Child, ...]:
    """The title, the body, and any buttons that stay in view below it."""
    name, _, argument = app.sheet.partition(":")
    if app.setup:
        start = button("start", "Start the game", kind="primary")
        return app.setup.game.title, setup_form(app.setup), start
    if app.sharing:
        if name == "embed":
            return "Embed in a blog post", embed_form(app.sharing)
        return "Share this game", share_form(app.sharing)
    if name == "rules":
        game = GAMES[argument]
        return game.title, (view_of(game).summary(), rulebook(game.id))
    if name == "delete":
        answers = button("close", "Keep it", id="keep"), button(f"delete:{argument}", "Delete")
        return "Delete this game?", h("p", "It cannot be brought back."), answers
    if not app.table or name == "settings":
        return "Settings", _switches(app.settings)
    match = app.table.match
    if name == "seat":
        frame = (app.study or app.table).frame()
        return h("bdi", match.names[int(argument)]), app.table.view.holdings(frame, int(argument))
    if name == "log":
        return "Log", _log(match)
    if name == "dice":
        return "The dice so far", dice_panel(match)
    return "Menu", (_game_menu(), _switches(app.settings))


def _game_menu() -> Html:
    return h(
        "div.tiles",
        button("sheet:log", icon("log"), "Log"),
        button("sheet:dice", icon("dice"), "Dice"),
        button("study", icon("chart"), "Replay", id="replay"),
        button("sheet:share", icon("share"), "Share"),
        button("export", icon("file"), "Export"),
        button("sheet:embed", icon("open"), "Embed"),
    )


def _switches(settings: Settings) -> Html:
    themes = {"auto": "Auto", "light": "Light", "dark": "Dark"}
    switches = (
        ("Speed", "pace", SPEEDS),
        ("Sound", "sound", ON_OFF),
        ("Odds", "odds", ON_OFF),
        ("Tips", "tips", ON_OFF),
        ("Theme", "theme", themes),
    )
    return group(
        labelled(name, f"set:{key}", labels, settings[key]) for name, key, labels in switches
    )


def _log(match: Match) -> Html:
    events = (event for step in match.steps[-LOG_STEPS:] for event in step.events)
    lines = filter(None, (match.game.narrate(event, match.names) for event in events))
    cut = len(match.steps) > LOG_STEPS
    return group(
        h("p", f"The last {LOG_STEPS:,} moves. Replay shows them all.") if cut else None,
        h("ol.log", (h("li", line) for line in lines)),
    )
