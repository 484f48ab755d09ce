"""What a duel or a connection would win and lose, found by playing it out under the rules."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.core.events import Event
from game.core.language import tr, trn
from game.core.words import listed
from game.greed import duels, rules
from game.greed.choices import choices
from game.greed.events import Eliminated, dropped, picked_up
from game.greed.state import State
from game.greed.weapons import MASK, NOTHING, POWER, THE_MASK, Weapons, plus


class Outcome(NamedTuple):
    """Of a duel that one side wins."""

    loser: int
    is_knock_out: bool
    dropped: Weapons
    taken: Weapons  # by whoever is choosing
    winners: tuple[int, ...]  # of the game


class Stake(NamedTuple):
    outcomes: Sequence[Outcome]  # one for each answer that the other side has
    words: str
    weight: Literal["nothing", "weapons", "triumph", "ruin"] = "weapons"


class Stakes(NamedTuple):
    chance: float  # of winning, against the best defence where none is named yet
    win: Stake
    loss: Stake


def stakes(state: State, move: str) -> Stakes:
    """Of an attack, a defence or a step-in."""
    seat, named = state.to_act, rules.apply(state, move)[0]
    assert seat is not None
    answers = choices(named) if named.phase == "defend" else ()
    clashes = [rules.apply(named, answer)[0] for answer in answers] or [named]
    return Stakes(
        chance(state, move),
        _win([_outcome(clash, seat, has_won=True) for clash in clashes], seat),
        _loss([_outcome(clash, seat, has_won=False) for clash in clashes]),
    )


def chance(state: State, move: str) -> float:
    named = rules.apply(state, move)[0]
    assert named.duel
    attack, defence = named.duel.attack, named.duel.defence
    if defence:
        return duels.win_chance(defence, attack)
    return duels.win_chance(attack, duels.strongest(named, named.duel.defender))


def can_gain(state: State, move: str) -> bool:
    """Whether winning an attack brings anything. G38's count does, between equals in arms."""
    foe, weapon = int(move.split(":")[1]) - 1, move.split(":")[2]
    if state.held[foe] or duels.is_fatal(state, foe, weapon):
        return True
    powers = [state.power(seat) for seat in state.on_board]
    power = state.power(state.seat)
    return state.rules.duels_break_ties and power > 0 and powers.count(power) > 1


def pooling(state: State, move: str) -> tuple[str, float]:
    """What a connection does, and the power that it leaves to whoever makes it."""
    seat, after = state.seat, rules.apply(state, move)[0]
    pool = len(after.held[seat] - THE_MASK)
    if after.partners[seat] is None:
        words = trn(
            "The full pool splits at once: you keep {count}.",
            "The full pool splits at once: you keep {count}.",
            pool,
        )
    else:
        words = trn(
            "You share one weapon, and losses too.",
            "You share {count} weapons, and losses too.",
            pool,
        )
    return words, after.power(seat)


def _outcome(clash: State, seat: int, *, has_won: bool) -> Outcome:
    assert clash.duel
    attacker_wins = has_won == (seat == clash.duel.attacker)
    events: list[Event] = []
    after = duels.settle(clash, clash.duel, attacker_wins, events)
    is_knock_out = any(isinstance(event, Eliminated) for event in events)
    loser = clash.duel.defender if attacker_wins else clash.duel.attacker
    taken = picked_up(events) if has_won else NOTHING
    return Outcome(loser, is_knock_out, dropped(events), taken, after.winners)


def _win(outcomes: Sequence[Outcome], seat: int) -> Stake:
    first = outcomes[0]  # the other side's answer changes only which weapon falls
    if first.is_knock_out:
        if not first.winners:
            # Translators: these follow "Win:" or "Lose:". "They" is the one opponent.
            return Stake(outcomes, tr("they are knocked out"), "triumph")
        if seat not in first.winners:
            return Stake(outcomes, tr("knock-out loses you the game"), "ruin")
        if len(first.winners) > 1:
            return Stake(outcomes, tr("knock-out, you share the win"), "triumph")
        return Stake(outcomes, tr("knock-out wins you the game"), "triumph")
    drops = [outcome.dropped for outcome in outcomes]
    if first.taken:
        taken = _loot([outcome.taken for outcome in outcomes])
        if first.dropped <= first.taken:
            return Stake(outcomes, tr("you take {weapons}", weapons=taken))
        words = tr("you take {weapons}, they drop {others}", weapons=taken, others=_loot(drops))
        return Stake(outcomes, words)
    if first.dropped:
        return Stake(outcomes, tr("they drop {weapons}", weapons=_loot(drops)))
    return Stake(outcomes, tr("they drop nothing"), "nothing")


def _loss(outcomes: Sequence[Outcome]) -> Stake:
    if all(outcome.is_knock_out for outcome in outcomes):
        return Stake(outcomes, tr("you are knocked out"), "ruin")
    if any(outcome.is_knock_out for outcome in outcomes):
        return Stake(outcomes, tr("you can be knocked out"), "ruin")
    if drops := outcomes[0].dropped:
        return Stake(outcomes, tr("you drop {weapons}", weapons=_loot([drops])))
    return Stake(outcomes, tr("you drop nothing"), "nothing")


def _loot(possible: Sequence[Weapons]) -> str:
    """The possibilities are equally many weapons. A single one is called by its power."""
    count = len(possible[0])
    if possible[0] == THE_MASK:
        return tr("the Mask")
    if MASK in possible[0]:
        return trn("the Mask and {count} more", "the Mask and {count} more", count - 1)
    if count > 1:
        return trn("{count} weapon", "{count} weapons", count)
    powers = sorted({POWER[weapon] for weapons in possible for weapon in weapons})
    # Translators: one weapon, as in "a +1" or "a +1 or +2".
    return tr("a {bonus}", bonus=listed(map(plus, powers), "or"))
