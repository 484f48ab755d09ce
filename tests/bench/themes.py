"""What each shipped question teaches, by a rule on its position, its answer and the runner-up.

A rule also tells which way the answer goes, so that a theme has questions that go either way.
"""

from game.castles.questions.themes import DRINK, ENOUGH, KEEP, PICK, ROLL
from game.castles.view.prize import earned
from game.greed.questions.themes import FIGHTS, KNOCK_OUT, LEAD, PARTNERS, WALK, WEAPON
from game.greed.view.routes import route
from game.greed.view.stakes import pooling, stakes
from game.greed.weapons import POWER

PASSES = {"roll", "end", "decline"}


def verb(move):
    return move.partition(":")[0]


def theme_of(game, state, answer, other):
    """The theme and the way, or None where the position teaches none of the ideas."""
    return {"castles": _of_castles, "greed": _of_greed}[game.id](game, state, answer, other)


def _of_castles(game, state, answer, other):
    if state.phase == "pick":
        gains = {card: state.gain(state.seat, card) for card in state.table}
        return PICK, gains[answer.removeprefix("take:")] == max(gains.values())
    if {answer, other} != {"roll", "stop"}:
        return (DRINK, answer == "roll") if "roll" in (answer, other) else (KEEP, answer == "stop")
    is_high, rolls = sum(state.attempts[state.seat].dice) >= 8, answer == "roll"
    if is_high and (rolls or earned(state) != "first"):
        return ENOUGH, rolls
    return (ROLL, rolls) if rolls != is_high else None


def _of_greed(game, state, answer, other):
    verbs = {verb(answer), verb(other)}
    if verbs == {"move"}:
        richest = max(route(state, move).haul for move in game.choices(state))
        return WALK, route(state, answer).haul == richest
    if "connect" in verbs:
        connects = verb(answer) == "connect"
        gains = pooling(state, answer if connects else other)[1] > state.power(state.seat)
        return (PARTNERS, connects) if connects == gains else None
    if verbs & PASSES:
        attacks = answer not in PASSES
        _, win, loss = stakes(state, answer if attacks else other)
        if any(one.is_knock_out for one in (win if attacks else loss).outcomes):
            return KNOCK_OUT, attacks
        is_behind = state.to_act not in state.leaders
        return LEAD if state.rules.is_won_on_power and attacks == is_behind else FIGHTS, attacks
    (duel, _, weapon), (other_duel, _, other_weapon) = answer.rpartition(":"), other.rpartition(":")
    if duel == other_duel and POWER[weapon] != POWER[other_weapon] and not state.rules.all_at_stake:
        return WEAPON, POWER[weapon] > POWER[other_weapon]
    return None
