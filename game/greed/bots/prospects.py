"""What each player holds, and stands to gain or lose before their next turn is over.

For speed, `arsenal` and `_threaten` restate G20 and G26 in numbers. A test ties them to the rules.
"""

from functools import lru_cache
from typing import NamedTuple

from game.greed.board import is_far
from game.greed.bots.geography import geography
from game.greed.duels import win_chance
from game.greed.state import State
from game.greed.weapons import LONG_RANGE, MASK, POWER, SPECIAL, Weapons, total_power

_LONG_ODDS = 0.4  # no attack at worse odds is a threat
_OF_POWER = {power: weapon for weapon, power in POWER.items()}


def _threat(attack: int, defence: int) -> float:
    odds = win_chance(_OF_POWER[attack], _OF_POWER[defence])
    return odds if odds > _LONG_ODDS else 0.0


_THREATS = {(own, other): _threat(own, other) for own in _OF_POWER for other in _OF_POWER}


class Arsenal(NamedTuple):
    size: int  # of special weapons
    strong: int  # how many of them have power 2
    power: int
    mask: bool
    best: int  # the power to duel with
    best_far: int  # the same from far, or -1 where no weapon reaches


@lru_cache(maxsize=4096)
def arsenal(weapons: Weapons) -> Arsenal:
    special, mask = weapons & SPECIAL, MASK in weapons
    power = total_power(special)
    best = max(map(POWER.__getitem__, weapons), default=0)
    best_far = -1 if mask else max(map(POWER.__getitem__, weapons & LONG_RANGE), default=0)
    return Arsenal(len(special), power - len(special), power, mask, best, best_far)


class Prospect:
    """One player's rough expectations. Being rough is fine: the network learns their worth."""

    # Weapons from the ground: in the coming turn, of those the strong ones, and a turn later.
    finds = strong_finds = later_finds = later_strong_finds = mask_find = 0.0
    # Chances to win a duel: before the roll, that and taking the drop too, and after the move.
    ambush = plunder = charge = kill = 0.0
    # The same, as the victim.
    ambushed = plundered = charged = killed = 0.0
    # Weapons won and lost by those duels, and by a connection.
    spoils = losses = pool_gain = pool_loss = 0.0
    nearest_rival = nearest_weaker = 20

    def __init__(self, state: State, seat: int, tile: str) -> None:
        self.seat, self.tile, self.partner = seat, tile, state.partners[seat]
        self.arms = arsenal(state.held[seat])
        land = geography(state.board)
        self.sight, self.distances = state.board.sight(tile), land.distances(tile)
        self.reach = land.reach(tile, state.rules.dice, state.rules.takes_on_landing)
        self.contact = land.contact


def prospects(state: State) -> list[Prospect]:
    """For a position before the roll: the players on the board, in the order they will move."""
    seats = (*range(state.seat, 4), *range(state.seat))
    players = [Prospect(state, seat, tile) for seat in seats if (tile := state.tiles[seat])]
    for tile, lying in state.ground.items():
        _race(players, tile, arsenal(lying), mask_is_free=not state.untouched)
    for place, first in enumerate(players):
        for later in players[place + 1 :]:
            if later.seat != first.partner:
                _approach(first, later)
                _threaten(state, first, later)
                if first.partner is None and later.partner is None and len(players) > 2:
                    _connect(state, first, later)
    return players


def _race(players: list[Prospect], tile: str, pile: Arsenal, mask_is_free: bool) -> None:
    """Shares a pile out by each player's chance of getting there first."""
    size, strong, mask = pile.size, pile.strong, pile.mask and mask_is_free
    left = 1.0
    for player in players:
        if share := left * player.reach[tile][0]:
            player.finds += share * size
            player.strong_finds += share * strong
            player.mask_find += share * mask
            left -= share
    for player in players:
        if share := left * player.reach[tile][1]:
            player.later_finds += share * size
            player.later_strong_finds += share * strong
            left -= share


def _approach(one: Prospect, other: Prospect) -> None:
    steps = one.distances[other.tile]
    for player, rival in ((one, other), (other, one)):
        if steps < player.nearest_rival:
            player.nearest_rival = steps
        if steps < player.nearest_weaker and rival.arms.best < player.arms.best:
            player.nearest_weaker = steps


def _threaten(state: State, attacker: Prospect, victim: Prospect) -> None:
    """What the attacker can do before the victim moves again."""
    attack, defence = attacker.arms, victim.arms
    gap = attacker.sight.get(victim.tile)
    if attacker.seat == state.seat:
        if state.duelled:
            return
        if state.phase == "dice":
            gap = None
        if resting := state.used_last_turn:
            attack = arsenal(state.held[attacker.seat] - resting)
            defence = arsenal(state.held[victim.seat] - resting)
    near_odds = _THREATS[attack.best, defence.best]
    far_odds = _THREATS.get((attack.best_far, defence.best), 0.0)
    near, far = attacker.contact(attacker.tile, victim.tile, state.rules.dice)
    ambush = 0.0 if gap is None else far_odds if is_far(gap) else near_odds
    charge = near * near_odds + far * far_odds
    if not (ambush or charge):
        return
    stake = victim.arms.size + victim.arms.mask
    if not stake:
        if attack.best and not state.untouched:  # G26
            kill = max(ambush, charge) if ambush > 0.5 else charge
            attacker.kill = max(attacker.kill, kill)
            victim.killed += (1 - victim.killed) * kill
        return
    plunder = ambush * attacker.reach[victim.tile][0]
    attacker.ambush = max(attacker.ambush, ambush)
    attacker.plunder = max(attacker.plunder, plunder)
    attacker.charge = max(attacker.charge, charge)
    victim.ambushed += ambush
    victim.plundered += plunder
    victim.charged += charge
    if not state.rules.all_at_stake:
        stake = 1
    attacker.spoils = max(attacker.spoils, stake * max(plunder, charge / 2))
    victim.losses += stake * max(ambush, charge)


def _connect(state: State, first: Prospect, later: Prospect) -> None:
    """The poorer of two armed players will pool with the richer on sight."""
    if not (first.arms.best and later.arms.best):
        return
    near, far = first.contact(first.tile, later.tile, state.rules.dice)
    is_rolling = first.seat == state.seat and state.phase == "dice"
    chance = 1 if later.tile in first.sight and not is_rolling else near + far
    gain = chance * (later.arms.size - first.arms.size) / 2
    if gain > 0:
        first.pool_gain = max(first.pool_gain, gain)
        later.pool_loss = max(later.pool_loss, gain)
