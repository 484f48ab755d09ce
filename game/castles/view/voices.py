"""What the rivals say in Castles & Potions. Each remark is true of the move that prompts it."""

from collections.abc import Sequence

from game.castles.cards import POTIONS
from game.castles.events import Drank, RolledLower, Stopped, Took
from game.castles.state import State
from game.core.events import Event, Rolled
from game.core.language import tr
from game.ui.cast import Voices

HABITS = {
    "stag": tr("Keeps almost any roll, so a middling one often beats it."),
    "bear": tr("Hardly ever drinks a potion, so one of yours can decide the round."),
    "wolf": tr("Rolls again even on 8 or 9. Keep a good roll, and let it fall."),
    "fox": tr("Spends its potions early. Save yours for when it has none."),
    "raven": tr("Takes the card that the leader needs. Outroll it when your pair shows."),
    "owl": tr("Plays only for the win, and wastes nothing. Nor must you."),
}
ON_A_PAIR = {
    "stag": tr("A pair! For me?"),
    "bear": tr("Two that match. Into the cave."),
    "wolf": tr("A pair! Fortune loves me."),
    "fox": tr("A pair. Pure chance, I assure you."),
    "raven": tr("A pair. How it shines."),
    "owl": tr("A pair. Worth the wait."),
}
ON_A_LOWER_ROLL = {
    "stag": tr("Lower! I knew I should not have."),
    "bear": tr("Lower. Hmph."),
    "wolf": tr("Lower? These dice are cowards."),
    "fox": tr("Lower. All part of the plan."),
    "raven": tr("Lower. Somebody will pay for that."),
    "owl": tr("Lower. It was still worth trying."),
}
MODEST, GOOD = 6, 8  # a roll of at most, and at least


def remark(rival: str, seat: int, before: State, events: Sequence[Event]) -> str:
    own = before.attempts[seat]
    for event in events:
        match rival, event:
            case "stag", Stopped(who, total) if who == seat and own.may_roll and total <= MODEST:
                return tr("That will do. I dare not roll again.")
            case "bear", Took(who, card, _, True) if who == seat and card in POTIONS:
                return tr("Another bottle for the shelf.")
            case "wolf", Rolled(who, faces) if who == seat and sum(faces) > sum(own.dice) >= GOOD:
                return tr("Stop on a good roll? Never!")
            case "fox", Drank(who) if who == seat:
                return tr("Just a little something up my sleeve.")
            case "raven", Took(who, card, _, True) if who == seat and _was_wanted(before, card):
                return tr("The leader could have paired that. What a pity.")
            case "owl", Took(who, card, points, True) if who == seat and points < _most(before):
                return tr("Fewer points today. I can wait.")
            case _, Took(who, card, points) if who == seat and points > before.deck.worth(card):
                return ON_A_PAIR[rival]
            case _, RolledLower(who) if who == seat:
                return ON_A_LOWER_ROLL[rival]
    return ""


def _was_wanted(state: State, card: str) -> bool:
    """For a pair, by another seat that leads alone."""
    scores = state.scores
    leader = scores.index(max(scores))
    is_ahead = leader != state.seat and scores.count(scores[leader]) == 1
    return is_ahead and state.gain(leader, card) > state.deck.worth(card)


def _most(state: State) -> int:
    return max(state.gain(state.seat, card) for card in state.table)


VOICES = Voices(HABITS, remark)
