"""The rivals who can be attacked or connected to, and the one who has been tapped."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.greed.rules import PASSING
from game.greed.state import State
from game.greed.view.stakes import can_gain
from game.greed.view.topics import Arm, Rival
from game.ui.actions import Why
from game.ui.view import Frame


class Target(NamedTuple):
    seat: int
    attacks: list[str]  # the strongest first
    connection: str | None
    sign: str  # the icon of what there is to gain; none tucks the rival away


@lru_cache(maxsize=1)  # the board, the prompt and the controls all ask about one frame
def targets(frame: Frame[State]) -> dict[int, Target]:
    """Those with a sign come first."""
    found = []
    for seat in frame.state.on_board:
        attacks = [move for move in frame.moves if move.startswith(f"duel:{seat + 1}:")]
        connection = next((move for move in frame.moves if move == f"connect:{seat + 1}"), None)
        if attacks or connection:
            is_prey = attacks and can_gain(frame.state, attacks[0])
            sign = "duel" if is_prey else "bond" if connection else ""
            found.append(Target(seat, attacks, connection, sign))
    return {one.seat: one for one in sorted(found, key=lambda one: not one.sign)}


def in_hand(frame: Frame[State], moves: Sequence[str]) -> str:
    """Of moves that differ by their weapon: the strongest, until another is picked."""
    return _weighed(frame) if _weighed(frame) in moves else moves[0]


def _weighed(frame: Frame[State]) -> str:
    """The move that a person has in hand or has asked about, or else the coach's."""
    return frame.selected.move if isinstance(frame.selected, Arm | Why) else frame.marked


def chosen(frame: Frame[State]) -> Target | None:
    found = targets(frame)
    if isinstance(frame.selected, Rival):
        return found.get(frame.selected.seat)
    match _weighed(frame).split(":"):
        case ["duel" | "connect", seat, *_]:
            return found.get(int(seat) - 1)
    # Some move must always be on show.
    return None if {*PASSING} & {*frame.moves} else next(iter(found.values()), None)
