"""The ladder of rivals: who sits at each rung's table, and which wins count for it."""

from game.core.protocol import State
from game.core.record import Record
from game.core.seats import RIVALS, Seat, default_name, people_of, rivals_of, stock_seats

LADDER = tuple(RIVALS)
# A level stands beside the last rival that is no stronger in either game: see docs/rivals.md.
RUNGS = {"random": -1, "easy": 1, "normal": 2, "expert": 5} | {
    rival: rung for rung, rival in enumerate(LADDER)
}


def strongest(seats: tuple[Seat, ...]) -> str:
    """Of the bots, if any. A rival comes before the level beside it."""
    bots = (seat.bot for seat in seats if seat.bot)
    return max(bots, key=lambda bot: (RUNGS[bot], bot in RIVALS), default="")


def challenged(seats: tuple[Seat, ...]) -> int | None:
    """The seat of the rival whom a lone person has to beat."""
    found = {rival: seat for seat, rival in rivals_of(seats).items()}
    return found.get(strongest(seats)) if len(people_of(seats)) == 1 else None


def facing(setup: Record[State], rival: str) -> Record[State]:
    """Its first person against this rival, with the next gentler ones in the other seats."""
    people = people_of(setup.seats)
    count = len(setup.seats) if len(people) == 1 else setup.game.seat_counts[0]
    own, *bots = stock_seats([None, *(LADDER[max(RUNGS[rival] - n, 0)] for n in range(count - 1))])
    if people:
        first = setup.seats[people[0]]
        own = first._replace(name=own.name) if first.name == default_name(people[0]) else first
    return setup._replace(seats=(own, *bots), moves=(), deal="")
