"""How the rivals play: as `normal` counts the points, each with a habit that bends the count."""

from typing import NamedTuple

from game.castles.bots.endings import height
from game.castles.bots.normal import prize_by_height, turn_worths
from game.castles.cards import POTIONS
from game.castles.state import State
from game.core.chance import Random
from game.core.thought import Thought


class Manner(NamedTuple):
    """The defaults play as `normal` does."""

    keeps: int = 13  # it keeps this roll or more, unless that is sure to come last
    scorns: float = 0  # it rolls again on this or less, rounded by mood, unless sure to come first
    thrift: float = 1  # how many times its points a potion seems to cost
    thirst: float = 0  # the points that it adds to a potion on the table
    spite: float = 0  # and to any card, for each point that it would bring the leader
    bounty: float = 0  # the points that it would give to outrank the leader

    def weigh(self, state: State, random: Random) -> Thought[dict[str, float]]:
        yield
        if state.phase == "pick":
            return {f"take:{card}": self._appeal(state, card) for card in state.table}
        prize, mark = prize_by_height(state), state.attempts[_leader(state)]

        def with_bounty(own: int) -> float:
            outranks = mark.roll is not None and own + state.ties_to_later > height(mark)
            return prize(own) + self.bounty * outranks

        worths = turn_worths(state, with_bounty, self.thrift * state.deck.points.potion)
        roll = state.attempts[state.seat].roll
        if roll and "roll" in worths:
            ranking, is_final = state.ranking, None not in state.sums
            if roll >= self.keeps and not (is_final and ranking[-1] == state.seat):
                del worths["roll"]
            elif roll <= self.scorns + random() and not (is_final and ranking[0] == state.seat):
                return {"roll": 0}
        return worths

    def _appeal(self, state: State, card: str) -> float:
        own, denied = state.gain(state.seat, card), state.gain(_leader(state), card)
        return own + self.thirst * (card in POTIONS) + self.spite * denied


def _leader(state: State) -> int:
    """Among the others. Of equals, the one who rolls first."""
    return max((seat for seat in state.order if seat != state.seat), key=state.scores.__getitem__)


RIVALS = {
    "stag": Manner(keeps=4).weigh,
    "bear": Manner(thrift=4, thirst=1.5).weigh,
    "wolf": Manner(scorns=9).weigh,
    "fox": Manner(thrift=0.15).weigh,
    "raven": Manner(spite=3, bounty=4).weigh,
}
