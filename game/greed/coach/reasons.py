"""The coach of Mask of Greed: the expert's plan as an order, and the reason for it."""

from game.bots.mind import ROUNDING
from game.coach.claims import Claim, Part, Plain, weightiest
from game.coach.hint import Choices, Coach, choice_for, no_contrast
from game.core.language import tr
from game.core.thought import Thought
from game.core.words import Names, listed
from game.greed import rules
from game.greed.bots import MIND
from game.greed.coach.fights import against_duel, between_duels, for_duel, odds_alone
from game.greed.coach.plans import Plan, Step, plan_of
from game.greed.coach.sayings import Say
from game.greed.coach.walks import walk_parts
from game.greed.game import GREED
from game.greed.narration import the, weapons_named
from game.greed.state import State
from game.greed.view.routes import route
from game.greed.weapons import POWER


def reason(
    state: State, found: Choices, other: str | None, names: Names
) -> Thought[tuple[str, Claim]]:
    """The expert may pass over a likelier move for a quicker one, and that is always said."""
    likeliest = max(found.chances, key=found.chances.__getitem__)
    is_hasty = found.chances[likeliest] - found.chances[found.best] > ROUNDING
    if found.is_fine(likeliest):
        other = other and choice_for(GREED, state, other)
        advice, claim = yield from _reason(state, found, other, names, is_hasty)
        if not is_hasty:
            return advice, claim or Claim(Plain.LIKELIEST)
        if claim:
            return tr("{advice} for a quicker win", advice=advice), claim
    advice, instead = _orders(state, found.best, likeliest, names)
    return advice, Claim(Say.QUICKER, other=instead)


def _reason(
    state: State, found: Choices, other_move: str | None, names: Names, is_hasty: bool
) -> Thought[tuple[str, Claim | None]]:
    advice, instead = _orders(state, found.best, other_move or found.best, names)
    winners = rules.apply(state, found.best)[0].winners
    if state.to_act in winners:
        return advice, Claim(Say.SHARES if winners[1:] else Say.WINS)
    if other_move is None:
        return advice, Claim(Plain.ONLY)
    plan, other = (yield from plan_of(state, found.best)), (yield from plan_of(state, other_move))
    fight = _duel(plan, other, names, is_hasty)
    if claim := no_contrast(found, other_move, instead):
        # Beside two buttons with different odds, "either is fine" would not be believed.
        return advice, fight if fight and fight.words == Say.OUTGUNS else claim
    pool = _pool(plan, other, names)
    parts: list[Part] = [
        (plan.for_pool - other.for_pool, pool),
        (plan.for_duel - other.for_duel, fight),
        (plan.for_timing - other.for_timing, Claim(Say.WAITS) if found.best == "roll" else fight),
    ]
    if state.phase == "move":
        parts += yield from walk_parts(state, found.best, other_move, names)
    claim = weightiest(parts)
    last = claim and (plan.attack if claim is fight else plan.connection if claim is pool else None)
    return _order(plan, last or plan.steps[0], names), claim


def _order(plan: Plan, last: Step, names: Names) -> str:
    """The plan as far as the step that the claim is about."""
    steps = plan.steps[: plan.steps.index(last) + 1]
    *first, final = (_step(step, names) for step in steps)
    # Translators: both are orders, such as "walk to c3".
    return tr("{first}, then {last}", first=listed(first), last=final) if first else final


def _step(step: Step, names: Names) -> str:
    # Translators: the coach's orders stand within its sentences, so they begin in lower case.
    match step.move.split(":"):
        case ["move", _]:
            return tr("walk to {tile}", tile=route(*step).path[-1])
        case ["connect", seat]:
            return tr("connect to {whom}", whom=names[int(seat) - 1])
        case ["duel", seat, weapon]:
            return tr("attack {whom} with {weapon}", whom=names[int(seat) - 1], weapon=the(weapon))
        case ["rematch", weapon]:
            return tr("step in with {weapon}", weapon=the(weapon))
        case ["defend", weapon]:
            return tr("defend with {weapon}", weapon=the(weapon))
        case ["decline"]:
            return tr("stay out of it")
        case ["roll"]:
            return tr("roll now")
    return tr("end the turn")


def _orders(state: State, move: str, other: str, names: Names) -> tuple[str, str]:
    """Two ways to one tile are told apart by what they pick up."""
    steps = Step(state, move), Step(state, other)
    if state.phase != "move" or move == other or len({route(*s).path[-1] for s in steps}) > 1:
        return _step(steps[0], names), _step(steps[1], names)
    one, two = (_walk_for(step, names) for step in steps)
    return one, tr("go there another way") if one == two else two


def _walk_for(step: Step, names: Names) -> str:
    if not (way := route(*step)).finds:
        return _step(step, names)
    finds = weapons_named(way.finds, most=2)
    return tr("walk to {tile} for {weapons}", tile=way.path[-1], weapons=finds)


def _duel(plan: Plan, other: Plan, names: Names, is_hasty: bool) -> Claim | None:
    """Nothing is said of a duel that the other move only leads to, since no button shows it."""
    passed_over = other.attack if other.attack is other.steps[0] else None
    if not plan.attack:
        return against_duel(passed_over, names) if passed_over else None
    if len(plan.steps) + is_hasty > 2:  # the advice is long enough already
        return odds_alone(plan.attack, names)
    if passed_over and plan.attack is plan.steps[0]:
        return between_duels(plan.attack, passed_over, names)
    return for_duel(plan.attack, names)


def _pool(plan: Plan, other: Plan, names: Names) -> Claim | None:
    """For the connection that gains, or against the one that loses."""
    is_for = plan.for_pool >= -other.for_pool
    step = plan.connection if is_for else other.connection
    if not step or not (is_for or step is other.steps[0]):
        return None
    alone, joined = step.state, rules.apply(*step)[0]
    seat, rival = alone.seat, int(step.move.partition(":")[2]) - 1
    before, after = alone.power(seat), joined.power(seat)
    blanks = {"who": names[seat], "before": before, "after": after}
    if is_for and after > before:
        return Claim(Say.POOLS, **blanks)
    if is_for:
        return Claim(Say.ALLIES) if joined.partners[seat] == rival else None
    if after < before:
        return Claim(Say.DILUTES, whom=names[rival], **blanks)
    is_enriched = joined.power(rival) > alone.power(rival)
    return Claim(Say.ENRICHES, whom=names[rival]) if is_enriched else None


def contrast(found: Choices) -> str | None:
    """Whoever is told to use a lesser weapon wonders first about their strongest."""
    duel, _, weapon = found.best.rpartition(":")
    if weapon in POWER:
        offered = [one for one in POWER if f"{duel}:{one}" in found.chances]
        strongest = max(offered, key=POWER.__getitem__)
        if POWER[strongest] > POWER[weapon]:
            return f"{duel}:{strongest}"
    return found.runner_up


COACH = Coach(MIND, reason, contrast)
