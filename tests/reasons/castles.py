"""Whether a claim about Castles holds. What can be played out by the rules is played out."""

from collections import Counter
from itertools import chain

from game.castles.coach.grounds import ground
from pytest import approx

from game.bots.mind import best
from game.castles.bots import MIND
from game.castles.bots.endings import ROLLS, drunk_so_far
from game.castles.bots.expert import ends_of, outlook_of
from game.castles.bots.judge import Judge
from game.castles.cards import POTIONS, partner_of
from game.castles.coach import claims
from game.castles.coach.reasons import sentence
from game.castles.scoring import groups, with_card
from game.core.thought import finish

__all__ = ["PARTS", "ground", "holds", "sentence"]

PARTS = 4


def holds(game, state, move, other, claim, chances):
    if state.phase == "pick":
        return _of_cards(game, state, move, other, claim)
    own, theirs = _odds(game, state, move), _odds(game, state, other)
    match claim:
        case claims.Places(place, _, odds, less):
            is_good = {"first": odds > less, "last": odds < less}.get(place, True)
            return is_good and (odds, less) == approx((own[place], theirs[place]), abs=1e-6)
        case claims.AimsLower(place, odds, less, above, chance, chance_above, is_for_order):
            return (
                (odds, less) == approx((own[place], theirs[place]), abs=1e-6)
                and odds > less
                and own[above] < theirs[above]
                and chance > chance_above
                and not (is_for_order and not state.stacks[0])
            )
        case claims.Saves(potion, number, odds, more, lift):
            spent = own[potion, number], theirs[potion, number]
            lifted = lift and (theirs[lift.place], own[lift.place])
            is_true = not lift or (lift.odds, lift.other) == approx(lifted, abs=1e-6)
            return is_true and odds < more and (odds, more) == approx(spent, abs=1e-6)
        case claims.Sheds(potion, odds, less):
            spent = own[potion, 1], theirs[potion, 1]
            is_true = (odds, less) == approx(spent, abs=1e-6)
            return is_true and odds > less and state.deck.worth(potion) < 0
        case claims.Presses(rival, chance, less):
            return (
                state.attempts[rival].roll is None
                and set(state.hands[rival]) & set(POTIONS)
                and (chance, less) == approx((chances[move], chances[other]), abs=1e-5)
            )
    return False


def _odds(game, state, move):
    """Of each place, and of drinking at least so many of each potion."""
    if state.seat == state.order[-1]:
        return _played_out(game, state, move)
    odds, seen = Counter(), finish(outlook_of(state))
    earlier = Counter(drunk_so_far(state.attempts[state.seat]))
    for (height, drunk), chance in ends_of(state, seen)[move].items():
        odds.update(dict.fromkeys(_numbered(Counter(drunk) - earlier), chance))
        for podium, share in seen.forecasts[height].podiums.items():
            odds[_place(podium, state.seat)] += chance * share
    return odds


def _played_out(game, start, first_move):
    """The last player's turn. Between moves that are as good, it keeps to the search's plan."""
    odds, seen = Counter(), finish(outlook_of(start))
    earlier = Counter(drunk_so_far(start.attempts[start.seat]))
    for (height, drunk), chance in ends_of(start, seen)[first_move].items():
        pluses, minuses = drunk.count("plus"), drunk.count("minus")
        roll = height - 2 * pluses - minuses
        assert roll in ROLLS or "copy" in drunk
        attempts = list(start.attempts)
        attempts[start.seat] = attempts[start.seat]._replace(
            roll=roll, pluses=pluses, minuses=minuses
        )
        first, second, *_, last = game.apply(start._replace(attempts=attempts), "stop")[0].ranking
        place = _place((first, second, last), start.seat)
        odds.update(dict.fromkeys([place, *_numbered(Counter(drunk) - earlier)], chance))
    return odds


def _numbered(drunk):
    return [(potion, n + 1) for potion, count in drunk.items() for n in range(count)]


def _place(podium, seat):
    return ("first", "second", "last")[podium.index(seat)] if seat in podium else "between"


def _after_picks(game, state, move):
    state = game.apply(state, move)[0]
    while state.phase == "pick":
        state = game.apply(state, best(finish(MIND.weigh(state))))[0]
    return state


def _of_cards(game, state, move, other, claim):
    seat, card, other_card = state.seat, move[5:], other[5:]
    better, worse = _after_picks(game, state, move), _after_picks(game, state, other)
    if isinstance(claim, claims.Wins):
        ends = tuple(better.scores), better.winners, tuple(worse.scores), worse.winners
        return seat in better.winners and claim == claims.Wins(*ends)
    strength = Judge(state).strength
    if isinstance(claim, claims.Denies):
        now, otherwise, hand = (one.hands[claim.rival] for one in (better, worse, state))
        hands = with_card(hand, claim.card), with_card(hand, claim.other_card)
        return (now, otherwise) == hands and strength(now) < strength(otherwise)
    if strength(better.hands[seat]) <= strength(worse.hands[seat]):
        return False
    points, less = (one.scores[seat] - state.scores[seat] for one in (better, worse))
    match claim:
        case claims.Scores():
            return claim == claims.Scores(points, less) and points > less
        case claims.Useful(worth, other_worth):
            return card in POTIONS and worth > max(points, other_worth) and bool(state.stacks[0])
        case claims.Awaits(spare, fewer):
            return spare == _useful_matches(state, card) > fewer
        case claims.Fears(spare):
            return spare == _useful_matches(state, other_card) > 0
        case claims.Postpones(spare):
            is_pair = less > state.deck.worth(other_card)
            return is_pair and spare == list(chain(*state.stacks)).count(other_card) > 0
    return False


def _useful_matches(state, card):
    """Of the matches to come, those with which the hand would have a pair more for this card."""
    hand, match = state.hands[state.seat], partner_of(card)
    coming = list(chain(*state.stacks)).count(match)

    def pairs(*cards):
        return sum(len(group.cards) == 2 for group in groups(state.deck, tuple(sorted(cards))))

    if match == card:
        return coming * (pairs(*hand, card, card) > pairs(*hand, card))
    gifts = ([match] * n for n in range(1, coming + 1))
    return sum(pairs(*hand, card, *gift) > pairs(*hand, *gift) for gift in gifts)
