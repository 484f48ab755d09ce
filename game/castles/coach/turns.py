"""Why one way to play a turn beats another. The search chooses what to say, but every figure
comes from the rules, as those on the buttons do.
"""

from collections import Counter
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from game.bots.mind import best
from game.castles import rules
from game.castles.bots import MIND
from game.castles.bots.draft import Drafter
from game.castles.bots.endings import height
from game.castles.bots.judge import Judge, normalised
from game.castles.cards import POTIONS
from game.castles.coach.sayings import because, counting
from game.castles.handful import potions_counted
from game.castles.state import State
from game.castles.view.prize import earned, is_settled
from game.coach.claims import Claim
from game.coach.grid import Roll, every_roll
from game.core.chance import dice_move
from game.core.language import tr
from game.core.thought import Thought
from game.core.words import Names, listed

PLACES = ("last", "nothing", "second", "first")
ARRIVALS = {
    "first": tr("that wins the round, and first pick of the cards"),
    "second": tr("that comes second, and gets second pick of the cards"),
    "nothing": tr("that stays out of last place, which gets the leftover card"),
}


class Plan(NamedTuple):
    move: str
    drinks: list[str]  # if the move is a potion: it, and all that the expert drinks after it
    end: State  # after those

    @property
    def potions(self) -> Counter[str]:
        return Counter(drink.partition(":")[0] for drink in self.drinks)


def plan_of(state: State, move: str) -> Thought[Plan]:
    drinks, step = [], move
    while step.startswith(POTIONS):
        drinks.append(step)
        state = rules.apply(state, step)[0]
        step = best((yield from MIND.weigh(state)))
    return Plan(move, drinks, state)


def for_turn(state: State, plan: Plan, other: Plan, names: Names) -> Thought[Claim | None]:
    if plan.move == "roll" and _merit(other.end) > _merit(state):
        return because(
            tr("{potions} will still be there afterwards", potions=_named(state, other.potions))
        )
    if plan.move == "roll":
        claim = yield from _for_rolling(state)
    elif (plan.move, other.move) == ("stop", "roll"):
        claim = yield from _for_stopping(state)
    else:
        claim = _for_gaining(plan, other, names) or _for_potions(state, plan, other)
    return claim or _for_staying_low(state, plan, other)


def _merit(state: State) -> int:
    """The place, if nobody is still to roll. Until then every pip counts."""
    return PLACES.index(earned(state)) if is_settled(state) else height(state.attempts[state.seat])


def _rolled(state: State, roll: Roll) -> State:
    return rules.apply(rules.apply(state, "roll")[0], dice_move(roll))[0]


def _rerolls(state: State) -> tuple[list[Roll], list[Roll]]:
    """Those that do better than the roll at hand, and those that do worse."""
    gains = {roll: _merit(_rolled(state, roll)) - _merit(state) for roll in every_roll()}
    return [roll for roll in gains if gains[roll] > 0], [roll for roll in gains if gains[roll] < 0]


def _gain(state: State, rolls: Sequence[Roll]) -> Thought[float]:
    """Above 0 if these are better to stop on than the roll at hand. High ones are not always."""
    now, chances = (yield from MIND.weigh(state))["stop"], {}
    for total, roll in {sum(roll): roll for roll in rolls}.items():
        chances[total] = (yield from MIND.weigh(_rolled(state, roll)))["stop"]
        yield
    return fsum(chances[sum(roll)] - now for roll in rolls)


def _is_helped(state: State, rolls: Sequence[Roll]) -> Thought[bool]:
    """Whether the expert's potions would lift each of these to a better place than the one held."""
    if not is_settled(state):
        return False
    for roll in {sum(roll): roll for roll in rolls}.values():
        after = _rolled(state, roll)
        worths = yield from MIND.weigh(after)
        plan = yield from plan_of(after, best({m: worths[m] for m in worths if m != "roll"}))
        if _merit(plan.end) <= _merit(state):
            return False
    return True


