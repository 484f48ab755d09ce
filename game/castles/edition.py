"""Reads a deck from a record, and holds it to the limits in docs/record.md."""

import re
from collections.abc import Iterator, Mapping, Sequence

from game.castles.cards import POTIONS, look_key
from game.castles.deck import STANDARD, Cards, Deck, Look, Looks, Points
from game.core.errors import Flaw, Refusal
from game.core.fields import is_text, members, shown, span, whole_number, word
from game.core.language import tr, trn
from game.core.words import decimal, listed, quoted

STACKS = 3
ROUNDS = range(1, 25)
POINTS = range(-9, 10)
MOST_IN_HAND = 4
MOST_EMBLEMS = 12  # crests, and monsters
MAX_TITLE = 24
ID = "[a-z0-9]{1,16}"
COLOUR = "#[0-9a-f]{6}"
ICON = "[a-z0-9-]{1,32}"

Counts = Mapping[str, int]  # of each card, without zeros


def read_deck(name: str, fields: Mapping[str, object]) -> Deck:
    stacks, hand = read_stacks(fields.get("stacks")), read_hand(fields.get("hand"))
    for flaw in flaws(stacks, hand):
        raise flaw
    points, looks = read_points(fields.get("points")), read_looks(fields.get("looks"))
    deck = Deck(tuple(map(_cards, stacks)), _cards(hand), points, name, looks)
    # The order in a stack decides which card a seed draws.
    is_standard = "stacks" not in deck.fields()
    return Deck(STANDARD.stacks, deck.hand, points, name, looks) if is_standard else deck


def flaws(stacks: Sequence[Counts], hand: Counts) -> Iterator[Flaw]:
    """Their places are "stack-1" to "stack-3", "hand", "crests" and "monsters"."""
    sizes = [sum(stack.values()) for stack in stacks]
    for number, size in enumerate(sizes, 1):
        if size not in ROUNDS:
            sentence = trn(
                "Stack {number} has {count} card, but it needs {range}.",
                "Stack {number} has {count} cards, but it needs {range}.",
                size,
                count=decimal(size),
                number=number,
                range=span(ROUNDS),
            )
            yield Flaw(sentence, f"stack-{number}")
    if len(set(sizes)) > 1:
        usual = sorted(sizes)[1]
        odd = (f"stack-{number}" for number, size in enumerate(sizes, 1) if size != usual)
        sentence = tr(
            "The stacks must be of equal size, but have {sizes} cards.", sizes=listed(sizes)
        )
        yield Flaw(sentence, *odd)
    if (size := sum(hand.values())) > MOST_IN_HAND:
        sentence = trn(
            "The hand has {count} potion, more than the limit of {limit}.",
            "The hand has {count} potions, more than the limit of {limit}.",
            size,
            limit=MOST_IN_HAND,
        )
        yield Flaw(sentence, "hand")
    keys = {look_key(card) for stack in stacks for card in stack}
    if (count := sum(key.startswith("crest") for key in keys)) > MOST_EMBLEMS:
        sentence = trn(
            "The stacks have {count} crest, more than the limit of {limit}.",
            "The stacks have {count} crests, more than the limit of {limit}.",
            count,
            limit=MOST_EMBLEMS,
        )
        yield Flaw(sentence, "crests")
    if (count := sum(key.startswith("monster") for key in keys)) > MOST_EMBLEMS:
        sentence = trn(
            "The stacks have {count} monster, more than the limit of {limit}.",
            "The stacks have {count} monsters, more than the limit of {limit}.",
            count,
            limit=MOST_EMBLEMS,
        )
        yield Flaw(sentence, "monsters")


def read_stacks(value: object) -> list[Counts]:
    if value is None:
        return [{card: stack.count(card) for card in stack} for stack in STANDARD.stacks]
    if not isinstance(value, list):
        raise Refusal(tr("`stacks` must be a list of 3 stacks, not {value}.", value=shown(value)))
    if len(value) != STACKS:
        raise Refusal(tr("`stacks` must list 3 stacks, not {number}.", number=len(value)))
    return [
        _read_counts(stack, tr("Stack {number}", number=number))
        for number, stack in enumerate(value, 1)
    ]


def read_hand(value: object) -> Counts:
    hand = dict.fromkeys(STANDARD.hand, 1) if value is None else _read_counts(value, tr("The hand"))
    for card in hand:
        if card not in POTIONS:
            raise Refusal(tr("The hand may hold only potions, not {value}.", value=quoted(card)))
    return hand


def read_points(value: object) -> Points:
    points = {}
    for key, given in members({} if value is None else value, "`points`", Points._fields).items():
        if given is not None:
            number = whole_number(given)
            if number is None or number not in POINTS:
                raise Refusal(
                    tr(
                        "In `points`, `{key}` must be a whole number from {range}, not {value}.",
                        key=key,
                        range=tr("{least} to {most}", least=str(POINTS[0]), most=str(POINTS[-1])),
                        value=shown(given),
                    )
                )
            points[key] = number
    return Points(**points)


def read_looks(value: object) -> Looks:
    """They never affect the rules, so whatever cannot be used is passed over."""
    looks = {}
    for key, given in value.items() if isinstance(value, dict) else ():
        if re.fullmatch(f"(crest|monster)-{ID}", word(key)) and isinstance(given, dict):
            title = given.get("title")
            colour, icon = word(given.get("colour")), word(given.get("icon"))
            looks[word(key)] = Look(
                " ".join(str(title).split())[:MAX_TITLE].strip() if is_text(title) else "",
                colour if re.fullmatch(COLOUR, colour) else "",
                icon if re.fullmatch(ICON, icon) else "",
            )
    return {key: look for key, look in looks.items() if any(look)}


def _read_counts(value: object, where: str) -> Counts:
    counts = {}
    for card, given in members(value, where).items():
        if card not in POTIONS and not re.fullmatch(f"(princess|castle|defeat)-{ID}", card):
            ids = listed([*POTIONS, "princess-X", "castle-X", "defeat-X"], "or")
            # Translators: the place is “Stack 1” or “The hand”.
            raise Refusal(
                tr(
                    "{place} has {value}, which is no card: write {ids}, "
                    "where X is 1 to 16 of a–z and 0–9.",
                    place=where,
                    value=quoted(card),
                    ids=ids,
                )
            )
        count = whole_number(given)
        if count is None or count < 0:
            raise Refusal(
                tr(
                    "{place} must give `{id}` a count of 0 or more, not {value}.",
                    place=where,
                    id=card,
                    value=shown(given),
                )
            )
        if count:
            counts[card] = count
    return counts


def _cards(counts: Counts) -> Cards:
    return tuple(card for card, count in counts.items() for _ in range(count))
