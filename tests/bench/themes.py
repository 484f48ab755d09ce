"""What each shipped question teaches, by a rule on its position, its answer and the runner-up.

A rule also tells which way the answer goes, so that a theme has questions that go either way.
"""

from game.app.questions.shipped import Theme
from game.castles.view.prize import earned
from game.greed.view.routes import route
from game.greed.view.stakes import pooling, stakes
from game.greed.weapons import POWER

ROLL = Theme("Roll or stop", "d6-5", "As a rule, roll again on 7 or less, and stop on 8 or more.")
PICK = Theme(
    "Pick a card",
    "mini-princess-rose",
    "A card counts twice: for what it gives you, and for what it keeps from a rival.",
)
KEEP = Theme(
    "Drink or keep", "mini-plus", "A potion you keep is worth something: drink it only for more."
)
DRINK = Theme(
    "Roll or drink",
    "mini-minus",
    "A potion ends your rolling, so drink only if it does more than the dice would.",
)
ENOUGH = Theme(
    "Good enough", "mini-castle-sun", "Keep even a high roll only if it gets you what you need."
)
PARTNERS = Theme("Partners", "i-bond", "Partners share their weapons: connect only to the richer.")
KNOCK_OUT = Theme(
    "Knock-outs", "i-fallen", "Before a duel, ask who could be knocked out, and whom that helps."
)
FIGHTS = Theme(
    "Pick your fights", "i-duel", "Odds are not all: weigh what a duel can win against its cost."
)
LEAD = Theme("Ahead or behind", "i-crown", "Protect a lead, and take risks when you are behind.")
WEAPON = Theme(
    "The right weapon",
    "weapon-dragon-sword",
    "A stronger weapon wins more often, but it is the one you drop if you lose.",
)
WALK = Theme(
    "Where to walk", "haul", "A walk counts twice: for what it picks up, and for where it ends."
)
THEMES = {
    "castles": (ROLL, PICK, KEEP, DRINK, ENOUGH),
    "greed": (KNOCK_OUT, PARTNERS, WALK, WEAPON, LEAD, FIGHTS),
}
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
