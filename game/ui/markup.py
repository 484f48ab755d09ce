"""The one way to make markup. Text is escaped unless this builder made it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Union

from game.core.language import number, pieces


class Html(str):
    """Finished markup. Any string operation gives a plain `str`, which will be escaped."""

    __slots__ = ()


Child = Union[str, int, float, None, Iterable["Child"]]  # noqa: UP007 (a recursive alias)

_VOID = frozenset({"input", "br"})
_NUMBER = (int, float)


def h(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element, as in `h("button.big", name, data_move="stop")`.

    Attributes that are None or False are left out, and `kind` adds further classes. Their values
    must be hashable.
    """
    opening, closing = _tags(selector, **attributes)
    return Html(f"{opening}{_join(children)}{closing}" if children else opening + closing)


def group(*children: Child) -> Html:
    return Html(_join(children))


def filled(text: str, /, **blanks: Child) -> Html:
    """A translated text whose open blanks take markup."""
    before, *gaps = pieces(text)
    return group(before, zip(map(blanks.__getitem__, gaps[::3]), gaps[2::3], strict=True))


def kinds(**flags: object) -> str:
    """The names of the flags that are set, as classes."""
    return " ".join([name for name, flag in flags.items() if flag])


@lru_cache(maxsize=512, typed=True)  # most elements open as they did in the frame before
def _tags(selector: str, /, kind: object = None, **attributes: object) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    classes = classes.replace(".", " ")
    if kind:
        classes = f"{classes} {_escape(str(kind))}"
    opening = f'{tag} class="{classes}"' if classes else tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            opening += f' {name.replace("_", "-")}="{"" if value is True else _escape(str(value))}"'
    return f"<{opening}>", "" if tag in _VOID else f"</{tag}>"


def _join(children: Iterable[Child]) -> str:
    markup = ""
    for child in children:
        if type(child) is Html:
            markup += child
        elif child is None:
            continue
        elif isinstance(child, str):
            markup += _escape(child)
        elif isinstance(child, _NUMBER):
            markup += number(child)
        else:
            markup += _join(child)
    return markup


def _escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )
