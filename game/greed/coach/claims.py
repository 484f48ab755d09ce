"""What can be said for one move against another. Each `other` is the same figure for that one."""

from typing import Literal, NamedTuple

from game.coach.claims import Plain
from game.core.value import Value
from game.greed.weapons import Weapons


class Fate(NamedTuple):
    """What the loser of a duel pays."""

    drops: Weapons
    is_out: bool
    winners: tuple[int, ...]  # if it ends the game


class Count(NamedTuple):
    """G38: the mover's duels won, and the most that another of equal power has won."""

    own: int
    rival: int
    theirs: int


class Fight(NamedTuple):
    """The mover's duel, with the weapons that the search expects."""

    rival: int
    weapon: str
    odds: float
    prize: Fate  # the rival's, if the mover wins
    risk: Fate  # the mover's otherwise
    won: float  # the mover's chance of winning the game after each
    lost: float
    avenger: int | None  # the rival's partner, if they would step in after a win
    duels: Count | None  # after a win, where it matters


class Quicker(Value):
    """The other move is likelier to win, and the expert passes it over."""

    chance: float
    other: float
    # Its wins come sooner; or the game is stuck; or it follows the rules of thumb on a new board.
    motive: Literal["sooner", "stuck", "thumb"]


class Ends(Value):
    """Time is up, and the mover is among the winners."""

    winners: tuple[int, ...]
    power: float
    duels: Count | None


class Finds(Value):
    weapons: Weapons  # picked up on this walk and not on the other
    other: Weapons


class Forestalls(Value):
    """Of two finds that are as good, it takes the one that another is likelier to reach next."""

    weapons: Weapons
    left: Weapons
    odds: float
    other: float


class Reaches(Value):
    """The odds that the next roll is enough to reach a pile."""

    tile: str
    weapons: Weapons
    odds: float
    other: float


class Nears(Value):
    """Fewer steps are left to a pile."""

    tile: str
    weapons: Weapons
    steps: int
    other: int


Blow = Literal["beats", "ambushes", "charges", "plunders", "kills"]


class Shelters(Value):
    """The odds that a rival deals this blow before the mover's next turn."""

    rival: int
    blow: Blow
    odds: float
    other: float


class Dares(Value):
    """The odds that a rival who threatens a duel comes into sight, where the search wants that."""

    rival: int
    odds: float
    other: float


class Hides(Value):
    """The odds that a poorer rival comes into sight, and so can connect."""

    rival: int
    odds: float
    other: float


class Stands(Value):
    """The steps to a rival: fewer to one who is weaker, more from one who is stronger."""

    rival: int
    arms: Literal["weaker", "stronger"]
    steps: int
    other: int


class Keeps(Value):
    """The steps to the nearest rival, be they fewer or more."""

    steps: int
    other: int


class Attacks(Value):
    """The move leads to a duel that is worth fighting, and the other to none."""

    fight: Fight


class Avoids(Value):
    """The other move leads to a duel whose risk outweighs its prize."""

    fight: Fight
    chance: float  # without it


class Futile(Value):
    """Even to win the other move's duel would not raise the chance."""

    fight: Fight
    chance: float


class Waits(Value):
    """The other move spends the turn's one duel before the roll."""

    fight: Fight


class Outfights(Value):
    """Both moves lead to a duel, and this one is better in one respect."""

    respect: Literal["odds", "prize", "risk", "rest"]
    fight: Fight
    other: Fight


class Pools(Value):
    """The mover's share of power, with a connection that one of the moves leads to and without."""

    partner: int
    shared: float
    alone: float


class Allies(Value):
    """A connection that brings no more power: the best weapon with it, and without."""

    partner: int
    weapon: str
    alone: str


class Unbound(Value):
    """The other move's connection would raise the partner's power, and not lower the mover's."""

    partner: int
    shared: float
    alone: float


ForWalk = Finds | Forestalls | Reaches | Nears | Shelters | Dares | Hides | Stands | Keeps
ForDuel = Attacks | Avoids | Futile | Waits | Outfights
ForPool = Pools | Allies | Unbound
Claim = Plain | Quicker | Ends | ForWalk | ForDuel | ForPool
