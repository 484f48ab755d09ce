"""Whether a hint in Castles is true, by playing out what it names. Only the rules are asked."""

import re
from collections import Counter
from enum import StrEnum
from functools import cache

from game.coach.claims import Plain
from tests.reasons.reading import NAMES, faces, shows_rolls

POTION = "Plus|Minus|Back|Copy"
MARGIN = 0.005 + 1e-9


class Say(StrEnum):
    """All that the coach can say of a move, in English."""

    HOPELESS = "{advice}: the win looks out of reach, so play for points."

    # Rolling again. To do better is to roll higher, or for the last to roll, to gain a place.
    HIGHER = "{advice}: {count} rolls in 36 come out higher."
    CLIMBS = "{advice}: {count} rolls in 36 reach a better place."
    LAST_ANYWAY = "{advice}: stopping comes last, and {count} rolls in 36 do better."
    RESCUED = "{advice}: {count} rolls in 36 do better, and potions can rescue any other."
    INSURED = "{advice}: {count} rolls in 36 do better, and the Back Potion can undo a bad one."
    WORTH_THE_RISK = "{advice}: {count} rolls in 36 do better, which is worth the risk."
    WITH_HELP = "{advice}: with a potion’s help, a good roll still reaches a better place."
    POTION_WAITS = "{advice}: {potions} will still be there afterwards."

    # Stopping, perhaps after potions.
    LOWER = "{advice}: another roll would be lower {count} times in 36."
    SLIPS = "{advice}: another roll would drop to a worse place {count} times in 36."
    FIRST = "{advice}: that wins the round, and first pick of the cards."
    SECOND = "{advice}: that comes second, and gets second pick of the cards."
    NOT_LAST = "{advice}: that stays out of last place, which gets the leftover card."
    LEADS = "{advice}: that leads the round so far."
    AHEAD = "{advice}: that is ahead of {rival} so far."
    HARDER = "{advice}: that leaves the next player {count} rolls in 36 to beat it."
    UNBEATEN = "{advice}: nobody still to roll can beat that without a potion."
    AS_WELL = "{advice}: that does just as well, and saves {potions}."
    SAVES = "{advice}: better to save {potions} for a later round."
    KEEPS = "{advice}: better to keep {potions}, since unused potions score at the end."
    SHEDS = "{advice}: in this deck, unused potions cost points at the end."
    NOT_FIRST = "{advice}: better not to win this round, since its winner must roll first next."
    NO_CARD = "{advice}: none of these cards scores, so aim for a middle place."

    # Taking a card.
    WINS = "{advice}: that wins the game."
    SHARES = "{advice}: that makes sure of at least a shared win."
    PAIRS = "{advice}: it makes a pair, and scores {points}."
    SCORES = "{advice}: it scores {points}, against {less} for the {card}."
    USEFUL = "{advice}: drunk at the right moment, it is worth more than the {card}."
    AWAITS = "{advice}: the {card} is still to come, and would make a pair with it."
    FEARS = "{advice}: the {card} could make a costly pair later."
    BREAKS_PAIR = "{advice}: otherwise {rival} could make a pair with it."
    DENIES = "{advice}: otherwise {rival} could get it."
    LEAVES = "{advice}: that should leave {rival} with the {card}."


def holds(game, state, move, other, said):
    plan = _moves(state, said.advice)
    if plan[0] != move or not _is_right_at_the_end(game, state, plan, other, said):
        return False
    if said.saying == Plain.EITHER:
        instead = _moves(state, said.other)
        return instead[0] == other and bool(_played(game, state, *instead))
    if said.saying in Plain or said.saying == Say.HOPELESS:
        return said.saying != Plain.ONLY and bool(_played(game, state, *plan))
    if state.phase == "pick":
        return _of_cards(game, state, move, other, said)
    if move == "roll" or said.saying in (Say.LOWER, Say.SLIPS):
        return _of_dice(game, state, other, said)
    return _of_stopping(game, state, plan, other, said)


def _moves(state, order):
    verb, _, rest = order.partition(" ")
    if verb == "take":
        return [f"take:{_card(state, rest.removeprefix('the '))}"]
    if verb == "stop":
        assert int(rest.removeprefix("on ").replace("−", "-")) == state.sums[state.seat]
    if verb in ("roll", "stop"):
        return [verb]
    moves = []
    drinks = re.findall(rf"({POTION}|copy)(?: on)?(?: (\w+)’s)?(?: (twice|\d+))?", order)
    for potion, whose, times in drinks:
        move = f"copy:{NAMES.index(whose) + 1}" if whose else potion.lower()
        moves += [move] * (2 if times == "twice" else int(times or 1))
    return moves


def _card(state, title):
    return next(card for card in state.deck.cards if state.deck.title(card) == title)


