"""Finds the claims for one walk against another, duels aside: what it finds, or where it ends.

What a difference is worth is found by evaluating the position again with only that one changed.
"""

from collections.abc import Callable, Sequence
from math import fsum

from game.coach.claims import NOTICEABLE, Ground
from game.core.thought import Thought
from game.greed.bots.geography import geography
from game.greed.bots.network import estimate
from game.greed.bots.prospects import Prospect, arsenal, prospects
from game.greed.coach import claims
from game.greed.coach.claims import Blow, ForWalk
from game.greed.state import State
from game.greed.weapons import LONG_RANGE, Weapons, total_power

RACE = ("finds", "strong_finds", "later_finds", "later_strong_finds", "mask_find")
ATTACKING = ("ambush", "plunder", "charge", "kill", "spoils")
ATTACKED = ("ambushed", "plundered", "charged", "killed", "losses")
TELLING = 0.05  # a smaller change in the odds of reaching a pile is told in steps


def walk_parts(seat: int, better: State, worse: State) -> Thought[list[Ground[ForWalk | None]]]:
    """Between the two positions in which the turn has passed on."""
    finds = _finds(seat, better, worse)
    if better.winners:
        gap = [(seat in end.winners) / len(end.winners) for end in (better, worse)]
        return [Ground(gap[0] - gap[1], finds)]
    elsewhere = better._replace(tiles=worse.tiles)
    parts: list[Ground[ForWalk | None]] = [
        Ground(_chance(seat, elsewhere) - _chance(seat, worse), finds)
    ]
    yield
    return parts + (yield from _standing_parts(seat, better, worse))


def _finds(seat: int, here: State, there: State) -> ForWalk | None:
    found, missed = here.held[seat] - there.held[seat], there.held[seat] - here.held[seat]
    richness = [(total_power(one), len(one), len(one & LONG_RANGE)) for one in (found, missed)]
    if richness[0] > richness[1]:
        return claims.Finds(found, missed)
    if richness[0] < richness[1] or here.winners:
        return None
    odds, other = _contested(there, seat, found), _contested(here, seat, missed)
    return claims.Forestalls(found, missed, odds, other) if odds - other >= TELLING else None


def _contested(state: State, seat: int, weapons: Weapons) -> float:
    """The best odds that a rival's next roll has of reaching one of these."""
    tiles = [tile for tile, lying in state.ground.items() if lying & weapons]
    rivals = state.rivals(seat)
    return max((_reach(state, rival, tile)[0] for rival in rivals for tile in tiles), default=0)


def _standing_parts(seat: int, here: State, there: State) -> Thought[list[Ground[ForWalk | None]]]:
    """The tiles are weighed with the same finds, but a claim is of the two as they are."""
    aspects: dict[Sequence[str], Callable[[int, State, State], ForWalk | None]] = {
        RACE: _race,
        ATTACKING + ATTACKED: _shelter,
        ("pool_gain", "pool_loss"): _hiding,
        ("nearest_weaker",): _stance,
        ("nearest_rival",): _distance,
    }
    goal, players, parts = prospects(here), prospects(here._replace(tiles=there.tiles)), []
    so_far = _chance(seat, here, players)
    for names, claim in aspects.items():
        yield
        for player, changed in zip(players, goal, strict=True):
            for name in names:
                setattr(player, name, getattr(changed, name))
        chance = _chance(seat, here, players)
        parts.append(Ground(chance - so_far, claim(seat, here, there) if chance > so_far else None))
        so_far = chance
    return parts


def _chance(seat: int, state: State, players: list[Prospect] | None = None) -> float:
    worths = estimate(state, players)
    return worths[seat] / fsum(worths)


def _steps(state: State, seat: int, tile: str) -> int:
    return geography(state.board).distances(state.tile(seat))[tile]


def _race(seat: int, here: State, there: State) -> ForWalk | None:
    """For the pile of which the seat's share grows most, since the others may get there first."""
    piles = {tile: here.loot(tile) for tile in here.ground if tile in there.ground}
    gains = {
        tile: total_power(pile) * (_share(here, seat, tile) - _share(there, seat, tile))
        for tile, pile in piles.items()
    }
    tile = max(gains, key=gains.__getitem__, default=None)
    if tile is None or gains[tile] <= 0:
        return None
    odds, other = (_reach(state, seat, tile)[0] for state in (here, there))
    if odds - other >= TELLING:
        return claims.Reaches(tile, piles[tile], odds, other)
    steps, more = _steps(here, seat, tile), _steps(there, seat, tile)
    return claims.Nears(tile, piles[tile], steps, more) if 0 < steps < more else None


