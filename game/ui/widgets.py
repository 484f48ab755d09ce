"""Small pieces of markup that screens and games share."""

from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from game.core.language import tr
from game.core.seats import BEASTS, Seat, bot_label
from game.ui.actions import Action
from game.ui.markup import Child, Html, group, h

A = TypeVar("A", bound=Action)


@cache
def picture(name: str, kind: str = "") -> Html:
    """A symbol as decoration. Whatever holds it gives it a name."""
    return h("svg", h("use", href=f"#{name}"), kind=kind, aria_hidden="true")


def icon(name: str) -> Html:
    return picture(f"i-{name}", "icon")


def emblem(seat: int) -> Html:
    return picture(f"seat-{seat}", "emblem")


def beast(name: str) -> Html:
    """An emblem away from the table, where no seat has it."""
    return picture(f"emblem-{name}", "emblem")


def face(rival: str, *, is_glum: bool = False) -> Html:
    return picture(f"face-{rival}", "face glum" if is_glum else "face")


def die(pips: int, sides: int = 6, key: str | None = None) -> Html:
    """With no pips it is a blank. A die with a `key` tumbles in whenever the key is new."""
    return h("span.die", picture(f"d{sides}-{pips}"), id=key, kind=key and "tumble")


def button(action: Action, /, *label: Child, **attributes: object) -> Html:
    """Plays no move, but asks the app for `action`. The id lets a redraw keep its focus."""
    text = str(action)
    attributes.setdefault("id", "do-" + text.replace(" ", "-"))
    return h("button", label, type="button", data_do=text, **attributes)


def toggle(action: Action, is_on: bool, /, *label: Child, **attributes: object) -> Html:
    return button(action, label, aria_pressed=str(is_on).lower(), **attributes)


def tool(action: Action, glyph: str, name: str, key: str = "", **attributes: object) -> Html:
    # Translators: a button's name, and the key that presses it.
    title = tr("{button} ({key})", button=name, key=key) if key else name
    attributes |= {"title": title, "aria_keyshortcuts": key or None}
    return button(action, icon(glyph), kind="tool", aria_label=name, **attributes)


def field(action: Action, /, **attributes: object) -> Html:
    """An input for the action's last value. Typing asks for the action with the new one."""
    *fixed, value = str(action).split(":", len(action.__match_args__))
    return h("input", value=value, data_field=":".join(fixed), **attributes)


def text_field(action: Action, id_: str, most: int, /, **attributes: object) -> Html:
    return field(action, type="text", id=id_, maxlength=most, autocomplete="off", **attributes)


def select(labels: Mapping[str, str], chosen: str, /, **attributes: object) -> Html:
    options = (h("option", text, value=key, selected=key == chosen) for key, text in labels.items())
    return h("select", options, **attributes)


def scrolling(selector: str, name: str, /, *children: Child, **attributes: object) -> Html:
    """A part that may scroll, so a keyboard must be able to reach it."""
    return h(selector, children, tabindex=0, role="group", aria_label=name, **attributes)


def heading(*title: Child, **attributes: object) -> Html:
    """A screen's own, where the focus goes when it has nowhere better."""
    return h("h1", title, id="title", tabindex=-1, data_haven=True, **attributes)


def sentence(text: str) -> Html:
    """With what it quotes in backticks set as code."""
    return group(h("code", part) if n % 2 else part for n, part in enumerate(text.split("`")))


def two_lines(main: Child, detail: Child) -> Html:
    return h("span.lines", h("b", main), " ", h("small", detail) if detail else None)


def segments(name: str, labels: Mapping[A, Child], chosen: A) -> Html:
    """One choice among a few."""
    options = (toggle(action, action == chosen, label) for action, label in labels.items())
    return h("div.segments", options, role="group", aria_label=name)


def labelled(name: str, labels: Mapping[A, Child], chosen: A) -> Html:
    return h("div.setting", h("span", name), segments(name, labels, chosen))


def seat_name(name: str, seat: Seat) -> Html:
    """A rival under its own name needs no label."""
    label = bot_label(seat.bot) if seat.bot and name != BEASTS.get(seat.bot) else None
    return h("span.who", h("bdi", name), h("small", " ", label) if label else None)


def step(figure: Child, title: str, text: str) -> Html:
    """One panel of a game's illustrated summary."""
    return h("li", h("div.figure", figure), h("div", h("h3", title), h("p", text)))
