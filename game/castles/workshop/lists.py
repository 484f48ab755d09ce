"""A deck as a list of its cards."""

import re
from collections import Counter

from game.castles.cards import FAMILIES, POTIONS, cards_of, emblem, kind, look_key, partner_of
from game.castles.deck import STANDARD, Look, Points
from game.castles.edition import (
    COLOUR,
    ICON,
    MAX_TITLE,
    POINTS,
    read_hand,
    read_looks,
    read_points,
    read_stacks,
)
from game.castles.looks import ICONS, PALETTE
from game.castles.workshop.draft import fresh_key
from game.castles.workshop.layouts import (
    PILES,
    ROLES,
    Entry,
    entries,
    is_header,
    lay_out,
    number_in,
    pile_of,
)
from game.castles.workshop.names import card_and_count, kinds_and_names
from game.core.fields import span
from game.core.words import quoted
from game.ui.workshop.lists import Cell, Fields, Lists, Reading, Table, Written, texts

HELP = (
    "Give each card’s stack (1 to 3, or `hand`), its name and how many there are. "
    "Cards are named like `Rose Princess`, `Oak Castle`, `Ogre Defeat` and `Plus Potion`."
)
EXAMPLE = "Stack, Card, Count\n1, Fox Princess, 2\n2, Fox Castle, 2\n3, Ogre Defeat, 2"
_COLOURS = PALETTE | {
    **{"red": "#c0262d", "orange": "#d9640d", "yellow": "#d9a800", "gold": "#b8860b"},
    **{"blue": "#1f5fbf", "purple": "#7a3fb0", "pink": "#d9578f", "silver": "#8a929c"},
    **{"grey": "#6b7076", "gray": "#6b7076", "black": "#222222", "white": "#f2f2f2"},
}
COUNTS = range(100)
# A comment, a total, or the rule under a header.
_ASIDE = r"(?i)//|#(?![0-9a-f]{6}$)|(sub|grand )?totals?\b[\s\d:]*(cards)?$|[-=:+]{3,}$"

NO_STACK = "The stack must be 1, 2, 3 or `hand`, not {text}."
LACKS_STACK = "No stack is given for {text}."
NO_KIND = "{text} is no kind of card: write princess, castle, defeat or potion."
LACKS_KIND = "What kind of card is {text}? Add Princess, Castle, Defeat or Potion to its name."
TWO_KINDS = "{text} names two kinds of card, and is taken for the last."
NO_POTION = "{text} is no potion: write Plus, Minus, Copy or Back."
NO_NAME = f"The card needs a name of 1 to {MAX_TITLE} characters."
NOT_IN_HAND = "Only potions can be in the hand, and {text} is none."
NO_COUNT = f"The count must be a whole number from {span(COUNTS)}, not {{text}}."
BLANK_COUNT = "{name} has no count, and is taken once."
TWO_COUNTS = "{text} may begin with a second count, which is taken for a part of its name."
NO_POINTS = f"The points must be a whole number from {span(POINTS)}, not {{text}}."
NOT_SCORED = "Points are for princess, castle, potion, defeat, match or defeats, not for {text}."
OTHER_POINTS = "Every {name} scores alike, so an earlier line’s points stand, and not {text}."
NO_COLOUR = "{text} is no colour that we know: write one like `orange` or `#a03040`."
NO_ICON = "{text} is no icon: write one word, like `fox`."
OTHER_LOOK = "Every card of {name} looks alike, so an earlier line’s look stands, and not {text}."
ADDED_UP = "The count is added to that of an earlier line with the same card."
COUNT_IN_NAME = "The number before the name is taken for the count."
NO_PAIR = "No princess and castle share the crest, so the card makes no pair."
OWN_LOOK = "A potion keeps its own colour and icon."
UNKNOWN_ICON = "We have no such icon, and show another."


