"""The legal moves that really differ, so that nobody is asked to choose between equals."""

from collections.abc import Hashable, Sequence

from game.greed import rules
from game.greed.state import State
from game.greed.weapons import BASIC, CATALOGUE, MASK, NOTHING, SPECIAL, THE_MASK


def choices(state: State) -> Sequence[str]:
    """One legal move for each distinct effect."""
    if state.phase == "move":
        return _distinct_routes(state)
    distinct: dict[Hashable, str] = {}
    for move in rules.legal_moves(state):
        distinct.setdefault(move_effect(state, move), move)
    return list(distinct.values())


def move_effect(state: State, move: str) -> Hashable:
    """Equal for legal moves that are one choice."""
    if state.phase == "move":
        after = rules.apply(state, move)[0]
        return after.tiles, after.held, after.partners
    action, _, weapon = move.rpartition(":")
    return (action, effect(weapon)) if weapon in CATALOGUE else move


def effect(weapon: str) -> Hashable:
    """Equal for weapons of equal effect. A basic weapon never rests or drops, so range is moot."""
    return "basic" if weapon in BASIC else (CATALOGUE[weapon].power, CATALOGUE[weapon].range)


def _distinct_routes(state: State) -> list[str]:
    """Routes to one tile differ only in what they leave each player holding."""
    # Routes over the same weapons in the same order are surely equal, and cheap to tell.
    by_finds: dict[tuple[str, tuple[str, ...]], str] = {}
    for move, path in rules.open_routes(state).items():
        piles = [tile for tile in state.rules.taken_from(path) if tile in state.ground]
        by_finds.setdefault((path[-1], tuple(piles)), move)
    # The order matters only where a pick-up on the way frees the Mask or severs a connection.
    distinct: dict[Hashable, str] = {}
    own, is_alone = state.held[state.seat], state.partners[state.seat] is None
    for (end, finds), move in by_finds.items():
        found = NOTHING.union(*(state.ground[tile] for tile in finds))
        held = own | (found - THE_MASK)
        result: Hashable = held
        if (MASK in found and state.untouched <= found) or (not is_alone and held >= SPECIAL):
            after = rules.apply(state, move)[0]
            result = after.held[state.seat] if after.partners == state.partners else after.held
        distinct.setdefault((end, result), move)
    return list(distinct.values())
