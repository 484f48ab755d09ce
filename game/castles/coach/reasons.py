"""The coach of Castles & Potions: the expert's plan as an order, and the reason for it."""

from collections import Counter

from game.castles.bots import MIND
from game.castles.coach.picks import for_pick
from game.castles.coach.sayings import Say
from game.castles.coach.turns import Plan, for_turn, plan_of
from game.castles.state import State
from game.coach.claims import Claim, Plain
from game.coach.hint import Choices, Coach, no_contrast
from game.core.thought import Thought
from game.core.words import Names, listed, number


def reason(
    state: State, found: Choices, other: str | None, names: Names
) -> Thought[tuple[str, Claim]]:
    plan = yield from plan_of(state, found.best)
    advice = _order(state, plan, names)
    if other is None:
        return advice, Claim(Plain.ONLY)
    if not found.chances[found.best]:
        return advice, Claim(Say.HOPELESS)
    instead = yield from plan_of(state, other)
    if claim := no_contrast(found, other, _order(state, instead, names)):
        return advice, claim
    if state.phase == "pick":
        claim = for_pick(state, found.best, other, names)
    else:
        claim = yield from for_turn(state, plan, instead, names)
    return advice, claim or Claim(Plain.LIKELIEST)


def _order(state: State, plan: Plan, names: Names) -> str:
    if len(plan.drinks) > 1:
        first, *rest = (_drink(*drink, names) for drink in Counter(plan.drinks).items())
        return f"drink {first}, then {listed(rest)}" if rest else f"drink {first}"
    match plan.move.split(":"):
        case ["take", card]:
            return f"take the {state.deck.title(card)}"
        case ["copy", seat]:
            return f"copy {names.whose(int(seat) - 1)} roll"
        case ["roll"]:
            return "roll again" if state.attempts[state.seat].dice else "roll"
        case ["stop"]:
            return f"stop on {number(state.total)}"
    return f"drink the {state.deck.title(plan.move)}"


def _drink(move: str, times: int, names: Names) -> str:
    potion, _, seat = move.capitalize().partition(":")
    if seat:
        return f"{potion} on {names.whose(int(seat) - 1)} roll"
    return {1: potion, 2: f"{potion} twice"}.get(times, f"{potion} {times} times")


COACH = Coach(MIND, reason)
