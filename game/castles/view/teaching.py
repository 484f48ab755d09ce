"""What can be asked about at the table, and what is said when it is, or when it first matters."""

from collections import Counter
from collections.abc import Iterator

from game.castles import rules
from game.castles.cards import POTIONS, kind, partner_of
from game.castles.deck import Deck
from game.castles.scoring import Group, groups, score, with_card
from game.castles.state import State
from game.castles.view.art import face, mini, samples
from game.castles.view.beats import overtaken
from game.castles.wording import EFFECTS, REROLLING, goal, ties, unused_potion
from game.core.words import capital, counted, number, signed
from game.ui.actions import Topic, Why
from game.ui.markup import Html, group, h
from game.ui.view import Frame, Tip
from game.ui.widgets import die, step, two_lines


class Card(Topic):
    card: str


class Offer(Topic):
    """All the face-up cards."""


class Stack(Topic):
    stack: int


def about(deck: Deck, card: str) -> str:
    return f"{deck.title(card)}: {_effect(deck, card)}"


def _effect(deck: Deck, card: str) -> str:
    points, partner = signed(deck.worth(card)), partner_of(card)
    if partner is None:
        return f"drink it after a roll. {EFFECTS[card]} {unused_potion(deck)}"
    if not deck.can_pair(card):
        return f"{points}."
    both = signed(score(deck, with_card((card,), partner)))
    if partner == card:
        return f"{points} alone, or {both} for two alike."
    return f"{points} alone, or {both} together with the {deck.title(partner)}."


def _offered(frame: Frame[State], card: str) -> str:
    """While a person decides, the card is labelled with its worth to them, which must add up."""
    state = frame.state
    gain = state.gain(state.seat, card)
    if not frame.moves or gain == state.deck.worth(card):
        return about(state.deck, card)
    return f"{about(state.deck, card)} It would complete your pair, so {signed(gain)} for you."


def _account(deck: Deck, held: Group) -> str:
    """Why these cards score what they do."""
    if len(held.cards) == 1:
        return capital(_effect(deck, held.cards[0]))
    first, second = (signed(deck.worth(card)) for card in held.cards)
    bonus = signed(deck.bonus(held.cards[0]))
    return f"{first} and {second} for the cards, and {bonus} for the pair."


def explain(frame: Frame[State]) -> str:
    deck = frame.state.deck
    match frame.selected:
        case Card(card):
            return _offered(frame, card)
        case Offer():
            return " ".join(_offered(frame, card) for card in dict.fromkeys(frame.state.table))
        case Why("roll"):
            return f"No more rolls: {frame.why_not('roll')}."
        case Why("stop"):
            return f"Not yet: {frame.why_not('stop')}."
        case Why(potion):
            return f"{about(deck, potion)} Not now: {frame.why_not(potion)}."
        case Stack(stack):
            left = Counter(frame.state.stacks[stack]).items()
            cards = ", ".join(
                f"{deck.title(card)} ×{n}" if n > 1 else deck.title(card) for card, n in left
            )
            return f"Still in this stack: {cards}." if cards else "This stack is empty."
    return ""


def tips(frame: Frame[State]) -> Iterator[Tip]:
    state, moves, points = frame.state, frame.moves, frame.state.deck.points
    if state.phase == "pick":
        if _first_pair(state.deck) and points.match > 0:
            extra = number(points.match)
            yield Tip(
                "castles-pick", f"A princess and a castle with the same crest score {extra} extra."
            )
    elif "stop" not in moves:
        yield Tip(
            "castles-goal", "The two highest sums each pick a card; the lowest gets what’s left."
        )
        yield Tip("castles-tap", f"Tap any card to see what it does. {goal(state.deck)}")
    elif "roll" in moves:
        yield Tip("castles-reroll", REROLLING)
        if state.sums.count(state.sums[state.seat]) > 1:
            yield Tip("castles-tie", ties(state))
        drinks = (move for move in moves if move.partition(":")[0] in POTIONS)
        if any(overtaken(state, rules.apply(state, move)[0]) for move in drinks):
            text = f"A potion can lift your place now. {unused_potion(state.deck)}"
            yield Tip("castles-potion", text)
    elif "back" in moves and state.attempts[state.seat].is_lower:
        yield Tip("castles-back", f"Rolled lower? Your Back Potion says: “{EFFECTS['back']}”")


def holdings(frame: Frame[State], seat: int) -> Html:
    deck, hand = frame.state.deck, frame.state.hands[seat]
    rows = (
        h(
            "li",
            h("span.figure", map(face, held.cards)),
            two_lines(" and ".join(map(deck.title, held.cards)), _account(deck, held)),
            h("strong", signed(held.points)),
        )
        for held in groups(deck, hand)
    )
    total = f"{counted(len(hand), 'card')}, scoring {number(frame.state.scores[seat])}."
    return group(h("p", total), h("ul.holdings", rows))


def summary(state: State) -> Html:
    """It speaks only of cards that the deck has."""
    deck = state.deck
    dice = step((die(4), die(5)), "Roll, and push your luck", f"{REROLLING} {goal(deck)}")
    return h("ol.summary", dice, _picking(deck), _matching(deck), _drinking(deck))


def _picking(deck: Deck) -> Html:
    cards = (face(stack[len(stack) // 2]) for stack in deck.stacks)
    text = "The lowest gets the card that is left."
    if defeats := [card for card in deck.faces if kind(card) == "defeat"]:
        alone, pair = signed(deck.points.defeat), 2 * deck.points.defeat + deck.points.defeats
        if any(map(deck.can_pair, defeats)) and deck.points.defeats:
            text += f" A defeat scores {alone}, or {signed(pair)} for two alike."
        else:
            text += f" A defeat scores {alone}."
    return step(cards, "The best two pick a card", text)


def _matching(deck: Deck) -> Html | None:
    if pair := _first_pair(deck):
        princess, castle = map(deck.worth, pair)
        return step(
            map(face, pair),
            "Match the crests" if deck.points.match > 0 else "Mind the crests",
            f"A princess scores {number(princess)} and a castle {number(castle)}. "
            f"With the same crest the two score {number(score(deck, tuple(sorted(pair))))}.",
        )
    cards = samples(deck, "princess", "castle")
    text = " ".join(f"A {kind(card)} scores {number(deck.worth(card))}." for card in cards)
    return step(map(face, cards), "Collect cards", text) if cards else None


def _drinking(deck: Deck) -> Html | None:
    text = " ".join([*(EFFECTS[potion] for potion in deck.potions), unused_potion(deck)])
    return step(map(mini, deck.potions), "Potions bend a roll", text) if deck.potions else None


def _first_pair(deck: Deck) -> tuple[str, str] | None:
    """A princess and a castle of one crest."""
    pairs = (pair for pair in deck.pairs if pair[0] != pair[1])
    return next((pair for pair in pairs if deck.can_pair(pair[0])), None)
