"""Short words for what has happened, and for a move."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.core.events import Event, RoundBegan
from game.core.words import Names, counted
from game.greed import events as ev
from game.greed.narration import move_words, narrate, weapons_named
from game.greed.state import Duel, State
from game.greed.view.routes import route
from game.greed.weapons import Weapons


def recap(turn: Sequence[Event], names: Names) -> Iterator[tuple[int | None, str]]:
    """A line for the walk, one for each duel, and one for each turn of events beyond those.

    None names a tile: the board shows where.
    """
    for index, event in enumerate(turn):
        match event:
            case RoundBegan():
                yield None, narrate(event, names)
            case ev.Moved(seat, _, path):
                finds = ev.picked_up(takewhile(_is_on_the_way, turn[index + 1 :]))
                walk = f"{names[seat]} walked {counted(len(path), 'step')}."
                yield seat, _took(names[seat], finds) if finds else walk
            case ev.Attacked(duel) if duel.is_rematch:
                yield duel.attacker, _step_in(turn[:index], duel, names)
            case ev.Clashed(winner=int(winner)):
                yield winner, _duel(event, turn[index + 1], names)
            case ev.PickedUp(seat, _, weapons) if _follows_duel(turn[:index]):
                yield seat, _took(names[seat], weapons)
            case ev.Connected(seat, other):
                yield seat, f"{names[seat]} made {names.whom(other)} a partner."
            case ev.Declined(seat):
                yield seat, f"{names[seat]} did not step in."
            case ev.MaskFreed():
                yield None, "All the weapons are found: the Mask is free."
            case ev.Severed(seats):
                yield None, f"{names.several(seats)} parted and split the pool."
            case ev.TimeRanOut() | ev.FirstFell() | ev.DuelsCounted():
                yield None, narrate(event, names)


def _is_on_the_way(event: Event) -> bool:
    return isinstance(event, ev.PickedUp | ev.MaskFreed | ev.Severed)


def _follows_duel(earlier: Sequence[Event]) -> bool:
    """G28: a partner who wins takes what lies on the tile."""
    return not isinstance(next(e for e in reversed(earlier) if not _is_on_the_way(e)), ev.Moved)


def _took(name: str, weapons: Weapons) -> str:
    return f"{name} took {weapons_named(weapons, most=1)}."


def _step_in(earlier: Sequence[Event], duel: Duel, names: Names) -> str:
    lost = next(event.duel for event in reversed(earlier) if isinstance(event, ev.Clashed))
    partner, foe = names.whom(lost.foe_of(duel.defender)), names.whom(duel.defender)
    return f"{names[duel.attacker]} stepped in for {partner}, against {foe}."


def _duel(clash: ev.Clashed, price: Event, names: Names) -> str:
    assert clash.winner is not None
    assert isinstance(price, ev.Dropped | ev.Eliminated)
    winner, loser = names[clash.winner], names.whom(price.seat)
    score = f"{max(clash.totals)}–{min(clash.totals)}"
    if isinstance(price, ev.Eliminated):
        return f"{winner} knocked {loser} out, {score}."
    result = f"{winner} fought {loser} off, {score}."
    if clash.winner == clash.duel.attacker:
        result = f"{winner} beat {loser} {score}."
    if not price.weapons:
        return result
    return f"{result} {names[price.seat]} dropped {weapons_named(price.weapons, most=1)}."


def describe(state: State, move: str, names: Names) -> str:
    order = "Roll to move" if move == "roll" else move_words(state, move, names)[0]
    if state.phase == "move" and (finds := route(state, move).finds):
        return f"{order} for {weapons_named(finds, most=2)}"
    return order
