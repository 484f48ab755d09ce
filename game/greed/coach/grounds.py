"""Finds the claim for one move against another. What a move is worth is split by the stages of
its line: the walk, a connection, and a duel.
"""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from game.bots.mind import ROUNDING
from game.coach.claims import Ground, Only, bare, weightiest
from game.coach.hint import SLIGHT, choice_for
from game.core.events import Event
from game.core.thought import Thought
from game.greed import duels, rules
from game.greed.bots import heuristic
from game.greed.bots.expert import is_unfamiliar
from game.greed.bots.search import Line, search
from game.greed.coach import claims
from game.greed.coach.claims import Claim, Count, Fate, Fight, ForDuel, ForPool
from game.greed.coach.walk_grounds import walk_parts
from game.greed.events import dropped
from game.greed.game import GREED
from game.greed.state import Duel, State
from game.greed.weapons import SPECIAL, total_power


class Stages(NamedTuple):
    """The mover's chance if they did no more after each stage."""

    start: State  # after the walk, if there is one
    walked: float
    joined: State | None  # after a connection
    connected: float
    fight: Fight | None
    chance: float


def ground(
    lines: Mapping[str, Line], state: State, move: str, other: str | None
) -> Thought[Ground[Claim]]:
    """The claim for a move, given the `lines` that the search has found for each choice."""
    seat = state.to_act
    assert seat is not None
    own, after = lines[move], rules.apply(state, move)[0]
    chance = own.chances()[seat]
    victory = None
    if seat in after.winners:
        victory = claims.Ends(after.winners, after.power(seat), _count(after, seat))
    if other is None:
        return Ground(0, victory or Only(chance))
    other = choice_for(GREED, state, other)
    less = lines[other].chances()[seat]
    if less - chance > ROUNDING:
        is_sooner = own.worths[seat] >= lines[other].worths[seat]
        return Ground(chance - less, _haste(state, chance, less, is_sooner))
    if chance - less < SLIGHT:
        return bare(chance, less)
    if victory:
        return Ground(chance - less, victory)
    better = yield from _stages(state, seat, move, own)
    worse = yield from _stages(state, seat, other, lines[other])
    gain, claim = weightiest((yield from _parts(state, seat, better, worse)))
    return Ground(gain, claim) if claim else bare(chance, less)


def _haste(state: State, chance: float, more: float, is_sooner: bool) -> Claim:
    if is_sooner:
        return claims.Quicker(chance, more, "sooner")
    if heuristic.is_overdue(state) or heuristic.is_standoff(state):
        return claims.Quicker(chance, more, "stuck")
    if state.phase == "move" and is_unfamiliar(state):
        return claims.Quicker(chance, more, "thumb")
    return bare(chance, more).claim


def _stages(state: State, seat: int, move: str, line: Line) -> Thought[Stages]:
    start, joined, fight, chance = state, None, None, line.chances()[seat]
    for step in (move, *line.moves):
        if step in rules.PASSING:
            break
        state = rules.apply(state, step)[0]
        if step.startswith("move"):
            start = state
        elif step.startswith("connect"):
            joined = state
        elif state.phase == "clash" and state.duel:
            fight = yield from _fight(state, state.duel, seat)
    walked = (yield from _passive(start, seat)) if joined or fight else chance
    connected = walked
    if joined:
        connected = (yield from _passive(joined, seat)) if fight else chance
    return Stages(start, walked, joined, connected, fight, chance)


def _passive(state: State, seat: int) -> Thought[float]:
    """The chance after passing on. A defender cannot, so there the duel counts for it all."""
    move = next((move for move in rules.legal_moves(state, 1) if move in rules.PASSING), None)
    return (yield from search(rules.apply(state, move)[0])).chances()[seat] if move else 0


def _fight(state: State, duel: Duel, seat: int) -> Thought[Fight]:
    rival, weapon = duel.foe_of(seat), duel.weapon_of(seat)
    fates, chances, avenger, count = [], [], None, None
    for loser in (rival, seat):
        events: list[Event] = []
        after = duels.settle(state, duel, loser == duel.defender, events)
        fates.append(Fate(dropped(events), after.tiles[loser] is None, after.winners))
        line = yield from search(after)
        chances.append(line.chances()[seat])
        if loser == rival and after.phase == "rematch" and line.moves[0] != "decline":
            avenger = after.to_act
        if loser == rival:
            count = _telling_count(after, seat, fates[0])
    odds = duels.win_chance(weapon, duel.weapon_of(rival))
    return Fight(rival, weapon, odds, fates[0], fates[1], chances[0], chances[1], avenger, count)


