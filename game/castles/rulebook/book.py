"""The rule book's names, numbers and figures. Its examples are played with the state's deck."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from game.castles import rules
from game.castles.cards import POTIONS, kind
from game.castles.deck import Deck
from game.castles.events import Took
from game.castles.game import castles
from game.castles.handful import potions_counted
from game.castles.scoring import groups
from game.castles.state import State
from game.castles.titles import BACK_NAMES
from game.castles.view.art import back, face
from game.castles.wording import EFFECTS, unused_potion
from game.core.events import Rolled
from game.core.language import tr, trn
from game.core.match import Match
from game.core.record import Record
from game.core.words import listed, number, sentences, signed
from game.ui.book import PLAYERS, Book, drawing, figure, player
from game.ui.markup import Html, h
from game.ui.widgets import die

# Each seat's rolls in the examples' round. Two end level, and one rolls lower.
ROLLS = (("4,5",), ("2,3", "6,3"), ("2,4", "5,3", "1,3"), ("6,1",))
_PLACES = (tr("1st"), tr("2nd"), tr("3rd"), tr("4th"))


def book(state: State) -> Book:
    deck, points, round_ = state.deck, state.deck.points, first_round(state)
    hand = [
        tr("one {potion}", potion=deck.title(card)) if n == 1 else potions_counted(card, n)
        for card, n in Counter(deck.hand[::-1]).items()
    ]
    three = {"three-defeats": 3 * points.defeat + points.defeats}
    return Book(
        remarks={},
        names={potion: deck.title(potion) for potion in POTIONS},
        blanks={
            "cards": number(len(deck.cards)),
            "rounds": trn("{count} round", "{count} rounds", deck.rounds),
            "hand": listed(hand or [tr("no potion")]),
            **{name: number(value) for name, value in (points._asdict() | three).items()},
        },
        figures={
            "cards": _cards(deck),
            "turn": _turn(round_),
            "potions": _potions(deck),
            "ranking": _ranking(round_),
            "hand": deck.derived(_hand),
        },
    )


def first_round(state: State) -> Match[State]:
    """Up to its last pick, with the state's deck and its rule for ties."""
    match = _example(state.deck, "later" if state.ties_to_later else "earlier")
    while match.state.phase == "deal":
        match.play(rules.legal_moves(match.state)[0])
    for rolls in ROLLS:
        for dice in rolls:
            match.play("roll")
            match.play(f"dice:{dice}")
        match.play("stop")
    while match.state.phase == "pick":
        match.play(_best_pick(match.state))
    return match


