"""Why one walk beats another, duels aside: what it finds, or where it ends.

What a difference is worth is found by evaluating the position again with only that one changed.
"""

from collections.abc import Callable, Sequence
from math import fsum

from game.bots.mind import ROUNDING
from game.coach.claims import Claim, Part
from game.coach.grid import every_roll, rolls_grid
from game.core.thought import Thought
from game.core.words import Names
from game.greed import rules
from game.greed.bots.geography import geography
from game.greed.bots.network import estimate
from game.greed.bots.prospects import Prospect, arsenal, prospects
from game.greed.coach.sayings import Say
from game.greed.holding import may_connect
from game.greed.narration import weapons_named
from game.greed.state import State
from game.greed.view.routes import route
from game.greed.weapons import Weapons, total_power

RACE = ("finds", "strong_finds", "later_finds", "later_strong_finds", "mask_find")
ATTACKING = ("ambush", "plunder", "charge", "kill", "spoils")
ATTACKED = ("ambushed", "plundered", "charged", "killed", "losses")


def walk_parts(state: State, move: str, other: str, names: Names) -> Thought[list[Part]]:
    here, there = (rules.apply(rules.apply(state, one)[0], "end")[0] for one in (move, other))
    walks = _Walks(state.seat, here, there, names)
    finds = walks.finds(route(state, move).finds, route(state, other).finds)
    if here.winners:
        won, otherwise = ((state.seat in end.winners) / len(end.winners) for end in (here, there))
        return [(won - otherwise, finds)]
    aspects: dict[Sequence[str], Callable[[], Claim | None]] = {
        RACE: walks.race,
        ATTACKING + ATTACKED: walks.shelter,
        ("pool_gain", "pool_loss"): walks.hiding,
        ("nearest_weaker",): walks.stance,
        ("nearest_rival",): walks.distance,
    }
    goal, players = prospects(here), prospects(here._replace(tiles=there.tiles))
    so_far = _chance(state.seat, here, players)
    parts: list[Part] = [(so_far - _chance(state.seat, there), finds)]
    for features, claim in aspects.items():
        yield
        for player, changed in zip(players, goal, strict=True):
            for feature in features:
                setattr(player, feature, getattr(changed, feature))
        chance = _chance(state.seat, here, players)
        parts.append((chance - so_far, claim() if chance > so_far else None))
        so_far = chance
    return parts


def _chance(seat: int, state: State, players: list[Prospect] | None = None) -> float:
    worths = estimate(state, players)
    return worths[seat] / fsum(worths)


