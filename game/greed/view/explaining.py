"""What each thing is and does, said when it is asked for."""

from collections.abc import Iterator

from game.core.seats import LEVELS
from game.core.words import counted
from game.greed import rules
from game.greed.narration import weapons_named
from game.greed.refusals import rest_clause
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.ending import TIE_BREAK, goal, in_the_lead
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
    if (level := frame.match.seats[seat].bot) in LEVELS:
        yield f"A bot of the level {level}."
    yield f"Has {state.power(seat):g} power in hand."
    if (partner := state.partners[seat]) is not None:
        yield f"Shares a pool with {frame.names.whom(partner)}, and counts half of its power."
    if state.winners:
        return
    if seat in (leaders := in_the_lead(state)):
        yield "In the lead." if len(leaders) == 1 else "Shares the lead."
    if not (state.held[seat] or state.untouched):
        yield "Has nothing to drop, so losing to a special weapon or the Mask is a knock-out."
    yield goal(state.rules)
    if state.rules.can_be_won_on_duels:
        yield f"{TIE_BREAK} Duels won: {state.duels_won[seat]}."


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
        yield f"Each weapon with a key locks the Mask: {len(state.untouched)} to go."


def _about_tile(frame: Frame[State], tile: str) -> Iterator[str]:
    state = frame.state
    lying = state.ground.get(tile, NOTHING)
    if tile in destinations(frame):  # it was tapped before the routes were on offer
        yield "Tap it again to go there."
    elif frame.moves and state.phase == "move":
        yield f"No route of exactly {counted(state.steps, 'step')} ends here."
    company = [seat for seat in state.on_board if state.tiles[seat] == tile]
    is_crowded = len(company) + len(lying) > 1  # a note is short, and the board shows the rest
    if company and not is_crowded:
        yield from _about_piece(frame, company[0])
    elif lying and not is_crowded:
        yield from (f"{CATALOGUE[one].title}: {_about(frame, one)}" for one in lying)
    elif not lying:
        yield SIGHT
    if MASK in lying or lying & state.untouched:
        yield from _lock(state)
    if loot := state.loot(tile):
        if company:  # G10
            yield f"Whoever stands here must leave and come back for {weapons_named(loot, 2)}."
        elif state.rules.takes_on_landing:
            yield f"End a move here to take {weapons_named(loot, 2)}."
        else:
            yield f"Step here to take {weapons_named(loot, 2)}."
    elif state.board.is_hilltop(tile) and not is_crowded and MASK not in lying:
        yield "A hilltop blocks the view past it."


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
    if not any(move.startswith(attack) for move in rules.legal_moves(state, 1)):
        weapon = in_order(state.held[state.seat] | BASIC)[0]
        yield f"No attack: {frame.why_not(attack + weapon)}."
