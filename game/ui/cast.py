"""The rivals as characters, in any game. What they say of a game's own moments is in its view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core.events import Event
from game.core.protocol import S
from game.ui.markup import Html, h
from game.ui.widgets import face, two_lines


class Character(NamedTuple):
    title: str
    greeting: str
    on_winning: str
    on_losing: str


CAST = {
    "stag": Character(
        "Stag the Timid",
        "Oh! Hello. Do be gentle.",
        "Did I win? I am so sorry.",
        "Well played. May I go home now?",
    ),
    "bear": Character(
        "Bear the Hoarder",
        "What is mine stays mine.",
        "It pays to save.",
        "Hmph. I had such a nice pile, too.",
    ),
    "wolf": Character(
        "Wolf the Reckless",
        "Odds are for sheep. Let’s go!",
        "Awoo! Who needs caution?",
        "Grr. I would do it all again.",
    ),
    "fox": Character(
        "Fox the Sly",
        "A friendly game? But of course.",
        "No hard feelings, I trust.",
        "Outfoxed. How embarrassing.",
    ),
    "raven": Character(
        "Raven the Jealous",
        "Do get ahead. I shall be watching.",
        "The view is best from the top.",
        "I shall remember your face.",
    ),
    "owl": Character(
        "Owl the Patient",
        "Take your time. I always do.",
        "Patience. And a little luck.",
        "Well. Now I have learnt something.",
    ),
}


class Voices(NamedTuple, Generic[S]):
    """A game's share in the characters."""

    habits: Mapping[str, str]  # each rival's, and how to use it
    # What the rival in this seat has to say of a move, given the position before it and its events.
    remark: Callable[[str, int, S, Sequence[Event]], str]


def portrayal(rival: str, habit: str, *, is_glum: bool = False) -> Html:
    return h("span.portrayal", face(rival, is_glum=is_glum), two_lines(CAST[rival].title, habit))
