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
from game.core.language import tr, trn
from game.core.words import listed, sentences, signed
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
    title = deck.title(card)
    if card in POTIONS:
        return sentences(tr("{potion}: drink it after a roll.", potion=title), _effect(deck, card))
    return tr("{label}: {value}", label=title, value=_effect(deck, card))


def _effect(deck: Deck, card: str) -> str:
    points, partner = signed(deck.worth(card)), partner_of(card)
    if partner is None:
        return sentences(EFFECTS[card], unused_potion(deck))
    if not deck.can_pair(card):
        return tr("{points}.", points=points)
    both = signed(score(deck, with_card((card,), partner)))
    if partner == card:
        return tr("{points} alone, or {both} for two alike.", points=points, both=both)
    return tr(
        "{points} alone, or {both} together with the {card}.",
        points=points,
        both=both,
        card=deck.title(partner),
    )


def _offered(frame: Frame[State], card: str) -> str:
    """While a person decides, the card is labelled with its worth to them, which must add up."""
    state = frame.state
    gain = state.gain(state.seat, card)
    if not frame.moves or gain == state.deck.worth(card):
        return about(state.deck, card)
    pairing = tr("It would complete your pair, so {points} for you.", points=signed(gain))
    return sentences(about(state.deck, card), pairing)


def _account(deck: Deck, held: Group) -> str:
    """Why these cards score what they do."""
    if len(held.cards) == 1:
        card = held.cards[0]
        return sentences(
            tr("Drink it after a roll.") if card in POTIONS else "", _effect(deck, card)
        )
    first, second = (signed(deck.worth(card)) for card in held.cards)
    bonus = signed(deck.bonus(held.cards[0]))
    return tr(
        "{first} and {second} for the cards, and {bonus} for the pair.",
        first=first,
        second=second,
        bonus=bonus,
    )


def explain(frame: Frame[State]) -> str:
    deck = frame.state.deck
    match frame.selected:
        case Card(card):
            return _offered(frame, card)
        case Offer():
            return sentences(*(_offered(frame, card) for card in dict.fromkeys(frame.state.table)))
        case Why("roll"):
            return tr("No more rolls: {reason}.", reason=frame.why_not("roll"))
        case Why("stop"):
            return tr("Not yet: {reason}.", reason=frame.why_not("stop"))
        case Why(potion):
            return sentences(
                about(deck, potion), tr("Not now: {reason}.", reason=frame.why_not(potion))
            )
        case Stack(stack):
            left = Counter(map(deck.title, frame.state.stacks[stack])).items()
            if not left:
                return tr("This stack is empty.")
            cards = (
                tr("{card} ×{copies}", card=one, copies=n) if n > 1 else one for one, n in left
            )
            return tr("Still in this stack: {cards}.", cards=listed(cards))
    return ""


def tips(frame: Frame[State]) -> Iterator[Tip]:
    state, moves, points = frame.state, frame.moves, frame.state.deck.points
    if state.phase == "pick":
        if _first_pair(state.deck) and points.match > 0:
            text = tr(
                "A princess and a castle with the same crest score {points} extra.",
                points=points.match,
            )
            yield Tip("castles-pick", text)
    elif "stop" not in moves:
        yield Tip(
            "castles-goal",
            tr("The two highest sums each pick a card; the lowest gets what’s left."),
        )
        yield Tip(
            "castles-tap", sentences(tr("Tap any card to see what it does."), goal(state.deck))
        )
    elif "roll" in moves:
        yield Tip("castles-reroll", REROLLING)
        if state.sums.count(state.sums[state.seat]) > 1:
            yield Tip("castles-tie", ties(state))
        drinks = (move for move in moves if move.partition(":")[0] in POTIONS)
        if any(overtaken(state, rules.apply(state, move)[0]) for move in drinks):
            text = sentences(tr("A potion can lift your place now."), unused_potion(state.deck))
            yield Tip("castles-potion", text)
    elif "back" in moves and state.attempts[state.seat].is_lower:
        text = tr("Rolled lower? Your Back Potion says: “{effect}”", effect=EFFECTS["back"])
        yield Tip("castles-back", text)


def holdings(frame: Frame[State], seat: int) -> Html:
    deck, hand = frame.state.deck, frame.state.hands[seat]
    rows = (
        h(
            "li",
            h("span.figure", map(face, held.cards)),
            two_lines(listed(map(deck.title, held.cards)), _account(deck, held)),
            h("strong", signed(held.points)),
        )
        for held in groups(deck, hand)
    )
    total = trn(
        "{count} card, scoring {points}.",
        "{count} cards, scoring {points}.",
        len(hand),
        points=frame.state.scores[seat],
    )
    return group(h("p", total), h("ul.holdings", rows))


def summary(state: State) -> Html:
    """It speaks only of cards that the deck has."""
    deck = state.deck
    dice = step((die(4), die(5)), tr("Roll, and push your luck"), sentences(REROLLING, goal(deck)))
    return h("ol.summary", dice, _picking(deck), _matching(deck), _drinking(deck))


def _picking(deck: Deck) -> Html:
    cards = (face(stack[len(stack) // 2]) for stack in deck.stacks)
    text = tr("The lowest gets the card that is left.")
    if defeats := [card for card in deck.faces if kind(card) == "defeat"]:
        alone, pair = signed(deck.points.defeat), 2 * deck.points.defeat + deck.points.defeats
        if any(map(deck.can_pair, defeats)) and deck.points.defeats:
            cost = tr(
                "A defeat scores {points}, or {both} for two alike.",
                points=alone,
                both=signed(pair),
            )
        else:
            cost = tr("A defeat scores {points}.", points=alone)
        text = sentences(text, cost)
    return step(cards, tr("The best two pick a card"), text)


def _matching(deck: Deck) -> Html | None:
    if pair := _first_pair(deck):
        princess, castle = map(deck.worth, pair)
        return step(
            map(face, pair),
            tr("Match the crests") if deck.points.match > 0 else tr("Mind the crests"),
            sentences(
                tr(
                    "A princess scores {points} and a castle {other}.",
                    points=princess,
                    other=castle,
                ),
                tr(
                    "With the same crest the two score {points}.",
                    points=score(deck, tuple(sorted(pair))),
                ),
            ),
        )
    cards = samples(deck, "princess", "castle")
    scores = {
        "princess": tr("A princess scores {points}.", points=deck.points.princess),
        "castle": tr("A castle scores {points}.", points=deck.points.castle),
    }
    text = sentences(*(scores[kind(card)] for card in cards))
    return step(map(face, cards), tr("Collect cards"), text) if cards else None


def _drinking(deck: Deck) -> Html | None:
    text = sentences(*(EFFECTS[potion] for potion in deck.potions), unused_potion(deck))
    return step(map(mini, deck.potions), tr("Potions bend a roll"), text) if deck.potions else None


def _first_pair(deck: Deck) -> tuple[str, str] | None:
    """A princess and a castle of one crest."""
    pairs = (pair for pair in deck.pairs if pair[0] != pair[1])
    return next((pair for pair in pairs if deck.can_pair(pair[0])), None)
