"""What every game's reasons share. A reason is a whole sentence, and what fills its blanks."""

from collections.abc import Iterable
from enum import Enum

from game.core.language import deferred, in_form, tr, trn
from game.ui.markup import Html


class Saying(Enum):
    """Each is translated only once its blanks are known, which decide its plural and its person."""

    def worded(self, **blanks: object) -> str:
        one, *many = self.value
        count = blanks.get("count")
        return trn(one, many[0], count, **blanks) if isinstance(count, int) else tr(one, **blanks)


class Plain(Saying):
    """`advice` is the expert's move as an order, and `other` is another move."""

    # Translators: the advice is an order, such as "roll again". The sentence gets its capital.
    ONLY = deferred("{advice}: there is no other move.")
    # Translators: both are orders, such as "roll again" and "stop on 9".
    EITHER = deferred("Either is fine: {advice}, or {other}.")
    # Translators: the advice is an order, such as "roll again". It may follow a colon.
    ANY = deferred("Any move is fine here, so {advice}.")
    LIKELIEST = deferred("{advice}: that gives the best chance of winning.")


class Claim:
    def __init__(self, words: Saying, picture: Html | None = None, /, **blanks: object) -> None:
        self.words, self.picture, self.blanks = words, picture, blanks

    def sentence(self, advice: str) -> str:
        return in_form(self.words.worded(advice=advice, **self.blanks), "Capital")


# So much of the gap between two moves' chances, and what can be said of it.
Part = tuple[float, Claim | None]


def weightiest(parts: Iterable[Part]) -> Claim | None:
    """Of the largest part. A lesser one will do only if it makes up half of the gap."""
    ranked = sorted(parts, key=lambda part: -part[0])
    enough = min(ranked[0][0], sum(gain for gain, _ in ranked) / 2)
    return next((claim for gain, claim in ranked if claim and gain >= enough and gain > 0), None)
