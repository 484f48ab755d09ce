"""A deck that is being made. A card stays in its place at a count of 0, so nothing jumps."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from itertools import islice

from game.castles.cards import POTIONS, cards_of, emblem, look_key
from game.castles.deck import STANDARD, Deck, Look
from game.castles.edition import (
    MOST_EMBLEMS,
    ROUNDS,
    flaws,
    read_hand,
    read_looks,
    read_points,
    read_stacks,
)
from game.castles.looks import CREST_ICONS, MONSTER_ICONS, PALETTE, look_of
from game.castles.titles import mark_name
from game.core.errors import Flaw
from game.ui.workshop.lists import Fields

MOST_SHOWN = 200  # cards in a stack or the hand. An earlier release could build 111


class Draft:
    def __init__(self, fields: Fields) -> None:
        self.stacks = list(map(Counter, read_stacks(fields.get("stacks"))))
        self.hand = Counter(read_hand(fields.get("hand")))
        self.points = read_points(fields.get("points"))
        self.looks = dict(read_looks(fields.get("looks")))
        self._unknown = _unknown_parts(fields.get("looks"))
        if max(pile.total() for pile in (*self.stacks, self.hand)) > MOST_SHOWN:
            raise self.flaws()[0]
        # A colour or icon that follows from the other cards must not change along with them.
        deck = self.deck()
        for card in deck.cards:
            if card not in STANDARD.cards:
                title = self.looks.get(look_key(card), Look()).title
                self.looks[look_key(card)] = look_of(deck, card)._replace(title=title)

    def deck(self) -> Deck:
        stacks = tuple(tuple(stack.elements()) for stack in self.stacks)
        return Deck(stacks, tuple(self.hand.elements()), self.points, looks=dict(self.looks))

    def samples(self) -> Deck:
        """One of every card that is on offer."""
        keys = self.keys()
        cards = (*(card for key in keys for card in cards_of(key)), *POTIONS)
        looks = {key: self.looks[key] for key in keys if key in self.looks}
        return Deck((cards, (), ()), (), self.points, looks=looks)

    def fields(self) -> dict[str, object]:
        fields = self.deck().fields()
        known = fields.get("looks")
        looks = dict(known) if isinstance(known, dict) else {}
        for key, parts in self._unknown.items():
            looks[key] = parts | looks.get(key, {})
        return fields | ({"looks": looks} if looks else {})

    def flaws(self) -> list[Flaw]:
        return list(flaws([+stack for stack in self.stacks], self.hand))

    @property
    def rounds(self) -> int:
        """The size of the middle stack, within the limits."""
        middle = sorted(stack.total() for stack in self.stacks)[1]
        return min(max(middle, ROUNDS[0]), ROUNDS[-1])

    def keys(self, family: str = "") -> list[str]:
        """Of the crests and monsters on show: those in the stacks, and the first few others."""
        borne = dict.fromkeys(look_key(card) for stack in self.stacks for card in stack)
        for one in ("crest", "monster"):
            spare = (key for key in self.looks if key.startswith(one) and key not in borne)
            borne |= dict.fromkeys(islice(spare, MOST_EMBLEMS))
        return [key for key in borne if key and key.startswith(family)]

    def unshown(self, family: str) -> int:
        """How many further looks it keeps. A record may hold thousands."""
        return len({key for key in self.looks if key.startswith(family)} - {*self.keys(family)})

    def look(self, key: str) -> Look:
        """As it is stored: a title that we gave is in English."""
        title = self.looks.get(key, Look()).title or emblem(key).capitalize()
        return look_of(self.samples(), cards_of(key)[0])._replace(title=title)

    def has_room(self, stack: int) -> bool:
        return self.stacks[stack].total() < ROUNDS[-1]

    def may_add(self, family: str) -> bool:
        return len(self.keys(family)) < MOST_EMBLEMS

    def even_out(self, size: int) -> None:
        """A stack loses its commonest cards, and gains its rarest."""
        for stack, standard in zip(self.stacks, STANDARD.stacks, strict=True):
            while stack.total() > size:
                stack[max(reversed(stack), key=stack.__getitem__)] -= 1
            while stack.total() < size:
                stack[min(+stack or stack or standard, key=stack.__getitem__)] += 1

    def add_look(self, family: str) -> str:
        """With a colour and an icon that no other has, and its cards where there is room."""
        taken = {part for key in self.keys(family) for part in self.look(key)[1:]}
        icons = CREST_ICONS if family == "crest" else MONSTER_ICONS
        icon = next(one for one in icons if one not in taken)
        colour = next(one for one in PALETTE.values() if one not in taken)
        key = fresh_key(family, icon, self.keys())
        self.looks[key] = Look(icon.capitalize(), colour, icon)
        for stack, card in enumerate(cards_of(key), 0 if family == "crest" else 2):
            self.stacks[stack][card] += self.has_room(stack)
        return key

    def set_look(self, key: str, part: str, value: str) -> None:
        """A name that only says what the icon shows follows the icon."""
        old = self.look(key)
        given = old._asdict() | {part: value}
        if part == "icon" and old.title.lower() == old.icon:
            given["title"] = value.capitalize()
        if given["title"] in (emblem(key).capitalize(), mark_name(emblem(key))):
            given["title"] = ""
        self.looks |= read_looks({key: given})

    def remove_look(self, key: str) -> None:
        self.looks.pop(key, None)
        self._unknown.pop(key, None)
        for stack in self.stacks:
            for card in cards_of(key):
                del stack[card]


def _unknown_parts(looks: object) -> dict[str, dict[str, object]]:
    """What a later release may have added to the looks, as far as it can be written again."""
    found = {}
    for key, look in looks.items() if isinstance(looks, dict) else ():
        with suppress(AttributeError, ValueError):
            if parts := {part: value for part, value in look.items() if part not in Look._fields}:
                json.dumps([key, parts], allow_nan=False, ensure_ascii=False).encode()
                found[key] = parts
    return found


def fresh_key(family: str, title: str, taken: Collection[str]) -> str:
    """Of a look: as like the title as a–z and 0–9 allow."""
    letters = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", title).lower()) or family
    ids = (letters[:16], *(f"{letters[:12]}{number}" for number in range(2, len(taken) + 2)))
    return next(key for id_ in ids if (key := f"{family}-{id_}") not in taken)
