"""The one way to make markup. Text is escaped unless this builder made it."""

from collections.abc import Iterable
from functools import cache
from typing import Union


class Html(str):
    """Finished markup. Any string operation gives a plain `str`, which will be escaped."""

    __slots__ = ()


Child = Union[str, int, float, None, Iterable["Child"]]  # noqa: UP007 (a recursive alias)

_VOID = frozenset({"input", "br"})


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element, as in `h("button.big", name, data_move="stop")`.

    Attributes that are None or False are left out, and `kind` adds further classes.
    """
    tag, classes = _parse(selector)
    if kind := attributes.pop("kind", None):
        classes = f"{classes} {_escape(str(kind))}"
    opening = f'{tag} class="{classes}"' if classes else tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += f' {name.replace("_", "-")}="{"" if value is True else _escape(str(value))}"'
    return Html(f"<{opening}>" if tag in _VOID else f"<{opening}>{_join(children)}</{tag}>")


def group(*children: Child) -> Html:
    return Html(_join(children))


def kinds(**flags: object) -> str:
    """The names of the flags that are set, as classes."""
    return " ".join([name for name, flag in flags.items() if flag])


def _join(children: Iterable[Child]) -> str:
    markup = ""
    for child in children:
        if type(child) is Html:
            markup += child
        elif isinstance(child, str):
            markup += _escape(child)
        elif isinstance(child, int | float):
            markup += f"{child:g}"
        elif child is not None:
            markup += _join(child)
    return markup


def _escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


@cache
def _parse(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag, " ".join(classes)