def _named(state: State, potions: Counter[str]) -> str:
    def some(potion: str, count: int) -> str:
        if count == 1:
            return tr("the {potion}", potion=state.deck.title(potion))
        return potions_counted(potion, count)

    return listed(some(*one) for one in potions.items())


def _for_rolling(state: State) -> Thought[Claim | None]:
    better, worse = _rerolls(state)
    if not better:
        if (yield from _is_helped(state, [(6, 6)])):
            return because(tr("with a potion’s help, a good roll still reaches a better place"))
        return None
    if (yield from _gain(state, better)) <= 0:
        return None
    rest = [roll for roll in every_roll() if roll not in better]
    if (yield from _is_helped(state, rest)):
        return counting("rescued", better)
    if is_settled(state) and earned(state) == "last":
        return counting("last anyway", better)
    if len(better) > len(worse):
        return counting("climbs" if is_settled(state) else "higher", better)
    has_back = "back" in state.hands[state.seat]
    return counting("insured" if has_back else "worth the risk", better)


def _for_stopping(state: State) -> Thought[Claim | None]:
    if is_settled(state) and earned(state) == "first":
        return because(ARRIVALS["first"])
    _, worse = _rerolls(state)
    if (yield from _gain(state, worse)) >= 0:
        return None
    return counting("slips" if is_settled(state) else "lower", worse)


def _for_gaining(plan: Plan, other: Plan, names: Names) -> Claim | None:
    end, seat = plan.end, plan.end.seat
    if _merit(end) <= _merit(other.end):
        return None
    if is_settled(end):
        return because(ARRIVALS[earned(end)])
    if (place := end.ranking.index(seat)) < other.end.ranking.index(seat):
        if not place:
            return because(tr("that leads the round so far"))
        passed = names[end.ranking[place + 1]]
        return because(tr("that is ahead of {whom} so far", whom=passed))
    following = rules.apply(end, "stop")[0]
    rankings = {roll: _rolled(following, roll).ranking for roll in every_roll()}
    beating = [r for r, one in rankings.items() if one.index(following.seat) < one.index(seat)]
    if beating:
        return counting("harder", beating)
    return because(tr("nobody still to roll can beat that without a potion"))


def _for_potions(state: State, plan: Plan, other: Plan) -> Claim | None:
    points, extra = state.deck.points.potion, len(plan.drinks) - len(other.drinks)
    if points < 0 < extra:
        return because(tr("in this deck, unused potions cost points at the end"))
    if not (saved := other.potions - plan.potions):
        return None
    potions = _named(state, saved)
    if _merit(plan.end) == _merit(other.end):
        return because(tr("that does just as well, and saves {potions}", potions=potions))
    if state.round < state.deck.rounds:
        return because(tr("better to save {potions} for a later round", potions=potions))
    if extra < 0 < points:
        return because(
            tr("better to keep {potions}, since unused potions score at the end", potions=potions)
        )
    return None


def _for_staying_low(state: State, plan: Plan, other: Plan) -> Claim | None:
    """Where a lower place is the better one."""
    seat, rivals = state.seat, [one for one in state.order if one != state.seat]
    if len(rivals) > 2 and all(state.gain(seat, card) <= 0 for card in state.table):
        return because(tr("none of these cards scores, so aim for a middle place"))
    may_be_first = other.move == "roll" or earned(other.end) == "first"
    is_giving_way = plan.move == "roll" or earned(plan.end) != "first"
    if not (may_be_first and is_giving_way and state.round < state.deck.rounds):
        return None
    # C19 is the cause if second place is the better with it, and the worse without it.
    top, *_, bottom = sorted(rivals, key=[*state.ranking, *rivals].index)
    drafter = Drafter(state, Judge(state))
    first, second = drafter.draft((seat, top, bottom)), drafter.draft((top, seat, bottom))
    is_for_order = normalised(first.strengths)[seat] >= normalised(second.strengths)[seat]
    is_better = second.chances[seat] > first.chances[seat]
    if is_for_order and is_better:
        return because(tr("better not to win this round, since its winner must roll first next"))
    return None
