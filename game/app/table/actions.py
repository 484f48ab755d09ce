"""What a person can ask at a table, beside what the game's view offers."""

from game.ui.actions import Action


class Skip(Action):
    pass


class Undo(Action):
    pass


class Hint(Action):
    pass


class EveryOption(Action):
    """Shows or hides each choice's chance of winning."""


class Compare(Action):
    """Marks one of those choices, and tells why the best is better."""

    move: str


class Replay(Action):
    pass


class Watch(Action):
    """Acts out the turning point of a finished game, in the replay."""


class Rematch(Action):
    pass


class StepUp(Action):
    """A rematch against bots of this level, who are then the usual ones."""

    level: str


class Face(Action):
    """Begins a game by the same rules against this rival."""

    rival: str


class KeepEdition(Action):
    """Copies the edition of the game on show into the workshop."""
