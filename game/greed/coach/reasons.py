"""Words the claim for one move against another, in one sentence.

The mover and any rival may be "you" or a name, so sentences use possessives and "would".
"""

from typing import assert_never

from game.coach.claims import Plain, contrast, plainly
from game.coach.hint import SLIGHT, Coach
from game.core.thought import Thought
from game.core.words import Names, capital, counted, fine_percent, listed, percent
from game.greed import rules
from game.greed.bots import MIND
from game.greed.bots.expert import study
from game.greed.coach import claims
from game.greed.coach.claims import Claim, Count, Fate, Fight, ForDuel, ForPool, ForWalk
from game.greed.coach.grounds import ground
from game.greed.narration import move_words, the, weapons_named
from game.greed.state import State
from game.greed.weapons import POWER, Weapons, total_power

MOTIVES = {
    "sooner": "the expert prefers the quicker win",
    "stuck": "the game is stuck, and the expert presses for a quicker end",
    "thumb": "on this board the expert trusts its rules of thumb for the quicker way",
}
BLOWS = {
    "kills": "knocking {} out next turn",
    "beats": "reaching and beating {} next turn",
    "ambushes": "beating {} even before rolling",
    "charges": "beating {} after a move",
    "plunders": "beating {} and then picking up what drops",
}


def reason(state: State, move: str, other: str | None, names: Names) -> Thought[str]:
    """Against the likeliest move the expert's may have only its speed, so a lesser one is added.

    Against a lesser move, the likeliest is added.
    """
    _, lines = yield from study(state)
    chances = {one: line.chances()[state.to_act or 0] for one, line in lines.items()}
    likeliest = max(chances, key=chances.__getitem__)
    claim = (yield from ground(lines, state, move, other)).claim
    if other and isinstance(claim, claims.Quicker):
        lesser = [one for one in chances if chances[one] <= claim.chance - SLIGHT]
        if lesser and claim.other == chances[likeliest]:
            third = max(lesser, key=chances.__getitem__)
            support = (yield from ground(lines, state, move, third)).claim
            if not isinstance(support, Plain):
                caveat = capital(_Wording(state, move, other, names).of(claim))
                return f"{sentence(state, move, third, support, names)} {caveat}."
    elif other and chances[likeliest] - chances[move] >= SLIGHT:
        haste = (yield from ground(lines, state, move, likeliest)).claim
        caveat = capital(_Wording(state, move, likeliest, names).of(haste))
        return f"{sentence(state, move, other, claim, names)} {caveat}."
    return sentence(state, move, other or move, claim, names)


def sentence(state: State, move: str, other: str, claim: Claim, names: Names) -> str:
    wording = _Wording(state, move, other, names)
    return f"{wording.advice}: {wording.of(claim)}."