def whole_game(deck: Deck) -> Match[State]:
    """Everyone keeps their first roll. Chance skips about, alike on every visit."""
    match, skips = _example(deck, "earlier"), (n * n // 3 for n in count())
    while not match.state.winners:
        moves = rules.legal_moves(match.state)
        if match.state.phase == "pick":
            match.play(_best_pick(match.state))
        else:
            match.play("stop" if "stop" in moves else moves[next(skips) % len(moves)])
    return match


def _example(deck: Deck, ties: str) -> Match[State]:
    return Match(Record(castles(deck), PLAYERS, {"ties": ties}))


def _best_pick(state: State) -> str:
    return f"take:{max(state.table, key=lambda card: state.gain(state.seat, card))}"


def _cards(deck: Deck) -> Html:
    def stack(index: int) -> Iterator[Html]:
        cards = Counter(deck.stacks[index]).items()
        label = tr("Stack {number}: {backs}", number=index + 1, backs=BACK_NAMES[index])
        yield h("p.book-label.book-stack", back(index), label)
        entries = (h("li", face(one), h("b", n, " ×"), " ", deck.title(one)) for one, n in cards)
        yield h("ul.book-cards", entries)

    caption = [tr("The number in a card’s corner is what it scores by itself.")]
    if any(kind(card) == "defeat" for cards in deck.stacks[:-1] for card in cards):
        caption.append(tr("In this edition, not every defeat has a red back."))
    return figure(tr("The cards."), caption, map(stack, range(len(deck.stacks))))


def _potions(deck: Deck) -> Html:
    if not deck.potions:
        return h("p", h("b", tr("This edition has no potions, so none of them comes into play.")))
    rows = (h("li", face(one), h("b", deck.title(one)), " ", EFFECTS[one]) for one in deck.potions)
    return figure(tr("The potions."), unused_potion(deck), h("ul.book-cards.book-potions", rows))


def _turn(match: Match[State]) -> Html:
    """The longest turn of the round: each roll, with what the rules then allow."""
    seat = max(range(len(ROLLS)), key=lambda seat: len(ROLLS[seat]))
    attempts = [
        state.attempts[seat]
        for state, events in match.steps
        if any(isinstance(event, Rolled) and event.seat == seat for event in events)
    ]
    rolls, words = [], []
    for one in attempts:
        note = tr("May stop or roll again") if one.may_roll else tr("A bust: must be kept")
        roll = h("span", map(die, one.dice)), h("strong", one.roll)
        rolls.append(h("div.book-cloth", roll, note, data_lower=one.is_lower))
        words.append(
            tr("{faces} make {sum}. {note}.", faces=listed(one.dice), sum=one.roll, note=note)
        )
    *_, before, last = attempts
    caption = tr(
        "{name} could have stopped on {before}, but rolls again, and is left with {after}.",
        name=match.names[seat],
        before=before.roll,
        after=last.roll,
    )
    return figure(tr("One roll too many."), caption, drawing("book-turn", sentences(*words), rolls))


def _ranking(match: Match[State]) -> Html:
    state = next(step.state for step in match.steps if step.state.phase == "pick")
    events = (event for step in match.steps for event in step.events)
    took = {event.seat: event for event in events if isinstance(event, Took)}
    rows, words = [], []
    for place, seat in zip(_PLACES, state.ranking, strict=True):
        prize, fate = took.get(seat), tr("Gets nothing")
        if prize:
            title = state.deck.title(prize.card)
            fate = (
                tr("Picks the {card}", card=title)
                if prize.chosen
                else tr("Is left the {card}", card=title)
            )
        roll = h("span", map(die, state.attempts[seat].dice), h("strong", state.sums[seat]))
        card = face(prize.card) if prize else None
        rows.append(h("div", h("b", place), h("p", player(seat), roll, h("i", fate)), card))
        words.append(
            tr(
                "{place}: {name}, with {sum}. {fate}.",
                place=place,
                name=match.names[seat],
                sum=state.sums[seat],
                fate=fate,
            )
        )
    first, second = state.ranking[:2]
    level, name = match.names.several([first, second]), match.names[first]
    caption = (
        tr("{players} both have {sum}.", players=level, sum=state.sums[first]),
        tr("{name} rolled later, and so picks first.", name=name)
        if state.ties_to_later
        else tr("{name} rolled earlier, and so picks first.", name=name),
    )
    return figure(tr("A ranking."), caption, drawing("book-ranking", sentences(*words), rows))


def _hand(deck: Deck) -> Html:
    """Of the hands at the end of a game, the one that scores in the most ways."""
    match = whole_game(deck)
    hands = [groups(deck, hand) for hand in match.state.hands]
    seat = hands.index(max(hands, key=lambda hand: len({tuple(map(kind, g.cards)) for g in hand})))
    scored = sorted(hands[seat], key=lambda group: (-len(group.cards), -group.points))
    total = number(match.state.scores[seat])
    piles = (h("div", h("span", map(face, cards)), h("strong", signed(n))) for cards, n in scored)
    words = (
        tr("{cards}: {points}.", cards=listed(map(deck.title, cards)), points=signed(n))
        for cards, n in scored
    )
    caption = tr(
        "Pairs are laid together, and other cards count alone. {name} scores {total}.",
        name=match.names[seat],
        total=total,
    )
    picture = drawing("book-hand book-cloth", sentences(*words), piles, h("strong", f"= {total}"))
    return figure(tr("A hand at the end."), caption, picture)
