"""The coach of Castles & Potions: the expert's plan as an order, and the reason for it."""

from collections import Counter

from game.castles.bots import MIND
from game.castles.coach.picks import for_pick
from game.castles.coach.sayings import because
from game.castles.coach.turns import Plan, for_turn, plan_of
from game.castles.state import State
from game.castles.titles import POTION_NAMES
from game.castles.wording import in_order
from game.coach.claims import Claim, Plain
from game.coach.hint import Choices, Coach, no_contrast
from game.core.language import tr, trc, trn
from game.core.thought import Thought
from game.core.words import Names, listed


def reason(
    state: State, found: Choices, other: str | None, names: Names
) -> Thought[tuple[str, Claim]]:
    plan = yield from plan_of(state, found.best)
    advice = _order(state, plan, names)
    if other is None:
        return advice, Claim(Plain.ONLY)
    if not found.chances[found.best]:
        return advice, because(tr("the win looks out of reach, so play for points"))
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
        return tr("drink {potions}", potions=in_order(first, listed(rest)) if rest else first)
    match plan.move.split(":"):
        case ["take", card]:
            return tr("take the {card}", card=state.deck.title(card))
        case ["copy", seat]:
            return tr("copy {whom}’s roll", whom=names[int(seat) - 1])
        case ["roll"]:
            return tr("roll again") if state.attempts[state.seat].dice else trc("advice", "roll")
        case ["stop"]:
            return tr("stop on {sum}", sum=state.total)
    return tr("drink the {potion}", potion=state.deck.title(plan.move))


def _drink(move: str, times: int, names: Names) -> str:
    potion, _, seat = move.partition(":")
    name = POTION_NAMES[potion]
    if seat:
        # Translators: a noun, the Copy Potion, as in “drink Copy on Ada’s roll”.
        return tr("Copy on {whom}’s roll", whom=names[int(seat) - 1])
    if times > 2:
        return trn("{potion} {count} time", "{potion} {count} times", times, potion=name)
    return tr("{potion} twice", potion=name) if times == 2 else name


COACH = Coach(MIND, reason)
