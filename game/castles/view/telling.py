"""Short words, pauses and sounds for what happens."""

from collections import Counter

from game.castles.cards import POINTS, kind, title
from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.narration import narrate
from game.castles.scoring import score
from game.castles.state import State
from game.core.events import GameEnded, Rolled, RoundBegan
from game.core.protocol import Event
from game.core.words import Names, counted
from game.ui.view import Frame
from game.ui.widgets import number, signed

_CUES: dict[type, tuple[float, str]] = {
    Dealt: (0.35, "card"),
    Rolled: (0.9, "dice"),
    RolledLower: (0.3, "loss"),
    Drank: (0.9, "magic"),
    Stopped: (0.4, ""),
    Took: (0.8, "gain"),
    GameEnded: (0.4, "fanfare"),
}


def cue(event: Event) -> tuple[float, str]:
    return _CUES.get(type(event), (0, ""))


def recap(event: Event, names: Names) -> str:
    match event:
        case Rolled(seat, faces):
            return f"{names[seat]} rolled {sum(faces)}."
        case RolledLower():
            return "Lower!"
        case Drank(_, "minus"):
            return "Minus Potion: all others −1."
        case Drank(_, potion, total):
            return f"{title(potion)}: {number(total)}."
        case Took() | RoundBegan():
            return narrate(event, names)
    return ""


def fate(ranking: list[int], seat: int) -> tuple[str, str]:
    """What the seat stands to get (C17, C18), as a class and in words."""
    if seat not in ranking:
        return "waiting", "to roll"
    place = ranking.index(seat)
    if place < 2:
        return (("first", "1st pick"), ("second", "2nd pick"))[place]
    return ("last", "last card") if seat == ranking[-1] else ("nothing", "no card")


def describe(state: State, move: str, names: Names) -> str:
    verb, _, argument = move.partition(":")
    total = number(state.sums[state.seat] or 0)
    if verb == "take":
        return f"Take the {title(argument)}"
    if verb == "copy":
        return f"Copy {names.whose(int(argument) - 1)} roll"
    wording = {"roll": f"Roll again on {total}", "stop": f"Stop on {total}"}
    return wording.get(verb) or f"Drink a {title(verb)} on {total}"


def verdict(frame: Frame[State], seat: int) -> str:
    hands = frame.state.hands
    held = Counter(map(kind, hands[seat]))
    points = {sort: held[sort] * each for sort, each in POINTS.items() if held[sort]}
    parts = [
        f"{'princesses' if s == 'princess' else s + 's'} {signed(p)}" for s, p in points.items()
    ]
    if pairs := score(hands[seat]) - sum(points.values()):
        parts.append(f"pairs {signed(pairs)}")
    if [score(hand) for hand in hands].count(score(hands[seat])) > 1:
        parts.append(f"tie-break: {counted(len(hands[seat]), 'card')}")
    return ", ".join(parts) or "no cards"