class _Wording:
    def __init__(self, state: State, move: str, other: str, names: Names) -> None:
        seat = state.to_act
        assert seat is not None
        self._state, self._move, self._seat, self._names = state, move, seat, names
        self._whom, self._whose = names.whom(seat), names.whose(seat)
        self.advice, doing = move_words(state, move, names)
        self._instead = move_words(state, other, names)[1]
        if self._instead == doing:
            self._instead = "taking the other way there"
        self._by = f"by {self._instead}"
        (action, _, _), (other_action, _, weapon) = move.rpartition(":"), other.rpartition(":")
        if action == other_action and weapon in POWER:
            self._by = f"with {the(weapon)}"
        self._is_other_duel = other.startswith(("duel", "rematch"))

    def of(self, claim: Claim) -> str:
        if isinstance(claim, Plain):
            return plainly(claim, self._whose, self._by) + self._halving()
        if isinstance(claim, claims.Quicker):
            own, more = fine_percent(claim.chance), fine_percent(claim.other)
            margin = "by less than 0.1%" if own == more else f"{more} against {own}"
            return f"{MOTIVES[claim.motive]}, though {self._instead} is likelier to win, {margin}"
        if isinstance(claim, claims.Ends):
            how = self._how_won(claim.winners, claim.duels)
            return f"time is up, and {self._whose} power of {claim.power:g} wins the game{how}"
        if isinstance(claim, ForWalk):
            return _walk(claim, self._seat, self._names, self._by)
        return self._duel(claim) if isinstance(claim, ForDuel) else self._pool(claim)

    def _halving(self) -> str:
        """G34: partners win together, so they seem half as likely to win as they are."""
        after = rules.apply(self._state, self._move)[0]
        may_share = after.rules.is_won_on_power and not after.rules.duels_break_ties
        is_paired = after.partners[self._seat] is not None
        return " (a win for two counts half)" if may_share and is_paired else ""

    def _how_won(self, winners: tuple[int, ...], count: Count | None) -> str:
        if others := [self._names.whom(seat) for seat in winners if seat != self._seat]:
            return f", shared with {listed(others)}"
        return f", with {self._tally(count)}" if count else ""

    def _tally(self, count: Count) -> str:
        own, theirs = counted(count.own, "duel"), self._names.whose(count.rival)
        return f"{own} won to {theirs} {count.theirs}"

    def _duel(self, claim: ForDuel) -> str:
        fight, instead = claim.fight, self._instead
        rival, odds = self._names.whom(fight.rival), percent(fight.odds)
        # The move's own words name the duel, unless it is a walk or a connection that leads to it.
        attack = f"an attack on {rival} with {the(fight.weapon)}"
        match claim:
            case claims.Attacks():
                is_named = self._move.startswith(("duel", "rematch"))
                opening = "it" if is_named else f"it sets up {attack}, which"
                is_safe = fight.odds < 0.5 and not (fight.risk.drops or fight.risk.is_out)
                safety = ", with nothing to lose" if is_safe else ""
                return f"{opening} wins {odds} of the time, and a win {self._prize(fight)}{safety}"
            case claims.Avoids():
                duel = instead if self._is_other_duel else f"{attack}, after {instead},"
                return (
                    f"{duel} would lose {percent(1 - fight.odds)} of the time, {self._risk(claim)}"
                )
            case claims.Futile(_, chance):
                return self._futility(fight, chance)
            case claims.Waits():
                return (
                    f"it saves the turn’s one duel for after the move, rather than spend it now on "
                    f"odds of {odds} against {rival}"
                )
            case claims.Outfights():
                return self._contest(claim)
        assert_never(claim)

    def _prize(self, fight: Fight) -> str:
        (drops, is_out, winners), rival = fight.prize, self._names.whom(fight.rival)
        if not is_out:
            prize = f"costs {rival} {_few(drops)}" if drops else f"beats {rival}"
            if not fight.duels:
                return prize
            return f"{prize} and gives {self._whom} {self._tally(fight.duels)}"
        if not winners:
            return f"knocks out {rival}"
        if self._seat not in winners:
            return f"knocks out {rival} and hands the game to {self._winners(fight)}"
        return f"knocks out {rival} and wins the game{self._how_won(winners, fight.duels)}"

    def _winners(self, fight: Fight) -> str:
        winners = listed(map(self._names.whom, fight.prize.winners))
        return f"{winners}, on duels won" if fight.duels else winners

    def _cost(self, risk: Fate) -> str:
        return f"{self._whose} place in the game" if risk.is_out else _few(risk.drops)

    def _risk(self, claim: claims.Avoids) -> str:
        fight, whose = claim.fight, self._whose
        if not (fight.risk.drops or fight.risk.is_out):
            return f"which would leave {whose} chance at {fine_percent(fight.lost)}"
        cost = f"at the cost of {self._cost(fight.risk)}"
        now, won = contrast(claim.chance, fight.won)
        if fight.odds < 0.5 or now == won:
            return cost
        return f"{cost}, and a win would raise {whose} chance only from {now} to {won}"

    def _futility(self, fight: Fight, chance: float) -> str:
        winners, rival = fight.prize.winners, self._names.whom(fight.rival)
        if fight.prize.is_out and winners and self._seat not in winners:
            return f"knocking out {rival} would hand the game to {self._winners(fight)}"
        won, now = fine_percent(fight.won), fine_percent(chance)
        even = f"even beating {rival} with {the(fight.weapon)} would"
        if fight.avenger is not None:
            even = f"{even} let {self._names.whom(fight.avenger)} step in, and"
        if won == now:
            return f"{even} leave {self._whose} chance at {now}"
        return f"{even} lower {self._whose} chance from {now} to {won}"

    def _contest(self, claim: claims.Outfights) -> str:
        fight, other, by = claim.fight, claim.other, self._by
        rival = self._names.whom(fight.rival)
        match claim.respect:
            case "odds":
                own, less = contrast(fight.odds, other.odds)
                odds = f"{self._whose} odds of beating {rival} are then {own}, against {less} {by}"
                return f"{odds}, and a win {self._prize(fight)}" if fight.prize.is_out else odds
            case "prize":
                own, less = contrast(fight.won, other.won)
                return (
                    f"a win {self._prize(fight)}, which makes {self._whose} chance {own}, "
                    f"against {less} after a win {by}"
                )
            case "risk":
                risk, more = self._cost(fight.risk), self._cost(other.risk)
                return f"a loss would cost {risk}, whereas {self._instead} would risk {more}"
            case "rest":
                return (
                    f"it wins {percent(fight.odds)} of the time, and spares {the(other.weapon)} "
                    "its rest through the next turn"
                )
        assert_never(claim.respect)

    def _pool(self, claim: ForPool) -> str:
        partner, whose = self._names.whom(claim.partner), self._whose
        joining = "it" if self._move.startswith("connect") else f"connecting to {partner} there"
        match claim:
            case claims.Pools(_, shared, alone) if shared > alone:
                return f"{joining} raises {whose} share of power from {alone:g} to {shared:g}"
            case claims.Pools(_, shared, alone):
                return (
                    f"connecting to {partner} would lower {whose} share of power from {alone:g} "
                    f"to {shared:g}"
                )
            case claims.Allies(_, weapon, alone) if POWER[weapon] > POWER[alone]:
                return (
                    f"{joining} lets {self._whom} fight with {the(weapon)}, of power "
                    f"{POWER[weapon]}, instead of {the(alone)}"
                )
            case claims.Allies():
                return (
                    f"{joining} makes {partner} a partner, who cannot attack {self._whom} and can "
                    "step in after a lost defence"
                )
            case claims.Unbound(seat, shared, alone):
                return (
                    f"connecting would raise {self._names.whose(seat)} share of power from "
                    f"{alone:g} to {shared:g}"
                )
        assert_never(claim)


