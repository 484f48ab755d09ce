"""How each move is acted out. Time goes to what concerns a person."""

from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.state import State
from game.castles.view.hand import makes_pair
from game.core.events import Rolled, RoundBegan
from game.ui.view import Beat, Frame, Sound

LAST_CALL = 3.0  # to take a pick back, before the next cards turn up or the game ends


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


def landing(frame: Frame[State]) -> Took | None:
    """The card that is on its way to its taker. The second pick also sends the leftover."""
    takes = [event for event in frame.events if isinstance(event, Took)]
    return takes[frame.beat.name.startswith("leftover")] if takes and frame.beat else None


def beats(frame: Frame[State]) -> list[Beat]:
    is_here = frame.is_here
    match frame.events:
        case [Dealt(), *turn]:
            return [Beat("deal", 0.2 if turn else 0.1, "card")]
        case [Rolled(seat), *_]:
            tumble = Beat("tumble", 0.55 if is_here(seat) else 0.4, "dice", hides=True)
            return [tumble, *_outcome(frame, is_here(seat))]
        case [Drank(seat, potion)]:
            matters = potion == "minus" or any(map(is_here, (seat, *passed(frame))))
            drink = Beat("drink", 0.35, "potion", hides=True)
            return [drink, Beat(potion, 0.65 if matters else 0.5)]
        case [Stopped()]:
            return [Beat("ranked", 0.3)]
        case [Took() as took]:
            is_end_near = frame.state.round == frame.state.deck.rounds
            is_last_call = is_end_near and not is_here(frame.state.seat)
            return [_taking(frame, took, is_last_call and _was_own(frame, 1))]
        case [Took() as took, Took() as left, RoundBegan()]:
            is_last_call = _was_own(frame, 1) or _was_own(frame, 2)
            return [_taking(frame, took), _taking(frame, left, is_last_call)]
        case [Took() as took, Took() as left, *_]:
            return [_taking(frame, took), _taking(frame, left)]
    return []


def _outcome(frame: Frame[State], is_own: bool) -> list[Beat]:
    """A person reads a good roll of their own while they decide, so it needs no pause."""
    match moment(frame):
        case "bust":
            return [Beat("bust", 0.6 if is_own else 0.5, "loss")]
        case "overtake" if is_own:
            return [Beat("overtake", 0.1, "gain")]
        case "overtake":
            return [Beat("overtake", 0.55 if any(map(frame.is_here, passed(frame))) else 0.4)]
    return [] if is_own else [Beat("land", 0.35)]


def _was_own(frame: Frame[State], moves_ago: int) -> bool:
    """Whether a person here decided that move."""
    index, match = frame.index - moves_ago, frame.match
    return frame.is_here(match.steps[index].state.to_act) and match.is_decision(index)


def _taking(frame: Frame[State], took: Took, is_last_call: bool = False) -> Beat:
    """It hides the next round, which must wait until the last card has landed."""
    before = frame.before().state
    name, seconds = ("take", 0.45) if took.chosen else ("leftover", 0.6)
    sound: Sound = "loss" if took.points < 0 else "card"
    if makes_pair(before.deck, before.hands[took.seat], took.card):
        name, seconds = f"{name}-pair", 1.2 if frame.is_here(took.seat) else 0.8
        sound = "loss" if took.points < 0 else "pair"
    seconds = LAST_CALL if is_last_call else seconds
    return Beat(name, seconds, sound, hides=True, offers_undo=is_last_call)
