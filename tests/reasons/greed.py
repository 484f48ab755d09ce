"""Whether a claim about Greed holds. What can be played out by the rules is played out."""

from pytest import approx

from game.core.thought import finish
from game.greed import duels
from game.greed.bots import MIND, heuristic
from game.greed.bots.expert import is_unfamiliar, study
from game.greed.bots.geography import totals
from game.greed.bots.prospects import prospects
from game.greed.coach import claims, grounds
from game.greed.coach.reasons import sentence
from game.greed.weapons import POWER, SPECIAL, total_power

__all__ = ["PARTS", "ground", "holds", "sentence"]

PARTS = 8


def ground(state, move, other):
    _, lines = yield from study(state)
    return (yield from grounds.ground(lines, state, move, other))


def holds(game, state, move, other, claim, chances):
    seat, (weights, lines) = state.to_act, finish(study(state))
    if isinstance(claim, claims.Quicker):
        motives = {
            "sooner": lines[move].worths[seat] >= lines[other].worths[seat],
            "stuck": heuristic.is_overdue(state) or heuristic.is_standoff(state),
            "thumb": is_unfamiliar(state),
        }
        is_exact = (claim.chance, claim.other) == (chances[move], chances[other])
        return is_exact and weights[move] >= weights[other] and motives[claim.motive]
    if isinstance(claim, claims.Ends):
        end = game.apply(state, move)[0]
        is_told = (claim.winners, claim.power) == (end.winners, end.power(seat))
        return seat in end.winners and is_told and _is_counted(end, seat, claim.duels)
    if isinstance(claim, claims.ForWalk):
        here, there = (game.apply(game.apply(state, one)[0], "end")[0] for one in (move, other))
        return _of_walks(seat, here, there, claim)
    better, worse = (_followed(game, state, one, *lines[one].moves) for one in (move, other))
    if isinstance(claim, claims.ForPool):
        return _of_pools(state, seat, better, worse, claim)
    fight = claim.fight
    if isinstance(claim, claims.Attacks | claims.Outfights):
        if not _is_fought(game, seat, better[-1], fight, chances[move]):
            return False
    elif better[-1].phase == "clash" or not _is_fought(
        game, seat, worse[-1], fight, chances[other]
    ):
        return False
    match claim:
        case claims.Attacks():
            return worse[-1].phase != "clash" and fight.won > chances[move] > fight.lost
        case claims.Avoids():
            return fight.lost < chances[other] < fight.won
        case claims.Futile(_, chance):
            return fight.won <= chance and chances[other] < chance
        case claims.Waits():
            return state.phase == "turn" and not state.steps and not better[-1].duelled
    rival = claim.other
    respects = {
        "odds": fight.odds > rival.odds,
        "prize": fight.won > rival.won,
        "risk": fight.risk != rival.risk,
        "rest": rival.weapon in SPECIAL - {fight.weapon},
    }
    return respects[claim.respect] and _is_fought(game, seat, worse[-1], rival, chances[other])


def _followed(game, state, *moves):
    states = [state]
    for move in moves:
        states.append(game.apply(states[-1], move)[0])
    return states


def _is_fought(game, seat, clash, fight, chance):
    """Every fall of the dice gives the odds, what each loser pays, and the move's whole chance."""
    if clash.phase != "clash" or {seat, fight.rival} != set(clash.duel[:2]):
        return False
    ends, counts = {}, {True: 0, False: 0}
    for dice in game.odds(clash):
        after, events = game.apply(clash, dice)
        if after.phase != "clash":
            first, second = events[2].totals
            is_won = (first > second) == (clash.duel.attacker == seat)
            ends[is_won], counts[is_won] = after, counts[is_won] + 1
    for is_won, after in ends.items():
        loser, fate = (fight.rival, fight.prize) if is_won else (seat, fight.risk)
        kept = after.held[loser] if after.tiles[loser] else clash.held[loser]
        if fate != (clash.held[loser] - kept, not after.tiles[loser], after.winners):
            return False
        if finish(MIND.chances(after))[seat] != approx(fight.won if is_won else fight.lost):
            return False
    if not _is_counted(ends[True], seat, fight.duels):
        return False
    if fight.avenger not in (None, clash.partners[fight.rival]):
        return False
    whole = fight.odds * fight.won + (1 - fight.odds) * fight.lost
    return (fight.odds, whole) == approx((counts[True] / sum(counts.values()), chance))


