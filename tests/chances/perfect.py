"""Perfect play by brute force, from the rules alone: nothing here comes from a bot.

Each player takes the move with their own best chance, and the first of equals.
"""

from collections import defaultdict
from functools import cache
from math import exp

from game.castles.game import CASTLES
from game.core.protocol import CHANCE
from game.greed.game import GREED

EQUAL = 1e-13
# In Castles one who cannot win may still decide who does, and is taken to play for points.
FOR_POINTS = 1e-6


class Perfect:
    """Remembers what it has solved, so one serves all the positions of a game."""

    def __init__(self, moves_of=None):
        self._moves_of, self._known = moves_of or self.game.legal_moves, {}

    def futures(self, state, moves=None):
        moves = moves or self._moves_of(state)
        return {move: self.chances(self.game.apply(state, move)[0]) for move in moves}

    def chances(self, state):
        key = self.essence(state)
        if key not in self._known:
            if state.to_act is None:
                self._known[key] = self.result(state)
            elif state.to_act == CHANCE:
                self._known[key] = self.before_dice(state)
            else:
                self._known[key] = _best(state.to_act, self.futures(state).values())
        return self._known[key]


class PerfectGreed(Perfect):
    game = GREED

    def essence(self, state):
        """Forgets how long a finished walk was, and what rests after the game's last duel."""
        is_last = state.round == state.rules.rounds and not any(state.tiles[state.seat + 1 :])
        if is_last and state.duelled and not state.duel:
            state = state._replace(used_this_turn=None, used_last_turn=None)
        steps = state.steps if state.phase == "move" else bool(state.steps)
        return state._replace(ground=frozenset(state.ground.items()), steps=steps)

    def result(self, state):
        return _shares(state.winners, 4)

    def before_dice(self, state):
        """A tied duel is rolled again, and so drops out of the mean."""
        cases = [(p, GREED.apply(state, move)[0]) for move, p in GREED.odds(state).items()]
        return _mean([(p, self.chances(after)) for p, after in cases if after != state])


class PerfectCastles(Perfect):
    game = CASTLES

    def essence(self, state):
        """Forgets the dice that no rule can ask for again."""
        if state.phase in ("pick", "over"):
            return state.hands, state.table, tuple(state.ranking)
        own, hand = state.attempts[state.seat], state.hands[state.seat]
        earlier = [(a.raised, a.minuses) for s, a in enumerate(state.attempts) if s != state.seat]
        if state.phase == "dice":
            return state.seat, state.hands, *earlier, sum(own.dice)
        undone = sum(own.previous) if "back" in hand and not own.replaced_by else 0
        return state.seat, state.hands, *earlier, own._replace(dice=(), previous=undone)

    def result(self, state):
        most = len(state.deck.cards) + len(state.deck.hand)
        merits = [s - len(hand) / most for s, hand in zip(state.scores, state.hands, strict=True)]
        points = [exp(0.3 * merit) for merit in merits]
        wins = _shares(state.winners, len(merits))
        return _mean([(1 - FOR_POINTS, wins), (FOR_POINTS, [p / sum(points) for p in points])])

    def before_dice(self, state):
        """The same sum can come for ever. The player either stops on it, or waits for another."""
        last, others, repeat = sum(state.attempts[state.seat].dice), [], None
        for total, (move, p) in _sums(tuple(CASTLES.odds(state).items())).items():
            after = CASTLES.apply(state, move)[0]
            if total == last:
                stops = [move for move in CASTLES.legal_moves(after) if move != "roll"]
                repeat = p, _best(state.seat, self.futures(after, stops).values())
            else:
                others.append((p, self.chances(after)))
        return _best(state.seat, [_mean(others), _mean([*others, repeat] if repeat else others)])


PERFECT = {"castles": PerfectCastles, "greed": PerfectGreed}


@cache
def _sums(odds):
    """One fall of the dice for each sum, with the odds of all that make it."""
    sums = defaultdict(lambda: ("", 0))
    for move, p in odds:
        total = sum(map(int, move.removeprefix("dice:").split(",")))
        sums[total] = move, sums[total][1] + p
    return sums


def _shares(winners, seats):
    return [(seat in winners) / len(winners) for seat in range(seats)]


def _best(seat, options):
    enough = max(option[seat] for option in options) - EQUAL
    return next(option for option in options if option[seat] >= enough)


def _mean(cases):
    total = sum(p for p, _ in cases)
    return [sum(p * one[seat] for p, one in cases) / total for seat in range(len(cases[0][1]))]
