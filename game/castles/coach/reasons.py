"""Words a claim as one sentence.

The mover and any rival may be "you" or a name, so sentences use possessives and "would".
"""

from typing import assert_never

from game.castles.bots import MIND
from game.castles.cards import POTIONS, partner_of
from game.castles.coach import claims
from game.castles.coach.card_grounds import makes_pair
from game.castles.coach.claims import Claim, ForCard, ForTurn, Place
from game.castles.coach.grounds import ground
from game.castles.state import State
from game.coach.claims import Plain, contrast, plainly
from game.coach.hint import Coach
from game.core.thought import Thought
from game.core.words import Names, counted, listed, number, percent

REACHING: dict[Place, str] = {
    "first": "coming first",
    "second": "coming second",
    "between": "getting no card",
    "last": "coming last",
}


def reason(state: State, move: str, other: str | None, names: Names) -> Thought[str]:
    claim = (yield from ground(state, move, other)).claim
    return sentence(state, move, other or move, claim, names)


def sentence(state: State, move: str, other: str, claim: Claim, names: Names) -> str:
    if isinstance(claim, Plain):
        words = plainly(claim, names.whose(state.seat), _by(state, other, names))
        if not claim.chance and move != other:
            words = f"{words}, so only points are left to play for"
    elif isinstance(claim, ForCard):
        card, other_card = move.removeprefix("take:"), other.removeprefix("take:")
        words = _for_card(state, card, other_card, claim, names)
    else:
        words = _for_turn(state, other, claim, names)
    return f"{_advice(state, move, names)}: {words}."


def _advice(state: State, move: str, names: Names) -> str:
    verb, _, argument = move.partition(":")
    if verb == "take":
        return f"Take the {state.deck.title(argument)}"
    if verb == "copy":
        return f"Copy {names.whose(int(argument) - 1)} roll"
    if verb == "roll":
        return "Roll again" if state.attempts[state.seat].dice else "Roll"
    return "Stop" if verb == "stop" else f"Drink the {state.deck.title(verb)}"


def _by(state: State, move: str, names: Names) -> str:
    verb, _, argument = move.partition(":")
    if verb == "take":
        return f"with the {state.deck.title(argument)}"
    if verb == "copy":
        return f"by copying {names.whose(int(argument) - 1)} roll"
    if verb in POTIONS:
        return f"by drinking the {state.deck.title(verb)}"
    return "by stopping" if verb == "stop" else "by rolling again"


def _points(count: float) -> str:
    rounded = round(count, 1) or 0
    return f"{number(rounded)} point{'' if abs(rounded) == 1 else 's'}"


def _for_card(state: State, card: str, other: str, claim: ForCard, names: Names) -> str:
    seat, title, bonus = state.seat, state.deck.title, state.deck.bonus
    match claim:
        case claims.Scores(points, less):
            scores = "makes a pair, for" if makes_pair(state, seat, card) else "scores"
            pair = "a pair with " if makes_pair(state, seat, other) else ""
            instead = f"{number(less)} for {pair}the {title(other)}"
            return f"it {scores} {_points(points)}, against {instead}"
        case claims.Useful(worth, less):
            return (
                f"counting its use in a later round it is worth about {_points(worth)}, "
                f"against {number(round(less, 1) or 0)} for the {title(other)}"
            )
        case claims.Awaits(spare, fewer):
            return (
                f"a pair with the {title(partner_of(card) or card)} would add "
                f"{_points(bonus(card))}, with {counted(spare, 'card')} still to come for "
                f"it, against {fewer or 'none'} for the {title(other)}"
            )
        case claims.Fears(spare):
            return (
                f"the {title(other)} may yet make a pair, with {counted(spare, 'card')} still to "
                f"come for it, and that would cost {_points(-bonus(other))} more"
            )
        case claims.Postpones(spare):
            return f"the pair with the {title(other)} can wait, with {spare} more still to come"
        case claims.Denies():
            return _denial(state, claim, names)
        case claims.Wins():
            return _finish(seat, title(other), claim, names)
    assert_never(claim)


