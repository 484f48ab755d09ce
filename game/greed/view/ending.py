"""How the game is won, how near that is, and at the end the final power and each verdict."""

from collections.abc import Iterator
from itertools import pairwise

from game.core.words import counted
from game.greed.events import Clashed, Eliminated, FirstFell
from game.greed.state import SEATS, Rules, State
from game.greed.view.art import token
from game.greed.weapons import CATALOGUE, POWER, SPECIAL, THE_MASK, Weapons, in_order
from game.ui.view import Frame, Kind

LAST_ROUNDS = 3
TIE_BREAK = "On equal power, whoever has won more duels wins."


def goal(rules: Rules) -> str:
    if rules.first_out_ends and rules.rounds:
        return f"Most power wins, at the first knock-out or after round {rules.rounds}."
    if rules.first_out_ends:
        return "Most power wins, at the first knock-out."
    if rules.rounds:
        return f"Most power wins after round {rules.rounds}, unless only one is left standing."
    return "The last one standing wins."


def rounds_left(state: State) -> int | None:
    """With the present one, and only once they are few."""
    left = state.rules.rounds - state.round + 1
    return left if 0 < left <= LAST_ROUNDS and not state.winners else None


def progress(state: State) -> str:
    if left := rounds_left(state):
        return "Last round" if left == 1 else f"{left} rounds left"
    limit = state.rules.rounds
    return f"Round {state.round} of {limit}" if limit else f"Round {state.round}"


def in_the_lead(state: State) -> tuple[int, ...]:
    """Nobody where power decides nothing, or while all are level."""
    if state.winners:
        return state.winners
    leaders = state.leaders if state.rules.is_won_on_power else ()
    return leaders if len(leaders) < len(state.on_board) else ()


def before_the_gift(frame: Frame[State]) -> Frame[State]:
    """G32 gives the last one standing every weapon, but that is no part of the last duel."""
    if len(frame.state.on_board) > 1:
        return frame
    shown = Frame(frame.match, frame.index, frame.seating, beat=frame.beat, selected=frame.selected)
    before = frame.before().state
    shown.state = frame.state._replace(held=before.held, ground=before.ground)
    return shown


def tally(frame: Frame[State]) -> list[Kind]:
    """G34. The last one standing needs no count."""
    state = frame.state
    if len(state.on_board) == 1:
        return []

    def part(name: str, weapons: Weapons) -> Kind:
        only_these = state._replace(held=tuple(held & weapons for held in state.held))
        return Kind(name, token(in_order(weapons)[0]), [only_these.power(seat) for seat in SEATS])

    powers = sorted({POWER[weapon] for weapon in SPECIAL})
    kinds = [
        part(f"+{power} weapons", frozenset(one for one in SPECIAL if POWER[one] == power))
        for power in powers
    ]
    return [*kinds, part("The Mask", THE_MASK)] if state.mask_holder is not None else kinds


def verdict(frame: Frame[State], seat: int) -> str:
    duels = list(_duels_of(frame, seat))
    won = sum(clash.winner == seat for _, clash, _ in duels)
    record = f"Won {won} of {counted(len(duels), 'duel')}." if duels else "Fought no duel."
    for round_, clash, is_fatal in duels:
        if is_fatal and clash.winner is not None:
            weapon = clash.duel.weapon_of(clash.winner)
            return (
                f"Knocked out in round {round_} by {frame.names.whose(clash.winner)} "
                f"{CATALOGUE[weapon].title}, {max(clash.totals)} to {min(clash.totals)}. {record}"
            )
    return " ".join([*_standing(frame, seat), record])


def _standing(frame: Frame[State], seat: int) -> Iterator[str]:
    state = frame.state
    if len(state.on_board) == 1:
        yield "The last one standing."
    elif seat in state.winners and state.most_powerful != state.winners:
        won = state.duels_won
        theirs = max(won[other] for other in state.most_powerful if other not in state.winners)
        yield f"Level on power, and ahead on duels won, {won[seat]} to {theirs}."
    elif seat in state.winners and FirstFell() in frame.events:
        yield "Most power at the first knock-out."
    elif seat in state.winners:
        yield f"Most power after round {state.round}."
    if (partner := state.partners[seat]) is not None:
        name = frame.names.whom(partner)
        if state.mask_holder == seat:
            yield f"Counts the Mask, and half of the pool shared with {name}."
        else:
            yield f"Counts half of the pool shared with {name}."


def _duels_of(frame: Frame[State], seat: int) -> Iterator[tuple[int, Clashed, bool]]:
    """Each one's round and deciding roll, and whether it knocked the seat out."""
    for before, step in pairwise(frame.match.steps):
        for event in step.events:
            if isinstance(event, Clashed) and event.winner is not None and seat in event.duel.seats:
                yield before.state.round, event, Eliminated(seat) in step.events
