"""What each thing is and does, said when it is asked for."""

from collections.abc import Iterator

from game.core.words import counted
from game.greed import rules
from game.greed.narration import weapons_named
from game.greed.refusals import rest_clause
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.ending import goal, in_the_lead
from game.greed.view.routes import destinations
from game.greed.view.topics import Mask, Sight, Tile
from game.greed.weapons import (
    BASIC,
    CATALOGUE,
    MASK,
    NOTHING,
    POWER,
    SPECIAL,
    duel_die,
    in_order,
)
from game.ui.actions import Why
from game.ui.markup import Html, group, h
from game.ui.view import Frame
from game.ui.widgets import two_lines

MOST_EXPLAINED = 2
SIGHT = "Lit tiles are in sight. Dashed ones are far: only long range attacks there."


def explain(frame: Frame[State]) -> str:
    frame = frame.unspoilt()
    match frame.selected:
        case Why(move):
            return f"Not now: {frame.why_not(move)}."
        case Mask():
            return " ".join([f"Mask of Greed: {_about(frame, MASK)}", *_lock(frame.state)])
        case Tile(tile):
            return " ".join(_about_tile(frame, tile))
        case Sight():
            return SIGHT
    return ""


def holdings(frame: Frame[State], seat: int) -> Html:
    state = frame.state
    if state.tiles[seat] is None:
        return h("p", "Knocked out: lost to a special weapon with nothing left to drop.")
    rows = (
        h(
            "li",
            token(weapon, weapon in state.resting),
            two_lines(CATALOGUE[weapon].title, _about(frame, weapon)),
        )
        for weapon in in_order(state.held[seat] | BASIC)
    )
    return group(h("p", " ".join(_about_place(frame, seat))), h("ul.holdings", rows))


def _about_place(frame: Frame[State], seat: int) -> Iterator[str]:
    state = frame.state
    yield f"At {state.tiles[seat]}, with {state.power(seat):g} power in hand."
    if (partner := state.partners[seat]) is not None:
        yield f"Shares a pool with {frame.names.whom(partner)}, and counts half of its power."
    if state.winners:
        return
    if seat in (leaders := in_the_lead(state)):
        yield "In the lead." if len(leaders) == 1 else "Shares the lead."
    if not (state.held[seat] or state.untouched):
        yield "Has nothing to drop, so losing to a special weapon or the Mask is a knock-out."
    yield goal(state.rules)


def _about(frame: Frame[State], weapon: str) -> str:
    facts = f"+{POWER[weapon]} in a duel, {CATALOGUE[weapon].range} range"
    if weapon == MASK:
        return f"{facts}; its holder rolls a {duel_die(MASK)}-sided die and uses no other weapon."
    if weapon in BASIC:
        return f"{facts}; never rests and is never dropped."
    if weapon in frame.state.resting:
        return f"{facts}; {rest_clause(frame.state, weapon, frame.names)}."
    return f"{facts}."


def _lock(state: State) -> Iterator[str]:
    if state.untouched:
        left = len(state.untouched)
        yield f"The Mask is locked until all {len(SPECIAL)} weapons are found: {left} to go."


def _about_tile(frame: Frame[State], tile: str) -> Iterator[str]:
    state = frame.state
    lying = state.ground.get(tile, NOTHING)
    if tile in destinations(frame):  # it was tapped before the routes were on offer
        yield f"Tap {tile} again to go there."
    elif frame.moves and state.phase == "move":
        yield f"No route of exactly {counted(state.steps, 'step')} ends on {tile}."
    for seat in state.on_board:
        if state.tiles[seat] == tile:
            yield from _about_piece(frame, seat)
    if len(lying) > MOST_EXPLAINED:
        titles = (f"{CATALOGUE[weapon].title} +{POWER[weapon]}" for weapon in in_order(lying))
        yield f"On the ground: {', '.join(titles)}."
    else:
        yield from (f"{CATALOGUE[one].title}: {_about(frame, one)}" for one in in_order(lying))
    if MASK in lying:
        yield from _lock(state)
    if loot := state.loot(tile):
        if tile in state.tiles:  # G10
            yield f"Whoever stands here must leave and come back for {weapons_named(loot, 1)}."
        else:
            yield f"Step on this tile to take {weapons_named(loot, 1)}."
    if state.board.is_hilltop(tile):
        yield "A hilltop blocks the view past it."
    elif not lying and tile not in state.tiles:
        yield f"A path, {tile}. {SIGHT}"


def _about_piece(frame: Frame[State], seat: int) -> Iterator[str]:
    state, name = frame.state, frame.names[seat]
    special = counted(len(state.held[seat] & SPECIAL), "special weapon")
    if MASK in state.held[seat]:
        yield f"{name}, with the Mask and {special}."
    else:
        yield f"{name}, with {special}."
    if not frame.moves or state.phase != "turn" or seat == state.seat:
        return
    attack = f"duel:{seat + 1}:"
    if any(move.startswith(attack) for move in rules.legal_moves(state, 1)):
        yield "In sight: you can attack."
    else:
        weapon = in_order(state.held[state.seat] | BASIC)[0]
        yield f"No attack: {frame.why_not(attack + weapon)}."