def _few(weapons: Weapons) -> str:
    return weapons_named(weapons, most=2)


def _walk(claim: ForWalk, seat: int, names: Names, by: str) -> str:
    """What one walk has over another, which `by` names."""
    whose = names.whose(seat)
    match claim:
        case claims.Finds(weapons, other):
            own, less = total_power(weapons), total_power(other)
            if not other:
                return f"it picks up {_few(weapons)}, for {own} more power than {by}"
            if own == less:
                edge = "more weapons" if len(weapons) > len(other) else "longer range"
                return f"it picks up {_few(weapons)}, for {edge} than {_few(other)} {by}"
            return (
                f"it picks up {_few(weapons)}, of power {own}, "
                f"against {_few(other)}, of power {less}, {by}"
            )
        case claims.Forestalls(weapons, left, odds, other_odds):
            return (
                f"it takes {_few(weapons)}, which a rival’s next roll would reach "
                f"{percent(odds)} of the time, against {percent(other_odds)} for {_few(left)}"
            )
        case claims.Reaches(tile, weapons, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"{whose} next roll then reaches {_few(weapons)} on {tile} {now} of the "
                f"time, against {otherwise} {by}"
            )
        case claims.Nears(tile, weapons, steps, more):
            near = counted(steps, "step")
            return f"it ends {near} from {_few(weapons)} on {tile}, against {more} {by}"
        case claims.Shelters(rival, blow, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            threat = f"{names.whose(rival)} odds of {BLOWS[blow].format(names.whom(seat))}"
            if not odds:
                return f"it avoids a danger, since {threat} would be {otherwise} {by}"
            return f"{threat} are then {now}, against {otherwise} {by}"
        case claims.Dares(rival, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"the expert welcomes a duel with {names.whom(rival)}, whose odds of coming "
                f"into sight are then {now}, against {otherwise} {by}"
            )
        case claims.Hides(rival, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"{names.whose(rival)} odds of coming into sight, to connect and share "
                f"{whose} weapons, are then {now}, against {otherwise} {by}"
            )
        case claims.Stands(rival, arms, steps, other_steps):
            aim = "closes in on" if arms == "weaker" else "keeps away from"
            return (
                f"it {aim} {names.whom(rival)}, whose best weapon is {arms}, ending "
                f"{counted(steps, 'step')} away, against {other_steps} {by}"
            )
        case claims.Keeps(steps, other_steps):
            aim = "stays near the others" if steps < other_steps else "keeps clear of the others"
            away = counted(steps, "step")
            return f"it {aim}, with the nearest rival {away} away, against {other_steps} {by}"
    assert_never(claim)


COACH = Coach(MIND, reason)
