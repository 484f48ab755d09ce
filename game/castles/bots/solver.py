"""The rest of a round with nothing estimated: every ending of every turn, and then the picks."""

from collections.abc import Mapping, Sequence
from math import prod

from game.castles.bots.draft import Drafter
from game.castles.bots.endings import ROLLS, End, after_drinking, boosts, copyable, height
from game.castles.bots.judge import Judge, mixed
from game.castles.bots.podium import podiums_by_height, ties_of
from game.castles.bots.policy import Policy
from game.castles.state import Attempt, State
from game.core.protocol import replaced
from game.core.thought import Thought

MOST_WORK = 40_000  # in endings
TURN_WORK = 33  # to solve a turn, beside its endings


class Turn:
    """One that is about to open, with the `heights` that it can end at, by the potions drunk."""

    def __init__(self, state: State) -> None:
        self.state, hand = state, state.hands[state.seat]
        self._boosts, self._has_back = boosts(hand, is_whole=True), "back" in hand
        self._copies = list(copyable(state).values()) if "copy" in hand else []
        backs = list(ROLLS) if self._has_back else []
        self.heights = {
            replacing + boosting: [roll + boost for roll in rolls]
            for replacing, rolls in (((), ROLLS), (("back",), backs), (("copy",), self._copies))
            for boost, boosting in self._boosts
            if rolls
        }

    def policy(self, chances: Mapping[End, Sequence[float]]) -> Policy:
        seat = self.state.seat
        return Policy(lambda *end: chances[end][seat], self._boosts, self._copies, self._has_back)


def is_solvable(state: State) -> bool:
    """The last turn of any round is, and others in the last round, where one potion can decide."""
    rolling = state.order[state.order.index(state.seat) :]
    *ends, last = (sum(map(len, Turn(state._replace(seat=s)).heights.values())) for s in rolling)
    is_small = prod(ends) * (last + TURN_WORK) <= MOST_WORK
    return not ends or (state.round == state.deck.rounds and is_small)


def solved(
    turn: Turn, judge: Judge, picked: dict[object, Sequence[float]]
) -> Thought[dict[End, Sequence[float]]]:
    """Each seat's chance after each ending. `picked` remembers how the cards are shared out."""
    state, chances = turn.state, {}
    seat = state.seat
    following = (seat + 1) % len(state.hands)
    if is_last := following == state.starter:
        stopped = {other: height(state.attempts[other]) for other in state.order[:-1]}
        reach = range(min(ROLLS), max(map(max, turn.heights.values())) + 1)
        podiums = podiums_by_height(stopped, seat, reach, ties_of(state))
    for drunk, heights in turn.heights.items():
        yield
        hands = replaced(state.hands, seat, after_drinking(state.hands[seat], drunk))
        for own in heights:
            if is_last:
                if (key := (hands, podiums[own])) not in picked:
                    picked[key] = Drafter(state._replace(hands=hands), judge).draft(key[1]).chances
                chances[own, drunk] = picked[key]
            else:
                minuses = drunk.count("minus")  # which a `copy` does not take
                ended = Attempt(roll=own - minuses, minuses=minuses)
                attempts = replaced(state.attempts, seat, ended)
                answer = Turn(state._replace(hands=hands, attempts=attempts, seat=following))
                then = yield from solved(answer, judge, picked)
                odds = answer.policy(then).odds()
                chances[own, drunk] = mixed(list(odds.values()), [then[end] for end in odds])
    return chances