def _is_counted(state, seat, count):
    """G38: a count is true, and is never left out where it has decided the seat's game."""
    level = [one for one in state.on_board if one != seat and state.power(one) == state.power(seat)]
    if count is None:
        return not (state.rules.duels_break_ties and level and {seat, *level} & set(state.winners))
    won = state.duels_won
    is_true = count == (won[seat], count.rival, won[count.rival]) and count.rival in level
    is_nearest = count.theirs == max(won[one] for one in level)
    return state.rules.duels_break_ties and is_true and is_nearest


def _of_pools(state, seat, better, worse, claim):
    is_for = isinstance(claim, claims.Allies) or (
        isinstance(claim, claims.Pools) and claim.shared > claim.alone
    )
    line = better if is_for else worse
    step = next(n for n, one in enumerate(line) if one.connected)
    alone, joined = line[step - 1], line[step]
    if isinstance(claim, claims.Allies):
        weapons = duels.strongest(joined, seat), duels.strongest(alone, seat)
        return claim == claims.Allies(joined.partners[seat], *weapons)
    whose = seat if isinstance(claim, claims.Pools) else claim.partner
    figures = joined.partners[seat], joined.power(whose), alone.power(whose)
    return claim == type(claim)(*figures) and claim.shared != claim.alone


def _of_walks(seat, here, there, claim):
    def both(figure):
        return figure(here), figure(there)

    def steps_to(tile):
        return both(lambda state: state.board.distances(state.tile(seat))[tile])

    match claim:
        case claims.Finds(weapons, other):
            is_true = weapons <= here.held[seat] and not weapons & there.held[seat]
            return (
                is_true and other <= there.held[seat] and total_power(weapons) >= total_power(other)
            )
        case claims.Forestalls(weapons, left, odds, less):
            rolls = _contested(there, seat, weapons), _contested(here, seat, left)
            return weapons <= here.held[seat] and odds > less and (odds, less) == approx(rolls)
        case claims.Reaches(tile, weapons, odds, less):
            rolls = both(lambda state: _rolls(state, seat, lambda path: tile in path))
            return weapons <= here.ground[tile] and odds > less and (odds, less) == approx(rolls)
        case claims.Nears(tile, weapons, steps, more):
            return weapons <= here.ground[tile] and steps < more and (steps, more) == steps_to(tile)
        case claims.Shelters(rival, blow, odds, more):
            threat = next(one for one in prospects(there) if one.seat == rival)
            most = {"kills": threat.kill, "ambushes": threat.ambush, "charges": threat.charge}
            most |= {"beats": max(most.values()), "plunders": threat.plunder}
            is_possible = blow != "kills" or duels.is_fatal(there, seat, "spear")
            return is_possible and odds < more <= min(most[blow], _sighting(there, seat, rival))
        case claims.Dares(rival, odds, less):
            sightings = both(lambda state: _sighting(state, seat, rival))
            return odds > less and (odds, less) == approx(sightings)
        case claims.Hides(rival, odds, more):
            sightings = both(lambda state: _sighting(state, seat, rival))
            return odds < more and (odds, more) == approx(sightings)
        case claims.Stands(rival, arms, steps, other):
            own, theirs = (max(map(POWER.get, here.held[one]), default=0) for one in (seat, rival))
            is_true = (theirs < own and steps < other, theirs > own and steps > other)
            return is_true[arms == "stronger"] and (steps, other) == steps_to(here.tile(rival))
        case claims.Keeps(steps, other):
            nearest = both(lambda state: prospects(state)[-1].nearest_rival)
            return steps != other and (min(steps, 20), min(other, 20)) == nearest
    return False


def _rolls(state, seat, is_wanted):
    """The odds of a roll with such a route."""
    routes = state.board.routes
    return sum(
        odds
        for steps, odds in totals(state.rules.dice).items()
        if any(map(is_wanted, routes(state.tile(seat), steps).values()))
    )


def _contested(state, seat, weapons):
    return max(
        (
            _rolls(state, rival, lambda path, tile=tile: tile in path)
            for tile, lying in state.ground.items()
            for rival in state.on_board
            if lying & weapons and rival not in (seat, state.partners[seat])
        ),
        default=0,
    )


def _sighting(state, seat, rival):
    seen = state.board.sight(state.tile(seat))
    return 1 if state.tile(rival) in seen else _rolls(state, rival, lambda path: path[-1] in seen)
