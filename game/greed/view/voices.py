"""What the rivals say in Mask of Greed. Each remark is true of the move that prompts it."""

from collections.abc import Sequence

from game.core.events import Event
from game.greed.duels import win_chance
from game.greed.events import Attacked, Clashed, Connected, Defended, PickedUp
from game.greed.state import Duel, State
from game.greed.view.ending import in_the_lead
from game.greed.weapons import MASK, SPECIAL, total_power
from game.ui.cast import Voices

HABITS = {
    "stag": "Seldom attacks and never connects, so gather weapons in peace.",
    "bear": "Grabs every weapon, and never offers to share. Connect, and take half.",
    "wolf": "Attacks even at long odds. Let it come when your weapon is better.",
    "fox": "Connects to anyone richer. Stay out of its sight when you are rich.",
    "raven": "Hunts the leader, so stay second until late.",
    "owl": "Weighs every move for the win. Fight only when it pays.",
}
ON_A_WON_DUEL = {
    "stag": "I won? I had my eyes shut.",
    "bear": "Do not poke the bear.",
    "wolf": "Ha! Who is next?",
    "fox": "Did you look away? How careless.",
    "raven": "Down you come.",
    "owl": "One duel. Let us not get excited.",
}
ON_A_LOST_DUEL = {
    "stag": "Ow. This is why I keep away.",
    "bear": "Grr. I was comfortable.",
    "wolf": "Only a scratch!",
    "fox": "I let you have that one.",
    "raven": "I never forget a blow.",
    "owl": "The dice have their say too.",
}


def remark(rival: str, seat: int, before: State, events: Sequence[Event]) -> str:
    for event in events:
        match rival, event:
            case "stag", Attacked(duel) if duel.defender == seat:
                return "Must we? I bruise so easily."
            case "bear", PickedUp(who) if who == seat and len(before.held[seat]) > 1:
                return "And this one is mine too."
            case "wolf", Defended(duel) if duel.attacker == seat and _is_long_shot(duel):
                return "Bad odds? My favourite."
            case "fox", Connected(who, other) if who == seat and _is_richer(before, other):
                return "What is yours is ours, dear friend."
            case "raven", Attacked(duel) if duel.seats == (seat, *in_the_lead(before)):
                return "So you are in the lead. Let us see."
            case "owl", PickedUp(who, _, weapons) if who == seat and MASK in weapons:
                return "The Mask comes to those who wait."
            case _, Clashed(duel) if seat in duel.seats and event.winner is not None:
                return (ON_A_WON_DUEL if event.winner == seat else ON_A_LOST_DUEL)[rival]
    return ""


def _is_long_shot(duel: Duel) -> bool:
    return win_chance(duel.attack, duel.defence) < 0.5


def _is_richer(state: State, other: int) -> bool:
    own, theirs = (total_power(state.held[seat] & SPECIAL) for seat in (state.seat, other))
    return theirs > own


VOICES = Voices(HABITS, remark)
