"""A record packed into letters and digits, for the fragment of a share link.

"G" and a version, then in base32hex without padding: a CRC-32 of the rest, and the record as raw
deflate.
"""

import math
import re
import zlib
from base64 import b32hexdecode, b32hexencode
from collections.abc import Sequence
from contextlib import suppress

from game.core.errors import Refusal, Unknown
from game.core.language import tr
from game.core.match import Match
from game.core.protocol import S
from game.core.reading import too_large
from game.core.record import MAX_BYTES

VERSIONS = RECORD_VERSION, TABLE_VERSION = "G1", "G2"
DAMAGED = tr("This link is damaged, perhaps cut short on its way: ask for it again.")
FIRST_MARK = ord("0")
_RAW = -zlib.MAX_WBITS


def pack(record: str, version: str = RECORD_VERSION) -> str:
    body = zlib.compress(record.encode(), 9, _RAW)
    return version + b32hexencode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")


def unpack(fragment: str) -> bytes:
    """Passes over punctuation that a chat app has appended, and over a change of case."""
    if len(fragment) > 2 * MAX_BYTES:
        raise Refusal(too_large())
    found = re.match("(G[0-9])([0-9A-Z]+)", fragment.upper())
    if not found:
        raise Refusal(DAMAGED)
    version, digits = found.groups()
    if version > max(VERSIONS):
        raise Unknown(tr("This link is damaged, or was made by a newer version."))
    inflater = zlib.decompressobj(_RAW)
    try:
        packed = b32hexdecode(digits + "=" * (-len(digits) % 8))
        if version not in VERSIONS or packed[:4] != zlib.crc32(packed[4:]).to_bytes(4):
            raise Refusal(DAMAGED)
        record = inflater.decompress(packed[4:], MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise Refusal(DAMAGED) from None
    if len(record) > MAX_BYTES:
        raise Refusal(too_large())
    if not inflater.eof:
        raise Refusal(DAMAGED)
    return record


def whole_fragment(run: str) -> str:
    """The fragment with which this run of letters begins, without the words that follow it."""
    digits = re.split("[W-Z]", run[len(RECORD_VERSION) :].upper())[0]
    inflater = zlib.decompressobj(_RAW)
    packed = b32hexdecode(digits + "0" * (-len(digits) % 8))
    with suppress(zlib.error):
        inflater.decompress(packed[4:], MAX_BYTES + 1)
    if not inflater.eof:
        return run  # `unpack` says what is wrong with it
    length = len(packed) - len(inflater.unused_data)
    return run[: len(RECORD_VERSION) + math.ceil(length * 8 / 5)]


def mark_of(move: str, legal: Sequence[str]) -> str:
    """A player's move as one character, for a link that leaves out the luck."""
    return chr(FIRST_MARK + sorted(legal).index(move))


def marked(match: Match[S], mark: str) -> str:
    """The next move, from its mark."""
    legal, place = sorted(match.game.legal_moves(match.state)), ord(mark) - FIRST_MARK
    if not 0 <= place < len(legal):
        raise Refusal(
            tr(
                "Cannot play move {number}: the rules allow no such move.",
                number=len(match.moves) + 1,
            )
        )
    return legal[place]
