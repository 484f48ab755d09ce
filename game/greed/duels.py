"""Duels: which weapons may be used, who wins, and what the loser pays."""

from functools import cache

from game.core.events import Event, Rolled
from game.core.protocol import replaced
from game.greed import holding, turns
from game.greed.board import is_far
from game.greed.events import Attacked, Clashed, Defended, Eliminated, FirstFell
from game.greed.state import Duel, State
from game.greed.weapons import (
    BASIC,
    LONG_RANGE,
    MASK,
    NOTHING,
    POWER,
    SPECIAL,
    THE_MASK,
    Weapons,
    duel_die,
    in_order,
)


def usable(state: State, seat: int, gap: int = 0) -> list[str]:
    """G20, G21, G24, G29: the seat's weapons, strongest first. An attacker gives the `gap`."""
    held = state.held[seat]
    ready = THE_MASK if MASK in held else (held - state.resting) | BASIC
    return in_order(ready & LONG_RANGE if is_far(gap) else ready)


def strongest(state: State, seat: int) -> str:
    """The seat's best weapon close up, and so its best defence."""
    return usable(state, seat)[0]


def rematch_gap(state: State, lost: Duel) -> int:
    """G27: range is measured from the loser's tile."""
    return state.in_sight(lost.loser)[lost.winner]


@cache
def win_chance(weapon: str, against: str) -> float:
    """G22, G23: the exact chance that one weapon beats another, ties being rolled again."""
    leads = [
        own + POWER[weapon] - other - POWER[against]
        for own in range(1, duel_die(weapon) + 1)
        for other in range(1, duel_die(against) + 1)
    ]
    return sum(lead > 0 for lead in leads) / sum(lead != 0 for lead in leads)


def stake(state: State, seat: int, weapon: str) -> Weapons:
    """G25, G33: what the seat drops if it loses with this weapon."""
    held = state.held[seat]
    if state.rules.all_at_stake or not held:
        return held
    if weapon in held:
        return frozenset({weapon})
    return frozenset({max(reversed(in_order(held)), key=POWER.__getitem__)})


def is_fatal(state: State, seat: int, against: str) -> bool:
    """G26: whether losing to this weapon eliminates the seat."""
    return not state.untouched and not state.held[seat] and against not in BASIC


def attack(state: State, duel: Duel, events: list[Event]) -> State:
    events.append(Attacked(duel))
    return state._replace(phase="defend", duel=duel, duelled=True)


def step_in(state: State, lost: Duel, weapon: str, events: list[Event]) -> State:
    """G27: the partner is placed on the loser's tile, and attacks the winner."""
    partner = state.partners[lost.loser]
    assert partner is not None
    state = state._replace(tiles=replaced(state.tiles, partner, state.tiles[lost.loser]))
    return attack(state, Duel(partner, lost.winner, weapon, is_rematch=True), events)


def defend(state: State, duel: Duel, weapon: str, events: list[Event]) -> State:
    duel = duel._replace(defence=weapon)
    events.append(Defended(duel))
    return state._replace(phase="clash", duel=duel)


def clash(state: State, duel: Duel, faces: tuple[int, ...], events: list[Event]) -> State:
    """G22, G23: die plus power, and the higher wins."""
    first, second = faces
    totals = first + POWER[duel.attack], second + POWER[duel.defence]
    events += (
        Rolled(duel.attacker, (first,), duel_die(duel.attack)),
        Rolled(duel.defender, (second,), duel_die(duel.defence)),
        Clashed(duel, (first, second), totals),
    )
    return state if totals[0] == totals[1] else settle(state, duel, totals[0] > totals[1], events)


def settle(state: State, duel: Duel, attacker_won: bool, events: list[Event]) -> State:
    """G26's order: weapons rest; the drop or the elimination; G28's pick-up; the next turn."""
    used = state.used_this_turn | (SPECIAL & {duel.attack, duel.defence})
    winner, loser = duel.seats if attacker_won else reversed(duel.seats)
    won = replaced(state.duels_won, winner, state.duels_won[winner] + 1)  # G38
    state = state._replace(phase="turn", duel=None, used_this_turn=used, duels_won=won)
    if is_fatal(state, loser, duel.weapon_of(winner)):
        state = _eliminate(state, loser, events)
    else:
        state = holding.drop(state, loser, stake(state, loser, duel.weapon_of(loser)), events)
    if state.winners:
        return state
    may_step_in = (attacker_won or state.rules.either_steps_in) and not duel.is_rematch  # G27, G37
    if may_step_in and state.partners[loser] is not None:
        return state._replace(phase="rematch", duel=duel._replace(attacker_won=attacker_won))
    if attacker_won and duel.is_rematch:  # G28
        state = holding.pick_up(state, duel.attacker, state.tile(duel.attacker), events)
    return state if state.tiles[state.seat] else turns.pass_turn(state, events)


def _eliminate(state: State, seat: int, events: list[Event]) -> State:
    events.append(Eliminated(seat))
    state = holding.part(state, seat)._replace(
        tiles=replaced(state.tiles, seat, None), held=replaced(state.held, seat, NOTHING)
    )
    if state.rules.first_out_ends:
        return turns.end_on_power(state, FirstFell(), events)
    match state.on_board:
        case [last]:
            return turns.crown(state, last, events)
        case [one, _]:  # G18
            return holding.sever(state, one, "last two", events)
    return state
