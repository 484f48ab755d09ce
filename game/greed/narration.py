"""Weapons, moves and events in words."""

from collections.abc import Iterable

from game.core.events import Event
from game.core.language import tr, trc, trn
from game.core.words import Names, listed, narrate_common
from game.greed import events as ev
from game.greed import rules
from game.greed.state import Duel, State
from game.greed.weapons import CATALOGUE, MASK, POWER, SPECIAL, in_order, plus


def the(weapon: str) -> str:
    # Translators: stands in many sentences. Pass on each form that they ask for.
    return tr("the {weapon}", weapon=CATALOGUE[weapon].title)


def weapons_named(weapons: Iterable[str], most: int = 3) -> str:
    ordered = in_order(weapons)
    if len(ordered) <= most:
        return listed(map(the, ordered)) if ordered else trc("no weapon", "nothing")
    if MASK in ordered:
        return trn("the Mask and {count} weapon", "the Mask and {count} weapons", len(ordered) - 1)
    return trn("{count} weapon", "{count} weapons", len(ordered))


def move_words(state: State, move: str, names: Names) -> str:
    """The move as an order."""
    match move.split(":"):
        case ["move", _]:
            return tr("Walk to {tile}", tile=rules.open_routes(state)[move][-1])
        case ["connect", seat]:
            return tr("Connect to {whom}", whom=names[int(seat) - 1])
        case ["duel", seat, weapon]:
            return tr("Attack {whom} with {weapon}", whom=names[int(seat) - 1], weapon=the(weapon))
        case ["rematch", weapon]:
            return tr("Step in with {weapon}", weapon=the(weapon))
        case ["defend", weapon]:
            return tr("Defend with {weapon}", weapon=the(weapon))
        case ["decline"]:
            return tr("Stay out of it")
        case ["roll"]:
            return tr("Roll now")
    return tr("End the turn")


def narrate(event: Event, names: Names) -> str:
    match event:
        case ev.Moved(seat, _, path):
            return tr("{who} walked to {tile}.", who=names[seat], tile=path[-1])
        case ev.PickedUp(seat, _, weapons):
            finds = weapons_named(weapons, len(weapons))
            return tr("{who} picked up {weapons}.", who=names[seat], weapons=finds)
        case ev.MaskFreed():
            return trn(
                "All {count} weapons have been found: "
                "the Mask is free, and the unarmed can be knocked out.",
                "All {count} weapons have been found: "
                "the Mask is free, and the unarmed can be knocked out.",
                len(SPECIAL),
            )
        case ev.Connected(seat, other):
            return tr(
                "{who} forced a connection on {whom}: one pool for both.",
                who=names[seat],
                whom=names[other],
            )
        case ev.Severed():
            return _parting(event, names)
        case ev.Attacked(duel):
            return _attack(duel, names)
        case ev.Defended(duel):
            return tr(
                "{who} defended with {weapon} ({bonus}).",
                who=names[duel.defender],
                weapon=the(duel.defence),
                bonus=plus(POWER[duel.defence]),
            )
        case ev.Clashed(_, _, (attack, defence)) if attack == defence:
            return tr("A tie at {total}, so both rolled again.", total=attack)
        case ev.Clashed(totals=totals, winner=int(winner)):
            low, high = sorted(totals)
            return tr("{who} won the duel, {high} to {low}.", who=names[winner], high=high, low=low)
        case ev.Dropped(seat, tile, weapons) if weapons:
            lost = weapons_named(weapons)
            return tr(
                "{who} dropped {weapons} on {tile}.", who=names[seat], weapons=lost, tile=tile
            )
        case ev.Dropped(seat):
            return tr("{who} had nothing to drop.", who=names[seat])
        case ev.Eliminated(seat):
            return tr("{who} had nothing to drop and got knocked out.", who=names[seat])
        case ev.Declined(seat, had_choice=True):
            return tr("{who} chose not to step in.", who=names[seat])
        case ev.Declined(seat):
            return tr("{who} could not step in: the Mask does not reach that far.", who=names[seat])
        case ev.TimeRanOut(rounds):
            return trn(
                "The limit of {count} round was reached: the most power wins.",
                "The limit of {count} rounds was reached: the most power wins.",
                rounds,
            )
        case ev.FirstFell():
            return tr("The first knock-out ended the game: the most power wins.")
        case ev.DuelsCounted(seats, won):
            counts = (
                # Translators: one of the {counts} of duels won, as in "2 for Ada".
                tr("{number} for {whom}", number=count, whom=names[seat])
                for seat, count in zip(seats, won, strict=True)
            )
            return tr(
                "Power was equal, so duels won were counted: {counts}.", counts=listed(counts)
            )
    return narrate_common(event, names)


def _parting(split: ev.Severed, names: Names) -> str:
    pair = names.several(split.seats, opens=False)
    if split.cause == "mask":
        return tr("The Mask is never shared, so {players} parted and split the pool.", players=pair)
    if split.cause == "last two":
        return tr("Only two were left, so {players} parted and split the pool.", players=pair)
    return trn(
        "The pool held all {count} weapons, so {players} parted and split it.",
        "The pool held all {count} weapons, so {players} parted and split it.",
        len(SPECIAL),
        players=pair,
    )


def _attack(duel: Duel, names: Names) -> str:
    blanks = {
        "who": names[duel.attacker],
        "whom": names[duel.defender],
        "weapon": the(duel.attack),
        "bonus": plus(POWER[duel.attack]),
    }
    if duel.is_rematch:
        return tr("{who} stepped in against {whom} with {weapon} ({bonus}).", **blanks)
    return tr("{who} attacked {whom} with {weapon} ({bonus}).", **blanks)
