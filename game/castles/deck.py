"""An edition of Castles & Potions: its cards, and what they score."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.castles.cards import POTIONS, emblem, kind, partner_of
from game.castles.titles import POTION_NAMES, POTION_TITLES, SHIPPED_TITLES, mark_name
from game.core.edition import Edition
from game.core.language import tr
from game.core.words import isolated, number

Cards = tuple[str, ...]

BACK_COLOURS = ("blue", "green", "red")  # C2: of each stack


class Points(NamedTuple):
    """C21 to C23: what each kind of card scores, and what each pair scores on top."""

    princess: int = 3
    castle: int = 2
    potion: int = 1
    defeat: int = -1
    match: int = 3  # a princess with a castle of her crest
    defeats: int = -2  # two alike


class Look(NamedTuple):
    """Of a crest or a monster. Whatever is left empty follows from its id."""

    title: str = ""
    colour: str = ""  # as "#a03040"
    icon: str = ""


Looks = Mapping[str, Look]  # by "crest-rose" or "monster-troll"


class Deck(Edition):
    def __init__(
        self,
        stacks: tuple[Cards, ...],
        hand: Cards,
        points: Points,
        name: str = "",
        looks: Looks | None = None,
    ) -> None:
        self.stacks, self.hand, self.points = stacks, tuple(sorted(hand)), points
        self.looks = looks or {}
        self._sorted = tuple(tuple(sorted(stack)) for stack in stacks)
        super().__init__((self._sorted, self.hand, points), name, frozenset(self.looks.items()))
        self.rounds = len(stacks[0])  # C5
        self.cards = tuple(card for stack in stacks for card in stack)
        self.faces = tuple(dict.fromkeys(self.cards + self.hand))  # one of each card
        self.potions = tuple(potion for potion in POTIONS if potion in self.faces)
        self.crests = self._emblems("princess", "castle")
        self.monsters = self._emblems("defeat")
        self.pairs = {
            **{(f"princess-{crest}", f"castle-{crest}"): points.match for crest in self.crests},
            **{(f"defeat-{one}", f"defeat-{one}"): points.defeats for one in self.monsters},
        }
        self._worths: dict[str, int] = points._asdict()

    def fields(self) -> dict[str, object]:
        looks = {
            key: {part: text for part, text in look._asdict().items() if text}
            for key, look in self.looks.items()
        }
        parts = (
            ("name", self.name, bool(self.name)),
            ("stacks", list(map(Counter, self.stacks)), self._sorted != STANDARD._sorted),
            ("hand", Counter(self.hand), self.hand != STANDARD.hand),
            ("points", self.points._asdict(), self.points != STANDARD.points),
            ("looks", looks, bool(looks)),
        )
        return {key: value for key, value, differs in parts if differs}

    def title(self, card: str) -> str:
        """As in "Rose Castle"."""
        name = self.emblem_name(card)
        match kind(card):
            case "princess":
                return tr("{crest} Princess", crest=name)
            case "castle":
                return tr("{crest} Castle", crest=name)
        return POTION_TITLES.get(card, name)

    def emblem_name(self, card: str) -> str:
        """Where two crests or two monsters share a name, each has a number."""
        if card in POTIONS:
            return POTION_NAMES[card]
        mark, is_monster = emblem(card), kind(card) == "defeat"
        family, marks = ("monster", self.monsters) if is_monster else ("crest", self.crests)
        if not self.looks or mark not in marks:
            return mark_name(mark)
        names = [self._name(family, one) for one in marks]
        name = names[index := marks.index(mark)]
        return f"{name} {number(names[:index].count(name) + 1)}" if names.count(name) > 1 else name

    def worth(self, card: str) -> int:
        """What a card scores alone."""
        return self._worths[kind(card)]

    def bonus(self, card: str) -> int:
        """What a pair with this card scores on top."""
        return self.points.defeats if kind(card) == "defeat" else self.points.match

    def can_pair(self, card: str) -> bool:
        """Whether the stacks hold this card, and another that makes a pair with it."""
        partner = partner_of(card)
        return card in self.cards and self.cards.count(partner) > (partner == card)

    def _name(self, family: str, mark: str) -> str:
        """A title that only says what the id or the icon does is one that we gave."""
        given, _, icon = self.looks.get(f"{family}-{mark}", Look())
        if given in (mark.capitalize(), icon.capitalize()):
            return mark_name(given.lower() or mark)
        return SHIPPED_TITLES.get(given) or isolated(given) or mark_name(mark)

    def _emblems(self, *kinds: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(emblem(card) for card in self.cards if kind(card) in kinds))


_CRESTS = ("rose", "sun", "moon", "oak")
_MONSTERS = ("dragon", "giant", "troll", "witch")

STANDARD = Deck(
    stacks=(  # C2
        (*(f"princess-{crest}" for crest in _CRESTS * 2), *POTIONS),
        (*(f"castle-{crest}" for crest in _CRESTS * 2), *POTIONS),
        tuple(f"defeat-{monster}" for monster in _MONSTERS * 3),
    ),
    hand=("back", "plus"),  # C3
    points=Points(),
)
