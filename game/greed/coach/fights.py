"""What can be said for a duel, or against it. Its odds and its stakes are those on its button."""

from game.coach.claims import Claim
from game.coach.grid import duel_grid
from game.core.language import tr, trn
from game.core.words import Names, percent
from game.greed import duels, rules
from game.greed.coach.plans import Step
from game.greed.coach.sayings import Say
from game.greed.narration import the, weapons_named
from game.greed.view.stakes import stakes
from game.greed.weapons import MASK, POWER, SPECIAL, duel_die, total_power

EVEN = 0.5


class _Fight:
    def __init__(self, step: Step, names: Names) -> None:
        named, seat = rules.apply(*step)[0], step.state.to_act
        assert named.duel and seat is not None
        defence = named.duel.defence or duels.strongest(named, named.duel.defender)
        self._duel = duel = named.duel._replace(defence=defence)
        self.seat, self.foe, self.weapon = seat, duel.foe_of(seat), duel.weapon_of(seat)
        self.rival = names[self.foe]
        self.odds, win, loss = stakes(*step)
        self.prize = win.outcomes[0]
        self.risk = max(loss.outcomes, key=lambda outcome: outcome.is_knock_out)
        self.is_wasted = bool(self.prize.winners) and seat not in self.prize.winners

    def claim(self, words: Say, /, **blanks: object) -> Claim:
        """With the odds, and their picture."""
        attack, defence = (
            [face + POWER[weapon] for face in range(1, duel_die(weapon) + 1)]
            for weapon in (self._duel.attack, self._duel.defence)
        )
        picture = duel_grid(attack, defence, is_attacker=self.seat == self._duel.attacker)
        return Claim(words, picture, odds=percent(self.odds), whom=self.rival, **blanks)


def for_duel(step: Step, names: Names) -> Claim:
    fight = _Fight(step, names)
    prize, risk = fight.prize, fight.risk
    if fight.seat in prize.winners and prize.is_knock_out:
        return fight.claim(Say.TRIUMPHS_JOINTLY if prize.winners[1:] else Say.TRIUMPHS)
    if prize.is_knock_out:
        return fight.claim(Say.KNOCKS_OUT)
    if fight.odds < EVEN and not (risk.dropped or risk.is_knock_out):
        return fight.claim(Say.IS_FREE)
    if drops := prize.dropped:
        # Which weapon falls is up to the defender.
        some = (
            trn("{count} weapon", "{count} weapons", len(drops))
            if len(drops) > 1
            else tr("a weapon")
        )
        return fight.claim(Say.DISARMS, weapons=tr("the Mask") if MASK in drops else some)
    return fight.claim(Say.COUNTS if step.state.rules.can_be_won_on_duels else Say.DUELS)


def odds_alone(step: Step, names: Names) -> Claim:
    return _Fight(step, names).claim(Say.DUELS)


def between_duels(step: Step, other_step: Step, names: Names) -> Claim:
    """Two that are on offer at once."""
    fight, other = _Fight(step, names), _Fight(other_step, names)
    if other.is_wasted and not fight.is_wasted:
        return _hands_over(other, names)
    if fight.foe != other.foe or fight.prize.is_knock_out > other.prize.is_knock_out:
        return for_duel(step, names)
    if fight.odds > other.odds:
        return fight.claim(Say.OUTGUNS, weapon=the(other.weapon), less=percent(other.odds))
    risk, dearer = fight.risk.dropped, other.risk.dropped
    if total_power(risk) < total_power(dearer):
        return Claim(Say.RISKS_LESS, weapons=weapons_named(risk), dearer=weapons_named(dearer))
    if other.weapon in SPECIAL:
        return Claim(Say.RESTS, weapon=the(other.weapon))
    return for_duel(step, names)


def against_duel(step: Step, names: Names) -> Claim | None:
    fight, state = _Fight(step, names), step.state
    if fight.is_wasted:
        return _hands_over(fight, names)
    if fight.odds < EVEN:
        return fight.claim(Say.LONG_ODDS, weapon=the(fight.weapon))
    if fight.risk.is_knock_out:
        return Claim(Say.FATAL, whom=fight.rival)
    prize = fight.prize
    if not (prize.dropped or prize.taken or prize.is_knock_out or state.rules.can_be_won_on_duels):
        return Claim(Say.EMPTY, whom=fight.rival)
    partner = state.partners[fight.foe]
    gap = state.in_sight(fight.seat).get(fight.foe, 0)
    is_answerable = state.phase == "turn" and not fight.prize.is_knock_out  # G27
    if is_answerable and partner is not None and duels.usable(state, partner, gap):
        return Claim(Say.AVENGED, whom=fight.rival, third=names[partner])
    risk = weapons_named(fight.risk.dropped, most=1)
    return Claim(Say.TOO_DEAR, whom=fight.rival, weapons=risk) if fight.risk.dropped else None


def _hands_over(fight: _Fight, names: Names) -> Claim:
    winners = fight.prize.winners
    if len(winners) == 1:
        return Claim(Say.HANDS_OVER, whom=fight.rival, third=names[winners[0]])
    players = names.several(winners, opens=False)
    return Claim(Say.HANDS_OVER_JOINTLY, whom=fight.rival, players=players)
