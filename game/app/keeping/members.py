"""A JSON object as the text of each of its values, so what we do not change stays as it was."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from game.core.errors import Refusal
from game.core.reading import check_depth
from game.core.record import compact

Members = dict[str, str]

_DECODER = json.JSONDecoder(parse_int=float)  # Python limits the digits of an int
_MARK = re.compile(r"\s*[{:,]?\s*")


def facts_of(text: str) -> dict[str, object]:
    """Nothing, unless the text is a JSON object."""
    with suppress(Refusal, ValueError):
        check_depth(text)
        if isinstance(facts := _DECODER.decode(text.lstrip("\ufeff")), dict):
            return facts
    return {}


def members_of(text: str) -> Members:
    if not facts_of(text):
        return {}
    members, position = {}, text.index("{")
    while text[position := _after_mark(text, position)] != "}":
        key, position = _DECODER.raw_decode(text, position)
        start = _after_mark(text, position)
        position = _DECODER.raw_decode(text, start)[1]
        members[key] = text[start:position]
    return members


def number_in(value: object) -> float | None:
    """A time, a time zone or the like, if it is one."""
    return value if isinstance(value, int | float) and abs(value) < 1e12 else None


def joined(members: Mapping[str, str]) -> str:
    return "{" + ",".join(f"{compact(key)}:{text}" for key, text in members.items()) + "}"


def _after_mark(text: str, position: int) -> int:
    """Past the next brace, colon or comma, and the space around it."""
    mark = _MARK.match(text, position)
    assert mark
    return mark.end()
