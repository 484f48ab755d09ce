"""The rules: which moves are legal, and what each does."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from game.castles import scoring
from game.castles.cards import without
from game.castles.deck import Deck
from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.state import Attempt, State
from game.core.chance import dice_move, dice_odds, faces_of
from game.core.events import Event, GameEnded, Rolled, RoundBegan, TurnBegan
from game.core.protocol import Luck, Options, replaced

Outcome = tuple[State, list[Event]]


def start(deck: Deck, seats: int, options: Options) -> State:
    ties_to_later = options["ties"] == "later"
    return State(deck, ties_to_later, deck.stacks, (deck.hand,) * seats, (Attempt(),) * seats)


def legal_moves(state: State) -> Sequence[str]:
    if state.phase == "turn":
        return _turn_moves(state)
    if state.phase == "pick":
        return [f"take:{card}" for card in dict.fromkeys(state.table)]
    return list(odds(state))


def odds(state: State) -> Mapping[str, float]:
    if state.phase == "deal":
        stack = state.stacks[len(state.table)]
        return {f"card:{card}": stack.count(card) / len(stack) for card in stack}
    return dice_odds(6, 6) if state.phase == "dice" else {}


def dealt(state: State, history: Iterable[Event], luck: Luck) -> str:
    if state.phase == "deal":
        stack = sorted(state.stacks[len(state.table)])
        return f"card:{stack[luck(len(stack), 'card', state.round, len(state.table) + 1)]}"
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), history)
    roll = 1 + sum(isinstance(event, Rolled) for event in turn)
    return dice_move(luck(6, "roll", state.round, state.seat + 1, roll, die) + 1 for die in (1, 2))


def lower_chance(state: State) -> float:
    """The chance that a reroll by the player to act is lower than their last roll."""
    return chance_below(sum(state.attempts[state.seat].dice))


def chance_below(total: int) -> float:
    outcomes = dice_odds(6, 6).items()
    return sum(p for move, p in outcomes if sum(faces_of(move.partition(":")[2])) < total)


def apply(state: State, move: str) -> Outcome:
    verb, _, argument = move.partition(":")
    match verb:
        case "card":
            return _deal(state, argument)
        case "roll":
            return state._replace(phase="dice"), []
        case "dice":
            return _land(state, faces_of(argument))
        case "stop":
            return _stop(state)
        case "take":
            return _take(state, argument)
        case "plus" | "minus" | "back":
            return _drink(state, verb, None)
        case "copy":
            return _drink(state, verb, int(argument) - 1)
    raise ValueError(f"Not a move: {move}")


def _turn_moves(state: State) -> list[str]:
    own, hand = state.attempts[state.seat], state.hands[state.seat]
    if own.roll is None:
        return ["roll"]  # C6
    moves = ["roll", "stop"] if own.may_roll else ["stop"]
    moves += [potion for potion in ("plus", "minus") if potion in hand]
    if own.replaced_by is None:  # C14: once a turn
        if "back" in hand and own.previous:
            moves.append("back")
        if "copy" in hand:
            order = state.order
            moves += [f"copy:{seat + 1}" for seat in order[: order.index(state.seat)]]
    return moves


def _deal(state: State, card: str) -> Outcome:
    """C5: the top card of every stack is turned face up."""
    stack = len(state.table)
    stacks = replaced(state.stacks, stack, without(state.stacks[stack], card))
    state = state._replace(stacks=stacks, table=(*state.table, card))
    if len(state.table) < len(stacks):
        return state, [Dealt(card, stack)]
    return state._replace(phase="turn"), [Dealt(card, stack), TurnBegan(state.seat)]


def _land(state: State, dice: tuple[int, ...]) -> Outcome:
    """C7, C8: after a lower roll the player may not roll again."""
    previous = state.attempts[state.seat].dice
    lower = sum(dice) < sum(previous)
    own = Attempt(dice, previous, sum(dice), may_roll=not lower)
    events: list[Event] = [Rolled(state.seat, dice)]
    if lower:
        events.append(RolledLower(state.seat))
    return state._replace(phase="turn", attempts=replaced(state.attempts, state.seat, own)), events


def _drink(state: State, potion: str, copied: int | None) -> Outcome:
    """C10 to C14: the potion leaves the game, and ends the player's rolling."""
    seat = state.seat
    own = state.attempts[seat]._replace(may_roll=False)
    if potion == "plus":
        own = own._replace(pluses=own.pluses + 1)
    elif potion == "minus":
        own = own._replace(minuses=own.minuses + 1)
    elif copied is None:
        own = own._replace(roll=sum(own.previous), replaced_by=potion)
    else:
        own = own._replace(roll=state.attempts[copied].raised, replaced_by=potion)
    state = state._replace(
        attempts=replaced(state.attempts, seat, own),
        hands=replaced(state.hands, seat, without(state.hands[seat], potion)),
    )
    return state, [Drank(seat, potion, state.total, copied)]


def _stop(state: State) -> Outcome:
    """C9, C16: the next player rolls, or, when all have stopped, the highest picks."""
    stopped = Stopped(state.seat, state.total)
    following = (state.seat + 1) % len(state.hands)
    if following == state.starter:
        return state._replace(phase="pick", seat=state.ranking[0]), [stopped]
    return state._replace(seat=following), [stopped, TurnBegan(following)]


def _take(state: State, card: str) -> Outcome:
    """C17: the highest picks, then the second, and the lowest gets what is left."""
    highest, second, *_, lowest = state.ranking
    state, took = _give(state, state.seat, card, chosen=True)
    if state.seat == highest:
        return state._replace(seat=second), [took]
    state, left = _give(state, lowest, state.table[0], chosen=False)
    state = state._replace(attempts=(Attempt(),) * len(state.hands))
    if state.round == state.deck.rounds:  # C20
        winners = scoring.winners(state.deck, state.hands)
        return state._replace(phase="over", winners=winners), [took, left, GameEnded(winners)]
    state = state._replace(phase="deal", round=state.round + 1, starter=highest, seat=highest)
    return state, [took, left, RoundBegan(state.round)]


def _give(state: State, seat: int, card: str, *, chosen: bool) -> tuple[State, Took]:
    hand = state.hands[seat]
    state = state._replace(
        table=without(state.table, card),
        hands=replaced(state.hands, seat, scoring.with_card(hand, card)),
    )
    return state, Took(seat, card, scoring.gain(state.deck, hand, card), chosen)
