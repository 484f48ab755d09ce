"""What each thing is and does, said when it is asked for."""

from collections.abc import Iterator

from game.core.language import tr, trn
from game.core.seats import LEVEL_NAMES
from game.core.words import sentences
from game.greed import rules
from game.greed.narration import weapons_named
from game.greed.refusals import rests_through
from game.greed.state import State
from game.greed.view.art import token
from game.greed.view.ending import TIE_BREAK, goal, in_the_lead
from game.greed.view.routes import destinations
from game.greed.view.topics import Mask, Sight, Tile
from game.greed.weapons import (
    BASIC,
    CATALOGUE,
    LONG_RANGE,
    MASK,
    NOTHING,
    POWER,
    SPECIAL,
    duel_die,
    in_order,
    plus,
)
from game.ui.actions import Why
from game.ui.markup import Html, group, h
from game.ui.view import Frame
from game.ui.widgets import two_lines

SIGHT = tr("Lit tiles are in sight. Dashed ones are far: only long range attacks there.")


def explain(frame: Frame[State]) -> str:
    frame = frame.unspoilt()
    match frame.selected:
        case Why(move):
            return tr("Not now: {reason}.", reason=frame.why_not(move))
        case Mask():
            return sentences(_titled(frame, MASK), *_lock(frame.state))
        case Tile(tile):
            return sentences(*_about_tile(frame, tile))
        case Sight():
            return SIGHT
    return ""


def holdings(frame: Frame[State], seat: int) -> Html:
    state = frame.state
    if state.tiles[seat] is None:
        return h("p", tr("Knocked out: lost to a special weapon with nothing left to drop."))
    rows = (
        h(
            "li",
            token(weapon, weapon in state.resting),
            two_lines(CATALOGUE[weapon].title, _about(frame, weapon)),
        )
        for weapon in in_order(state.held[seat] | BASIC)
    )
    return group(h("p", sentences(*_about_place(frame, seat))), h("ul.holdings", rows))


def _about_place(frame: Frame[State], seat: int) -> Iterator[str]:
    state = frame.state
    if (level := frame.match.seats[seat].bot) in LEVEL_NAMES:
        yield tr("A bot of the level {level}.", level=LEVEL_NAMES[level])
    yield trn("Has {count} power in hand.", "Has {count} power in hand.", state.power(seat))
    if (partner := state.partners[seat]) is not None:
        yield tr(
            "Shares a pool with {whom}, and counts half of its power.", whom=frame.names[partner]
        )
    if state.winners:
        return
    if seat in (leaders := in_the_lead(state)):
        yield tr("In the lead.") if len(leaders) == 1 else tr("Shares the lead.")
    if not (state.held[seat] or state.untouched):
        yield tr("Has nothing to drop, so losing to a special weapon or the Mask is a knock-out.")
    yield goal(state.rules)
    if state.rules.can_be_won_on_duels:
        yield TIE_BREAK
        yield tr("Duels won: {number}.", number=state.duels_won[seat])


def _titled(frame: Frame[State], weapon: str) -> str:
    return tr("{weapon}: {facts}", weapon=CATALOGUE[weapon].title, facts=_about(frame, weapon))


def _about(frame: Frame[State], weapon: str) -> str:
    reach = tr("long range") if weapon in LONG_RANGE else tr("short range")
    facts = {"bonus": plus(POWER[weapon]), "range": reach}
    if weapon == MASK:
        return trn(
            "{bonus} in a duel, {range}; "
            "its holder rolls a {count}-sided die and uses no other weapon.",
            "{bonus} in a duel, {range}; "
            "its holder rolls a {count}-sided die and uses no other weapon.",
            duel_die(MASK),
            **facts,
        )
    if weapon in BASIC:
        return tr("{bonus} in a duel, {range}; never rests and is never dropped.", **facts)
    if weapon in frame.state.resting:
        last = frame.names[rests_through(frame.state, weapon)]
        return tr("{bonus} in a duel, {range}; resting until {who}’s turn ends.", who=last, **facts)
    return tr("{bonus} in a duel, {range}.", **facts)


def _lock(state: State) -> Iterator[str]:
    if state.untouched:
        yield trn(
            "Each weapon with a key locks the Mask: {count} to go.",
            "Each weapon with a key locks the Mask: {count} to go.",
            len(state.untouched),
        )


def _about_tile(frame: Frame[State], tile: str) -> Iterator[str]:
    state = frame.state
    lying = state.ground.get(tile, NOTHING)
    if tile in destinations(frame):  # it was tapped before the routes were on offer
        yield tr("Tap it again to go there.")
    elif frame.moves and state.phase == "move":
        yield trn(
            "No route of exactly {count} step ends here.",
            "No route of exactly {count} steps ends here.",
            state.steps,
        )
    company = [seat for seat in state.on_board if state.tiles[seat] == tile]
    is_crowded = len(company) + len(lying) > 1  # a note is short, and the board shows the rest
    if company and not is_crowded:
        yield from _about_piece(frame, company[0])
    elif lying and not is_crowded:
        yield from (_titled(frame, one) for one in lying)
    elif not lying:
        yield SIGHT
    if MASK in lying or lying & state.untouched:
        yield from _lock(state)
    if loot := state.loot(tile):
        finds = weapons_named(loot, 2)
        if company:  # G10
            yield tr("Whoever stands here must leave and come back for {weapons}.", weapons=finds)
        elif state.rules.takes_on_landing:
            yield tr("End a move here to take {weapons}.", weapons=finds)
        else:
            yield tr("Step here to take {weapons}.", weapons=finds)
    elif state.board.is_hilltop(tile) and not is_crowded and MASK not in lying:
        yield tr("A hilltop blocks the view past it.")


def _about_piece(frame: Frame[State], seat: int) -> Iterator[str]:
    state, name = frame.state, frame.names[seat]
    special = len(state.held[seat] & SPECIAL)
    if MASK in state.held[seat]:
        yield trn(
            "{who}, with the Mask and {count} special weapon.",
            "{who}, with the Mask and {count} special weapons.",
            special,
            who=name,
        )
    else:
        yield trn(
            "{who}, with {count} special weapon.",
            "{who}, with {count} special weapons.",
            special,
            who=name,
        )
    if not frame.moves or state.phase != "turn" or seat == state.seat:
        return
    attack = f"duel:{seat + 1}:"
    if not any(move.startswith(attack) for move in rules.legal_moves(state, 1)):
        weapon = in_order(state.held[state.seat] | BASIC)[0]
        yield tr("No attack: {reason}.", reason=frame.why_not(attack + weapon))
