"""The `expert` bot: it plays for the chance of winning, and searches to the end of the round."""

from collections.abc import Mapping, Sequence

from game.bots.mind import best
from game.castles.bots.draft import Drafter
from game.castles.bots.endings import End, Potions, drunk_so_far, endings
from game.castles.bots.judge import PLAY_FOR_POINTS, Judge, mixed, normalised
from game.castles.bots.outlook import Outlook, outlook
from game.castles.state import Attempt, State
from game.core.protocol import replaced
from game.core.thought import Thought

Chances = Sequence[float]
Ends = Mapping[End, float]  # the odds of each

# One search serves a whole turn. A review also tries each card that could have been dealt.
REMEMBERED = 8
_outlooks: dict[State, Outlook] = {}


def weigh(state: State) -> Thought[Mapping[str, float]]:
    """The best move comes first, even where the game is decided and only points are at stake."""
    return {move: after[state.seat] for move, after in (yield from futures(state)).items()}


def futures(state: State) -> Thought[Mapping[str, Chances]]:
    options = yield from _options(state)
    ranked = sorted(options, key=lambda move: -options[move][state.seat])
    found = {move: _of_winning_only(options[move]) for move in ranked}
    first = best({move: after[state.seat] for move, after in found.items()})
    return {first: found[first]} | found


def chances(state: State) -> Thought[Chances]:
    if state.phase in ("deal", "over"):
        judge = Judge(state)
        found: Chances = judge.shares([judge.strength(hand) for hand in state.hands], state.starter)
    elif state.phase == "dice":
        seen = yield from outlook_of(state)
        found = _mean(seen, _after_rolling(state, seen))
    else:
        found = max((yield from _options(state)).values(), key=lambda option: option[state.seat])
    return _of_winning_only(found)


def _of_winning_only(chances: Chances) -> Chances:
    return normalised([chance if chance > PLAY_FOR_POINTS else 0.0 for chance in chances])


def _options(state: State) -> Thought[dict[str, Chances]]:
    """Everyone's chances after each legal move."""
    if state.phase == "pick":
        first, second, *_, last = state.ranking
        drafts = Drafter(state, Judge(state)).options((first, second, last))
        return {f"take:{card}": draft.chances for card, draft in drafts.items()}
    seen = yield from outlook_of(state)
    return {move: _mean(seen, ends) for move, ends in ends_of(state, seen).items()}


def ends_of(state: State, seen: Outlook) -> dict[str, Ends]:
    """How the expert would end the turn after each legal move."""
    seat, own = state.seat, state.attempts[state.seat]
    tops: dict[str, End] = {}
    if own.roll is not None:
        for ending in endings(state, own.roll, sum(own.previous), is_whole=True):
            end = ending.height, _potions(drunk_so_far(own) + ending.drunk)
            for move in ending.drunk or ("stop",):  # potions have one effect in any order
                if seen.chances[end][seat] >= seen.chances[tops.get(move, end)][seat]:
                    tops[move] = end
    ends: dict[str, Ends] = {move: {end: 1.0} for move, end in tops.items()}
    return ends | {"roll": _after_rolling(state, seen)} if own.may_roll else ends


def _after_rolling(state: State, seen: Outlook) -> Ends:
    return seen.policy.odds(previous=sum(state.attempts[state.seat].dice))


def _mean(seen: Outlook, ends: Ends) -> Chances:
    return mixed(list(ends.values()), [seen.chances[end] for end in ends])


def outlook_of(state: State) -> Thought[Outlook]:
    seat, drunk = state.seat, drunk_so_far(state.attempts[state.seat])
    hand = tuple(sorted(state.hands[seat] + drunk))
    opening = state._replace(
        phase="turn",
        hands=replaced(state.hands, seat, hand),
        attempts=replaced(state.attempts, seat, Attempt()),
    )
    seen = _outlooks.pop(opening, None) or (yield from outlook(opening))
    _outlooks[opening] = seen
    if len(_outlooks) > REMEMBERED:
        del _outlooks[next(iter(_outlooks))]
    return seen


def _potions(moves: Sequence[str]) -> Potions:
    return tuple(sorted(move.partition(":")[0] for move in moves))
