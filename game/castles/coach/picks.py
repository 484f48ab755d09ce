"""Why one card beats another: what it is worth, or what it denies a rival."""

from collections.abc import Iterator

from game.castles import rules
from game.castles.bots.draft import Draft, Drafter
from game.castles.bots.judge import Judge
from game.castles.cards import kind, partner_of
from game.castles.coach.sayings import because
from game.castles.state import State
from game.coach.claims import Claim, weightiest
from game.core.language import tr
from game.core.protocol import replaced
from game.core.words import Names, signed


def for_pick(state: State, move: str, other_move: str, names: Names) -> Claim | None:
    card, other = move.removeprefix("take:"), other_move.removeprefix("take:")
    seat, judge = state.seat, Judge(state)
    if not judge.rounds_left:
        endings = set(_winners(rules.apply(state, move)[0]))
        if all(seat in winners for winners in endings):
            if endings == {(seat,)}:
                return because(tr("that wins the game"))
            return because(tr("that makes sure of at least a shared win"))
    first, second, *_, last = state.ranking
    drafts = Drafter(state, judge).options((first, second, last))
    better, worse = drafts[card], drafts[other]
    # The chance if only the mover's own card were the better one.
    own = judge.shares(replaced(worse.strengths, seat, better.strengths[seat]), first)[seat]
    for_self = own - worse.chances[seat], _for_self(state, card, other)
    return weightiest(
        [for_self, (better.chances[seat] - own, _denial(state, better, worse, names))]
    )


def _winners(state: State) -> Iterator[tuple[int, ...]]:
    """However the last cards are picked."""
    if state.winners:
        yield state.winners
    for move in rules.legal_moves(state):
        yield from _winners(rules.apply(state, move)[0])


def _bonus(state: State, seat: int, card: str) -> int:
    """What the card adds by making a pair at once."""
    return state.gain(seat, card) - state.deck.worth(card)


def _hope(state: State, card: str) -> int:
    """The same for a pair that is still to come, and that the hand could not make without it."""
    match, hand = partner_of(card), state.hands[state.seat]
    if match is None or _bonus(state, state.seat, card):
        return 0
    needed = 0 if match == card else hand.count(card) - hand.count(match)
    to_come = sum(stack.count(match) for stack in state.stacks)
    return state.deck.bonus(card) if to_come > needed else 0


def _for_self(state: State, card: str, other: str) -> Claim | None:
    points, less, title = (
        state.gain(state.seat, card),
        state.gain(state.seat, other),
        state.deck.title,
    )
    if points > less:
        if _bonus(state, state.seat, card) > 0:
            return because(tr("it makes a pair, and scores {points}", points=signed(points)))
        return because(
            tr(
                "it scores {points}, against {less} for the {card}",
                points=signed(points),
                card=title(other),
                less=signed(less),
            )
        )
    if kind(card) == "potion" and state.round < state.deck.rounds:
        return because(
            tr("drunk at the right moment, it is worth more than the {card}", card=title(other))
        )
    if _hope(state, card) > 0:
        return because(
            tr(
                "the {card} is still to come, and would make a pair with it",
                card=title(partner_of(card) or card),
            )
        )
    if _hope(state, other) < 0:
        return because(tr("the {card} could make a costly pair later", card=title(other)))
    return None


def _denial(state: State, better: Draft, worse: Draft, names: Names) -> Claim | None:
    """Of the rival whose loss counts most, since a strong rival's counts for more."""
    losses = {seat: worse.strengths[seat] - better.strengths[seat] for seat in worse.cards}
    rival = max((seat for seat in losses if seat != state.seat), key=losses.__getitem__)
    card, name = better.cards[state.seat], names[rival]
    if losses[rival] <= 0:
        return None
    if worse.cards[rival] != card:
        return because(
            tr(
                "that should leave {whom} with the {card}",
                whom=name,
                card=state.deck.title(better.cards[rival]),
            )
        )
    if _bonus(state, rival, card) > 0:
        return because(tr("otherwise {whom} could make a pair with it", whom=name))
    return because(tr("otherwise {whom} could get it", whom=name))
