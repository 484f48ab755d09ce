"""Which answers to a question are right, and what is said of one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.hint import Choices
from game.core.words import fine_percent

CLOSE = 0.005  # of the chance of winning: a move that costs no more is right too


class Verdict(NamedTuple):
    is_right: bool
    title: str
    sentence: str
    reason: str
    choices: Choices


def right_moves(found: Choices, close: float = CLOSE) -> list[str]:
    """The best comes first."""
    return [move for move in found.chances if found.cost(move) <= close]


def judged(found: Choices, chosen: str, right: Sequence[str], reason: str) -> Verdict:
    """The reason names the best move."""
    best = found.best
    yours, theirs = (fine_percent(found.chances[move]) for move in (chosen, best))
    if chosen not in right:
        title = "Not the best"
        sentence = f"Your move wins {yours} of the time, and the best {theirs}."
    elif len(right) == len(found.chances):
        title, sentence = "Right", "No option is much worse than the best here."
    elif chosen == best:
        title, sentence = "Right", "That is the expert’s move."
    else:
        title, sentence = "Right too", "Yours is about as good as the expert’s move."
    return Verdict(chosen in right, title, sentence, reason, found)