def _potions(words):
    found = re.findall(rf"(the|\d+) ({POTION})", words)
    return Counter({potion.lower(): 1 if n == "the" else int(n) for n, potion in found})


def _played(game, state, *moves):
    for move in moves:
        assert move in game.legal_moves(state), move
        state = game.apply(state, move)[0]
    return state


def _drinks(game, state):
    """The position, and all that potions can make of it."""
    found = [state]
    for one in found:
        drinks = (move for move in game.legal_moves(one) if move not in ("roll", "stop"))
        found += {game.apply(one, move)[0] for move in drinks} - {*found}
    return found


def _spent(before, after):
    return Counter(before.hands[before.seat]) - Counter(after.hands[before.seat])


def _is_last_to_roll(state):
    return state.seat == state.order[-1]


def _place(state):
    """C17, C18: 0 is first. All the places without a card are one."""
    place = state.ranking.index(state.seat)
    return 3 if place == len(state.hands) - 1 > 1 else min(place, 2)


def _standing(state):
    """Higher is better: the place, or the lead over a roll that is still to come."""
    own = state.attempts[state.seat]
    return -_place(state) if _is_last_to_roll(state) else state.sums[state.seat] + own.minuses


def _rolls(game, state):
    rolling = _played(game, state, "roll")
    return {dice: game.apply(rolling, dice)[0] for dice in game.odds(rolling)}


def _of_dice(game, state, other, said):
    rolls, now, hand = _rolls(game, state), _standing(state), state.hands[state.seat]
    better = [dice for dice, after in rolls.items() if _standing(after) > now]
    worse = [dice for dice, after in rolls.items() if _standing(after) < now]
    last = sum(state.attempts[state.seat].dice)
    match said.saying:
        case Say.HIGHER:
            return shows_rolls(said, [dice for dice in rolls if sum(faces(dice)) > last], rolls)
        case Say.LOWER:
            return shows_rolls(said, [dice for dice in rolls if sum(faces(dice)) < last], rolls)
        case Say.CLIMBS | Say.SLIPS:
            wanted = better if said.saying == Say.CLIMBS else worse
            return _is_last_to_roll(state) and shows_rolls(said, wanted, rolls)
        case Say.LAST_ANYWAY:
            return _place(state) == 3 and shows_rolls(said, better, rolls)
        case Say.RESCUED:
            bests = (max(map(_standing, _drinks(game, one))) for one in rolls.values())
            return min(bests) > now and shows_rolls(said, better, rolls)
        case Say.INSURED:
            undone = (_played(game, rolls[dice], "back") for dice in worse)
            return all(_standing(one) == now for one in undone) and shows_rolls(said, better, rolls)
        case Say.WORTH_THE_RISK:
            return bool(worse) and shows_rolls(said, better, rolls)
        case Say.WITH_HELP:
            return any(_standing(one) > now for one in _drinks(game, rolls["dice:6,6"]))
        case Say.POTION_WAITS:
            named = _potions(said.potions)
            return other.partition(":")[0] in named and named <= Counter(hand)
    return _of_staying_low(state, said)


def _of_stopping(game, state, plan, other, said):
    end = state if plan == ["stop"] else _played(game, state, *plan)
    stopped, seat = _played(game, end, "stop"), state.seat
    match said.saying:
        case Say.FIRST:
            return stopped.phase == "pick" and stopped.to_act == seat
        case Say.SECOND:
            return _is_last_to_roll(state) and _place(end) == 1
        case Say.NOT_LAST:
            return _is_last_to_roll(state) and _place(end) == 2
        case Say.LEADS:
            return not _is_last_to_roll(state) and _place(end) == 0
        case Say.AHEAD:
            return NAMES.index(said.rival) in end.ranking[end.ranking.index(seat) + 1 :]
        case Say.HARDER | Say.UNBEATEN:
            rolls, rival = _rolls(game, stopped), stopped.seat
            beating = [
                d for d, one in rolls.items() if one.ranking.index(rival) < one.ranking.index(seat)
            ]
            return shows_rolls(said, beating, rolls) if said.saying == Say.HARDER else not beating
        case Say.SHEDS:
            return end.scores[seat] > state.scores[seat]
        case Say.AS_WELL | Say.SAVES | Say.KEEPS:
            return _of_saving(game, state, end, other, said)
    return _of_staying_low(state, said)


def _of_saving(game, state, end, other, said):
    """The other move must lead to a way of spending just those potions more."""
    named, own = _potions(said.potions), _spent(state, end)
    ends = _drinks(game, _played(game, state, other))
    dearer = [one for one in ends if _spent(state, one) - own == named]
    if said.saying == Say.AS_WELL:
        return any(_standing(one) == _standing(end) for one in dearer)
    if said.saying == Say.KEEPS:
        return any(one.scores[state.seat] < end.scores[state.seat] for one in dearer)
    return bool(dearer and state.stacks[0])


