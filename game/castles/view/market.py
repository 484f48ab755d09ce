"""The stacks, each with its card on offer. A card that is taken leaves its shadow."""

from game.castles.cards import partner_of
from game.castles.events import Dealt, Took
from game.castles.state import State
from game.castles.view.art import back, face, mini
from game.castles.view.beats import landing
from game.castles.view.hand import makes_pair
from game.castles.view.teaching import Card, Stack
from game.core.language import tr, trn
from game.core.words import number, signed
from game.ui.actions import MoveFrom, Select
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem


def offer(frame: Frame[State]) -> tuple[list[str], dict[int, Took]]:
    """The cards of the round on show, in stack order, and those that have gone, by stack."""
    steps, state = frame.match.steps, frame.unspoilt().state
    if state.phase != "pick":
        return list(state.table), {}
    start = frame.unspoilt().index
    while len(steps[start].state.table) < len(state.stacks):
        start -= 1
    cards, gone = list(steps[start].state.table), dict[int, Took]()
    for move in range(start, frame.index):
        for event in steps[move + 1].events:
            if isinstance(event, Took) and (event.chosen or event == landing(frame)):
                alike = [n for n, card in enumerate(cards) if card == event.card and n not in gone]
                tapped = frame.spots.get(move, -1)
                gone[tapped if tapped in alike else alike[0]] = event
    return cards, gone


def market(frame: Frame[State]) -> Html:
    cards, gone = offer(frame)
    stalls = []
    for stack, left in enumerate(frame.state.stacks):
        content = None
        if stack in gone:
            content = _taker(frame, gone[stack])
        elif stack < len(cards):
            content = _card(frame, stack, cards[stack])
        slot = h("div.slot", content, id=f"slot-{stack}")
        stalls.append(h("div.stall", _pile(stack, len(left)), slot))
    return h("div.market", stalls)


def _pile(stack: int, left: int) -> Html:
    return button(
        Select(Stack(stack)),
        back(stack) if left else None,
        h("span.count", number(left)),
        kind="bare stack",
        style=f"--left:{left}",
        aria_label=trn(
            "Stack {number}, {count} card left",
            "Stack {number}, {count} cards left",
            left,
            number=stack + 1,
        ),
    )


def _taker(frame: Frame[State], took: Took) -> Html:
    words = tr("{who}, {card}:", who=frame.names[took.seat], card=frame.state.deck.title(took.card))
    name = h("span.sr-only", words, " ")
    points = h("strong", signed(took.points))
    taker = h("p.taker", emblem(took.seat), name, points, kind=kinds(loss=took.points < 0))
    return group(face(took.card), taker)


def _card(frame: Frame[State], stack: int, card: str) -> Html:
    state, move = frame.unspoilt().state, f"take:{card}"
    label = title = state.deck.title(card)
    worth = None
    if frame.moves:
        gain = state.gain(state.seat, card)
        points = signed(gain)
        if len(frame.here) == 1:
            label = tr("{card}, {points} for you", card=title, points=points)
        else:
            label = tr("{card}, worth {points}", card=title, points=points)
        if makes_pair(state.deck, state.hands[state.seat], card):
            other_half = mini(partner_of(card) or "")
            worth = h("span.worth", other_half, h("strong", points), kind=kinds(loss=gain < 0))
    id_ = f"offer-{state.round}-{stack}"
    if move in frame.moves:
        return frame.control(
            move,
            face(card),
            worth,
            id=id_,
            kind="bare offer takeable",
            title=tr("{button} ({key})", button=title, key=stack + 1),
            aria_label=_taking(frame, title, points),
            aria_keyshortcuts=stack + 1,
            data_do=MoveFrom(stack, move),
            data_choice=True,
        )
    if state.phase == "pick" and frame.is_last:
        # It is about to be a move, which a tap that only asks about it must never play.
        return h("div.offer", face(card), role="img", aria_label=label)
    is_fresh = frame.live and any(isinstance(event, Dealt) for event in frame.events)
    return button(
        Select(Card(card)),
        face(card),
        worth,
        id=id_,
        kind=kinds(bare=True, offer=True, dealt=is_fresh),
        aria_label=label,
        data_marked=frame.marked == move,
    )


def _taking(frame: Frame[State], title: str, points: str) -> str:
    if len(frame.here) == 1:
        return tr("Take {card}, {points} for you", card=title, points=points)
    return tr("Take {card}, worth {points}", card=title, points=points)
