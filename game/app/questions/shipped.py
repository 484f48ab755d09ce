"""The questions that come with a game, one a line. tests/bench/questions.py finds them.

docs/record.md has the entries that tell how far a person has come with them.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.app.keeping.journal import SOLVED
from game.app.keeping.store import Store
from game.core.protocol import Game, State
from game.core.reading import read_options
from game.core.record import Record
from game.core.seats import Seat, default_name
from game.registry import questions_of

GRADES = ("Easy", "Medium", "Hard")

Progress = Literal["solved", "mended", "missed"]  # at the first try, at a later one, not yet


class Shipped(NamedTuple):
    grade: str
    lead: str  # of the answer over the best wrong move, in points of the rollouts
    kind: str  # the verbs of those two
    right: str  # the answer, then any move too close to it to be called wrong
    seats: str
    options: str
    moves: str

    @property
    def id(self) -> str:
        """Of the position alone, so it outlasts any change to the list."""
        return f"{zlib.crc32(f'{self.seats} {self.options} {self.moves}'.encode()):08x}"

    def record(self, game: Game[State]) -> Record[State]:
        seats = tuple(Seat(default_name(seat), "normal") for seat in range(int(self.seats)))
        pairs = (option.partition("=")[::2] for option in self.options.split())
        return Record(game, seats, read_options(game, pairs), self.moves.split())


def read_shipped(text: str) -> list[Shipped]:
    return [Shipped(*line.split("|")) for line in text.splitlines()]


def shipped_for(game: Game[State]) -> list[Shipped]:
    return read_shipped(questions_of(game))


def progress_in(store: Store, game_id: str) -> Mapping[str, Progress]:
    """By the id of each question that has been answered."""
    entries = store.skim(f"{SOLVED}{game_id}:", "first", "solved")
    return {
        id_: "solved" if first is True else "mended" if solved is True else "missed"
        for id_, (first, solved) in entries.items()
    }


def note_answer(store: Store, game_id: str, id_: str, is_right: bool) -> None:
    name = f"{SOLVED}{game_id}:{id_}"
    first = store.facts(name).get("first", is_right)
    store.note(name, first=first, **{"solved": True} if is_right else {})


def next_after(
    questions: Sequence[Shipped], progress: Mapping[str, Progress], index: int = -1
) -> Shipped | None:
    """The next that is new or, once all have been tried, the next that was missed."""
    others = [*questions[index + 1 :], *questions[: max(index, 0)]]
    waiting = (one for mark in (None, "missed") for one in others if progress.get(one.id) == mark)
    return next(waiting, None)
