"""Who holds what: picking up, dropping, and the pool that partners share.

Each function returns the new state, and appends what happened to `events`.
"""

from typing import Literal

from game.core.events import Event
from game.core.protocol import replaced
from game.greed.events import Connected, Dropped, MaskFreed, PickedUp, Severed
from game.greed.state import State
from game.greed.weapons import MASK, NOTHING, POWER, SPECIAL, THE_MASK, Weapons, in_order


def pick_up(state: State, seat: int, tile: str, events: list[Event]) -> State:
    """G8: take all that can be taken from the tile."""
    taken = state.loot(tile)
    if not taken:
        return state
    events.append(PickedUp(seat, tile, taken))
    if state.untouched and state.untouched <= taken:
        events.append(MaskFreed())
    state = _lay(state, tile, state.ground[tile] - taken)._replace(
        untouched=state.untouched - taken
    )
    state = _hold(state, seat, state.held[seat] | taken)
    if MASK in taken:  # G16
        return sever(state, seat, "mask", events)
    return _sever_if_complete(state, seat, events)


def drop(state: State, seat: int, weapons: Weapons, events: list[Event]) -> State:
    tile = state.tile(seat)
    events.append(Dropped(seat, tile, weapons))
    state = _lay(state, tile, state.ground.get(tile, NOTHING) | weapons)
    return _hold(state, seat, state.held[seat] - weapons)


def may_connect(state: State, other: int) -> bool:
    """G13, G18: for the player whose turn it is, and another in sight."""
    own, theirs = state.held[state.seat], state.held[other]
    return (
        not state.connected
        and state.partners[state.seat] is None
        and state.partners[other] is None
        and bool(own and theirs)
        and min(POWER[weapon] for weapon in theirs) <= max(POWER[weapon] for weapon in own)
        and len(state.on_board) > 2
    )


def connect(state: State, other: int, events: list[Event]) -> State:
    """G15: the two players' special weapons become one pool."""
    seat = state.seat
    events.append(Connected(seat, other))
    partners = replaced(replaced(state.partners, seat, other), other, seat)
    state = state._replace(partners=partners, connected=True)
    state = _hold(state, seat, state.held[seat] | (state.held[other] & SPECIAL))
    return _sever_if_complete(state, seat, events)


def sever(
    state: State, seat: int, cause: Literal["mask", "all weapons", "last two"], events: list[Event]
) -> State:
    """G17: deal the pool alternately, first to whoever lacks the Mask, or else plays sooner."""
    partner = state.partners[seat]
    if partner is None:
        return state
    first, second = sorted(
        (seat, partner), key=lambda one: (MASK in state.held[one], state.turns_until(one))
    )
    events.append(Severed((first, second), cause))
    pool = in_order(state.held[seat] & SPECIAL)
    state = part(state, seat)
    for one, share in ((first, pool[::2]), (second, pool[1::2])):
        state = _hold(state, one, (state.held[one] & THE_MASK).union(share))
    return state


def part(state: State, seat: int) -> State:
    """End the seat's connection, if it has one, without dealing anything."""
    gone = (seat, state.partners[seat])
    return state._replace(partners=tuple(None if one in gone else one for one in state.partners))


def _sever_if_complete(state: State, seat: int, events: list[Event]) -> State:
    """G16: no pool may hold all 16 special weapons."""
    return sever(state, seat, "all weapons", events) if state.held[seat] >= SPECIAL else state


def _hold(state: State, seat: int, weapons: Weapons) -> State:
    """G15: whatever a player gains or loses, so does their partner, except the Mask."""
    held = replaced(state.held, seat, weapons)
    partner = state.partners[seat]
    if partner is not None:
        held = replaced(held, partner, (weapons & SPECIAL) | (held[partner] & THE_MASK))
    return state._replace(held=held)


def _lay(state: State, tile: str, weapons: Weapons) -> State:
    ground = {**state.ground, tile: weapons}
    if not weapons:
        del ground[tile]
    return state._replace(ground=ground)
