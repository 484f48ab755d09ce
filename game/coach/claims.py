"""What every game's reasons share. A reason is a whole sentence, and what fills its blanks."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from game.core.language import in_form
from game.ui.markup import Html


class Plain(StrEnum):
    """`advice` is the expert's move as an order, and `other` is another move."""

    ONLY = "{advice}: there is no other move."
    EITHER = "Either is fine: {advice}, or {other}."
    ANY = "Any move is fine here, so {advice}."
    LIKELIEST = "{advice}: that gives the best chance of winning."


class Claim:
    def __init__(  # type: ignore[explicit-any]
        self, words: str | Callable[..., str], picture: Html | None = None, /, **blanks: object
    ) -> None:
        self.words, self.picture, self.blanks = words, picture, blanks

    def sentence(self, advice: str) -> str:
        say = self.words.format if isinstance(self.words, str) else self.words
        return in_form(say(advice=advice, **self.blanks), "Capital")


# So much of the gap between two moves' chances, and what can be said of it.
Part = tuple[float, Claim | None]


def weightiest(parts: Iterable[Part]) -> Claim | None:
    """Of the largest part. A lesser one will do only if it makes up half of the gap."""
    ranked = sorted(parts, key=lambda part: -part[0])
    enough = min(ranked[0][0], sum(gain for gain, _ in ranked) / 2)
    return next((claim for gain, claim in ranked if claim and gain >= enough and gain > 0), None)
