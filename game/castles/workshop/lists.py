"""A deck as a list of its cards."""

import re
from collections import Counter

from game.castles.cards import FAMILIES, POTIONS, emblem, kind, look_key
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
from game.castles.workshop.draft import fresh_key
from game.castles.workshop.layouts import PILES, Entry, entries_of, number_in, pile_of
from game.core.errors import Refusal
from game.core.fields import span
from game.core.words import listed, quoted
from game.ui.workshop.lists import Fields, Lists, Table

HELP = (
    "Give each card’s stack (1 to 3, or `hand`), its name and how many there are. "
    "Cards are named like `Rose Princess`, `Oak Castle`, `Ogre Defeat` and `Plus Potion`."
)
EXAMPLE = "Stack, Card, Count\n1, Fox Princess, 2\n2, Fox Castle, 2\n3, Ogre Defeat, 2"
MOST_ENTRIES = 999
_KINDS = {**{sort: sort for sort in (*FAMILIES, "potion")}, "monster": "defeat"}
_KIND = f"({'|'.join(_KINDS)})(?:e?s)?"
_JOINT = "(?: ?[-_:–—] ?| )"


def read(text: str) -> Fields:
    deck = _Reading()
    for index, entry in enumerate(entries_of(text)):
        if index > MOST_ENTRIES:
            raise Refusal(f"The card list goes on too long, at line {entry.line}.")
        deck.take(entry)
    return deck.fields()


def write(fields: Fields) -> Table:
    looks, hand = read_looks(fields.get("looks")), read_hand(fields.get("hand"))
    yield "Stack", "Kind", "Name", "Count", "Points", "Colour", "Icon"
    points = read_points(fields.get("points"))._asdict()
    piles = (*read_stacks(fields.get("stacks")), hand or {POTIONS[0]: 0})
    names: dict[str, str] = {}
    for pile, counts in zip(PILES, piles, strict=True):
        for card, count in counts.items():
            title, colour, icon = looks.get(look_key(card), Look())
            name = _own_name(names, card, title or emblem(card).capitalize())
            yield pile.removeprefix("stack "), kind(card), name, count, "", colour, icon
    for key, value in points.items():
        if value != getattr(STANDARD.points, key):
            yield "points", key, "", "", value, "", ""


def _own_name(names: dict[str, str], card: str, title: str) -> str:
    """One that reads back as this card alone. `names` has those given so far, by look."""
    key = look_key(card)
    if key and key not in names:
        family = key.partition("-")[0]
        taken = {name.casefold() for other, name in names.items() if other.startswith(family)}
        numbered = (f"{title[: MAX_TITLE - 3]} {number}" for number in range(2, len(taken) + 2))
        names[key] = next(one for one in (title, *numbered) if one.casefold() not in taken)
    name = names.get(key, title)
    return f"{name} {kind(card)}" if kind(card) in name.casefold() else name


