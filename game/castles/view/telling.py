"""Short words for turns and moves."""

from collections.abc import Iterator, Sequence

from game.castles.events import Drank, Took
from game.castles.narration import narrate
from game.castles.state import State
from game.core.events import Event, Rolled, RoundBegan
from game.core.words import Names, listed, number


def recap(state: State, turn: Sequence[Event], names: Names) -> Iterator[tuple[int | None, str]]:
    if rolls := [event for event in turn if isinstance(event, Rolled)]:
        deeds = ["rolled " + ", then ".join(str(sum(roll.faces)) for roll in rolls)]
        for event in turn:
            if isinstance(event, Drank):
                effect = "others −1" if event.potion == "minus" else f"making {number(event.total)}"
                deeds.append(f"drank {event.potion.capitalize()} ({effect})")
        yield rolls[0].seat, f"{names[rolls[0].seat]} {listed(deeds)}."
    for event in turn:
        if isinstance(event, Took | RoundBegan):
            seat = event.seat if isinstance(event, Took) else None
            yield seat, narrate(state.deck, event, names)


def describe(state: State, move: str, names: Names) -> str:
    total = number(state.total)
    match move.split(":"):
        case ["take", card]:
            return f"Take the {state.deck.title(card)}"
        case ["copy", seat]:
            return f"Copy {names.whose(int(seat) - 1)} roll"
        case ["roll"]:
            return f"Roll again on {total}"
        case ["stop"]:
            return f"Stop on {total}"
        case ["plus" | "minus" | "back" as potion]:
            return f"Drink a {state.deck.title(potion)} on {total}"
    raise ValueError(f"Not a player's move: {move}")
