"""The rules of a turn: which moves are legal, and where each leads."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from game.core.chance import dice_move, dice_odds, faces_of
from game.core.events import Event, Rolled
from game.core.protocol import Luck, Options, replaced
from game.greed import duels, holding, turns
from game.greed.board import Board
from game.greed.events import Clashed, Declined, Defended, Moved
from game.greed.state import Duel, Rules, State
from game.greed.weapons import duel_die

PASSING = ("roll", "end", "decline")  # the moves that neither duel nor connect


def start(board: Board, seats: int, options: Options) -> State:
    rules = Rules(
        dice=int(options["dice"]),
        all_at_stake=options["stakes"] == "all",
        rounds=int(options["rounds"]),
        first_out_ends=options["ending"] == "first",
        duels_break_ties=options["ties"] == "duels",
        takes_on_landing=options["pickup"] == "landing",
        either_steps_in=options["rematch"] == "either",
    )
    ground = {tile: frozenset({weapon}) for weapon, tile in board.weapons.items()}
    return State(board, rules, board.starts, ground)


def legal_moves(state: State, most_weapons: int | None = None) -> Sequence[str]:
    """A search may ask for only the strongest few weapons of each duel."""
    duel, actor = state.duel, state.to_act
    if state.phase == "turn":
        return _turn_moves(state, most_weapons)
    if state.phase == "move":
        return list(open_routes(state))
    if state.phase == "defend" and actor is not None:
        return [f"defend:{weapon}" for weapon in duels.usable(state, actor)[:most_weapons]]
    if state.phase == "rematch" and actor is not None and duel:
        weapons = duels.usable(state, actor, duels.rematch_gap(state, duel))[:most_weapons]
        return [*(f"rematch:{weapon}" for weapon in weapons), "decline"]
    return list(odds(state))


def open_routes(state: State) -> Mapping[str, tuple[str, ...]]:
    """The moves for the roll just made, each with the tiles that it steps on."""
    return state.board.routes(state.tile(state.seat), state.steps)


def odds(state: State) -> Mapping[str, float]:
    if state.phase == "clash" and state.duel:
        return dice_odds(duel_die(state.duel.attack), duel_die(state.duel.defence))
    return dice_odds(*[6] * state.rules.dice) if state.phase == "dice" else {}


def dealt(state: State, history: Iterable[Event], luck: Luck) -> str:
    """In a duel each seat has its own die, whoever the other is."""
    turn, duel = (state.round, state.seat + 1), state.duel
    if duel is None:
        return dice_move(luck(6, "move", *turn, die + 1) + 1 for die in range(state.rules.dice))
    kind = "rematch" if duel.is_rematch else "duel"
    since = takewhile(lambda event: not isinstance(event, Defended), history)
    roll = 1 + sum(isinstance(event, Clashed) for event in since)  # a tie is rolled again
    sides = {seat: duel_die(duel.weapon_of(seat)) for seat in duel.seats}
    return dice_move(luck(sides[seat], kind, *turn, seat + 1, roll) + 1 for seat in sides)


def apply(state: State, move: str) -> tuple[State, list[Event]]:
    events: list[Event] = []
    if state.duel:
        return _apply_in_duel(state, state.duel, move, events), events
    return _apply_in_turn(state, move, events), events


def _turn_moves(state: State, most_weapons: int | None) -> list[str]:
    """G5: a duel and a connection may each come before the roll or after the move."""
    seat = state.seat
    moves = ["end" if state.steps else "roll"]
    for other, gap in state.in_sight(seat).items():
        if not state.duelled and other != state.partners[seat]:  # G19
            weapons = duels.usable(state, seat, gap)[:most_weapons]
            moves += [f"duel:{other + 1}:{weapon}" for weapon in weapons]
        if holding.may_connect(state, other):
            moves.append(f"connect:{other + 1}")
    return moves


def _apply_in_turn(state: State, move: str, events: list[Event]) -> State:
    verb, _, argument = move.partition(":")
    match verb:
        case "roll":
            return state._replace(phase="dice")
        case "dice":
            faces = faces_of(argument)
            events.append(Rolled(state.seat, faces))
            return state._replace(phase="move", steps=sum(faces))
        case "move":
            return _walk(state, open_routes(state)[move], events)
        case "connect":
            return holding.connect(state, int(argument) - 1, events)
        case "duel":
            other, _, weapon = argument.partition(":")
            return duels.attack(state, Duel(state.seat, int(other) - 1, weapon), events)
        case "end":
            return turns.pass_turn(state, events)
    raise ValueError(f"Not a move in a turn: {move}")


def _apply_in_duel(state: State, duel: Duel, move: str, events: list[Event]) -> State:
    verb, _, argument = move.partition(":")
    match verb:
        case "defend":
            return duels.defend(state, duel, argument, events)
        case "dice":
            return duels.clash(state, duel, faces_of(argument), events)
        case "rematch":
            return duels.step_in(state, duel, argument, events)
        case "decline" if (partner := state.to_act) is not None:
            events.append(Declined(partner, len(legal_moves(state, 1)) > 1))
            return state._replace(phase="turn", duel=None)
    raise ValueError(f"Not a move in a duel: {move}")


def _walk(state: State, path: tuple[str, ...], events: list[Event]) -> State:
    """G8, G10, G36: a piece takes what lies on the tiles that it steps onto, or on the last."""
    seat = state.seat
    events.append(Moved(seat, state.tile(seat), path))
    for tile in state.rules.taken_from(path):
        if tile in state.ground:
            state = holding.pick_up(state, seat, tile, events)
    return state._replace(phase="turn", tiles=replaced(state.tiles, seat, path[-1]))
