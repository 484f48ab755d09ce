"""A table's moves, whose luck follows from its key and from all moves before."""

from collections.abc import Sequence
from copy import copy
from hashlib import sha256

from game.core.chance import Random
from game.core.deal import dealt, whims
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import mark_of, marked
from game.core.match import Match
from game.core.protocol import CHANCE, State
from game.core.record import Record, cannot_play, shared_length
from game.core.words import quoted


class Line:
    """Every move in it has been checked. It never changes: to go on or back gives another."""

    def __init__(self, key: str, setup: Record[State]) -> None:
        self.match = Match(setup._replace(moves=(), deal=""))
        self._seals = [key]  # after so many moves
        self._marks: list[str] = []  # of each move; chance's have none

    def __len__(self) -> int:
        return len(self.moves)

    @property
    def moves(self) -> list[str]:
        return self.match.moves

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def seal(self) -> str:
        """Stands for the key and all the moves."""
        return self._seals[-1]

    @property
    def marks(self) -> str:
        """A character for each player's move: its place among the legal ones."""
        return "".join(self._marks)

    def luck(self) -> str:
        """Chance's next move."""
        return dealt(self.match, self.seal)

    def whims(self) -> Random:
        """For the bot that moves next."""
        return whims(self.seal)

    def until(self, length: int) -> "Line":
        line, match = copy(self), copy(self.match)
        match.moves, match.steps = match.moves[:length], match.steps[: length + 1]
        line.match = match
        line._seals, line._marks = self._seals[: length + 1], self._marks[:length]
        return line

    def then(self, move: str) -> "Line":
        line = self.until(len(self))
        line._play(move)
        return line

    def along(self, moves: Sequence[str]) -> "Line":
        """Of these moves instead. Those that it shares with this one are not played again."""
        line = self.until(shared_length(self.moves, moves))
        for move in moves[len(line) :]:
            line._play(move)
        return line

    def along_marks(self, marks: str) -> "Line":
        """The same from a link, which leaves out the luck."""
        shared = shared_length(self.marks, marks)
        chosen = [index for index, mark in enumerate(self._marks) if mark]
        line = self.until([*chosen, len(self)][shared])
        line._roll()
        for mark in marks[shared:]:
            line._play(marked(line.match, mark))
            line._roll()
        return line

    def _roll(self) -> None:
        while self.state.to_act == CHANCE:
            self._play(self.luck())

    def _play(self, move: str) -> None:
        is_chance, legal = self.state.to_act == CHANCE, self.match.game.legal_moves(self.state)
        if is_chance and move in legal and move != self.luck():
            reason = tr("that is not what this table’s luck gave")
            raise Refusal(cannot_play(len(self) + 1, quoted(move), reason))
        self.match.play(move)
        self._seals.append(digest(f"{self.seal} {move}"))
        self._marks.append("" if is_chance else mark_of(move, legal))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