def _reach(state: State, seat: int, tile: str) -> tuple[float, float]:
    return geography(state.board).reach(state.tile(seat), state.rules.dice)[tile]


def _share(state: State, seat: int, tile: str) -> float:
    """Of a pile within two turns, where a find in the second counts half."""
    order = sorted(state.on_board, key=lambda one: (one - state.seat) % len(state.tiles))
    left, share = 1.0, 0.0
    for turn, weight in enumerate((1, 0.5)):
        for one in order:
            taken = left * _reach(state, one, tile)[turn]
            left, share = left - taken, share + weight * taken * (one == seat)
    return share


def _dangers(state: State, seat: int, rival: int) -> dict[Blow, float]:
    """The odds of each blow from this rival, the plainest first."""
    tiles = tuple(tile if one in (seat, rival) else None for one, tile in enumerate(state.tiles))
    victim = next(one for one in prospects(state._replace(tiles=tiles)) if one.seat == seat)
    return {
        "kills": victim.killed,
        "beats": max(victim.ambushed, victim.charged, victim.killed),
        "ambushes": victim.ambushed,
        "charges": victim.charged,
        "plunders": victim.plundered,
    }


def _shelter(seat: int, here: State, there: State) -> ForWalk | None:
    """Less danger is the usual gain. But a duel at even odds can also be worth inviting."""
    eased: list[claims.Shelters] = []
    dared: list[claims.Dares] = []
    for rival in here.rivals(seat):
        now, otherwise = _dangers(here, seat, rival), _dangers(there, seat, rival)
        if now["beats"] > otherwise["beats"] + NOTICEABLE:
            dared.append(
                claims.Dares(rival, _meeting(here, seat, rival), _meeting(there, seat, rival))
            )
        elif blow := next((one for one in now if otherwise[one] - now[one] >= NOTICEABLE), None):
            eased.append(claims.Shelters(rival, blow, now[blow], otherwise[blow]))
    if eased:
        return max(eased, key=lambda claim: claim.other - claim.odds)
    most = max(dared, key=lambda claim: claim.odds - claim.other, default=None)
    return most if most and most.odds - most.other >= NOTICEABLE else None


def _meeting(state: State, seat: int, rival: int) -> float:
    if seat in state.in_sight(rival):
        return 1
    land = geography(state.board)
    return sum(land.contact(state.tile(rival), state.tile(seat), state.rules.dice))


def _hiding(seat: int, here: State, there: State) -> ForWalk | None:
    size = arsenal(here.held[seat]).size
    found = [
        claims.Hides(rival, _meeting(here, seat, rival), _meeting(there, seat, rival))
        for rival in here.rivals(seat)
        if here.held[rival] and arsenal(here.held[rival]).size < size
        if here.partners[rival] is None
    ]
    most = max(found, key=lambda claim: claim.other - claim.odds, default=None)
    return most if most and most.other - most.odds >= NOTICEABLE else None


def _stance(seat: int, here: State, there: State) -> ForWalk | None:
    own, found = arsenal(here.held[seat]).best, {}
    steps = {
        rival: (_steps(here, seat, here.tile(rival)), _steps(there, seat, here.tile(rival)))
        for rival in here.rivals(seat)
    }
    weaker = [rival for rival in steps if arsenal(here.held[rival]).best < own]
    if weaker:
        prey = min(weaker, key=steps.__getitem__)
        nearer = min(steps[rival][1] for rival in weaker) - steps[prey][0]
        found[claims.Stands(prey, "weaker", *steps[prey])] = nearer
    for rival, (now, otherwise) in steps.items():
        if arsenal(here.held[rival]).best > own:
            found[claims.Stands(rival, "stronger", now, otherwise)] = now - otherwise
    most = max(found, key=found.__getitem__, default=None)
    return most if most and found[most] > 0 else None


def _distance(seat: int, here: State, there: State) -> ForWalk | None:
    steps, other = (
        min(_steps(state, seat, state.tile(rival)) for rival in state.rivals(seat))
        for state in (here, there)
    )
    return claims.Keeps(steps, other) if steps != other else None
