"""Rules of thumb: gather weapons, connect to the richer, and seek fights at even odds or better.

`normal` follows them, and `easy` misjudges them. Scores are roughly in points of weapon power.
"""

from game.core.chance import Random
from game.greed import duels, rules
from game.greed.bots.geography import distances
from game.greed.choices import choices
from game.greed.state import State
from game.greed.weapons import LONG_RANGE, SPECIAL, THE_MASK, total_power

FIGHT = 1.0  # any fight at even odds
EDGE = 4.0  # for each unit of chance above even
KILL = 3.0  # a duel that can eliminate, or standing where one could be eliminated
CONNECTION = 3.0  # for each point of power gained
STEP = 0.15  # each step that remains to the nearest goal
MISJUDGEMENT = 3.0  # the most by which `easy` overrates a move


def normal(state: State) -> str:
    return max(choices(state), key=lambda move: score(state, move))


def easy(state: State, random: Random) -> str:
    """Overlooks a fight, picks a rash one or takes a poorer route, but sees what is glaring."""
    return max(choices(state), key=lambda move: score(state, move) + MISJUDGEMENT * random())


def is_overdue(state: State) -> bool:
    """Whether the game has run so long that any fight is better than none."""
    return state.round > (30 if state.rules.all_at_stake else 100)


def score(state: State, move: str) -> float:
    """What the move is worth to its player, where passing on is worth 0."""
    seat, duel = state.to_act, state.duel
    assert seat is not None
    match move.split(":"):
        case ["move", _]:
            return _walk(state, rules.apply(state, move)[0])
        case ["connect", other]:
            return _connection(state, int(other) - 1)
        case ["duel", other, weapon]:
            return _fight(state, seat, int(other) - 1, weapon)
        case ["rematch", weapon] if duel:
            return _fight(state, seat, duel.attacker, weapon)
        case ["defend", weapon] if duel:
            return 2 * EDGE * duels.win_chance(weapon, duel.attack) - _thrift(weapon)
    return 0


def _connection(state: State, other: int) -> float:
    """Half of the pool is a profit if the other brings more to it."""
    own, theirs = (total_power(state.held[seat] & SPECIAL) for seat in (state.seat, other))
    return CONNECTION * (theirs - own) / 2


def _fight(state: State, seat: int, other: int, weapon: str) -> float:
    defence = duels.usable(state, other)[0]
    edge = duels.win_chance(weapon, defence) - 0.5
    kills = duels.is_fatal(state, other, weapon)
    if not (kills or state.held[other]):
        return -FIGHT  # nothing to win
    if is_overdue(state):
        return 3 * FIGHT + EDGE * edge - _thrift(weapon)
    if edge < 0:
        return EDGE * edge - KILL * duels.is_fatal(state, seat, defence)
    return FIGHT + EDGE * edge + KILL * kills - _thrift(weapon)


def _thrift(weapon: str) -> float:
    """Between equals, risk the short weapon and keep the long one."""
    return 0.01 * (weapon in LONG_RANGE)


def _walk(before: State, state: State) -> float:
    seat = state.seat
    gain = state.power(seat) - before.power(seat)
    armed = KILL * bool(state.held[seat] and not before.held[seat])
    rivals = {o: gap for o, gap in state.in_sight(seat).items() if o != state.partners[seat]}
    fights = [
        _fight(state, seat, other, duels.usable(state, seat, gap)[0])
        for other, gap in rivals.items()
        if not state.duelled and duels.usable(state, seat, gap)
    ]
    exposed = not is_overdue(state) and any(
        duels.is_fatal(state, seat, weapon)
        for other, gap in rivals.items()
        for weapon in duels.usable(state, other, gap)
    )
    return 2 * gain + armed + max([0, *fights]) - KILL * exposed - STEP * _way_to_go(state)


def _way_to_go(state: State) -> int:
    """Steps to the nearest weapon, or else to the nearest rival who is worth a fight."""
    seat = state.seat
    away = distances(state.tile(seat))
    locked = THE_MASK if state.untouched else None
    if finds := [away[tile] or 2 for tile, lying in state.ground.items() if lying != locked]:
        return min(finds)
    best = duels.usable(state, seat)[0]
    rivals = [other for other in state.on_board if other not in (seat, state.partners[seat])]
    prey = [other for other in rivals if _fight(state, seat, other, best) > 0]
    if prey:
        return min(away[state.tile(other)] for other in prey)
    return -min(away[state.tile(other)] for other in rivals)
