"""Reads a card list or a board from a file or the clipboard, and writes one."""

import re
import unicodedata
from collections.abc import Mapping

from game.core.errors import Refusal
from game.core.protocol import Game, S
from game.core.reading import decoded, too_large
from game.registry import lists_of
from game.ui.workshop.lists import Fields, csv_of

MAX_BYTES = 1024 * 1024
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")


def read_list(game: Game[S], data: bytes) -> Mapping[str, object]:
    """The edition's fields, for `read_edition`, which says whether they can be played."""
    lists = lists_of(game)
    return lists.read(_text(data, lists.noun))


def write_list(game: Game[S], fields: Fields) -> str:
    return csv_of(lists_of(game).write(fields))


def _text(data: bytes, noun: str) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(too_large(noun, MAX_BYTES))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise Refusal("That is a spreadsheet’s own file: paste its cells, or save it as CSV.")
    try:
        text = decoded(data)
    except UnicodeDecodeError:
        raise Refusal(f"The {noun} is not in UTF-8 or UTF-16: save it as “CSV UTF-8”.") from None
    text = unicodedata.normalize("NFKC", re.sub("\r+\n?", _line_breaks, _UNSEEN.sub("", text)))
    if stray := re.search("[\x00-\x08\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, stray.start()) + 1
        raise Refusal(f"Line {line} of the {noun} holds a control character, which is not text.")
    if not text.strip():
        raise Refusal(f"The {noun} is empty.")
    return text


def _line_breaks(found: re.Match[str]) -> str:
    """A file that has been converted twice has several returns before each line feed."""
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])
