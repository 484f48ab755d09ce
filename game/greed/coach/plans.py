"""What the expert would go on to do after a move, and what each step of that is worth."""

from typing import NamedTuple

from game.core.thought import Thought
from game.greed import rules
from game.greed.bots.search import search
from game.greed.state import State


class Step(NamedTuple):
    state: State
    move: str


class Plan(NamedTuple):
    steps: list[Step]  # the mover's own, up to a duel or to passing on
    connection: Step | None
    attack: Step | None  # or a defence, or a step-in
    # What each of these adds to the chance of winning:
    for_pool: float
    for_duel: float
    for_timing: float  # a duel before the roll leaves none for after the move


def plan_of(state: State, move: str) -> Thought[Plan]:
    seat = state.to_act
    assert seat is not None
    line = yield from search(rules.apply(state, move)[0])
    steps, connection, attack = [], None, None
    for one in (move, *line.moves):
        steps.append(Step(state, one))
        if one.startswith("connect"):
            connection = steps[-1]
        elif not one.startswith("move"):
            attack = None if one in rules.PASSING else steps[-1]
            break
        state = rules.apply(state, one)[0]
    chance = line.chances[seat]
    unfought = spent = chance
    if attack:
        unfought = yield from _passive(attack.state, seat)
        spent = yield from _passive(attack.state._replace(duelled=True), seat)
    alone = (yield from _passive(connection.state, seat)) if connection else unfought
    return Plan(steps, connection, attack, unfought - alone, chance - spent, spent - unfought)


def _passive(state: State, seat: int) -> Thought[float]:
    """The chance after passing on. A defender cannot, so there the duel counts for it all."""
    move = next((move for move in rules.legal_moves(state, 1) if move in rules.PASSING), None)
    return (yield from search(rules.apply(state, move)[0])).chances[seat] if move else 0
