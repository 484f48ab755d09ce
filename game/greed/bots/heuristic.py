"""Rules of thumb: gather weapons, connect to the richer, and seek fights at even odds or better.

Where power decides the game, they also look at who leads. `normal` follows them, and `easy`
misjudges them.
"""

from game.core.chance import Random
from game.greed import duels, rules
from game.greed.bots.geography import geography
from game.greed.choices import choices
from game.greed.state import Duel, State
from game.greed.weapons import LONG_RANGE, POWER, SPECIAL, total_power

FIND = 2.0  # each point of power picked up
FIGHT = 1.0  # any fight at even odds
EDGE = 4.0  # for each unit of chance above even
KILL = 3.0  # a duel that can eliminate, or standing where one could be eliminated
VICTORY = 8.0  # a duel that can end the game, won or thrown away: more than any mood of `easy`
CONNECTION = 3.0  # for each point of power gained
DANGER = 1.5  # each weapon that a rival in sight could win at even odds or better, up to 3
STEP = 0.15  # each step that remains to the nearest goal
AIM = 10  # G36: the steps that it is worth to be sure of landing on a weapon with the next roll

ATTENTION = 0.5  # the chance that `easy` notices a route
RASHNESS = 3.5  # the most by which it overrates a fight or a connection
TIMIDITY = 1.5  # and underrates one


def normal(state: State) -> str:
    return max(choices(state), key=lambda move: score(state, move))


def easy(state: State, random: Random) -> str:
    """A beginner: overlooks routes and dangers, and is now rash, now timid."""
    moves = choices(state)
    if state.phase == "move":
        noticed = [move for move in moves if random() < ATTENTION] or moves
        return max(noticed, key=lambda move: _walk_gain(state, rules.apply(state, move)[0]))
    mood = (RASHNESS + TIMIDITY) * random() - TIMIDITY
    return max(moves, key=lambda move: score(state, move) + (0 if move in rules.PASSING else mood))


def patience(state: State) -> int:
    """A number of rounds that few games reach. With G33, most of a game is walking."""
    if state.rules.all_at_stake:
        rounds = 2 * len(state.board.tiles) // (5 * state.rules.dice)
        return 2 * rounds if state.rules.takes_on_landing else rounds
    return 100


def is_overdue(state: State) -> bool:
    """Whether the game has run so long, with no limit near, that any fight is better than none."""
    rounds, limit = patience(state), state.rules.rounds
    return state.round > rounds and not (limit and limit - state.round < rounds)


def is_standoff(state: State) -> bool:
    """One player faces two partners, with nothing left to find and nobody else to wait for."""
    has_partners = any(partner is not None for partner in state.partners)
    return len(state.on_board) == 3 and has_partners and not (state.ground or state.rules.rounds)


def score(state: State, move: str) -> float:
    """What the move is worth to its player, where passing on is worth 0."""
    seat, duel = state.to_act, state.duel
    assert seat is not None
    match move.split(":"):
        case ["move", _]:
            after = rules.apply(state, move)[0]
            return _walk_gain(state, after) - _danger(after)
        case ["connect", other]:
            if _is_last_round(state) and _costs_the_lead(state, rules.apply(state, move)[0], seat):
                return -VICTORY
            return _connection(state, int(other) - 1)
        case ["duel", other, weapon]:
            return _fight(state, seat, int(other) - 1, weapon)
        case ["rematch", weapon] if duel:
            return _fight(state, seat, duel.winner, weapon)
        case ["defend", weapon] if duel:
            return 2 * EDGE * duels.win_chance(weapon, duel.attack) - _thrift(weapon)
    return 0


def _winners_by_knock_out(state: State, duel: Duel) -> tuple[int, ...]:
    """G32, G35: who wins the game if the attacker wins this duel. Nobody, if it would go on."""
    if not duels.is_fatal(state, duel.defender, duel.attack):
        return ()
    return duels.settle(state, duel, attacker_won=True, events=[]).winners


def _connection(state: State, other: int) -> float:
    """Half of the pool is a profit if the other brings more to it."""
    own, theirs = (total_power(state.held[seat] & SPECIAL) for seat in (state.seat, other))
    return CONNECTION * (theirs - own) / 2


def _fight(state: State, seat: int, other: int, weapon: str) -> float:
    defence = duels.strongest(state, other)
    duel = Duel(seat, other, weapon, defence)
    edge = duels.win_chance(weapon, defence) - 0.5
    kills = duels.is_fatal(state, other, weapon)
    if winners := _winners_by_knock_out(state, duel):
        return VICTORY + EDGE * edge - _thrift(weapon) if seat in winners else -VICTORY
    if _may_break_the_tie(state, duel):
        return VICTORY + EDGE * edge - _thrift(weapon)
    if not (kills or state.held[other]):
        return -FIGHT  # nothing to win
    if _is_last_round(state):
        lost = duels.settle(state, duel, attacker_won=False, events=[])
        if _costs_the_lead(state, lost, seat):
            return -VICTORY
    can_arm_first = state.ground and not state.held[seat]
    if (is_overdue(state) and not can_arm_first) or _is_last_chance(state, duel):
        return 3 * FIGHT + EDGE * edge - _thrift(weapon)
    if edge < 0:
        return EDGE * edge - (KILL if duels.is_fatal(state, seat, defence) else 0)
    return FIGHT + EDGE * edge + (KILL if kills else 0) - _thrift(weapon)


