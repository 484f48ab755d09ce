"""The one way in for files and pasted text: what it is, and any link of ours in it.

A link may stand in a message, among other addresses, wrapped over lines or quoted.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, unquote

from game.app.host import Address
from game.app.keeping.backup import MARK
from game.app.shell.address import BEAT, DEAL_LENGTH, DEAL_SUM, SAVED, asked_setup, parameters
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import RECORD_VERSION, TABLE_VERSION, unpack, whole_fragment
from game.core.protocol import Games
from game.core.reading import decoded
from game.core.record import MAX_BYTES
from game.core.words import quoted

NO_LINK = tr("That holds neither a link to a game nor a game’s record.")
MOST_TRIED = 20  # of the things in one text that look like a link
MOST_LINES = 12  # over which a query may be wrapped
SHORTEST = 20  # digits, below which `#G1…` is a tag rather than a share link

# What wrapping and quoting put between a link's characters.
_BREAK = re.compile(r"=\r?\n|[\s>\u00ad\u200b-\u200f]+")
_SPACE_OR_BREAK = re.compile(r"([\s>\u00ad\u200b-\u200f]+)")
_FRAGMENT = re.compile(rf"(?:#|^)(G[0-9][0-9A-Z]{{{SHORTEST},}})", re.IGNORECASE)
_QUERY = re.compile(r"[\w=&,%.+-]*")


class Incoming(NamedTuple):
    kind: Literal["backup", "record", "share link", "text"]
    address: Address | None = None  # the likeliest link, even if it is a bad one
    doubt: str = ""  # a sentence, if that may not be the link that was sent


def read_incoming(data: bytes, games: Games) -> Incoming:
    """A backup or a record is known even when it is cut short, so that its reader can say so."""
    text = decoded(data, "ignore").strip()
    if not text or re.match(r"\{(?!\\rtf)|\[(?!\w)", text):
        return Incoming("backup" if re.search(rf'"{MARK}"\s*:', text) else "record")
    # A mail filter may have wrapped one link in another.
    text = unquote(text[: 4 * MAX_BYTES]).replace("&amp;", "&")
    shared = list(islice(_share_links(text), MOST_TRIED))
    if whole := list(filter(_is_whole, shared)):
        # A piece of a table's chat has its newest link last.
        is_chat = all(one.fragment.upper().startswith(TABLE_VERSION) for one in whole)
        return Incoming("share link", whole[-1 if is_chat else 0])
    addressed = list(islice(_addresses(text, games), MOST_TRIED))
    if sound := [one for one in addressed if one.address and _merit(one.address, games)]:
        return sound[0]
    if saved := re.search(rf"#({SAVED}\w+)", text):
        return Incoming("text", Address("", (), saved[1]))
    if shared:
        return Incoming("share link" if _FRAGMENT.search(text) else "text", shared[0])
    # Whoever follows one of these is told what is wrong with it.
    bad = re.search(r"(?:/#|^#?)(G[0-9]\w*)|https?://", text)
    return next(iter(addressed), Incoming("text", bad and Address("", (), bad[1] or "")))


def _share_links(text: str) -> Iterator[Address]:
    joined, start = _BREAK.sub("", text), 0
    for found in _FRAGMENT.finditer(joined):
        _, mark, query = joined[start : found.start()].rpartition("?")
        pairs = _pairs(query) if mark and _QUERY.fullmatch(query) else ()
        yield Address("", pairs, whole_fragment(found[1]))
        start = found.end()


def _is_whole(address: Address) -> bool:
    try:
        return bool(unpack(address.fragment))
    except Refusal:
        return False


def _addresses(text: str, games: Games) -> Iterator[Incoming]:
    """Each query that names a game, with as many of the next lines as belong to it."""
    for after in text.split("?")[1:]:
        # Mail may break a line with an equals sign, which may also be the query's own.
        queries = [*accumulate(_lines(after)), *accumulate(_lines(re.sub(r"=\r?\n", "", after)))]
        if not any(re.search(f"(?:^|&)(?:game|{DEAL_SUM})=", query, re.I) for query in queries):
            continue
        saved = re.match(rf"[^\s#]*#({SAVED}\w+)", after)
        joins = [Address("", _pairs(query), saved[1] if saved else "") for query in queries]
        best = max(joins, key=lambda address: _merit(address, games))  # the shortest of equals
        given = dict(best.query)
        deal = "" if DEAL_SUM in given else given.get("deal", "")
        is_sure = deal in ("", "today") or (len(deal) == DEAL_LENGTH and best == joins[0])
        yield Incoming("text", best, "" if is_sure else _doubt(deal))


def _doubt(deal: str) -> str:
    return tr(
        "If this link was cut or wrapped on its way, its deal {code} is not the one that was sent.",
        code=quoted(deal),
    )


def _lines(text: str) -> list[str]:
    """The query with which the text begins, and whatever may carry it on after a line break."""
    first, *rest = _SPACE_OR_BREAK.split(text, MOST_LINES)
    lines = []
    for gap, word in zip(["\n", *rest[::2]], [first, *rest[1::2]], strict=True):
        query = _QUERY.match(word)
        if not (query and gap.strip(" \t>")):
            break
        lines.append(query[0])
        if query[0] != word:
            break
    return lines


def _merit(address: Address, games: Games) -> tuple[int, ...]:
    """Nothing unless it starts a game; then the more of our parameters, the better."""
    try:
        given = parameters(address, games)
        setup = asked_setup(given, games, None, "")
    except Refusal:
        return ()
    has_game = _is_whole(Address("", (), RECORD_VERSION + given.get(BEAT, "")))
    return (len(given), len(setup.deal) == DEAL_LENGTH, has_game) if setup else ()


def _pairs(query: str) -> tuple[tuple[str, str], ...]:
    return tuple(parse_qsl(query.rstrip(".,"), keep_blank_values=True))
