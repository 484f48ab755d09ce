"""Luck that a code has fixed. docs/record.md gives the method, which may never change."""

import itertools
from hashlib import sha256

from game.core.chance import Random
from game.core.match import Match
from game.core.protocol import S


def dealt(match: Match[S], code: str) -> str:
    """Chance's next move. It depends on the code, and on what is rolled for."""

    def luck(count: int, *occasion: object) -> int:
        text = " ".join(map(str, (code, match.game.id, *occasion)))
        return int.from_bytes(sha256(text.encode()).digest()[:8]) * count >> 64

    events = (event for step in reversed(match.steps) for event in reversed(step.events))
    return match.game.dealt(match.state, events, luck)


def whims(code: str) -> Random:
    """The random numbers of a bot for one move, which every device can check."""
    texts = (f"{code} whim {number}" for number in itertools.count(1))
    return lambda: int(sha256(next(texts).encode()).hexdigest()[:13], 16) / 16**13


def dealt_whims(match: Match[S]) -> Random:
    """For the bot that moves next in a deal."""
    return whims(f"{match.deal} {match.game.id} {len(match.moves)}")