def _denial(state: State, claim: claims.Denies, names: Names) -> str:
    rival, card, other = claim.rival, state.deck.title(claim.card), claim.other_card
    leaves = f"it leaves {names.whom(rival)} the {card} instead of the {state.deck.title(other)}"
    less, more = state.gain(rival, claim.card), state.gain(rival, other)
    if 2 * (more - less) < claim.other - claim.worth:
        return f"{leaves}, which is worth about {_points(claim.other - claim.worth)} more"
    if more > state.deck.worth(other):
        return f"{leaves}, which would make {names.whom(rival)} a pair, for {_points(more)}"
    return f"{leaves}, for {_points(less)} instead of {number(more)}"


def _finish(seat: int, other: str, claim: claims.Wins, names: Names) -> str:
    verb = "wins the game" if claim.winners == (seat,) else "shares the win"
    wins = f"it {verb}, on {_points(claim.scores[seat])}"
    rivals = [one for one in claim.other_winners if one != seat]
    whom = listed(map(names.whom, rivals))
    if seat in claim.other_winners:
        return f"{wins}, where the {other} would share it with {whom}"
    theirs, own = claim.other_scores[rivals[0]], claim.other_scores[seat]
    margin = "for holding fewer cards" if theirs == own else f"by {number(theirs)} to {number(own)}"
    return f"{wins}, where the {other} would leave it to {whom}, {margin}"


def _for_turn(state: State, other: str, claim: ForTurn, names: Names) -> str:
    whose, by, title = names.whose(state.seat), _by(state, other, names), state.deck.title
    match claim:
        case claims.Places(place, card, odds, other_odds):
            own, theirs = contrast(odds, other_odds)
            prize = f", {'with' if place == 'last' else 'for'} the {title(card)}," if card else ""
            return f"{whose} odds of {REACHING[place]}{prize} are then {own}, against {theirs} {by}"
        case claims.AimsLower(place, odds, other_odds, above, chance, less, is_for_order):
            own, theirs = contrast(odds, other_odds)
            why = "winning the game {} of the time to {}".format(*contrast(chance, less))
            if is_for_order:
                why = "since the first must open the next round"
            return (
                f"{REACHING[place]} is better here than {REACHING[above]}, {why}, "
                f"and {whose} odds of {REACHING[place]} are then {own}, against {theirs} {by}"
            )
        case claims.Saves():
            return _saving(state, other, claim, names)
        case claims.Sheds(potion, odds, other_odds):
            own, theirs = contrast(odds, other_odds)
            return (
                f"a {title(potion)} that is kept scores {_points(state.deck.worth(potion))}, and "
                f"{whose} odds of being rid of one are then {own}, against {theirs} {by}"
            )
        case claims.Presses(rival, chance, less):
            own, theirs = contrast(chance, less)
            return (
                f"it presses {names.whom(rival)} to spend potions, which makes {whose} chance of "
                f"winning {own}, against {theirs} {by}"
            )
    assert_never(claim)


def _saving(state: State, other: str, claim: claims.Saves, names: Names) -> str:
    whose, by, title = names.whose(state.seat), _by(state, other, names), state.deck.title
    potion = title(claim.potion)
    potion = f"the {potion}" if claim.number == 1 else counted(claim.number, potion)
    if (percent(claim.odds), percent(claim.other)) != ("0%", "100%") or claim.number > 1:
        own, theirs = contrast(claim.odds, claim.other)
        if claim.number == 1 and other.startswith(claim.potion):
            return f"it may save {potion}, since {whose} odds of still needing it are {own}"
        return f"{whose} odds of having to spend {potion} are then {own}, against {theirs} {by}"
    if not claim.lift:
        return f"it keeps {potion}, which would gain nothing here"
    lower, higher = contrast(claim.lift.other, claim.lift.odds)
    return (
        f"it keeps {potion}, which is worth more than taking {whose} odds of "
        f"{REACHING[claim.lift.place]} from {lower} to {higher}"
    )


COACH = Coach(MIND, reason)
