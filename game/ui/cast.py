"""The rivals as characters, in any game. What they say of a game's own moments is in its view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.events import Event
from game.core.language import tr
from game.core.protocol import S
from game.ui.markup import Html, h
from game.ui.widgets import face, two_lines


class Character(NamedTuple):
    title: str
    greeting: str
    on_winning: str
    on_losing: str


# Translators: each rival has a title, a greeting, and what it says on winning and on losing.
CAST = {
    "stag": Character(
        tr("Stag the Timid"),
        tr("Oh! Hello. Do be gentle."),
        tr("Did I win? I am so sorry."),
        tr("Well played. May I go home now?"),
    ),
    "bear": Character(
        tr("Bear the Hoarder"),
        tr("What is mine stays mine."),
        tr("It pays to save."),
        tr("Hmph. I had such a nice pile, too."),
    ),
    "wolf": Character(
        tr("Wolf the Reckless"),
        tr("Odds are for sheep. Let’s go!"),
        tr("Awoo! Who needs caution?"),
        tr("Grr. I would do it all again."),
    ),
    "fox": Character(
        tr("Fox the Sly"),
        tr("A friendly game? But of course."),
        tr("No hard feelings, I trust."),
        tr("Outfoxed. How embarrassing."),
    ),
    "raven": Character(
        tr("Raven the Jealous"),
        tr("Do get ahead. I shall be watching."),
        tr("The view is best from the top."),
        tr("I shall remember your face."),
    ),
    "owl": Character(
        tr("Owl the Patient"),
        tr("Take your time. I always do."),
        tr("Patience. And a little luck."),
        tr("Well. Now I have learnt something."),
    ),
}


class Voices(NamedTuple, Generic[S]):
    """A game's share in the characters."""

    habits: Mapping[str, str]  # each rival's, and how to use it
    # What the rival in this seat has to say of a move, given the position before it and its events.
    remark: Callable[[str, int, S, Sequence[Event]], str]


def portrayal(rival: str, habit: str, *, is_glum: bool = False) -> Html:
    return h("span.portrayal", face(rival, is_glum=is_glum), two_lines(CAST[rival].title, habit))
