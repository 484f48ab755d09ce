"""How the rivals play: by the rules of thumb or the search, each with a habit that bends them."""

from typing import NamedTuple

from game.core.chance import Random
from game.core.thought import Thought
from game.greed import rules
from game.greed.bots import expert, heuristic
from game.greed.choices import choices
from game.greed.state import State

POINTS = 50  # of the rules of thumb, for the whole chance of winning


class Manner(NamedTuple):
    searches: tuple[str, ...] = ()  # the phases in which it searches as the expert does
    attention: float = 1  # the chance that it notices a route
    daring: float = 0  # what it adds to any fight
    spite: float = 0  # and to one with the leader
    guile: float = 0  # to a connection, for each point of power that it gains
    sharing: float = 0
    greed: float = 0  # to a route, for each point of power that it picks up
    fear: float = 0

    def weigh(self, state: State, random: Random) -> Thought[dict[str, float]]:
        if state.phase in self.searches:
            worths = {m: POINTS * w for m, w in (yield from expert.weigh(state)).items()}
        else:
            moves, worths = choices(state), {}
            if state.phase == "move":
                moves = [move for move in moves if random() < self.attention] or moves
            for move in moves:
                worths[move] = heuristic.score(state, move)
                yield
        if not heuristic.is_overdue(state):
            for move in worths:
                worths[move] += self._leaning(state, move)
                yield
        return worths

    def _leaning(self, state: State, move: str) -> float:
        seat = state.seat
        match move.split(":"):
            case ["duel", other, _]:
                most = max(map(state.power, state.rivals(seat)))
                return self.daring + self.spite * (0 < most == state.power(int(other) - 1))
            case ["rematch", _]:
                return self.daring
            case ["connect", _]:
                return self.sharing + self.guile * (rules.apply(state, move)[0].power(seat) - state.power(seat))
            case ["move", _]:
                after = rules.apply(state, move)[0]
                next_up = max(self._leaning(after, then) for then in rules.legal_moves(after, 1))
                found = after.power(seat) - state.power(seat)
                return next_up + self.greed * found - self.fear * bool(after.rivals_in_sight(seat))
        return 0


RIVALS = {
    "stag": Manner(attention=0.3, daring=-1.5).weigh,
    "bear": Manner(attention=0.5, greed=3, daring=-0.5).weigh,
    "wolf": Manner(daring=1.5).weigh,
    "fox": Manner(searches=("turn", "rematch", "defend"), guile=2).weigh,
    "raven": Manner(searches=("turn", "rematch", "defend", "move"), spite=2).weigh,
}