class _Walks:
    """The positions after the better walk and after the other, once the turn has passed on."""

    def __init__(self, seat: int, here: State, there: State, names: Names) -> None:
        self._seat, self._here, self._there, self._names = seat, here, there, names
        self._land, self._dice = geography(here.board), here.rules.dice
        self._tile = there.tile(seat)
        self._rivals = [one for one in here.rivals(seat) if one in there.rivals(seat)]

    def finds(self, found: Weapons, other: Weapons) -> Claim | None:
        if not found - other:
            return None
        weapons, there = weapons_named(found, most=2), self._there
        if len(found) == 1 and total_power(found) <= total_power(other) and not there.winners:
            tile = next(tile for tile, lying in there.ground.items() if found <= lying)
            rival = max(self._rivals, key=lambda one: self._reach(there, one, tile))
            if self._reach(there, rival, tile)[0]:
                return Claim(Say.SNATCHES, weapons=weapons, whom=self._names[rival])
        return Claim(Say.FINDS, weapons=weapons)

    def race(self) -> Claim | None:
        """For the pile of which the mover's share grows most."""
        here, there = self._here, self._there
        gains = {
            tile: total_power(here.loot(tile))
            * (self._share(here, tile) - self._share(there, tile))
            for tile in here.ground
            if tile in there.ground
        }
        tile = max(gains, key=gains.__getitem__, default=None)
        if tile is None or gains[tile] <= 0 or not (steps := self._steps(tile)[0]):
            return None
        weapons, rolls = weapons_named(here.loot(tile), most=1), every_roll(self._dice)
        enough = [roll for roll in rolls if sum(roll) >= steps]
        if here.rules.takes_on_landing:
            exact = self._land.landings(here.tile(self._seat), (tile,), self._dice)
            enough = [roll for roll in rolls if sum(roll) in exact]
        if not 0 < len(enough) < len(rolls):
            return Claim(Say.NEARS, count=steps, weapons=weapons)
        picture = rolls_grid(enough, self._dice)
        return Claim(Say.REACHES, picture, count=len(enough), all=len(rolls), weapons=weapons)

    def shelter(self) -> Claim | None:
        """From a rival who would have fair odds in a duel."""
        return self._hidden_from(
            [one for one in self._rivals if self._edge(one) <= 0], Say.SHELTERS
        )

    def hiding(self) -> Claim | None:
        """From a poorer rival, who would gain by a connection."""
        held, seat = self._here.held, self._seat
        poorer = [
            rival
            for rival in self._rivals
            if len(held[rival]) < len(held[seat])
            and may_connect(self._here._replace(seat=rival), seat)
        ]
        return self._hidden_from(poorer, Say.HIDES)

    def stance(self) -> Claim | None:
        """Toward the weaker, or away from the stronger. The nearest counts most."""
        apart = {rival: self._steps(self._here.tile(rival)) for rival in self._rivals}
        for rival, (steps, other) in sorted(apart.items(), key=lambda item: min(item[1])):
            name = self._names[rival]
            if self._edge(rival) > 0 and 0 < steps < other:
                return Claim(Say.HUNTS, count=steps, whom=name)
            if self._edge(rival) < 0 and steps > other:
                return Claim(Say.SHUNS, whom=name, tile=self._tile)
        return None

    def distance(self) -> Claim | None:
        apart = [self._steps(self._here.tile(rival)) for rival in self._rivals]
        steps, other = map(min, zip(*apart, strict=True))
        words = Say.MINGLES if steps < other else Say.RETIRES
        return None if steps == other else Claim(words, tile=self._tile)

    def _hidden_from(self, rivals: Sequence[int], words: Say) -> Claim | None:
        now = {rival: self._sighting(self._here, rival) for rival in rivals}
        eased = {rival: self._sighting(self._there, rival) - now[rival] for rival in rivals}
        rival = max(eased, key=eased.__getitem__, default=None)
        if rival is None or eased[rival] < ROUNDING:
            return None
        name = self._names[rival]
        return Claim(words if now[rival] else Say.UNSEEN, whom=name, tile=self._tile)

    def _edge(self, rival: int) -> int:
        """By how much the mover's best weapon is the stronger."""
        return arsenal(self._here.held[self._seat]).best - arsenal(self._here.held[rival]).best

    def _steps(self, tile: str) -> tuple[int, int]:
        """From the end of each walk."""
        steps = self._land.distances(tile)
        return steps[self._here.tile(self._seat)], steps[self._there.tile(self._seat)]

    def _reach(self, state: State, seat: int, tile: str) -> tuple[float, float]:
        return self._land.reach(state.tile(seat), self._dice, state.rules.takes_on_landing)[tile]

    def _share(self, state: State, tile: str) -> float:
        """Of a pile within two turns, where a find in the second counts half."""
        order = sorted(state.on_board, key=lambda one: (one - state.seat) % len(state.tiles))
        left, share = 1.0, 0.0
        for turn, weight in enumerate((1, 0.5)):
            for one in order:
                taken = left * self._reach(state, one, tile)[turn]
                left, share = left - taken, share + weight * taken * (one == self._seat)
        return share

    def _sighting(self, state: State, rival: int) -> float:
        """The odds that the rival sees the mover in their next turn."""
        if self._seat in state.in_sight(rival):
            return 1
        return sum(self._land.contact(state.tile(rival), state.tile(self._seat), self._dice))
