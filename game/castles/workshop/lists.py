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
from game.castles.workshop import problems
from game.castles.workshop.draft import fresh_key
from game.castles.workshop.layouts import (
    PILES,
    ROLES,
    Entry,
    entries,
    has_card_column,
    is_header,
    is_serial,
    lay_out,
    number_in,
    pile_of,
)
from game.castles.workshop.names import card_and_count, kinds_and_names, potion_of
from game.core.language import tr, trc
from game.core.words import listed
from game.ui.workshop.lists import Cell, Fields, Lists, Reading, Table, Written, texts

# Translators: a monster that a designer might invent, and the very word for its kind of card.
_OGRE = tr("Ogre Defeat")
_NAMES = *map(STANDARD.title, ("princess-rose", "castle-oak")), _OGRE, STANDARD.title("plus")
# Translators: what stands between backticks is typed as it is, in every language.
HELP = tr(
    "Give each card’s stack (1 to 3, or `hand`), its name and how many there are. "
    "Cards are named like {examples}.",
    examples=listed(f"`{name}`" for name in _NAMES),
)
EXAMPLE = (
    f"{ROLES['stack']}, {ROLES['card']}, {ROLES['count']}\n"
    f"1, {STANDARD.title('princess-fox')}, 2\n2, {STANDARD.title('castle-fox')}, 2\n3, {_OGRE}, 2"
)
_COLOURS = PALETTE | {
    **{"red": "#c0262d", "orange": "#d9640d", "yellow": "#d9a800", "gold": "#b8860b"},
    **{"blue": "#1f5fbf", "purple": "#7a3fb0", "pink": "#d9578f", "silver": "#8a929c"},
    **{"grey": "#6b7076", "gray": "#6b7076", "black": "#222222", "white": "#f2f2f2"},
}
# A comment, a total, or the rule under a header.
_ASIDE = r"(?i)//|#(?![0-9a-f]{6}$|[0-9]+$)|(sub|grand )?totals?\b[\s\d:]*(cards)?$|[-=:+]{3,}$"
_SPELT = "(?i)(an?|one|two|three|four|five|six|seven|eight|nine|ten) "


def write(fields: Fields) -> Written:
    """A look's id is given unless it follows from its name. An unused look has no cards.

    These words are the format's, and are never translated.
    """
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
    if "icon" not in table.roles:  # as every export has
        reader.look_back()


class _Reader:
    def __init__(self, reading: Reading) -> None:
        self._doubts, self._notes = reading.doubts, reading.notes
        self.above = {"stack": "", "kind": ""}  # for a cell that is merged with the one above
        self._piles: dict[str, Counter[str]] = {}
        self._looks: dict[str, dict[str, object]] = {}
        self._keys: dict[tuple[str, str, str], str] = {}  # of the looks, by family, title and id
        self._points: dict[str, object] = {}
        self._cells: dict[str, Cell] = {}  # where each card is first named
        self._numbers: dict[Cell, str] = {}  # those that stand beside a name, with no "x"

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

    def look_back(self) -> None:
        """For what no single line shows."""
        if is_serial(self._numbers.values()):
            self._doubts[problems.SERIAL] += self._numbers
        crested = {
            card: cell for card, cell in self._cells.items() if FAMILIES.get(kind(card)) == "crest"
        }
        lone = {card: cell for card, cell in crested.items() if partner_of(card) not in crested}
        if len({*map(kind, lone)}) > 1:  # one crest may be spelt in two ways
            (self._doubts if lone == crested else self._notes)[problems.NO_PAIR] += lone.values()

    def take(self, entry: Entry) -> bool:
        """Whether the deck has anything from it."""
        said = {role: entry[role].text if role in entry else "" for role in (*ROLES, "pile")}
        if said["stack"].lower() == "points":
            given = entry.get("points" if said["points"] else "count", entry["stack"])
            self._score((said["kind"] or said["card"]).lower(), given)
            return True
        if said["stack"] not in ("", self.above["stack"]):
            self.above["kind"] = ""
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
            self._doubt(
                entry.get("stack", cell),
                problems.no_stack(stack) if stack else problems.lacks_stack(name),
            )
        elif not found and said["kind"]:
            self._doubt(entry["kind"], problems.no_kind(said["kind"]))
        elif not found:
            self._doubt(cell, problems.lacks_kind(cell.text) if name else problems.NO_NAME)
        elif card := self._card(found, cell, entry):
            self._cells.setdefault(card, cell)
            if said["card"] in (f"{count} {name}", f"{name} {count}"):
                self._numbers[cell] = count
                if "stack" in entry:
                    self._notes[problems.COUNT_IN_NAME].append(cell)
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
            self._doubt(cell, problems.two_kinds(cell.text, sort))
        elif re.match(r"\d+ ?[x×] ", title) or ("count" not in said and re.match(_SPELT, title)):
            self._doubt(cell, problems.maybe_count(cell.text))
        parts = [part for part in ("colour", "icon") if part in said]
        if sort == "potion":
            if parts:
                self._notes[problems.OWN_LOOK].append(cell)
            if potion := potion_of(title):
                return potion
        elif 0 < len(title) <= MAX_TITLE:
            key = self._key(FAMILIES[sort], title, said.get("look id", "").lower())
            if is_exported:
                self._looks[key].setdefault("title", title)
            for part in parts:
                self._look(key, title, part, entry[part])
            return f"{sort}-{emblem(key)}"
        self._doubt(cell, problems.no_potion(cell.text) if sort == "potion" else problems.NO_NAME)
        return ""

    def _look(self, key: str, title: str, part: str, cell: Cell) -> None:
        value = cell.text.lower()
        if part == "colour" and not re.fullmatch(COLOUR, value := _COLOURS.get(value, value)):
            self._doubt(cell, problems.no_colour(cell.text))
        elif part == "icon" and not re.fullmatch(ICON, value):
            self._doubt(cell, problems.no_icon(cell.text))
        elif self._looks[key].setdefault(part, value) != value:
            self._doubt(cell, problems.other_look(cell.text, title))
        elif part == "icon" and value not in ICONS:
            self._notes[problems.UNKNOWN_ICON].append(cell)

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
        if count is None or count not in problems.COUNTS:
            self._doubt(given or cell, problems.no_count(text))
        elif count and pile == "hand" and card not in POTIONS:
            self._doubt(cell, problems.not_in_hand(cell.text))
        else:
            counts = self._piles.setdefault(pile, Counter())
            if given and not text:
                self._doubt(given, problems.blank_count(cell.text))
            elif text and count and counts[card]:
                self._notes[problems.ADDED_UP].append(cell)
            counts[card] += count
            return True
        return False

    def _score(self, key: str, cell: Cell) -> None:
        value = number_in(cell.text)
        if key not in Points._fields:
            self._doubt(cell, problems.not_scored(key))
        elif value not in POINTS:
            self._doubt(cell, problems.no_points(cell.text))
        elif self._points.setdefault(key, value) != value:
            self._doubt(cell, problems.other_points(cell.text, key))

    def _doubt(self, cell: Cell, sentence: str) -> None:
        self._doubts[sentence].append(cell)


LISTS = Lists(
    trc("a file to import", "card list"),
    tr("Import a card list"),
    HELP,
    EXAMPLE,
    tr("No card was found."),
    ROLES,
    has_card_column,
    lay_out,
    read,
    write,
)
