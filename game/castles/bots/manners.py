"""How the rivals play: as `normal` counts the points, each with a habit that bends the count."""

from typing import NamedTuple

from game.castles.bots.normal import points_expected
from game.castles.cards import POTIONS
from game.castles.state import State
from game.core.chance import Random
from game.core.thought import Thought


class Manner(NamedTuple):
    sees_pairs: float = 1  # how often it looks at its hand before it takes a card
    keeps: int = 13  # it never rolls again on this or more
    scorns: int = 0  # and always on this or less, unless it has won the round already
    thrift: float = 1  # how many times its points a potion seems to cost
    thirst: float = 0  # the points that it adds to a potion on the table
    spite: float = 0  # and to any card, for each point that it would bring the leader

    def weigh(self, state: State, random: Random) -> Thought[dict[str, float]]:
        yield
        if state.phase == "pick":
            sees_pairs = random() < self.sees_pairs
            return {f"take:{card}": self._appeal(state, card, sees_pairs) for card in state.table}
        worths = points_expected(state, self.thrift)
        roll = state.attempts[state.seat].roll
        if roll and "roll" in worths:
            is_won = None not in state.sums and state.ranking[0] == state.seat
            if roll >= self.keeps:
                del worths["roll"]
            elif roll <= self.scorns and not is_won:
                return {"roll": 0}
        return worths

    def _appeal(self, state: State, card: str, sees_pairs: bool) -> float:
        scores = state.scores
        leader = max((s for s in state.order if s != state.seat), key=scores.__getitem__)
        own = state.gain(state.seat, card) if sees_pairs else state.deck.worth(card)
        return own + self.thirst * (card in POTIONS) + self.spite * state.gain(leader, card)


RIVALS = {
    "stag": Manner(sees_pairs=0.2, keeps=5, thrift=3).weigh,
    "bear": Manner(sees_pairs=0.5, thrift=5, thirst=2.5).weigh,
    "wolf": Manner(scorns=9).weigh,
    "fox": Manner(thrift=0.2).weigh,
    "raven": Manner(spite=0.7).weigh,
}
