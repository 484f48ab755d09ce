"""How each move is acted out. Time goes to what concerns a person."""

from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.state import State
from game.core.events import Rolled
from game.ui.view import Beat, Frame, Sound

FLIGHT = 0.6  # a card's, with a moment to settle


def moment(frame: Frame[State]) -> str:
    """What the last roll or potion came to: "bust", "overtake", "land" or the potion."""
    match frame.events:
        case [Rolled(), RolledLower()]:
            return "bust"
        case [Rolled()]:
            return "overtake" if passed(frame) else "land"
        case [Drank(_, potion)]:
            return potion
    return ""


def overtaken(before: State, after: State) -> list[int]:
    """Those whom the player to act has just passed, the highest first."""
    seat, old, new = before.seat, before.ranking, after.ranking
    if seat not in new:
        return []
    were_ahead = old[: old.index(seat)] if seat in old else old
    return [other for other in new[new.index(seat) + 1 :] if other in were_ahead]


def passed(frame: Frame[State]) -> list[int]:
    return overtaken(frame.before().state, frame.state)


def beats(frame: Frame[State]) -> list[Beat]:
    is_here = frame.is_here
    match frame.events:
        case [Dealt(), *turn]:
            return [Beat("deal", 0.3 if turn else 0.12, "card")]
        case [Rolled(seat), *_]:
            tumble = Beat("tumble", 0.7 if is_here(seat) else 0.45, "dice", hides=True)
            return [tumble, *_landing(frame, is_here(seat))]
        case [Drank(seat, potion)]:
            matters = potion == "minus" or any(map(is_here, (seat, *passed(frame))))
            return [Beat("drink", 0.5, hides=True), Beat(potion, 0.7 if matters else 0.5, "magic")]
        case [Stopped(seat), *turn]:
            is_choice = len(frame.match.game.choices(frame.before().state)) > 1
            stop = [Beat("stop", 0.25, hides=True)] if is_choice and not is_here(seat) else []
            return stop if turn else [*stop, Beat("ranked", 0.35)]
        case [Took() as took]:
            return [Beat("take", FLIGHT, _sound(took), hides=True)]
        case [Took() as took, Took() as left, *_]:
            # Both hide the next round, which must wait until the last card has landed.
            return [
                Beat("take", FLIGHT if is_here(took.seat) else 0.4, _sound(took), hides=True),
                Beat("leftover", 0.8 if is_here(left.seat) else 0.7, _sound(left), hides=True),
            ]
    return []


def _landing(frame: Frame[State], is_own: bool) -> list[Beat]:
    """A person reads a good roll of their own while they decide, so it needs no pause."""
    match moment(frame):
        case "bust":
            return [Beat("bust", 0.7 if is_own else 0.6, "loss")]
        case "overtake" if is_own:
            return [Beat("overtake", 0.2, "gain")]
        case "overtake":
            return [Beat("overtake", 0.65 if any(map(frame.is_here, passed(frame))) else 0.45)]
    return [] if is_own else [Beat("land", 0.4)]


def _sound(took: Took) -> Sound:
    return "loss" if took.points < 0 else "gain"