class _Reading:
    def __init__(self) -> None:
        self._piles: dict[str, Counter[str]] = {}
        self._keys: dict[tuple[str, str], str] = {}  # by family and title
        self._looks: dict[str, dict[str, object]] = {}
        self._points: dict[str, object] = {}

    def fields(self) -> Fields:
        if not any(pile.total() for pile in self._piles.values()):
            raise Refusal("The card list has no cards.")
        *stacks, hand = (dict(+self._piles.get(pile, Counter())) for pile in PILES)
        looks = {key: look for key, look in self._looks.items() if look}
        return {
            "stacks": stacks,
            **({"hand": hand} if "hand" in self._piles else {}),
            **({"points": self._points} if self._points else {}),
            **({"looks": looks} if looks else {}),
        }

    def take(self, entry: Entry) -> None:
        if entry.stack.lower() == "points":
            self._score(entry, (entry.kind or entry.card).lower(), entry.points or entry.copies)
            return
        if not (pile := pile_of(entry.stack)):
            given = f"the stack {quoted(entry.stack)}" if entry.stack else "no stack"
            raise Refusal(f"Line {entry.line} gives {given}: write 1, 2, 3 or `hand`.")
        card = self._card(entry)
        count = 1 if entry.copies is None else number_in(entry.copies.lower().strip("x× "))
        if count is None or count < 0:
            given = f"the count {quoted(entry.copies)}" if entry.copies else "no count"
            raise Refusal(f"Line {entry.line} gives {given}: write a whole number, from 0.")
        if count and pile == "hand" and card not in POTIONS:
            raise Refusal(f"Line {entry.line} puts a card in the hand that is not a potion.")
        counts = self._piles.setdefault(pile, Counter())
        if count and counts[card] and entry.copies is not None:
            raise Refusal(f"Line {entry.line} counts a card that {pile} has in an earlier line.")
        counts[card] += count
        if entry.points:
            self._score(entry, kind(card), entry.points)

    def _card(self, entry: Entry) -> str:
        sort, name = _kind_and_name(entry)
        if sort == "potion":
            if name.lower() not in POTIONS:
                known = listed(POTIONS, "or")
                raise Refusal(f"Line {entry.line} has the potion {quoted(name)}: write {known}.")
            return name.lower()
        title = _title(name)
        if not 0 < len(title) <= MAX_TITLE:
            limits = f"a name of 1 to {MAX_TITLE} characters"
            raise Refusal(f"In line {entry.line}, the {FAMILIES[sort]} needs {limits}.")
        named = FAMILIES[sort], title.casefold()
        if named not in self._keys:
            key = self._keys[named] = fresh_key(FAMILIES[sort], title, self._looks)
            self._looks[key] = {} if title == emblem(key).capitalize() else {"title": title}
        key = self._keys[named]
        for part, pattern, form in (
            ("colour", COLOUR, "like `#a03040`"),
            ("icon", ICON, "one word, like `fox`"),
        ):
            if value := getattr(entry, part).lower():
                if not re.fullmatch(pattern, value):
                    given = f"the {part} {quoted(value)}"
                    raise Refusal(
                        f"Line {entry.line} gives {given}: write it {form}, or not at all."
                    )
                _agree(self._looks[key], part, value, entry, f"{part} for {quoted(title)}")
        return f"{sort}-{emblem(key)}"

    def _score(self, entry: Entry, key: str, text: str | None) -> None:
        if key not in Points._fields:
            known = listed(Points._fields, "or")
            raise Refusal(f"Line {entry.line} gives points for {quoted(key)}: write {known}.")
        value = number_in(text or "")
        if value not in POINTS:
            given = quoted(text or "")
            raise Refusal(f"Line {entry.line} gives the points {given}: write {span(POINTS)}.")
        _agree(self._points, key, value, entry, f"number of points for `{key}`")


def _title(name: str) -> str:
    """The same in any capitals, and without the brackets of "Princess (Fox)"."""
    bare = re.sub(r"^\(([^()]+)\)$", r"\1", name)
    return " ".join("-".join(map(str.capitalize, word.split("-"))) for word in bare.split())


def _agree(known: dict[str, object], key: str, value: object, entry: Entry, what: str) -> None:
    if known.setdefault(key, value) != value:
        raise Refusal(f"Line {entry.line} gives another {what} than an earlier line.")


def _kind_and_name(entry: Entry) -> tuple[str, str]:
    text = entry.card
    first = re.fullmatch(f"{_KIND}{_JOINT}(.+)", text, re.I | re.A)
    last = re.fullmatch(f"(.+?){_JOINT}{_KIND}", text, re.I | re.A)
    readings = [(last[2].lower(), last[1])] if last else []
    readings += [(first[1].lower(), first[2])] if first else []
    if not text:
        raise Refusal(f"Line {entry.line} names no card.")
    if entry.kind:
        if not (sort := _KINDS.get(re.sub("(?<=ss)es$|(?<!s)s$", "", entry.kind.lower()))):
            known = listed((*FAMILIES, "potion"), "or")
            raise Refusal(f"Line {entry.line} has the kind {quoted(entry.kind)}: write {known}.")
        return next((one for one in readings if one[0] == sort), (sort, text))
    if len(readings) == 1:
        return _KINDS[readings[0][0]], readings[0][1]
    if text.lower() in (*POTIONS, *STANDARD.monsters):
        return "potion" if text.lower() in POTIONS else "defeat", text
    raise Refusal(
        f"Line {entry.line} does not say what kind of card {quoted(text)} is: write it like "
        "`Rose Princess`, `Oak Castle`, `Ogre Defeat` or `Plus Potion`, or add a column `Kind`."
    )


LISTS = Lists("card list", HELP, EXAMPLE, read, write)