def _count(state: State, seat: int) -> Count | None:
    won, power = state.duels_won, state.power(seat)
    level = [other for other in state.on_board if other != seat and state.power(other) == power]
    if not (level and state.rules.can_be_won_on_duels):
        return None
    rival = max(level, key=won.__getitem__)
    return Count(won[seat], rival, won[rival])


def _telling_count(won: State, seat: int, prize: Fate) -> Count | None:
    """The count after a win: if that is all it brings, or it settles who leads or wins."""
    count = _count(won, seat)
    if not (count and (prize.drops or prize.is_out)):
        return count
    is_decisive = won.winners or count.own - count.theirs in (0, 1)
    return count if is_decisive and seat in won.most_powerful else None


def _parts(
    state: State, seat: int, better: Stages, worse: Stages
) -> Thought[list[Ground[Claim | None]]]:
    parts: list[Ground[Claim | None]] = []
    if state.phase == "move":
        passed = [rules.apply(stages.start, "end")[0] for stages in (better, worse)]
        parts += yield from walk_parts(seat, *passed)
    for_pool = (better.connected - better.walked) - (worse.connected - worse.walked)
    parts.append(Ground(for_pool, _pool(seat, better, worse)))
    for_duel = (better.chance - better.connected) - (worse.chance - worse.connected)
    parts.append(Ground(for_duel, (yield from _duel(seat, better, worse))))
    return parts


def _pool(seat: int, better: Stages, worse: Stages) -> ForPool | None:
    """For the connection that gains, or against the one that loses."""
    is_for = better.connected - better.walked >= worse.walked - worse.connected
    start, _, joined, *_ = better if is_for else worse
    if not joined or (partner := joined.partners[seat]) is None:
        return None
    shared, alone = joined.power(seat), start.power(seat)
    if shared > alone if is_for else shared < alone:
        return claims.Pools(partner, shared, alone)
    if is_for:
        return claims.Allies(partner, duels.strongest(joined, seat), duels.strongest(start, seat))
    shared, alone = joined.power(partner), start.power(partner)
    return claims.Unbound(partner, shared, alone) if shared > alone else None


def _duel(seat: int, better: Stages, worse: Stages) -> Thought[ForDuel | None]:
    fight, other = better.fight, worse.fight
    if fight and other:
        return _contest(fight, other, better.connected - worse.connected)
    if fight:
        return claims.Attacks(fight) if fight.won > max(fight.lost, better.connected) else None
    if not other:
        return None
    start = worse.joined or worse.start
    if start.phase == "turn" and not start.steps:
        unarmed = yield from _passive(start._replace(duelled=True), seat)
        if 2 * (worse.connected - unarmed) > worse.connected - worse.chance:
            return claims.Waits(other)
    if other.won <= worse.connected:
        return claims.Futile(other, worse.connected)
    return claims.Avoids(other, worse.connected)


def _contest(fight: Fight, other: Fight, lead: float) -> ForDuel | None:
    """`lead` is what the better move was ahead before either duel."""
    odds = (fight.odds + other.odds) / 2
    swing = fsum((fight.won, other.won, -fight.lost, -other.lost)) / 2
    # G24: where the same is won or lost, the difference lies in which weapon has to rest.
    spares = other.weapon in SPECIAL and other.weapon != fight.weapon
    rest = claims.Outfights("rest", fight, other) if spares else None
    is_richer = (fight.rival, fight.prize) != (other.rival, other.prize) and fight.won > other.won
    is_safer = _price(fight.risk) < _price(other.risk) or (
        fight.risk.drops != other.risk.drops and _price(fight.risk) == _price(other.risk)
    )
    parts: list[Ground[ForDuel | None]] = [
        Ground(
            (fight.odds - other.odds) * swing,
            claims.Outfights("odds", fight, other) if fight.odds > other.odds else None,
        ),
        Ground(
            odds * (fight.won - other.won - lead),
            claims.Outfights("prize", fight, other) if is_richer else rest,
        ),
        Ground(
            (1 - odds) * (fight.lost - other.lost - lead),
            claims.Outfights("risk", fight, other) if is_safer else rest,
        ),
    ]
    return weightiest(parts).claim


def _price(fate: Fate) -> tuple[bool, int]:
    return fate.is_out, total_power(fate.drops)