def _of_staying_low(state, said):
    if said.saying == Say.NO_CARD:
        return len(state.hands) > 3 and all(state.gain(state.seat, c) <= 0 for c in state.table)
    return said.saying == Say.NOT_FIRST and bool(state.stacks[0])


def _pick_ends(game, state, move):
    """However the other cards are then picked."""
    after = _played(game, state, move)
    if after.phase != "pick":
        return [after]
    return [_played(game, after, second) for second in game.legal_moves(after)]


def _of_cards(game, state, move, other, said):
    seat, card, other_card = state.seat, move[5:], other[5:]
    ends, other_ends = _pick_ends(game, state, move), _pick_ends(game, state, other)
    points, less = (one[0].scores[seat] - state.scores[seat] for one in (ends, other_ends))
    named = _card(state, said.card) if hasattr(said, "card") else None
    rival = NAMES.index(said.rival) if hasattr(said, "rival") else None

    def gets(end, one):
        return end.hands[rival].count(one) > state.hands[rival].count(one)

    match said.saying:
        case Say.WINS:
            return all(end.winners == (seat,) for end in ends)
        case Say.SHARES:
            return all(seat in end.winners for end in ends)
        case Say.PAIRS:
            return _number(said.points) == points > state.deck.worth(card)
        case Say.SCORES:
            told = _number(said.points), _number(said.less), named
            return told == (points, less, other_card) and points > less
        case Say.USEFUL:
            return card.title() in POTION and named == other_card and bool(state.stacks[0])
        case Say.AWAITS:
            return any(bonus > 0 for bonus in _later_pairs(state, card, named))
        case Say.FEARS:
            every = {one for stack in state.stacks for one in stack}
            costs = (bonus for one in every for bonus in _later_pairs(state, named, one))
            return named == other_card and any(bonus < 0 for bonus in costs)
        case Say.LEAVES:
            return any(gets(end, named) for end in ends)
        case Say.DENIES:
            return any(gets(end, card) for end in other_ends)
        case Say.BREAKS_PAIR:
            gains = (e.scores[rival] - state.scores[rival] for e in other_ends if gets(e, card))
            return any(gain > state.deck.worth(card) for gain in gains)
    return False


def _number(signed):
    return int(signed.replace("−", "-"))


def _later_pairs(state, card, match):
    """What the card adds beyond what it adds today, as each of the matches to come arrives."""
    seat, coming = state.seat, sum(stack.count(match) for stack in state.stacks)
    for count in range(1, coming + 1):
        hand = tuple(sorted(state.hands[seat] + (match,) * count))
        yield state._replace(hands=(hand,)).gain(0, card) - state.gain(seat, card)


def _is_right_at_the_end(game, state, plan, other, said):
    """By brute force, once nobody else is left to roll in the game."""
    if state.stacks[0] or not (state.phase == "pick" or _is_last_to_roll(state)):
        return True
    stop = [] if plan[0].startswith(("take", "roll", "stop")) else ["stop"]
    (least, most), (other_least, other_most) = (
        [_share(game, _played(game, state, *moves), state.seat, whim) for whim in (min, max)]
        for moves in (plan + stop, [other])
    )
    if said.saying in (Plain.EITHER, Plain.ANY) and least > other_most + MARGIN:
        return False
    return most >= other_least - MARGIN and not (said.saying == Say.HOPELESS and least > 0)


def _share(game, start, seat, whim):
    """Of the win, with perfect play. The `whim` decides between a rival's equal picks."""

    @cache
    def outcome(state):
        if state.winners:
            return [(one in state.winners) / len(state.winners) for one in range(len(state.hands))]
        ends = [outcome(game.apply(state, move)[0]) for move in game.legal_moves(state)]
        top = max(end[state.seat] for end in ends)
        return whim((end for end in ends if end[state.seat] == top), key=lambda end: end[seat])

    def stopping(state):
        return max(outcome(_played(game, one, "stop"))[seat] for one in _drinks(game, state))

    rerolls = {}

    def rolling(state):
        """The same total again leaves the same choice, so that case is solved for."""
        last = sum(state.attempts[seat].dice)
        if last not in rerolls:
            ways = Counter(sum(faces(dice)) for dice in game.odds(state))
            afters = {sum(faces(dice)): game.apply(state, dice)[0] for dice in game.odds(state)}
            rest = sum(
                ways[total] * turn(after) for total, after in afters.items() if total != last
            )
            kept = (rest + ways[last] * stopping(afters[last])) / 36
            rerolls[last] = max(kept, rest / (36 - ways[last]))
        return rerolls[last]

    def turn(state):
        may_roll = "roll" in game.legal_moves(state)
        return max(stopping(state), rolling(_played(game, state, "roll")) if may_roll else 0)

    return {"dice": rolling, "turn": turn}.get(start.phase, lambda end: outcome(end)[seat])(start)
