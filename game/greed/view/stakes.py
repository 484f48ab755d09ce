"""What a duel or a connection would win and lose, found by playing it out under the rules."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.events import Event
from game.core.value import Value
from game.core.words import listed
from game.greed import duels, rules
from game.greed.choices import choices
from game.greed.events import Eliminated, dropped, picked_up
from game.greed.state import State
from game.greed.weapons import MASK, POWER, THE_MASK, Weapons


class Stake(Value):
    words: str
    weight: Literal["nothing", "weapons", "triumph", "ruin"] = "weapons"


class Stakes(NamedTuple):
    chance: float  # of winning, against the best defence where none is named yet
    win: Stake
    loss: Stake


class _Outcome(Value):
    is_knock_out: bool
    dropped: Weapons
    taken: Weapons
    winners: tuple[int, ...]


def stakes(state: State, move: str) -> Stakes:
    """Of an attack, a defence or a step-in, over every answer that the other side has."""
    seat, named = state.to_act, rules.apply(state, move)[0]
    assert seat is not None
    is_attack = named.phase == "defend"
    clashes = [rules.apply(named, one)[0] for one in choices(named)] if is_attack else [named]
    chances = [duels.win_chance(one.duel.attack, one.duel.defence) for one in clashes if one.duel]
    return Stakes(
        min(chances) if is_attack else 1 - chances[0],
        _win([_outcome(clash, is_attack) for clash in clashes], seat),
        _loss([_outcome(clash, not is_attack) for clash in clashes]),
    )


def pooling(state: State, move: str) -> tuple[str, float]:
    """What a connection does, and the power that it leaves to whoever makes it."""
    seat, after = state.seat, rules.apply(state, move)[0]
    pool = len(after.held[seat] - THE_MASK)
    if after.partners[seat] is None:
        return f"The full pool splits at once: you keep {pool}", after.power(seat)
    if pool == 1:
        return "You share one weapon, and losses too", after.power(seat)
    return f"You share {pool} weapons, and losses too", after.power(seat)


def _outcome(clash: State, attacker_wins: bool) -> _Outcome:
    assert clash.duel
    events: list[Event] = []
    after = duels.settle(clash, clash.duel, attacker_wins, events)
    is_knock_out = any(isinstance(event, Eliminated) for event in events)
    return _Outcome(is_knock_out, dropped(events), picked_up(events), after.winners)


def _win(outcomes: Sequence[_Outcome], seat: int) -> Stake:
    first = outcomes[0]  # the other side's answer changes only which weapon falls
    if first.is_knock_out:
        if not first.winners:
            return Stake("they are knocked out", "triumph")
        if seat not in first.winners:
            return Stake("knock-out loses you the game", "ruin")
        if len(first.winners) > 1:
            return Stake("knock-out, you share the win", "triumph")
        return Stake("knock-out wins you the game", "triumph")
    drops = _loot([outcome.dropped for outcome in outcomes])
    if first.taken:
        taken = _loot([outcome.taken for outcome in outcomes])
        if first.dropped and not first.dropped <= first.taken:
            return Stake(f"you take {taken}, they drop {drops}")
        return Stake(f"you take {taken}")
    return Stake(f"they drop {drops}", "weapons" if first.dropped else "nothing")


def _loss(outcomes: Sequence[_Outcome]) -> Stake:
    if all(outcome.is_knock_out for outcome in outcomes):
        return Stake("you are knocked out", "ruin")
    if any(outcome.is_knock_out for outcome in outcomes):
        return Stake("you can be knocked out", "ruin")
    drops = outcomes[0].dropped
    return Stake(f"you drop {_loot([drops])}", "weapons" if drops else "nothing")


def _loot(possible: Sequence[Weapons]) -> str:
    """The possibilities are equally many weapons. A single one is called by its power."""
    count = len(possible[0])
    if MASK in possible[0]:
        return f"the Mask and {count - 1} more" if count > 1 else "the Mask"
    if count != 1:
        return f"{count} weapons" if count else "nothing"
    powers = sorted({POWER[weapon] for weapons in possible for weapon in weapons})
    return f"a {listed((f'+{power}' for power in powers), 'or')}"
