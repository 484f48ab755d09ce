"""How each move is acted out: with time for what concerns a person, and briskly otherwise."""

from collections.abc import Iterator
from typing import TypeVar

from game.core.events import Event, Rolled
from game.greed import events as ev
from game.greed.state import Duel, State
from game.greed.weapons import MASK
from game.ui.view import Beat, Frame, Sound

E = TypeVar("E", bound=Event)

STEP_SECONDS = 0.06
# Seconds among bots, and where a person takes part. A move's beats come in this order.
_SECONDS = {
    "roll": (0.3, 0.45),
    "walk": (0.14, 0.1),  # after the steps; a person knows where they were going
    "step-in": (0.45, 0.6),
    "attack": (0.2, 0.35),
    "ready-1": (0, 1.2),  # until a person's die throws itself
    "throw-1": (0.15, 0.4),
    "ready-2": (0, 1.2),
    "throw-2": (0.25, 0.7),  # with time to add the power
    "tie": (0.25, 0.4),
    "strike": (0, 0.25),
    "drop": (0.3, 0.5),
    "fall": (1.8, 2.2),
    "land": (0.2, 0.25),
    "decline": (0.35, 0.35),
    "connect": (0.7, 1.1),
    "release": (1.0, 1.0),
    "mask": (1.2, 1.8),
    "split": (0.7, 1.1),
}
_ORDER = list(_SECONDS)


def beats(frame: Frame[State]) -> list[Beat]:
    clash = happened(frame, ev.Clashed)
    acted = [*(_fight(frame, clash) if clash else _deed(frame)), *_sequels(frame)]
    lasting = (beat for beat in acted if beat.seconds)
    return sorted(lasting, key=lambda beat: _ORDER.index(beat.name))


def on_show(frame: Frame[State]) -> Beat:
    """The beat being acted out. At rest, as in a replay, the board keeps a move's last one."""
    return frame.beat or (beats(frame) or [Beat("", 0)])[-1]


def is_to_come(frame: Frame[State], name: str) -> bool:
    """Whether the acting has yet to reach a beat of this name."""
    return frame.beat is not None and _ORDER.index(frame.beat.name) < _ORDER.index(name)


def happened(frame: Frame[State], kind: type[E]) -> E | None:
    for event in frame.events:
        if isinstance(event, kind):
            return event
    return None


def throwers(frame: Frame[State], duel: Duel) -> list[int]:
    """A person throws after a bot, and so knows what there is to beat."""
    return sorted(duel.seats, key=frame.is_here)


def _seconds(frame: Frame[State], name: str, *seats: int) -> float:
    among_bots, with_a_person = _SECONDS[name]
    return with_a_person if any(map(frame.is_here, seats)) else among_bots


def _deed(frame: Frame[State]) -> Iterator[Beat]:
    """A defence has no beat: its weapon comes in with the dice."""
    match frame.events:
        case [Rolled(seat), *_]:
            yield Beat("roll", _seconds(frame, "roll", seat), "dice", hides=True)
        case [ev.Moved(seat, _, path), *rest]:
            seconds = STEP_SECONDS * len(path) + _seconds(frame, "walk", seat)
            yield Beat("walk", seconds, "gain" if rest else "steps")
        case [ev.Attacked(duel)]:
            name = "step-in" if duel.is_rematch else "attack"
            yield Beat(name, _seconds(frame, name, *duel.seats), "clash")
        case [ev.Declined(seat)] if not frame.is_here(seat):
            yield Beat("decline", _seconds(frame, "decline"))
        case [ev.Connected(seat, other), *_]:
            yield Beat("connect", _seconds(frame, "connect", seat, other), "magic")


def _fight(frame: Frame[State], clash: ev.Clashed) -> Iterator[Beat]:
    fighters = clash.duel.seats
    is_personal = any(map(frame.is_here, fighters))

    def beat(name: str, sound: Sound = "", *, hides: bool = True, by: int | None = None) -> Beat:
        return Beat(name, _seconds(frame, name, *fighters), sound, hides, is_personal, thrower=by)

    first, second = throwers(frame, clash.duel)
    if frame.is_here(first):
        yield from (beat("ready-1", by=first), beat("throw-1", "dice"), beat("ready-2", by=second))
    elif frame.is_here(second):  # a bot's die flies while a person picks up theirs
        yield beat("ready-2", "dice", by=second)
    else:
        yield beat("throw-1", "dice")
    yield beat("throw-2", "dice")
    if clash.winner is None:
        yield beat("tie", "clash", hides=False)
        return
    yield beat("strike", "hit")
    has_spoils = bool(ev.dropped(frame.events) or ev.picked_up(frame.events))
    if happened(frame, ev.Eliminated):
        yield beat("fall", "fall", hides=False)
    else:
        sound: Sound = "gain" if frame.is_here(clash.winner) else "loss" if is_personal else "hit"
        yield beat("drop", sound, hides=has_spoils)
    if has_spoils:
        yield beat("land", "drop", hides=False)


def _sequels(frame: Frame[State]) -> Iterator[Beat]:
    for event in frame.events:
        match event:
            case ev.MaskFreed():
                yield Beat("release", _seconds(frame, "release"), "magic")
            case ev.PickedUp(seat, _, weapons) if MASK in weapons:
                yield Beat("mask", _seconds(frame, "mask", seat), "magic")
            case ev.Severed(seats):
                yield Beat("split", _seconds(frame, "split", *seats), "loss")
