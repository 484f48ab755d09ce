"""Weapons, moves and events in words."""

from collections.abc import Iterable

from game.core.events import Event
from game.core.words import Names, counted, listed, narrate_common
from game.greed import events as ev
from game.greed import rules
from game.greed.state import State
from game.greed.weapons import CATALOGUE, MASK, POWER, SPECIAL, THE_MASK, in_order

_SEVERED_BY = {
    "mask": "The Mask is never shared, so {0} parted and split the pool.",
    "all weapons": "The pool held all {1} weapons, so {0} parted and split it.",
    "last two": "Only two were left, so {0} parted and split the pool.",
}


def the(weapon: str) -> str:
    return f"the {CATALOGUE[weapon].title}"


def weapons_named(weapons: Iterable[str], most: int = 3) -> str:
    ordered = in_order(weapons)
    if len(ordered) > most:
        others = counted(len(set(ordered) - THE_MASK), "weapon")
        return f"the Mask and {others}" if MASK in ordered else others
    return listed(map(the, ordered)) if ordered else "nothing"


def _armed(weapon: str) -> str:
    return f"{the(weapon)} (+{POWER[weapon]})"


def move_words(state: State, move: str, names: Names) -> tuple[str, str]:
    """The move as an order, and as a noun."""
    match move.split(":"):
        case ["move", _]:
            end = rules.open_routes(state)[move][-1]
            return f"Walk to {end}", f"walking to {end}"
        case ["connect", seat]:
            other = names.whom(int(seat) - 1)
            return f"Connect to {other}", f"connecting to {other}"
        case ["duel", seat, weapon]:
            foe = names.whom(int(seat) - 1)
            return f"Attack {foe} with {the(weapon)}", f"attacking {foe} with {the(weapon)}"
        case ["rematch", weapon]:
            return f"Step in with {the(weapon)}", f"stepping in with {the(weapon)}"
        case ["defend", weapon]:
            return f"Defend with {the(weapon)}", f"defending with {the(weapon)}"
        case ["decline"]:
            return "Stay out of it", "staying out of it"
        case ["roll"]:
            return "Roll now", "rolling now"
    return "End the turn", "ending the turn"


def narrate(event: Event, names: Names) -> str:
    match event:
        case ev.Moved(seat, _, path):
            return f"{names[seat]} walked to {path[-1]}."
        case ev.PickedUp(seat, _, weapons):
            return f"{names[seat]} picked up {weapons_named(weapons, len(weapons))}."
        case ev.MaskFreed():
            return (
                f"All {len(SPECIAL)} weapons have been found: "
                "the Mask is free, and the unarmed can be knocked out."
            )
        case ev.Connected(seat, other):
            return f"{names[seat]} forced a connection on {names.whom(other)}: one pool for both."
        case ev.Severed(seats, cause):
            return _SEVERED_BY[cause].format(listed(map(names.whom, seats)), len(SPECIAL))
        case ev.Attacked(duel):
            attacker, target = names[duel.attacker], names.whom(duel.defender)
            if duel.is_rematch:
                return f"{attacker} stepped in against {target} with {_armed(duel.attack)}."
            return f"{attacker} attacked {target} with {_armed(duel.attack)}."
        case ev.Defended(duel):
            return f"{names[duel.defender]} defended with {_armed(duel.defence)}."
        case ev.Clashed(_, _, (attack, defence)) if attack == defence:
            return f"A tie at {attack}, so both rolled again."
        case ev.Clashed(totals=totals, winner=int(winner)):
            return f"{names[winner]} won the duel, {max(totals)} to {min(totals)}."
        case ev.Dropped(seat, tile, weapons) if weapons:
            return f"{names[seat]} dropped {weapons_named(weapons)} on {tile}."
        case ev.Dropped(seat):
            return f"{names[seat]} had nothing to drop."
        case ev.Eliminated(seat):
            return f"{names[seat]} had nothing to drop and got knocked out."
        case ev.Declined(seat, had_choice=True):
            return f"{names[seat]} chose not to step in."
        case ev.Declined(seat):
            return f"{names[seat]} could not step in: the Mask does not reach that far."
        case ev.TimeRanOut(rounds):
            return f"The limit of {counted(rounds, 'round')} was reached: the most power wins."
        case ev.FirstFell():
            return "The first knock-out ended the game: the most power wins."
        case ev.DuelsCounted(seats, won):
            counts = (f"{n} for {names.whom(seat)}" for seat, n in zip(seats, won, strict=True))
            return f"Power was equal, so duels won were counted: {listed(counts)}."
    return narrate_common(event, names)
