"""What the import says of a card list's lines. `text` is what the person wrote."""

from game.castles.deck import Points
from game.castles.edition import MAX_TITLE, POINTS
from game.castles.titles import KINDS, POTION_NAMES
from game.core.language import tr, trn
from game.core.words import listed, quoted

COUNTS = range(100)

NO_NAME = trn(
    "The card needs a name of 1 to {count} character.",
    "The card needs a name of 1 to {count} characters.",
    MAX_TITLE,
)
ADDED_UP = tr("The count is added to that of an earlier line with the same card.")
COUNT_IN_NAME = tr("The number beside the name is taken for the count.")
SERIAL = tr("The numbers beside the names may be serial numbers, but are taken for counts.")
NO_PAIR = tr("No princess and castle share the crest, so the card makes no pair.")
OWN_LOOK = tr("A potion keeps its own colour and icon.")
UNKNOWN_ICON = tr("We have no such icon, and show another.")


def no_stack(text: str) -> str:
    return tr("The stack must be 1, 2, 3 or `hand`, not {text}.", text=quoted(text))


def lacks_stack(text: str) -> str:
    return tr("No stack is given for {text}.", text=quoted(text))


def no_kind(text: str) -> str:
    # Translators: use the very words of “a kind of card”, which the import knows.
    return tr(
        "{text} is no kind of card: write princess, castle, defeat or potion.", text=quoted(text)
    )


def lacks_kind(text: str) -> str:
    return tr(
        "What kind of card is {text}? Add {kinds} to its name.",
        text=quoted(text),
        kinds=listed(KINDS.values(), "or"),
    )


def two_kinds(text: str, kind: str) -> str:
    return tr(
        "{text} could be two kinds of card, and is taken for a {kind}.",
        text=quoted(text),
        kind=quoted(kind),
    )


def no_potion(text: str) -> str:
    return tr(
        "{text} is no potion: write {potions}.",
        text=quoted(text),
        potions=listed(POTION_NAMES.values(), "or"),
    )


def not_in_hand(text: str) -> str:
    return tr("Only potions can be in the hand, and {text} is none.", text=quoted(text))


def no_count(text: str) -> str:
    return tr(
        "The count must be a whole number from {low} to {high}, not {text}.",
        text=quoted(text),
        low=COUNTS[0],
        high=COUNTS[-1],
    )


def blank_count(text: str) -> str:
    return tr("{text} has no count, and is taken once.", text=quoted(text))


def maybe_count(text: str) -> str:
    return tr(
        "{text} may begin with a count, which is taken for a part of its name.", text=quoted(text)
    )


def no_points(text: str) -> str:
    return tr(
        "The points must be a whole number from {low} to {high}, not {text}.",
        text=quoted(text),
        low=str(POINTS[0]),  # with a minus that can be typed
        high=POINTS[-1],
    )


def not_scored(text: str) -> str:
    return tr(
        "Points are for {keys}, not for {text}.",
        text=quoted(text),
        keys=listed(Points._fields, "or"),
    )


def other_points(text: str, kind: str) -> str:
    return tr(
        "Every {kind} scores alike, so an earlier line’s points stand, and not {text}.",
        text=quoted(text),
        kind=quoted(kind),
    )


def no_colour(text: str) -> str:
    return tr(
        "{text} is no colour that we know: write one like `orange` or `#a03040`.", text=quoted(text)
    )


def no_icon(text: str) -> str:
    return tr("{text} is no icon: write one word, like `fox`.", text=quoted(text))


def other_look(text: str, name: str) -> str:
    return tr(
        "Every card of {name} looks alike, so an earlier line’s look stands, and not {text}.",
        text=quoted(text),
        name=quoted(name),
    )
