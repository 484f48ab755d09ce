"""What the name of a card says in a list: how many there are, of what kind, and whose."""

import re

from game.castles.cards import FAMILIES, POTIONS, cards_of
from game.castles.deck import STANDARD
from game.castles.looks import CREST_ICONS, ICONS
from game.castles.titles import KINDS, POTION_NAMES, POTION_TITLES, mark_name
from game.core.language import tr

_ANY_CASE = re.IGNORECASE | re.ASCII
_KINDS = {**{sort: sort for sort in (*FAMILIES, "potion")}, "monster": "defeat"}
_KNOWN = dict.fromkeys(POTIONS, "potion") | dict.fromkeys(STANDARD.monsters, "defeat")
_KIND = f"(?P<kind>{'|'.join(_KINDS)})(?:e?s)?"
_JOINT = "(?: ?[-_:–—] ?| )"
_NAMED = (
    f"(?P<name>.+?){_JOINT}{_KIND}",
    rf"{_KIND} \((?P<name>[^()]+)\)",
    f"{_KIND}{_JOINT}(?:of (?:the )?)?(?P<name>.+)",
)
_COUNTED = (
    r"(?P<count>\d+) ?[x×*]? (?P<card>.+)",
    r"(?P<card>.+?)(?: [x×*] ?| ?[:;,|=] ?| [-–—] | \([x×]?)(?P<count>\d+)\)?",
    rf"(?P<card>.+ {_KIND}|{'|'.join(_KNOWN)}) (?P<count>\d+)",
)
# What the page calls things. A list is read in these words only where English makes no sense of it.
_CRESTED = (card for crest in CREST_ICONS for card in cards_of(f"crest-{crest}"))
_CARDS_CALLED = {STANDARD.title(card).lower(): card for card in (*_CRESTED, *STANDARD.faces)}
_OF = tr("{crest} Princess", crest="").replace(KINDS["princess"], "")  # such as "の"
_MARKS_CALLED = {mark_name(mark).lower(): mark.capitalize() for mark in ICONS}
_POTIONS_CALLED = {
    names[one].lower(): one for names in (POTION_NAMES, POTION_TITLES) for one in POTIONS
}


def potion_of(name: str) -> str:
    """Nothing if it is none."""
    return name.lower() if name.lower() in POTIONS else _POTIONS_CALLED.get(name.lower(), "")


def card_and_count(text: str) -> tuple[str, str]:
    """From "2 x Rose Princess", "Rose Princess, 2" and the like. There may be no count."""
    text = re.sub(r"^([-*•]|\d+[.)]) ", "", text)
    found = filter(None, (re.fullmatch(pattern, text, _ANY_CASE) for pattern in _COUNTED))
    return next(((one["card"], one["count"]) for one in found), (text, ""))


def kinds_and_names(text: str, given: str = "") -> list[tuple[str, str]]:
    """Each way to read it, the likeliest first. `given` is the kind, where a column has that."""
    return _in_english(text, given) or [
        (sort, _MARKS_CALLED.get(name.lower(), name))
        for sort, name in _in_english(_translated(text), _translated(given))
    ]


def _translated(text: str) -> str:
    if card := _CARDS_CALLED.get(text.lower()):
        return card
    for sort, word in KINDS.items():
        text = re.sub(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", sort, text)
        if word.lower() != sort and text.lower().endswith(word.lower()):  # as in "Fuchsburg"
            return f"{text[: -len(word)].removesuffix(_OF)} {sort}"
    return text


def _in_english(text: str, given: str) -> list[tuple[str, str]]:
    matches = filter(None, (re.fullmatch(pattern, text, _ANY_CASE) for pattern in _NAMED))
    found = [(one["kind"].lower(), one["name"]) for one in matches]
    if re.fullmatch("[a-z]+-[a-z0-9]+", text):  # an id
        found = [(sort, name.capitalize()) for sort, name in found]
    known = [(_KNOWN[text.lower()], text)] if text.lower() in _KNOWN else []
    ways = known + [(_KINDS[sort], name) for sort, name in found]
    if not (named := re.fullmatch(_KIND, given, _ANY_CASE)):
        return [] if given else ways
    sort = _KINDS[named["kind"].lower()]
    return [one for one in found if one[0] == sort] or [(sort, text), *ways[len(known) :]]
