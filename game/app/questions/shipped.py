"""The questions that come with a game, by theme. tests/bench/questions.py finds them.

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
from game.registry import questions_of, themes_of
from game.ui.questions.theme import Theme

Progress = Literal["solved", "mended", "missed"]  # at the first try, at a later one, not yet


class Shipped(NamedTuple):
    grade: str
    lead: str  # of the answer over the next move, in points of the rollouts
    answer: str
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


def shipped_for(game: Game[State]) -> dict[Theme, list[Shipped]]:
    """A theme's id is followed by its questions, from easy to hard, and by a blank line."""
    blocks = questions_of(game).split("\n\n")
    rows = ([line.split("|") for line in block.splitlines()] for block in blocks)
    found = {id_: [Shipped(*line) for line in lines] for (id_,), *lines in rows}
    return {theme: found[theme.id] for theme in themes_of(game)}


def progress_in(store: Store, game_id: str) -> Mapping[str, Progress]:
    """By the id of each question that has been answered, be it shipped no longer."""
    entries = store.skim(f"{SOLVED}{game_id}:", "first", "solved")
    return {
        id_: "solved" if first is True else "mended" if solved is True else "missed"
        for id_, (first, solved) in entries.items()
    }


def note_answer(store: Store, game_id: str, id_: str, is_right: bool) -> None:
    name = f"{SOLVED}{game_id}:{id_}"
    first = store.facts(name).get("first", is_right)
    store.note(name, first=first, **{"solved": True} if is_right else {})


def unsolved(questions: Sequence[Shipped], progress: Mapping[str, Progress]) -> list[Shipped]:
    return [one for one in questions if progress.get(one.id) in (None, "missed")]
