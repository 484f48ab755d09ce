"""Small pieces of markup that screens and games share."""

from collections.abc import Mapping
from functools import cache

from game.core.record import Seat
from game.ui.markup import Child, Html, h


@cache
def picture(name: str, kind: str = "") -> Html:
    """A symbol as decoration. Whatever holds it gives it a name."""
    return h("svg", h("use", href=f"#{name}"), kind=kind, aria_hidden="true")


def icon(name: str) -> Html:
    return picture(f"i-{name}", "icon")


def emblem(seat: int) -> Html:
    return picture(f"seat-{seat}", "emblem")


def die(face: int, sides: int = 6, key: str | None = None) -> Html:
    """Face 0 is a blank. A die with a `key` tumbles in whenever the key is new."""
    return h("span.die", picture(f"d{sides}-{face}"), id=key, kind=key and "tumble")


def button(action: str, /, *label: Child, **attributes: object) -> Html:
    """Plays no move, but asks the app for `action`. The id lets a redraw keep its focus."""
    attributes.setdefault("id", "do-" + action.replace(" ", "-"))
    return h("button", label, type="button", data_do=action, **attributes)


def tool(action: str, glyph: str, name: str, **attributes: object) -> Html:
    return button(action, icon(glyph), kind="tool", aria_label=name, title=name, **attributes)


def two_lines(main: Child, detail: Child) -> Html:
    return h("span.lines", h("b", main), " ", h("small", detail) if detail else None)


def segments(name: str, action: str, labels: Mapping[str, Child], chosen: object) -> Html:
    """One choice among a few."""
    options = (
        button(f"{action}:{value}", label, aria_pressed=str(value == str(chosen)).lower())
        for value, label in labels.items()
    )
    return h("div.segments", options, role="group", aria_label=name)


def labelled(name: str, action: str, labels: Mapping[str, Child], chosen: object) -> Html:
    return h("div.setting", h("span", name), segments(name, action, labels, chosen))


def seat_name(name: str, seat: Seat) -> Html:
    return h("span.who", h("bdi", name), seat.bot and h("small", f" {seat.bot} bot"))


def step(figure: Child, title: str, text: str) -> Html:
    """One panel of a game's illustrated summary."""
    return h("li", h("div.figure", figure), h("div", h("h3", title), h("p", text)))