def write(fields: Fields) -> Written:
    """A look's id is given unless it follows from its name. An unused look has no cards."""
    looks, stacks = read_looks(fields.get("looks")), read_stacks(fields.get("stacks"))
    piles = enumerate((*stacks, read_hand(fields.get("hand")) or {POTIONS[0]: 0}))
    counts = [(PILES[index], *one) for index, pile in piles for one in pile.items()]
    used = {look_key(card) for _, card, _ in counts}
    counts += [(PILES[0], cards_of(key)[0], 0) for key in looks if key not in used]
    titles = {look.title.casefold() for look in looks.values()}
    yield "Stack", "Kind", "Card", "Count", "Points", "Colour", "Icon", "Look id"
    for pile, card, count in counts:
        title, colour, icon = looks.get(look_key(card), Look())
        name = f"{title or emblem(card).capitalize()} {kind(card).capitalize()}"
        id_ = look_key(card) if title or emblem(card) in titles else ""
        name = card if id_ and not title else name
        yield pile.removeprefix("stack "), kind(card), name, count, "", colour, icon, id_
    for key, value in read_points(fields.get("points"))._asdict().items():
        if value != getattr(STANDARD.points, key):
            yield "points", key, "", "", value


def read(table: Table, reading: Reading) -> None:
    reader = _Reader(reading)
    for row in table.body:
        first, *rest = texts(row) or [""]
        is_aside = re.match(_ASIDE, first) or is_header(row)
        if not rest and pile_of(first):  # a heading
            reader.above["stack"] = first
        elif is_aside or not sum(map(reader.take, entries(row, table.roles))):
            reading.passed.append(row)
    reading.fields = reader.fields()
    if "look id" not in table.roles:  # as an export has
        reader.note_unpaired()


