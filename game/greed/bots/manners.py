"""How the rivals play: by the rules of thumb or the search, each with a habit that bends them."""

from math import inf
from typing import NamedTuple

from game.core.chance import Random
from game.core.thought import Thought
from game.greed import rules
from game.greed.bots import expert, heuristic
from game.greed.choices import choices
from game.greed.state import State

WIN = 50  # what the whole game is worth in the points of the rules of thumb


class Manner(NamedTuple):
    """The defaults play as `normal` does."""

    searches: bool = False  # as the expert does
    attention: float = 1  # otherwise, the chance that it notices a route
    daring: float = 0  # the points that it adds to any fight
    spite: float = 0  # to an attack on the leader among its rivals
    trust: float = 0  # to any connection
    guile: float = 0  # to a connection, for each point of power that it gains
    greed: float = 0  # and to a route, for each point of power that it picks up

    def weigh(self, state: State, random: Random) -> Thought[dict[str, float]]:
        worths = yield from self._worths(state, random)
        if not heuristic.is_overdue(state):  # or a habit could keep the game from ending
            for move in worths:
                worths[move] += self._leaning(state, move)
                yield
        return worths

    def _worths(self, state: State, random: Random) -> Thought[dict[str, float]]:
        if self.searches:
            return {move: WIN * chance for move, chance in (yield from expert.weigh(state)).items()}
        moves, worths = choices(state), {}
        if state.phase == "move":
            moves = [move for move in moves if random() < self.attention] or moves
        for move in moves:
            worths[move] = heuristic.score(state, move)
            yield
        return worths

    def _leaning(self, state: State, move: str) -> float:
        seat = state.seat
        # With nothing to find and no limit to wait for, even the timid have to fight.
        daring = self.daring if state.ground or state.rules.rounds else max(self.daring, 0)
        match move.split(":"):
            case ["duel", other, _]:
                lead = max(map(state.power, state.rivals(seat)))
                return daring + self.spite * (0 < lead == state.power(int(other) - 1))
            case ["rematch", _]:
                return daring
            case ["connect", _]:
                after = rules.apply(state, move)[0]
                return self.trust + self.guile * (after.power(seat) - state.power(seat))
            case ["move", _]:
                # A route also leads to where the habit can be indulged.
                after = rules.apply(state, move)[0]
                lure = max(self._leaning(after, then) for then in rules.legal_moves(after, 1))
                return lure + self.greed * (after.power(seat) - state.power(seat))
        return 0


RIVALS = {
    "stag": Manner(attention=0.25, daring=-1.3, trust=-inf).weigh,
    "bear": Manner(greed=5, trust=-inf).weigh,
    "wolf": Manner(attention=0.6, daring=2.5, trust=-5).weigh,
    "fox": Manner(guile=3, trust=2).weigh,
    "raven": Manner(searches=True, spite=2).weigh,
}
