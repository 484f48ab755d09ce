"""Short words for what has happened, and for a move."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.core.events import Event, RoundBegan
from game.core.language import tr, trn
from game.core.words import Names, sentences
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
                yield seat, _took(names[seat], finds) if finds else _walked(names[seat], len(path))
            case ev.Attacked(duel) if duel.is_rematch:
                yield duel.attacker, _step_in(turn[:index], duel, names)
            case ev.Clashed(winner=int(winner)):
                yield winner, _duel(event, turn[index + 1], names)
            case ev.PickedUp(seat, _, weapons) if _follows_duel(turn[:index]):
                yield seat, _took(names[seat], weapons)
            case ev.Connected(seat, other):
                yield seat, tr("{who} made {whom} a partner.", who=names[seat], whom=names[other])
            case ev.Declined(seat):
                yield seat, tr("{who} did not step in.", who=names[seat])
            case ev.MaskFreed():
                yield None, tr("All the weapons are found: the Mask is free.")
            case ev.Severed(seats):
                yield None, tr("{players} parted and split the pool.", players=names.several(seats))
            case ev.TimeRanOut() | ev.FirstFell() | ev.DuelsCounted():
                yield None, narrate(event, names)


def _is_on_the_way(event: Event) -> bool:
    return isinstance(event, ev.PickedUp | ev.MaskFreed | ev.Severed)


def _follows_duel(earlier: Sequence[Event]) -> bool:
    """G28: a partner who wins takes what lies on the tile."""
    return not isinstance(next(e for e in reversed(earlier) if not _is_on_the_way(e)), ev.Moved)


def _walked(name: str, steps: int) -> str:
    return trn("{who} walked {count} step.", "{who} walked {count} steps.", steps, who=name)


def _took(name: str, weapons: Weapons) -> str:
    return tr("{who} took {weapons}.", who=name, weapons=weapons_named(weapons, most=1))


def _step_in(earlier: Sequence[Event], duel: Duel, names: Names) -> str:
    lost = next(event.duel for event in reversed(earlier) if isinstance(event, ev.Clashed))
    return tr(
        "{who} stepped in for {whom}, against {third}.",
        who=names[duel.attacker],
        whom=names[lost.foe_of(duel.defender)],
        third=names[duel.defender],
    )


def _duel(clash: ev.Clashed, price: Event, names: Names) -> str:
    assert clash.winner is not None
    assert isinstance(price, ev.Dropped | ev.Eliminated)
    low, high = sorted(clash.totals)
    blanks = {"who": names[clash.winner], "whom": names[price.seat], "high": high, "low": low}
    if isinstance(price, ev.Eliminated):
        return tr("{who} knocked {whom} out, {high}–{low}.", **blanks)
    if clash.winner == clash.duel.attacker:
        result = tr("{who} beat {whom} {high}–{low}.", **blanks)
    else:
        result = tr("{who} fought {whom} off, {high}–{low}.", **blanks)
    if not price.weapons:
        return result
    lost = weapons_named(price.weapons, most=1)
    return sentences(result, tr("{who} dropped {weapons}.", who=names[price.seat], weapons=lost))


def describe(state: State, move: str, names: Names) -> str:
    if state.phase == "move" and (way := route(state, move)).finds:
        finds = weapons_named(way.finds, most=2)
        return tr("Walk to {tile} for {weapons}", tile=way.path[-1], weapons=finds)
    return tr("Roll to move") if move == "roll" else move_words(state, move, names)
