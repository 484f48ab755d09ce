"""The playing screen, and the parts of it that the replay screen shares."""

from typing import TYPE_CHECKING, Any

from game.core.events import RoundBegan, TurnBegan
from game.core.protocol import CHANCE, Event
from game.ui.address import share_link
from game.ui.markup import Child, Html, h
from game.ui.table import Table
from game.ui.view import Frame, View
from game.ui.widgets import button, emblem, icon, segments, tool

if TYPE_CHECKING:
    from game.ui.app import App

SPEEDS = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}


def playing(app: "App", table: Table) -> Html:
    frame, view = table.frame(), table.view
    tools = (
        tool("undo", "undo", "Undo", aria_disabled=_flag(table.undo_point() is None)),
        tool("hint", "hint", "Hint", aria_disabled=_flag(not frame.moves)),
    )
    if table.page_state == "over":
        from game.ui.screens.result import result

        return layout(
            app, view, frame, tools, "over", explanation(view, frame), result(view, frame)
        )
    talk = _recap(view, frame.unspoilt()), _note(table, frame), _dock(app, table, frame.unspoilt())
    return layout(app, view, frame, tools, "playing", *talk)


def layout(
    app: "App", view: View[Any], frame: Frame[Any], tools: Child, mode: str, *talk: Child
) -> Html:
    game = frame.match.game
    bar = h(
        "header.bar",
        tool("home", "home", "Start screen"),
        h("h1", h("span.name", game.title), " ", h("span.progress", view.progress(frame.state))),
        tools,
        tool(f"sheet:rules:{game.id}", "rules", "How to play"),
        _full_size(app, frame) if app.host.embedded else None,
        tool("sheet:menu", "menu", "Menu"),
    )
    return h(
        "div.table",
        bar,
        h("section.stage", view.stage(frame), aria_label="The table"),
        h("div.aside", view.aside(frame)),
        h("section.talk", talk, aria_label="Play"),
        id="table",
        data_mode=mode,
        style=f"--seats:{len(frame.names)}",
    )


def note(kind: str, text: str, *actions: Child) -> Html:
    close = tool("dismiss", "close", "Dismiss")
    return h("div.note", h("p", text), actions, close, kind=kind, id=f"note-{kind}")


def explanation(view: View[Any], frame: Frame[Any]) -> Html | None:
    text = frame.selected and view.explain(frame)
    return note("info", text) if text else None


def _flag(value: bool) -> str | None:
    return "true" if value else None


def _full_size(app: "App", frame: Frame[Any]) -> Html:
    link, name = share_link(app.host.address().base, frame.match.record), "Open full size"
    attributes = {"target": "_blank", "rel": "noopener", "aria_label": name, "title": name}
    return h("a.button.tool", icon("open"), href=link, id="full-size", **attributes)


def _note(table: Table, frame: Frame[Any]) -> Html | None:
    if explained := explanation(table.view, frame):
        return explained
    if table.hint:
        play = table.marked and frame.control(table.marked, "Play it", id="play-hint")
        return note("hint", table.hint, play)
    tip = table.tip()
    return note("tip", tip[1]) if tip else None


def _recap(view: View[Any], frame: Frame[Any]) -> Html:
    """The last turns, enough of them to reach back to one's own."""
    lines: list[tuple[int | None, str]] = []
    turn: list[Event] = []
    turns = 0
    for event in frame.history():
        turn.insert(0, event)
        if type(event) in (TurnBegan, RoundBegan):
            lines[:0], turn = view.recap(turn, frame.names), []
            turns += type(event) is TurnBegan
            if turns > len(frame.names):
                break
    items = (
        h("li", icon("log") if seat is None else emblem(seat), h("span", words))
        for seat, words in lines
    )
    name = "What has just happened"
    return h("div.recap", h("ol", items), id="recap", tabindex=0, role="group", aria_label=name)


def _dock(app: "App", table: Table, frame: Frame[Any]) -> Html:
    actor = frame.state.to_act
    mark = icon("dice") if actor in (None, CHANCE) else emblem(actor)
    prompt = h("p", table.view.prompt(frame), id="prompt", tabindex=-1, data_haven=True)
    if frame.moves:
        controls = table.view.controls(frame)
    elif table.only_bots_left:
        speeds = segments("Speed", "set:pace", SPEEDS, app.settings["pace"])
        controls = h("div.row", speeds, button("skip", icon("skip"), "Skip to the end"))
    else:
        controls = h("div.row", button("skip", icon("skip"), "Skip ahead", kind="quiet"))
    return h(
        "div.dock",
        h("div.prompt", mark, prompt),
        h("div.controls", controls),
        id="dock",
        kind="yours" if frame.moves else None,
    )
