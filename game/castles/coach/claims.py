"""What can be said for one move against another. Each `other` is the same figure for that one."""

from typing import Literal

from game.coach.claims import Plain
from game.core.value import Value

Place = Literal["first", "second", "between", "last"]
PLACES: tuple[Place, ...] = ("first", "second", "between", "last")


class Scores(Value):
    points: int
    other: int


class Useful(Value):
    """A potion is worth so many points, counting its use."""

    worth: float
    other: float


class Awaits(Value):
    """So many of the card's matches are to come, beyond those that the hand needs already."""

    spare: int
    other: int


class Fears(Value):
    """The other card may yet make a pair that loses points: so many of its kind are to come."""

    spare: int


class Postpones(Value):
    """The other card makes a pair, but so many more of it are to come."""

    spare: int


class Denies(Value):
    """A rival ends with a card that is worth less to them."""

    rival: int
    card: str
    other_card: str
    worth: float
    other: float


class Wins(Value):
    """The last picks decide the game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    other_scores: tuple[int, ...]
    other_winners: tuple[int, ...]


class Places(Value):
    """The odds of a good place rise, or those of a bad one fall."""

    place: Place
    card: str | None  # if it is sure to bring this one
    odds: float
    other: float


class AimsLower(Value):
    """The odds of a place rise which is better here than one above it."""

    place: Place
    odds: float
    other: float
    above: Place
    chance: float  # of winning from the place,
    chance_above: float  # and from the one above
    is_for_order: bool  # it is better only because the first must open the next round


class Saves(Value):
    """The odds of drinking so many of a potion fall, and that outweighs the other's `lift`."""

    potion: str
    number: int
    odds: float
    other: float
    lift: Places | None  # what the other move does for the place, if anything


class Sheds(Value):
    """The odds of drinking a potion rise, in a deck where it counts against its holder."""

    potion: str
    odds: float
    other: float


class Presses(Value):
    """A later player can be expected to spend more in potions."""

    rival: int
    chance: float
    other: float


ForCard = Scores | Useful | Awaits | Fears | Postpones | Denies | Wins
ForTurn = Places | AimsLower | Saves | Sheds | Presses
Claim = Plain | ForCard | ForTurn