def _is_last_round(state: State) -> bool:
    return state.round == state.rules.rounds


def _costs_the_lead(before: State, after: State, seat: int) -> bool:
    """Whether the seat loses its lead, or must share it with more."""
    return _share_of_lead(after, seat) < _share_of_lead(before, seat)


def _share_of_lead(state: State, seat: int) -> float:
    leaders = state.leaders
    return (seat in leaders) / len(leaders)


def _may_break_the_tie(state: State, duel: Duel) -> bool:
    """G38: whether one who is level in power gains by a last duel, on average.

    Sooner it would only add fights: the count grows anyway, by those that are for weapons.
    """
    seat = duel.attacker
    if not (state.rules.duels_break_ties and _is_last_round(state) and seat in state.most_powerful):
        return False
    odds = duels.win_chance(duel.attack, duel.defence)
    won, lost = (_share_of_lead(duels.settle(state, duel, end, []), seat) for end in (True, False))
    return odds * won + (1 - odds) * lost > _share_of_lead(state, seat)


def _is_last_chance(state: State, duel: Duel) -> bool:
    """Whether waiting wins nothing, so that an armed player may as well fight at long odds."""
    seat, held = duel.attacker, state.held[duel.attacker]
    if not held or (state.rules.rounds and seat in state.leaders):
        return False
    if _is_last_round(state):
        return duel.defender in state.most_powerful
    is_stalemate = len(state.on_board) == 2 and not state.ground
    return is_stalemate and POWER[duel.attack] == max(POWER[weapon] for weapon in held)


def _thrift(weapon: str) -> float:
    """Between equals, risk the short weapon and keep the long one."""
    return 0.01 if weapon in LONG_RANGE else 0


def _walk_gain(before: State, state: State) -> float:
    """What a walk has picked up, and what fight or find it has brought near."""
    seat = state.seat
    gain = FIND * (state.power(seat) - before.power(seat))
    armed = KILL if state.held[seat] and not before.held[seat] else 0
    way = 0 if _takes_any_find(state) and state.ground != before.ground else _way_to_go(state)
    return gain + armed + max([0, *_fights(state).values()]) - STEP * way


def _takes_any_find(state: State) -> bool:
    """Or else a weapon may be left lying for ever, because the goal after it is far off."""
    return state.rules.takes_on_landing or is_overdue(state)


def _fights(state: State) -> dict[int, float]:
    """The worth of attacking each rival who can be attacked now."""
    seat = state.seat
    return {
        other: _fight(state, seat, other, weapon)
        for other, gap in state.rivals_in_sight(seat).items()
        for weapon in duels.usable(state, seat, gap)[:1]
        if not state.duelled
    }


def _danger(state: State) -> float:
    """The worst that a rival could do to the player where they stand."""
    seat = state.seat
    attacks = [
        weapon
        for other, gap in state.rivals_in_sight(seat).items()
        for weapon in duels.usable(state, other, gap)[:1]
        if _will_strike(state, Duel(other, seat, weapon))
    ]
    if not attacks or is_overdue(state):
        return 0
    attack, defence = max(attacks, key=POWER.__getitem__), duels.strongest(state, seat)
    if duels.is_fatal(state, seat, attack):
        return KILL
    risk = duels.win_chance(attack, defence)
    return DANGER * risk * min(3, len(duels.stake(state, seat, defence))) if risk >= 0.5 else 0


def _will_strike(state: State, duel: Duel) -> bool:
    """Whether to fear this attack on the player whose turn it is."""
    rival = duel.attacker
    if _is_last_round(state) and rival < state.seat:  # no turn is left for it
        return False
    if winners := _winners_by_knock_out(state, duel):
        return rival in winners
    return not _is_forestalled(state, rival)


def _is_forestalled(state: State, rival: int) -> bool:
    """G33: whether the player will attack first, which leaves one of the two with nothing.

    To fear the answer as well makes both circle each other. Only the richer can afford to wait.
    """
    if not state.rules.all_at_stake:
        return False
    if state.power(state.seat) > state.power(rival) and not is_standoff(state):
        return False
    fights = _fights(state)
    return fights.get(rival, 0) > 0 and rival == max(fights, key=fights.__getitem__)


def _way_to_go(state: State) -> float:
    """Steps to the nearest weapon, or else to the nearest rival who is worth a fight."""
    seat = state.seat
    land, here, dice = geography(state.board), state.tile(seat), state.rules.dice
    away = land.distances(here)
    if finds := [tile for tile in state.ground if state.loot(tile)]:
        steps = min(away[tile] or 2 for tile in finds)
        if state.rules.takes_on_landing:  # within a roll, nearer is no better: it may be too near
            return max(steps, 6 * dice) + AIM * (1 - land.landing(here, finds, dice))
        return steps
    best = duels.strongest(state, seat)
    rivals = state.rivals(seat)
    prey = [other for other in rivals if _fight(state, seat, other, best) > 0]
    if prey:
        return min(away[state.tile(other)] for other in prey)
    return -min(away[state.tile(other)] for other in rivals)
