"""What the name of a card says in a list: how many there are, of what kind, and whose."""

import re

from game.castles.cards import FAMILIES, POTIONS
from game.castles.deck import STANDARD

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


def card_and_count(text: str) -> tuple[str, str]:
    """From "2 x Rose Princess", "Rose Princess, 2" and the like. There may be no count."""
    text = re.sub(r"^([-*•]|\d+[.)]) ", "", text)
    found = filter(None, (re.fullmatch(pattern, text, _ANY_CASE) for pattern in _COUNTED))
    return next(((one["card"], one["count"]) for one in found), (text, ""))


def kinds_and_names(text: str, given: str = "") -> list[tuple[str, str]]:
    """Each way to read it, the likeliest first. `given` is the kind, where a column has that."""
    matches = filter(None, (re.fullmatch(pattern, text, _ANY_CASE) for pattern in _NAMED))
    found = [(one["kind"].lower(), one["name"]) for one in matches]
    if re.fullmatch("[a-z]+-[a-z0-9]+", text):  # an id
        found = [(sort, name.capitalize()) for sort, name in found]
    if given:
        named = re.fullmatch(_KIND, given, _ANY_CASE)
        sorts = [_KINDS[named["kind"].lower()]] if named else []
        return [next((one for one in found if one[0] == sort), (sort, text)) for sort in sorts]
    known = [(_KNOWN[text.lower()], text)] if text.lower() in _KNOWN else []
    return known + [(_KINDS[sort], name) for sort, name in found]
