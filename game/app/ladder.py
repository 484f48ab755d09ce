"""The ladder of rivals: who sits at each rung's table, and which wins count for it."""

from game.core.protocol import State
from game.core.record import Record
from game.core.seats import RIVALS, Seat, default_name, people_of, rivals_of, stock_seats

LADDER = tuple(RIVALS)
# A level stands beside the rival that is about as strong: docs/rivals.md has the measure.
RUNGS = {"random": -1, "easy": 0, "normal": 2, "expert": 5} | {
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
    """Its first person against this rival, with the next gentler ones to fill the table."""
    rungs = (max(RUNGS[rival] - n, 0) for n in range(setup.game.seat_counts[0] - 1))
    stock, *bots = stock_seats([None, *(LADDER[rung] for rung in rungs)])
    for index in people_of(setup.seats)[:1]:
        own = setup.seats[index]
        stock = own._replace(name=stock.name) if own.name == default_name(index) else own
    return setup._replace(seats=(stock, *bots), moves=(), deal="")


def moved_up(setup: Record[State], rival: str) -> Record[State]:
    """A set-up that is the table of a rung below this rival's goes on to it."""

    def company(one: Record[State]) -> list[tuple[str, str] | None]:
        return [(seat.name, seat.bot) if seat.bot else None for seat in one.seats]

    passed = (company(facing(setup, lower)) for lower in LADDER[: RUNGS[rival]])
    return facing(setup, rival) if company(setup) in passed else setup
