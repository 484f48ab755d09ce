"""What the coach has to say of the position on show."""

from typing import TYPE_CHECKING

from game.core.value import Value

if TYPE_CHECKING:  # a first turn has no need of it
    from game.coach.choices import Choices


class Counsel(Value):
    sentence: str
    options: "Choices | None"  # once they are worked out
    played: str  # in a replay
    is_listing: bool  # whether every option is on show
