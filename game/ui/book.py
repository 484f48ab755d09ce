"""What a game's `view.book` adds to the text of its rule book, and what it draws figures with."""

from collections.abc import Iterable, Mapping

from game.core.language import tr, trc
from game.core.seats import Seat
from game.core.value import Value
from game.core.words import sentences
from game.ui.markup import Child, Html, h
from game.ui.widgets import emblem

# Translators: the players of every example. Choose four short first names of your language.
_NAMES = tr("Ann"), tr("Ben"), trc("a first name", "Cat"), tr("Dan")
PLAYERS = tuple(map(Seat, _NAMES))


class Book(Value):
    names: Mapping[str, str]  # what the table calls each id
    blanks: Mapping[str, str]  # whatever in the text depends on the edition, as plain text
    figures: Mapping[str, Html | None]  # None where this edition has nothing to show
    remarks: Mapping[str, str]  # by a rule's number, on what this game's options make of it


def figure(title: str, caption: str | Iterable[str], *body: Child) -> Html:
    """The caption is one or more whole sentences."""
    words = caption if isinstance(caption, str) else sentences(*caption)
    return h("figure", body, h("figcaption", h("b", title), " ", words))


def drawing(kind: str, alternative: str, *shapes: Child) -> Html:
    """One picture, however many its parts, with words for whoever cannot see it."""
    return h("div", shapes, kind=kind, role="img", aria_label=alternative)


def player(seat: int) -> Html:
    return h("span.book-player", emblem(seat), PLAYERS[seat].name)
