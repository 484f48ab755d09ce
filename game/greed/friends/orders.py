"""Standing orders for a duel in somebody else's turn: how to defend, and when to step in."""

from game.core.friends.shared import Orders
from game.core.language import tr, trc
from game.core.words import percent
from game.greed import duels
from game.greed.choices import choices
from game.greed.state import State
from game.ui.friends.orders import Deputy, Order
from game.ui.markup import Child
from game.ui.widgets import labelled

# The default of each comes first.
DEFENCES = {
    "strongest": trc("weapon", "Strongest"),
    "weakest": trc("weapon", "Weakest"),
    "ask": tr("Ask me"),
}
STEPS = {"50": percent(0.5), "70": percent(0.7), "never": tr("Never"), "ask": tr("Ask me")}
QUESTIONS = {
    # Translators: a setting, whose answers are “Strongest”, “Weakest” and “Ask me”.
    "defend": (tr("Defend with my"), DEFENCES),
    # Translators: a setting, whose answers are “50%”, “70%”, “Never” and “Ask me”.
    "step-in": (tr("Step in for a partner from odds of"), STEPS),
}


def _given(orders: Orders, name: str) -> str:
    answers = QUESTIONS[name][1]
    given = orders.get(name, next(iter(answers)))
    return given if given in answers else "ask"


def move(state: State, orders: Orders) -> str | None:
    """The choices name the strongest weapon first."""
    if state.phase == "defend" and (wanted := _given(orders, "defend")) != "ask":
        return choices(state)[0 if wanted == "strongest" else -1]
    if state.phase == "rematch" and state.duel and (least := _given(orders, "step-in")) != "ask":
        best, foe = choices(state)[0], state.duel.winner
        if least == "never" or best == "decline":
            return "decline"
        chance = duels.win_chance(best.partition(":")[2], duels.strongest(state, foe))
        return best if chance >= int(least) / 100 else "decline"
    return None


def form(seat: int, orders: Orders) -> Child:
    return [
        labelled(
            question,
            {Order(seat, name, value): label for value, label in answers.items()},
            Order(seat, name, _given(orders, name)),
        )
        for name, (question, answers) in QUESTIONS.items()
    ]


DEPUTY = Deputy(move, form)
