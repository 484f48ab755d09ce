"""What every game's reasons share. A reason is a whole sentence, and what fills its blanks."""

from collections.abc import Iterable
from enum import StrEnum

from game.core.language import _filled, in_form, tr
from game.ui.markup import Html


class Plain(StrEnum):
    """`advice` is the expert's move as an order, and `other` is another move."""

    # Translators: the advice is an order, such as "roll again". The sentence gets its capital.
    ONLY = tr("{advice}: there is no other move.")
    # Translators: both are orders, such as "roll again" and "stop on 9".
    EITHER = tr("Either is fine: {advice}, or {other}.")
    # Translators: the advice is an order, such as "roll again". It may follow a colon.
    ANY = tr("Any move is fine here, so {advice}.")
    LIKELIEST = tr("{advice}: that gives the best chance of winning.")


class Claim:
    def __init__(self, words: str, picture: Html | None = None, /, **blanks: object) -> None:
        """The words are translated, with their blanks still open."""
        self.words, self.picture, self.blanks = words, picture, blanks

    def sentence(self, advice: str) -> str:
        return in_form(_filled(self.words, {"advice": advice, **self.blanks}), "Capital")


# So much of the gap between two moves' chances, and what can be said of it.
Part = tuple[float, Claim | None]


def weightiest(parts: Iterable[Part]) -> Claim | None:
    """Of the largest part. A lesser one will do only if it makes up half of the gap."""
    ranked = sorted(parts, key=lambda part: -part[0])
    enough = min(ranked[0][0], sum(gain for gain, _ in ranked) / 2)
    return next((claim for gain, claim in ranked if claim and gain >= enough and gain > 0), None)
