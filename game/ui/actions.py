"""What a game's view lets a person do. The app has further actions of its own."""

from game.ui.tokens import Token


class Action(Token):
    """Something that a person asks for."""


class Choose(Action):
    """Sets one of a screen's own choices, which are stored nowhere but in the history."""

    name: str
    value: str


class Topic(Token):
    """Something on the table that can be asked about or opened. Each view has its own kinds."""


class Why(Topic):
    """Why this move cannot be played."""

    move: str


class Move(Action):
    move: str


class MoveFrom(Action):
    """A move that several controls play, such as two like cards, with the one that was tapped."""

    spot: int
    move: str


class Select(Action):
    """Opens a topic, or closes it if it is open."""

    topic: Topic


class Dismiss(Action):
    """Closes the open topic, hint or tip."""


class Throw(Action):
    """A person's own die, which would otherwise throw itself in a moment."""


class Inspect(Action):
    """Shows all that a seat holds."""

    seat: int
