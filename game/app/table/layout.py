"""The parts that every screen with a table has: its bar, a note and the dock."""

from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.table.actions import Skip
from game.core.language import tr, trc
from game.core.protocol import CHANCE, State
from game.core.seats import rivals_of
from game.registry import view_of
from game.ui.actions import Dismiss
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, emblem, face, icon, tool


def layout(
    frame: Frame[State],
    mode: str,
    tools: Child,
    full_size: str | None,
    parts: Child,
    **attributes: object,
) -> Html:
    game = frame.match.game
    # The round changes only once the move that ends it has been acted out.
    progress = view_of(game).progress((frame.before() if frame.live else frame).state)
    bar = h(
        "header.bar",
        tool(do.Go(at.START), "home", tr("Start screen")),
        h("h1", h("span.name", game.title), " ", h("span.progress", progress)),
        tools,
        tool(do.Open(at.RULES(game.id)), "rules", tr("How to play")),
        _full_size(full_size) if full_size else None,
        tool(do.Open(at.MENU), "menu", tr("Menu")),
    )
    return h(
        "div.table",
        bar,
        parts,
        id="table",
        data_game=game.id,
        data_mode=mode,
        data_beat=frame.beat.name if frame.beat else None,
        style=f"--seats:{len(frame.names)}",
        **attributes,
    )


def stage_and_talk(frame: Frame[State], talk: Child) -> Child:
    view = view_of(frame.match.game)
    return (
        h("section.stage", view.stage(frame), aria_label=tr("The table")),
        h("div.aside", view.aside(frame)),
        h("section.talk", talk, aria_label=trc("the part of the screen where one plays", "Play")),
    )


def skip(name: str, is_useful: bool) -> Html:
    """It keeps its place in the bar, so that a late tap on it can never hit a move."""
    return button(
        Skip(),
        icon("skip"),
        h("span", name),
        kind="skip",
        title=tr("{button} ({key})", button=name, key="N"),
        aria_keyshortcuts="N",
        aria_disabled=not is_useful and "true",
    )


def note(kind: str, text: str, *actions: Child) -> Html:
    close = tool(Dismiss(), "close", tr("Dismiss"))
    return h("div.note", h("p", text, tabindex=0), actions, close, kind=kind, id=f"note-{kind}")


def explanation(frame: Frame[State]) -> Html | None:
    text = view_of(frame.match.game).explain(frame) if frame.selected else ""
    return note("info", text) if text else None


def _full_size(link: str) -> Html:
    name = tr("Open full size")
    attributes = {"target": "_blank", "rel": "noopener", "aria_label": name, "title": name}
    return h("a.button.tool", icon("open"), href=link, id="full-size", **attributes)


def likeness(frame: Frame[State], seat: int) -> Html:
    rival = rivals_of(frame.match.seats).get(seat)
    return face(rival) if rival else emblem(seat)


def dock(frame: Frame[State], meanwhile: Child = None, words: str = "") -> Html:
    """While a move is acted out, the prompt stays with whoever made it."""
    view, told = view_of(frame.match.game), frame.before() if frame.live else frame
    actor, words = told.state.to_act, words or view.prompt(told)
    if frame.beat and frame.beat.thrower is not None:
        actor, words = frame.beat.thrower, tr("Tap to throw your die!")
    mark = icon("dice") if actor is None or actor == CHANCE else likeness(frame, actor)
    prompt = h("p", words, id="prompt", tabindex=-1, data_haven=True)
    return h(
        "div.dock",
        h("div.prompt", mark, prompt),
        h("div.controls", view.controls(frame) if frame.moves else meanwhile),
        id="dock",
        kind="yours" if frame.moves else None,
    )
