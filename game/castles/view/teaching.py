"""What each thing does, said when it is asked for or first matters."""

from collections import Counter
from collections.abc import Iterator

from game.castles.cards import PAIRS, POINTS, emblem, kind, title
from game.castles.scoring import groups, score
from game.castles.state import State
from game.castles.view.art import face, mini
from game.core.words import counted, number, signed
from game.ui.markup import Html, group, h
from game.ui.view import Frame
from game.ui.widgets import die, step, two_lines

_POTIONS = {
    "plus": "adds 2 to your sum",
    "minus": "takes 1 from everyone else’s sum this round",
    "copy": "swaps your roll for that of someone who has already rolled",
    "back": "takes you back to your previous roll",
}


def about(card: str) -> str:
    points = signed(POINTS[kind(card)])
    if card in _POTIONS:
        return f"{title(card)}: drunk after a roll, it {_POTIONS[card]}. Kept, it scores {points}."
    pair, bonus = next(item for item in PAIRS.items() if card in item[0])
    if kind(card) == "defeat":
        second = emblem(card).capitalize()
        return f"{title(card)}: {points}, and {signed(bonus)} more if it meets a second {second}."
    mate = pair[pair[0] == card]
    return f"{title(card)}: {points}, and {signed(bonus)} more when paired with a {title(mate)}."


def explain(frame: Frame[State]) -> str:
    topic, _, subject = frame.selected.partition(":")
    if topic == "card":
        return about(subject)
    if topic == "offer":
        return " ".join(map(about, dict.fromkeys(frame.state.table)))
    if topic == "why":
        what = about(subject) + " Not now" if subject in _POTIONS else "No more rolls"
        return f"{what}: {frame.why_not(subject)}."
    if topic == "stack":
        left = Counter(frame.state.stacks[int(subject)])
        cards = ", ".join(title(card) + f" ×{n}" * (n > 1) for card, n in left.items())
        return f"Still in this stack: {cards or 'nothing'}."
    return ""


def tips(frame: Frame[State]) -> Iterator[tuple[str, str]]:
    state, moves = frame.state, frame.moves
    if state.phase == "pick":
        yield "castles-pick", "A princess and a castle with the same crest score 3 extra."
    elif "stop" not in moves:
        yield "castles-goal", "The two highest rolls each pick a card; the lowest gets what’s left."
        yield "castles-tap", "Tap any card to see what it does. Most points after 12 rounds wins."
    elif "roll" in moves:
        yield "castles-reroll", "Roll again as often as you dare, but a lower roll must be kept."
        if state.sums.count(state.sums[state.seat]) > 1:
            who = "later" if state.ties_to_later else "earlier"
            yield "castles-tie", f"Of equal sums, whoever rolled {who} ranks higher."
        yield "castles-potion", "A potion improves your place now, or scores 1 if you keep it."
    elif "back" in moves:
        yield "castles-back", "Rolled lower? A Back Potion returns you to your previous roll."


def holdings(frame: Frame[State], seat: int) -> Html:
    hand = frame.state.hands[seat]
    rows = (
        h(
            "li",
            h("span.figure", map(face, cards)),
            two_lines(" and ".join(map(title, cards)), about(cards[0]).partition(": ")[2]),
            h("strong", signed(points)),
        )
        for cards, points in groups(hand)
    )
    total = f"{counted(len(hand), 'card')}, scoring {number(score(hand))}."
    return group(h("p", total), h("ul.holdings", rows))


def summary() -> Html:
    return h(
        "ol.summary",
        step(
            (die(4), die(5)),
            "Roll, and push your luck",
            "Roll again as often as you like, but a lower roll ends your turn and must be kept.",
        ),
        step(
            map(face, ("princess-sun", "castle-oak", "defeat-troll")),
            "The best two pick a card",
            "The lowest gets the card that is left, usually a defeat: −1, or −4 for two alike.",
        ),
        step(
            map(face, ("princess-rose", "castle-rose")),
            "Match the crests",
            "A princess scores 3 and a castle 2. With the same crest the two score 8.",
        ),
        step(
            map(mini, _POTIONS),
            "Potions bend a roll",
            "Add 2, take 1 from the others, copy a roll or go back to your last. "
            "Unused, each scores 1. Most points after 12 rounds wins.",
        ),
    )
