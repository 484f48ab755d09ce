"""What the rivals say in Mask of Greed. Each remark is true of the move that prompts it."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.language import tr
from game.greed.duels import win_chance
from game.greed.events import Attacked, Clashed, Connected, Defended, PickedUp
from game.greed.state import Duel, State
from game.greed.view.ending import in_the_lead
from game.greed.weapons import MASK, SPECIAL, total_power
from game.ui.cast import Voices

HABITS = {
    # Translators: how each rival plays: the stag, bear, wolf, fox, raven and owl.
    "stag": tr("Seldom attacks and never connects, so gather weapons in peace."),
    "bear": tr("Grabs every weapon, and never offers to share. Connect, and take half."),
    "wolf": tr("Attacks even at long odds. Let it come when your weapon is better."),
    "fox": tr("Connects to anyone richer. Stay out of its sight when you are rich."),
    "raven": tr("Hunts the leader, so stay second until late."),
    "owl": tr("Weighs every move for the win. Fight only when it pays."),
}
ON_A_WON_DUEL = {
    # Translators: what they say on winning a duel, in the same order.
    "stag": tr("I won? I had my eyes shut."),
    "bear": tr("Do not poke the bear."),
    "wolf": tr("Ha! Who is next?"),
    "fox": tr("Did you look away? How careless."),
    "raven": tr("Down you come."),
    "owl": tr("One duel. Let us not get excited."),
}
ON_A_LOST_DUEL = {
    # Translators: what they say on losing one.
    "stag": tr("Ow. This is why I keep away."),
    "bear": tr("Grr. I was comfortable."),
    "wolf": tr("Only a scratch!"),
    "fox": tr("I let you have that one."),
    "raven": tr("I never forget a blow."),
    "owl": tr("The dice have their say too."),
}


def remark(rival: str, seat: int, before: State, events: Sequence[Event]) -> str:
    for event in events:
        match rival, event:
            case "stag", Attacked(duel) if duel.defender == seat:
                return tr("Must we? I bruise so easily.")
            case "bear", PickedUp(who) if who == seat and len(before.held[seat]) > 1:
                return tr("And this one is mine too.")
            case "wolf", Defended(duel) if duel.attacker == seat and _is_long_shot(duel):
                return tr("Bad odds? My favourite.")
            case "fox", Connected(who, other) if who == seat and _is_richer(before, other):
                return tr("What is yours is ours, dear friend.")
            case "raven", Attacked(duel) if duel.seats == (seat, *in_the_lead(before)):
                return tr("So you are in the lead. Let us see.")
            case "owl", PickedUp(who, _, weapons) if who == seat and MASK in weapons:
                return tr("The Mask comes to those who wait.")
            case _, Clashed(duel) if seat in duel.seats and event.winner is not None:
                return (ON_A_WON_DUEL if event.winner == seat else ON_A_LOST_DUEL)[rival]
    return ""


def _is_long_shot(duel: Duel) -> bool:
    return win_chance(duel.attack, duel.defence) < 0.5


def _is_richer(state: State, other: int) -> bool:
    own, theirs = (total_power(state.held[seat] & SPECIAL) for seat in (state.seat, other))
    return theirs > own


VOICES = Voices(HABITS, remark)
