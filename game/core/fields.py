"""Single values from outside, read generously: in any capitals, with spaces, or in quotes."""

import json
import re
from collections.abc import Collection, Sequence

from game.core.errors import Refusal
from game.core.language import tr, trc
from game.core.words import listed, quoted


def word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def whole_number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,15}(\.0+)?", value.strip()):
        return int(float(value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def is_text(value: object) -> bool:
    """JSON can also spell half of a character, which nothing could write out again."""
    return isinstance(value, str) and not re.search("[\ud800-\udfff]", value)


def members(value: object, where: str, known: Collection[str] | None = None) -> dict[str, object]:
    """Of an object, by their keys in small letters. Any key that is not `known` is refused."""
    if not isinstance(value, dict):
        raise Refusal(
            # Translators: a part of a JSON file, such as "`edition`" or "The hand".
            tr("{part} must be an object, in braces, not {given}.", part=where, given=shown(value))
        )
    found: dict[str, object] = {}
    for key, member in value.items():
        if known is not None and word(key) not in known:
            raise Refusal(
                tr(
                    "{part} has no key {key}, only {keys}.",
                    part=where,
                    key=quoted(key),
                    keys=listed(known),
                )
            )
        if word(key) in found:
            raise Refusal(tr("{part} gives {key} twice.", part=where, key=quoted(word(key))))
        found[word(key)] = member
    return found


def shown(value: object) -> str:
    """A JSON value as its author would recognise it."""
    if isinstance(value, float):
        return quoted(f"{value:.15g}")
    if isinstance(value, list | dict):
        return trc("in JSON", "a list") if isinstance(value, list) else trc("in JSON", "an object")
    return quoted(value if isinstance(value, str) else json.dumps(value))


def span(values: Sequence[object]) -> str:
    if isinstance(values, range) and len(values) > 2:
        # Translators: a range, as in "must be 1 to 6" and "a whole number from 1 to 6".
        return tr("{least} to {most}", least=values[0], most=values[-1])
    return listed(values, "or")