class _Reader:
    def __init__(self, reading: Reading) -> None:
        self._doubts, self._notes = reading.doubts, reading.notes
        self.above = {"stack": "", "kind": ""}  # for a cell that is merged with the one above
        self._piles: dict[str, Counter[str]] = {}
        self._looks: dict[str, dict[str, object]] = {}
        self._keys: dict[tuple[str, str, str], str] = {}  # of the looks, by family, title and id
        self._points: dict[str, object] = {}
        self._cells: dict[str, Cell] = {}  # where each card is first named

    def fields(self) -> dict[str, object]:
        *stacks, hand = (dict(+self._piles.get(pile, Counter())) for pile in PILES)
        looks = {key: look for key, look in self._looks.items() if look}
        parts = (
            ("stacks", stacks, self._piles),
            ("hand", hand, "hand" in self._piles),
            ("points", self._points, self._points),
            ("looks", looks, looks),
        )
        return {key: value for key, value, is_given in parts if is_given and self._piles}

    def note_unpaired(self) -> None:
        """A princess and a castle that are both left over may be one crest, spelt in two ways."""
        cards = self._cells
        lone = [one for one in cards if one not in POTIONS and partner_of(one) not in cards]
        if len({*map(kind, lone)}) > 1:
            self._notes[NO_PAIR] += map(cards.__getitem__, lone)

    def take(self, entry: Entry) -> bool:
        """Whether the deck has anything from it."""
        said = {role: entry[role].text if role in entry else "" for role in (*ROLES, "pile")}
        if said["stack"].lower() == "points":
            given = entry.get("points" if said["points"] else "count", entry["stack"])
            self._score((said["kind"] or said["card"]).lower(), given)
            return True
        self.above = {role: said[role] or text for role, text in self.above.items()}
        stack = said["pile"] or self.above["stack"]
        name, count = (
            (said["card"], said["count"]) if said["count"] else card_and_count(said["card"])
        )
        found = kinds_and_names(name, said["kind"]) or kinds_and_names(name, self.above["kind"])
        cell = entry.get("card") or entry.get("kind")
        if not cell or not ((name and (found or stack or count)) or (said["stack"] and count)):
            return False
        if not (pile := pile_of(stack)):
            sentence = NO_STACK if stack else LACKS_STACK
            self._doubt(entry.get("stack", cell), sentence, text=stack or name)
        elif not found and said["kind"]:
            self._doubt(entry["kind"], NO_KIND)
        elif not found:
            self._doubt(cell, LACKS_KIND if name else NO_NAME)
        elif card := self._card(found, cell, entry):
            self._cells.setdefault(card, cell)
            if "stack" in entry and said["card"] == f"{count} {name}":
                self._notes[COUNT_IN_NAME].append(cell)
            if said["points"]:
                self._score(kind(card), entry["points"])
            return self._count(card, pile, count, cell, entry.get("count"))
        return False

    def _card(self, found: list[tuple[str, str]], cell: Cell, entry: Entry) -> str:
        """Nothing if it is none."""
        (sort, title), said = found[0], {role: one.text for role, one in entry.items() if one.text}
        if is_exported := "look id" in said and cell.text.endswith(f" {sort.capitalize()}"):
            title = cell.text.rpartition(" ")[0]
        elif any(other != sort for other, _ in found):
            self._doubt(cell, TWO_KINDS)
        elif "count" in said and re.match(r"\d+ ?[x×] ", cell.text):
            self._doubt(cell, TWO_COUNTS)
        parts = [part for part in ("colour", "icon") if part in said]
        if sort == "potion":
            if parts:
                self._notes[OWN_LOOK].append(cell)
            if title.lower() in POTIONS:
                return title.lower()
        elif 0 < len(title) <= MAX_TITLE:
            key = self._key(FAMILIES[sort], title, said.get("look id", "").lower())
            if is_exported:
                self._looks[key].setdefault("title", title)
            for part in parts:
                self._look(key, title, part, entry[part])
            return f"{sort}-{emblem(key)}"
        self._doubt(cell, NO_POTION if sort == "potion" else NO_NAME)
        return ""

    def _look(self, key: str, title: str, part: str, cell: Cell) -> None:
        value = cell.text.lower()
        if part == "colour" and not re.fullmatch(COLOUR, value := _COLOURS.get(value, value)):
            self._doubt(cell, NO_COLOUR)
        elif part == "icon" and not re.fullmatch(ICON, value):
            self._doubt(cell, NO_ICON)
        elif self._looks[key].setdefault(part, value) != value:
            self._doubt(cell, OTHER_LOOK, name=title)
        elif part == "icon" and value not in ICONS:
            self._notes[UNKNOWN_ICON].append(cell)

    def _key(self, family: str, title: str, id_: str) -> str:
        """Like names share a look, unless their ids differ."""
        named = family, title.casefold(), id_
        if named not in self._keys:
            wanted = emblem(id_) if id_.startswith(f"{family}-") else title
            key = self._keys[named] = fresh_key(family, wanted, self._looks)
            self._keys.setdefault((*named[:2], ""), key)
            self._looks[key] = {"title": title} if title != emblem(key).capitalize() else {}
        return self._keys[named]

    def _count(self, card: str, pile: str, text: str, cell: Cell, given: Cell | None) -> bool:
        count = number_in(text.lower().strip("x× ")) if text else 1
        if count is None or count not in COUNTS:
            self._doubt(given or cell, NO_COUNT, text=text)
        elif count and pile == "hand" and card not in POTIONS:
            self._doubt(cell, NOT_IN_HAND)
        else:
            counts = self._piles.setdefault(pile, Counter())
            if given and not text:
                self._doubt(given, BLANK_COUNT, name=cell.text)
            elif text and count and counts[card]:
                self._notes[ADDED_UP].append(cell)
            counts[card] += count
            return True
        return False

    def _score(self, key: str, cell: Cell) -> None:
        value = number_in(cell.text)
        if key not in Points._fields:
            self._doubt(cell, NOT_SCORED, text=key)
        elif value not in POINTS:
            self._doubt(cell, NO_POINTS)
        elif self._points.setdefault(key, value) != value:
            self._doubt(cell, OTHER_POINTS, name=key)

    def _doubt(self, cell: Cell, sentence: str, **blanks: str) -> None:
        blanks = {name: quoted(text) for name, text in ({"text": cell.text} | blanks).items()}
        self._doubts[sentence.format(**blanks)].append(cell)


LISTS = Lists("card list", HELP, EXAMPLE, "No card was found.", ROLES, lay_out, read, write)
