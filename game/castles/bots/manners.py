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
    sees_pairs: bool = True  # when it takes a card
    thrift: float = 1  # how many times its points a potion seems to cost
    daring: float = 0  # the points that it adds to rolling again, unless it is sure to come first
    bounty: float = 0  # to outranking the leader
    thirst: float = 0  # to a potion on the table
    spite: float = 0  # and to any card, for each point that it would bring the leader

    def weigh(self, state: State, _: Random) -> Thought[dict[str, float]]:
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
            elif not (is_final and ranking[0] == state.seat):
                worths["roll"] += self.daring
        return worths

    def _appeal(self, state: State, card: str) -> float:
        own = state.gain(state.seat, card) if self.sees_pairs else state.deck.worth(card)
        return own + self.thirst * (card in POTIONS) + self.spite * state.gain(_leader(state), card)


def _leader(state: State) -> int:
    """Among the others. Of equals, the one who rolls first."""
    return max((seat for seat in state.order if seat != state.seat), key=state.scores.__getitem__)


RIVALS = {
    "stag": Manner(keeps=4, sees_pairs=False, thrift=2.5).weigh,
    "bear": Manner(thrift=4.5, thirst=1.5).weigh,
    "wolf": Manner(daring=1).weigh,
    "fox": Manner(thrift=0.15).weigh,
    "raven": Manner(bounty=4, spite=3).weigh,
}
