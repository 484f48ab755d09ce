"""Finds the claim for taking a card: what it is worth, or what it denies."""

from collections import Counter
from math import log

from game.castles.bots.draft import Draft, Drafter
from game.castles.bots.judge import Judge
from game.castles.cards import kind, partner_of
from game.castles.coach import claims
from game.castles.coach.claims import ForCard
from game.castles.scoring import score, winners, with_card
from game.castles.state import State
from game.coach.claims import Ground, weightiest
from game.core.protocol import replaced

LEAST_WORTH = 0.1  # points: a smaller difference would not show


def card_ground(state: State, move: str, other_move: str) -> Ground[ForCard | None]:
    card, other = move.removeprefix("take:"), other_move.removeprefix("take:")
    seat, judge = state.seat, Judge(state)
    first, second, *_, last = state.ranking
    drafts = Drafter(state, judge).options((first, second, last))
    better, worse = drafts[card], drafts[other]
    gap = better.chances[seat] - worse.chances[seat]
    if not judge.rounds_left:
        return Ground(gap, claims.Wins(*_finish(state, better), *_finish(state, worse)))
    # The chance if only the mover's own card were the better one.
    mixed = replaced(worse.strengths, seat, better.strengths[seat])
    own = judge.shares(mixed, first)[seat] - worse.chances[seat]
    for_self = Ground(own, _for_self(state, judge, card, other))
    return weightiest([for_self, Ground(gap - own, _denial(state, judge, better, worse))])


def worth(state: State, judge: Judge, seat: int, card: str) -> float:
    """In points, with all that the card may yet bring."""
    hand = state.hands[seat]
    return log(judge.strength(with_card(hand, card)) / judge.strength(hand)) / judge.point


def spare_matches(state: State, card: str) -> int:
    """How many cards to come could pair with this one, and are not needed by one in hand."""
    match, held = partner_of(card), Counter(state.hands[state.seat])
    if match is None or makes_pair(state, state.seat, card):
        return 0
    needed = 0 if match == card else max(held[card] - held[match], 0)
    return max(_to_come(state, match) - needed, 0)


def makes_pair(state: State, seat: int, card: str) -> bool:
    return state.gain(seat, card) != state.deck.worth(card)


def _to_come(state: State, card: str) -> int:
    return sum(stack.count(card) for stack in state.stacks)


def _finish(state: State, draft: Draft) -> tuple[tuple[int, ...], tuple[int, ...]]:
    hands = [
        with_card(hand, draft.cards[seat]) if seat in draft.cards else hand
        for seat, hand in enumerate(state.hands)
    ]
    return tuple(score(state.deck, hand) for hand in hands), winners(state.deck, hands)


def _for_self(state: State, judge: Judge, card: str, other: str) -> ForCard | None:
    """A card's worth is its points, and the promise or the threat of what it may yet bring."""
    points, other_points = (state.gain(state.seat, one) for one in (card, other))
    whole, other_whole = (worth(state, judge, state.seat, one) for one in (card, other))
    promise, threat = whole - points, other_points - other_whole
    hope: ForCard | None = None
    if promise >= threat:
        spare = spare_matches(state, card) if state.deck.bonus(card) > 0 else 0
        other_spare = spare_matches(state, other) if state.deck.bonus(other) > 0 else 0
        if kind(card) == "potion" and whole - max(other_whole, points) >= LEAST_WORTH:
            hope = claims.Useful(whole, other_whole)
        elif spare > other_spare:
            hope = claims.Awaits(spare, other_spare)
    elif state.deck.bonus(other) < 0 and spare_matches(state, other):
        hope = claims.Fears(spare_matches(state, other))
    elif other_points > state.deck.worth(other) and _to_come(state, other):
        hope = claims.Postpones(_to_come(state, other))
    scores = Ground[ForCard | None](points - other_points, claims.Scores(points, other_points))
    return weightiest([scores, Ground(promise + threat, hope)]).claim


def _denial(state: State, judge: Judge, better: Draft, worse: Draft) -> ForCard | None:
    """Of the rival whose loss counts most, since a strong rival's counts for more."""
    rivals = [seat for seat in worse.cards if seat != state.seat]
    rival = max(rivals, key=lambda seat: worse.strengths[seat] - better.strengths[seat])
    card, other = better.cards[rival], worse.cards[rival]
    less, more = (worth(state, judge, rival, one) for one in (card, other))
    return claims.Denies(rival, card, other, less, more) if more - less >= LEAST_WORTH else None
