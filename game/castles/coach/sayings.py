"""What the coach says after its advice, which names every potion that the claim depends on."""

from collections.abc import Sequence
from typing import Literal

from game.coach.claims import Claim, Saying
from game.coach.grid import Roll, rolls_grid
from game.core.language import deferred, trn
from game.ui.markup import Html

Count = Literal[
    "higher",
    "climbs",
    "last anyway",
    "rescued",
    "insured",
    "worth the risk",
    "lower",
    "slips",
    "harder",
]


class _Say(Saying):
    # Translators: an order, such as “roll again”, and a whole statement of why.
    BECAUSE = deferred("{advice}: {reason}.")


def because(reason: str, picture: Html | None = None) -> Claim:
    return Claim(_Say.BECAUSE, picture, reason=reason)


def counting(what: Count, rolls: Sequence[Roll]) -> Claim:
    return because(_of_rolls(what, len(rolls)), rolls_grid(rolls))


def _of_rolls(what: Count, count: int) -> str:
    """To do better is to roll higher, or for the last to roll, to gain a place.

    The English has no singular, since `advise` has always printed it so.
    """
    match what:
        case "higher":
            return trn(
                "{count} rolls in 36 come out higher", "{count} rolls in 36 come out higher", count
            )
        case "climbs":
            return trn(
                "{count} rolls in 36 reach a better place",
                "{count} rolls in 36 reach a better place",
                count,
            )
        case "last anyway":
            return trn(
                "stopping comes last, and {count} rolls in 36 do better",
                "stopping comes last, and {count} rolls in 36 do better",
                count,
            )
        case "rescued":
            return trn(
                "{count} rolls in 36 do better, and potions can rescue any other",
                "{count} rolls in 36 do better, and potions can rescue any other",
                count,
            )
        case "insured":
            return trn(
                "{count} rolls in 36 do better, and the Back Potion can undo a bad one",
                "{count} rolls in 36 do better, and the Back Potion can undo a bad one",
                count,
            )
        case "worth the risk":
            return trn(
                "{count} rolls in 36 do better, which is worth the risk",
                "{count} rolls in 36 do better, which is worth the risk",
                count,
            )
        case "lower":
            return trn(
                "another roll would be lower {count} times in 36",
                "another roll would be lower {count} times in 36",
                count,
            )
        case "slips":
            return trn(
                "another roll would drop to a worse place {count} times in 36",
                "another roll would drop to a worse place {count} times in 36",
                count,
            )
        case "harder":
            return trn(
                "that leaves the next player {count} rolls in 36 to beat it",
                "that leaves the next player {count} rolls in 36 to beat it",
                count,
            )
