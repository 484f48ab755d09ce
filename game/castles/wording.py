"""The game in words. What the table, the rule book, the workshop and paper all say stands here."""

from collections.abc import Iterator, Sequence

from game.castles.cards import POTIONS
from game.castles.deck import Deck
from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.state import PLUS, State
from game.core.events import Event, Rolled, RoundBegan
from game.core.words import Names, counted, listed, narrate_common, number, signed

EFFECTS = {  # C11 to C14
    "plus": f"Add {PLUS} to your sum.",
    "minus": "Take 1 from every other sum this round.",
    "copy": "Copy an earlier player’s roll.",
    "back": "Return to your previous roll.",
}
MINUS_LABEL = "others −1"  # where another potion shows the sum that it makes
REROLLING = "Roll again as often as you dare, but a lower roll must be kept."  # C7, C8
SCORED = {  # C21 to C23: a name for each of a deck's `points`
    "princess": "Each princess",
    "castle": "Each castle",
    "match": "Extra for a princess with her castle",
    "potion": "Each unused potion",
    "defeat": "Each defeat",
    "defeats": "Extra for two like defeats",
}


def goal(deck: Deck) -> str:
    return f"Most points after {counted(deck.rounds, 'round')} wins."


def unused_potion(deck: Deck) -> str:
    return f"An unused potion scores {number(deck.points.potion)}."


def ties(state: State) -> str:
    who = "later" if state.ties_to_later else "earlier"
    return f"Of equal sums, whoever rolled {who} ranks higher."


def narrate(deck: Deck, event: Event, names: Names) -> str:
    match event:
        case Dealt(card):
            return f"Turned up: {deck.title(card)}."
        case RolledLower():
            return "That was lower, so no more rolls."
        case Drank(seat, "minus"):
            return f"{names[seat]} drank a Minus Potion: {MINUS_LABEL}."
        case Drank(seat, potion, total, None):
            return f"{names[seat]} drank a {deck.title(potion)}, making {number(total)}."
        case Drank(seat, potion, total, int(copied)):
            drink, whose = deck.title(potion), names.whose(copied)
            return f"{names[seat]} drank a {drink} on {whose} roll, making {number(total)}."
        case Stopped(seat, total):
            return f"{names[seat]} stopped on {number(total)}."
        case Took(seat, card, points, chosen):
            verb = "took" if chosen else "came last and got"
            return f"{names[seat]} {verb} the {deck.title(card)} ({signed(points)})."
    return narrate_common(event, names)


def recap(state: State, turn: Sequence[Event], names: Names) -> Iterator[tuple[int | None, str]]:
    if rolls := [event for event in turn if isinstance(event, Rolled)]:
        deeds = ["rolled " + ", then ".join(str(sum(roll.faces)) for roll in rolls)]
        for event in turn:
            if isinstance(event, Drank):
                effect = MINUS_LABEL if event.potion == "minus" else f"making {number(event.total)}"
                deeds.append(f"drank {event.potion.capitalize()} ({effect})")
            elif isinstance(event, Stopped):
                deeds.append("stopped")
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


def why_not(state: State, move: str, names: Names) -> str:
    """Why a move is not legal, in a clause that a player can act on."""
    verb, _, argument = move.partition(":")
    own = state.attempts[state.seat]
    if verb in ("dice", "card"):
        return f"it is {names.whose(state.seat)} move, not chance’s"
    if verb == "take":
        if state.phase == "pick":
            return "that card is not on the table"
        return "cards are taken only when everyone has stopped"
    if move not in ("roll", "stop", *POTIONS) and verb != "copy":
        return "this game has no such move"
    if state.phase == "pick":
        return "the rolling is over, and a card must be taken"
    if own.roll is None:
        return "a turn opens with a roll"
    if move == "roll":
        return "a lower roll must be kept" if own.is_lower else "a potion has ended the rolling"
    if verb not in state.hands[state.seat]:
        return f"there is no {state.deck.title(verb)} in {names.whose(state.seat)} hand"
    if own.replaced_by:
        return "a roll can be replaced only once a turn"
    if verb == "back":
        return "there is no earlier roll in this turn to go back to"
    if not argument and state.seat == state.starter:
        return "nobody else has rolled in this round yet"
    return "only the sum of another player who has already rolled can be copied"
