"""How a turn passes, and how the game ends."""

from game.core.events import Event, GameEnded, RoundBegan, TurnBegan
from game.core.protocol import replaced
from game.greed.events import DuelsCounted, FirstFell, TimeRanOut
from game.greed.state import State
from game.greed.weapons import NOTHING, SPECIAL, THE_MASK


def pass_turn(state: State, events: list[Event]) -> State:
    """G4: a new round begins when the turn passes to a lower seat."""
    seat, round_ = state.next_seat, state.round
    if seat < state.seat:
        if round_ == state.rules.rounds:
            return end_on_power(state, TimeRanOut(round_), events)
        round_ += 1
        events.append(RoundBegan(round_))
    events.append(TurnBegan(seat))
    return state._replace(
        phase="turn",
        seat=seat,
        round=round_,
        steps=0,
        duelled=False,
        connected=False,
        used_last_turn=state.used_this_turn,
        used_this_turn=NOTHING,
    )


def crown(state: State, seat: int, events: list[Event]) -> State:
    """G32: the last player is given every weapon."""
    state = state._replace(held=replaced(state.held, seat, SPECIAL | THE_MASK), ground={})
    return _end(state, (seat,), events)


def end_on_power(state: State, cause: TimeRanOut | FirstFell, events: list[Event]) -> State:
    """G34, G35, G38: those in the lead win."""
    events.append(cause)
    if state.rules.duels_break_ties and len(level := state.most_powerful) > 1:
        events.append(DuelsCounted(level, tuple(state.duels_won[seat] for seat in level)))
    return _end(state, state.leaders, events)


def _end(state: State, winners: tuple[int, ...], events: list[Event]) -> State:
    events.append(GameEnded(winners))
    return state._replace(
        phase="over", winners=winners, used_this_turn=NOTHING, used_last_turn=NOTHING
    )
