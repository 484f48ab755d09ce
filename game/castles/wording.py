"""The game in words. What the table, the rule book, the workshop and paper all say stands here."""

from collections.abc import Iterator, Sequence

from game.castles.cards import POTIONS
from game.castles.deck import Deck
from game.castles.events import Dealt, Drank, RolledLower, Stopped, Took
from game.castles.state import PLUS, State
from game.castles.titles import POTION_NAMES
from game.core.events import Event, Rolled, RoundBegan
from game.core.language import tr, trn
from game.core.words import Names, narrate_common, number, signed

EFFECTS = {  # C11 to C14
    "plus": tr("Add {gain} to your sum.", gain=PLUS),
    "minus": tr("Take 1 from every other sum this round."),
    "copy": tr("Copy an earlier player’s roll."),
    "back": tr("Return to your previous roll."),
}
REROLLING = tr("Roll again as often as you dare, but a lower roll must be kept.")  # C7, C8
SCORED = {  # C21 to C23: a name for each of a deck's `points`
    "princess": tr("Each princess"),
    "castle": tr("Each castle"),
    "match": tr("Extra for a princess with her castle"),
    "potion": tr("Each unused potion"),
    "defeat": tr("Each defeat"),
    "defeats": tr("Extra for two like defeats"),
}


def goal(deck: Deck) -> str:
    return trn(
        "Most points after {count} round wins.",
        "Most points after {count} rounds wins.",
        deck.rounds,
    )


def unused_potion(deck: Deck) -> str:
    return tr("An unused potion scores {points}.", points=deck.points.potion)


def ties(state: State) -> str:
    if state.ties_to_later:
        return tr("Of equal sums, whoever rolled later ranks higher.")
    return tr("Of equal sums, whoever rolled earlier ranks higher.")


def in_order(first: str, *later: str) -> str:
    for one in later:
        # Translators: rolls or potions, in the order in which they came.
        first = tr("{earlier}, then {later}", earlier=first, later=one)
    return first


def narrate(deck: Deck, event: Event, names: Names) -> str:
    match event:
        case Dealt(card):
            return tr("Turned up: {card}.", card=deck.title(card))
        case RolledLower():
            return tr("That was lower, so no more rolls.")
        case Drank(seat, "minus"):
            return tr("{who} drank a Minus Potion: others {change}.", who=names[seat], change=-1)
        case Drank(seat, potion, total, None):
            return tr(
                "{who} drank a {potion}, making {sum}.",
                who=names[seat],
                potion=deck.title(potion),
                sum=total,
            )
        case Drank(seat, _, total, int(copied)):
            return tr(
                "{who} drank a Copy Potion on {whom}’s roll, making {sum}.",
                who=names[seat],
                whom=names[copied],
                sum=total,
            )
        case Stopped(seat, total):
            return tr("{who} stopped on {sum}.", who=names[seat], sum=total)
        case Took(seat, card, points, chosen):
            who, title, gain = names[seat], deck.title(card), signed(points)
            if chosen:
                return tr("{who} took the {card} ({points}).", who=who, card=title, points=gain)
            return tr(
                "{who} came last and got the {card} ({points}).", who=who, card=title, points=gain
            )
    return narrate_common(event, names)


def recap(state: State, turn: Sequence[Event], names: Names) -> Iterator[tuple[int | None, str]]:
    if rolls := [event for event in turn if isinstance(event, Rolled)]:
        sums = in_order(*(number(sum(roll.faces)) for roll in rolls))
        yield rolls[0].seat, _deeds(names[rolls[0].seat], sums, turn)
    for event in turn:
        if isinstance(event, Took | RoundBegan):
            seat = event.seat if isinstance(event, Took) else None
            yield seat, narrate(state.deck, event, names)


def _deeds(who: str, sums: str, turn: Sequence[Event]) -> str:
    drinks = [_drink(event) for event in turn if isinstance(event, Drank)]
    has_stopped = any(isinstance(event, Stopped) for event in turn)
    if not drinks:
        if has_stopped:
            return tr("{who} rolled {sums} and stopped.", who=who, sums=sums)
        return tr("{who} rolled {face}.", who=who, face=sums)
    potions = in_order(*drinks)
    if has_stopped:
        return tr(
            "{who} rolled {sums}, drank {potions} and stopped.", who=who, sums=sums, potions=potions
        )
    return tr("{who} rolled {sums} and drank {potions}.", who=who, sums=sums, potions=potions)


def _drink(drank: Drank) -> str:
    if drank.potion == "minus":
        # Translators: the potion’s short name, and what it does to the other players’ sums.
        return tr("Minus (others {change})", change=-1)
    return tr("{potion} (making {sum})", potion=POTION_NAMES[drank.potion], sum=drank.total)


def describe(state: State, move: str, names: Names) -> str:
    match move.split(":"):
        case ["take", card]:
            return tr("Take the {card}", card=state.deck.title(card))
        case ["copy", seat]:
            return tr("Copy {whom}’s roll", whom=names[int(seat) - 1])
        case ["roll"]:
            return tr("Roll again on {sum}", sum=state.total)
        case ["stop"]:
            return tr("Stop on {sum}", sum=state.total)
        case ["plus" | "minus" | "back" as potion]:
            return tr("Drink a {potion} on {sum}", potion=state.deck.title(potion), sum=state.total)
    raise ValueError(f"Not a player's move: {move}")


def why_not(state: State, move: str, names: Names) -> str:
    """Why a move is not legal, in a clause that a player can act on."""
    verb, _, argument = move.partition(":")
    own = state.attempts[state.seat]
    if verb in ("dice", "card"):
        return tr("it is {who}’s move, not chance’s", who=names[state.seat])
    if verb == "take":
        if state.phase == "pick":
            return tr("that card is not on the table")
        return tr("cards are taken only when everyone has stopped")
    if move not in ("roll", "stop", *POTIONS) and verb != "copy":
        return tr("this game has no such move")
    if state.phase == "pick":
        return tr("the rolling is over, and a card must be taken")
    if own.roll is None:
        return tr("a turn opens with a roll")
    if move == "roll":
        if own.is_lower:
            return tr("a lower roll must be kept")
        return tr("a potion has ended the rolling")
    if verb not in state.hands[state.seat]:
        return tr(
            "there is no {potion} in {who}’s hand",
            potion=state.deck.title(verb),
            who=names[state.seat],
        )
    if own.replaced_by:
        return tr("a roll can be replaced only once a turn")
    if verb == "back":
        return tr("there is no earlier roll in this turn to go back to")
    if not argument and state.seat == state.starter:
        return tr("nobody else has rolled in this round yet")
    return tr("only the sum of another player who has already rolled can be copied")
