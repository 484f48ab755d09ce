"""Why a move is not legal, in a clause that a player can act on."""

from game.core.language import tr, trn
from game.core.words import Names
from game.greed.board import DIRECTIONS
from game.greed.narration import the
from game.greed.state import SEATS, State
from game.greed.weapons import BASIC, CATALOGUE, MASK

_PHASE_OF = dict.fromkeys(("roll", "end", "duel", "connect"), "turn") | {
    "move": "move",
    "defend": "defend",
    "rematch": "rematch",
    "decline": "rematch",
}
_DUE = {
    # Translators: this and the other reasons against a move follow a colon, as in "Not now: …".
    "move": tr("the piece must be moved first"),
    "defend": tr("the defender must name a weapon first"),
    "rematch": tr("the partner must step in or decline first"),
}
_SEAT_NAMED = {str(seat + 1): seat for seat in SEATS}


def why_not(state: State, move: str, names: Names) -> str:
    verb, colon, argument = move.partition(":")
    actor = state.to_act
    assert actor is not None
    if verb == "dice":
        return tr("it is {who}’s move, not chance’s", who=names[actor])
    if verb not in _PHASE_OF or (verb in ("roll", "end", "decline") and colon):
        return tr("this game has no such move")
    if state.phase != _PHASE_OF[verb] and state.phase in _DUE:
        return _DUE[state.phase]
    if state.phase == "turn":
        return _why_not_in_turn(state, verb, argument, names)
    if state.phase == "move":
        return _why_not_route(state, argument)
    return _why_not_weapon(state, actor, argument, names)


def rests_through(state: State, weapon: str) -> int:
    """G24: the seat whose turn a resting weapon has to wait out."""
    return state.next_seat if weapon in state.used_this_turn else state.seat


def _why_not_in_turn(state: State, verb: str, argument: str, names: Names) -> str:
    if verb in ("roll", "move", "end"):
        return (
            tr("the piece has already moved") if state.steps else tr("the player must roll first")
        )
    if verb not in ("duel", "connect"):
        return tr("no duel is under way")
    number, _, weapon = argument.partition(":") if verb == "duel" else (argument, "", "")
    other = _SEAT_NAMED.get(number)
    if other is None or other == state.seat:
        return tr("that is not the seat of another player")
    if state.tiles[other] is None:
        return tr("that player has been knocked out")
    if verb == "duel" and other == state.partners[state.seat]:
        return tr("partners cannot duel each other")
    if other not in state.in_sight(state.seat):
        return tr("there is no line of sight to {whom}", whom=names[other])
    if verb == "connect":
        return _why_not_connect(state, other, names)
    if state.duelled:
        return tr("there is only one duel a turn")
    return _why_not_weapon(state, state.seat, weapon, names)


def _why_not_connect(state: State, other: int, names: Names) -> str:
    if len(state.on_board) <= 2:
        return tr("the last two players cannot connect")
    if state.partners[state.seat] is not None or state.partners[other] is not None:
        return tr("nobody can have two connections")
    if state.connected:
        return tr("there is only one connection a turn")
    if not (state.held[state.seat] and state.held[other]):
        return tr("both players must hold a special weapon")
    return tr(
        "{name}’s weakest weapon is stronger than {whom}’s best",
        name=names[other],
        whom=names[state.seat],
    )


def _why_not_weapon(state: State, seat: int, weapon: str, names: Names) -> str:
    if weapon not in CATALOGUE:
        return tr("there is no such weapon")
    if weapon not in state.held[seat] | BASIC:
        return tr("{weapon} is not in {who}’s hands", weapon=the(weapon), who=names[seat])
    if MASK in state.held[seat] and weapon != MASK:
        return tr("the Mask’s holder can use no other weapon")
    if weapon in state.resting:
        last = names[rests_through(state, weapon)]
        return tr("{weapon} is resting until {who}’s turn ends", weapon=the(weapon), who=last)
    return tr("that is too far for a short-range weapon")


def _why_not_route(state: State, ways: str) -> str:
    if not set(ways) <= set(DIRECTIONS):
        return tr("a route is written with the letters N, E, S and W")
    wrong_length = trn(
        "the roll asks for exactly {count} step",
        "the roll asks for exactly {count} steps",
        state.steps,
    )
    if len(ways) > state.steps:
        return wrong_length
    tile, came_by = state.tile(state.seat), ""
    for way in ways:
        if way not in state.board.neighbours[tile]:
            return tr("no path leads that way from {tile}", tile=tile)
        if way not in dict(state.board.onward(tile, came_by)):
            return tr("a piece may never step straight back")
        tile, came_by = state.board.neighbours[tile][way], way
    return wrong_length
