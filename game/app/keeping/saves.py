"""The saved games.

Only a skim of each is held, and a game is read when it is shown, so their number hardly matters.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple

from game.app.keeping.members import facts_of, joined, members_of, number_in
from game.app.keeping.store import PREFIX, Item, Kind, SetAside, Store, new_id
from game.core.errors import Refusal, Unknown
from game.core.language import tr, trn
from game.core.match import Match
from game.core.protocol import CHANCE, Games, State
from game.core.reading import read_record
from game.core.record import FORMATS, TABLE_FORMAT, Record, compact, shared_length, write_record
from game.core.seats import Seat, people_of
from game.core.value import Value

GAME = PREFIX + "game:"
TABLE = "table"  # begins the id of a game with friends, which only game/app/friends writes
DAY = 24 * 60 * 60
# How long a live table is listened to after its last change, and once it is over.
LIVE_FOR, LIVE_AFTER_END = 30 * DAY, DAY
MISSING = tr("That game is not saved in this browser: to move a game, use Share.")
MOST_READ = 32  # saves whose last position is remembered
_SETUP = ("game", "edition", "seats", "options", "deal")

# What a table wants of this device: a move, that its end or rematch be seen, or its link be sent.
Due = Literal["", "turn", "end", "rematch", "send"]


class Skim(NamedTuple):
    over: bool
    saved: float  # Unix time, or 0
    source: str
    begun: str
    due: str
    is_crossed: bool  # a copy of moves that a table has passed over

    def rank(self) -> tuple[object, ...]:
        """Our turn, whatever else is due, unfinished games, the rest; of each the latest first."""
        return self.over, self.due != "turn", not self.due, -self.saved


class Summary(Value):
    """A saved game as a list shows it, worked out from its moves."""

    id: str
    setup: Record[State]
    state: State
    saved: float
    is_saved: bool
    here: Sequence[int]
    due: str
    is_crossed: bool


class Save:
    """One match and its text, which is written only when the moves have changed."""

    def __init__(self, item: Item, match: Match[State], members: Mapping[str, str]) -> None:
        self.item, self.match, self._members = item, match, dict(members)
        self._moves = list(match.moves)  # those in the text
        self.text = item.text  # that the match was last read from or written as
        self.here = _seats_here(self.id, match.seats, item.text)
        facts = facts_of(joined({key: members.get(key, "null") for key in ("source", "begun")}))
        self.source = str(facts["source"] or "")  # names the embed that began it
        # If its first move was made here, a name that it keeps when it is forked or restored.
        self.begun = str(facts["begun"] or "")

    @property
    def id(self) -> str:
        return self.item.name.removeprefix(GAME)

    def note_moves(self) -> bool:
        """Tells whether the game is new, or has moved."""
        if self.text and self._moves == self.match.moves:
            return False
        self._moves = list(self.match.moves)
        self._members |= {"moves": compact(self._moves)} | progress(self.match.state)
        self.text = self.item.text = joined(self._members)
        return True


class Saves:
    def __init__(self, store: Store, games: Games) -> None:
        self._store, self._games = store, games
        self._new: Save | None = None  # until it is opened
        self._outcome = lru_cache(MOST_READ)(self._replay)
        kind = Kind(GAME, lambda count: trn("{count} game", "{count} games", count), self._merge)
        store.kinds.append(kind)

    # One game

    def new(self, match: Match[State], source: str = "") -> Save:
        """Nothing is stored until it has been opened and synced."""
        id_ = new_id()
        members = members_of(write_record(match.record)) | {"source": compact(source)}
        if not match.moves:
            members["begun"] = compact(id_)
        self._new = Save(Item(GAME + id_, None), match, members)
        return self._new

    def open(self, id_: str) -> Save:
        new, self._new = self._new, None
        return new if new and new.id == id_ else self._read(self._store.open(GAME + id_))

    def sync(self, save: Save) -> Save:
        """The same save, or a new one if it has followed another tab."""
        self._store.sync(save.item)
        return save if save.item.text == save.text else self._read(save.item)

    def adopt(self, match: Match[State], source: str = "") -> str:
        """The id for a game from a file or link: a new one, unless it is saved here already."""
        # A save begins with its record, so none needs parsing.
        opening = write_record(match.record).removesuffix("}")
        alike = (id_ for id_, skim in self._skims().items() if skim.source == source)
        same = self._readable(id_ for id_ in alike if (self.text(id_) or "").startswith(opening))
        return next((save.id for save in same), None) or self.new(match, source).id

    def text(self, id_: str) -> str | None:
        return self._store.open(GAME + id_).text

    def was_stored(self, id_: str) -> bool:
        """False for a game of which storage has refused even the beginning."""
        unsaved = self._store.unsaved.get(GAME + id_)
        return not unsaved or unsaved.stored is not None

    def delete(self, ids: Iterable[str]) -> None:
        self._store.remove(GAME + id_ for id_ in ids)

    def summary(self, id_: str) -> Summary | SetAside:
        text = self.text(id_)
        outcome = self._outcome(text or "")
        if isinstance(outcome, Refusal):
            return SetAside(id_, str(outcome), isinstance(outcome, Unknown))
        skim = self._skims().get(id_) or Skim(False, 0, "", "", "", False)
        here = _seats_here(id_, outcome[0].seats, text)
        is_saved = GAME + id_ not in self._store.unsaved
        return Summary(id_, *outcome, skim.saved, is_saved, here, skim.due, skim.is_crossed)

    # The list

    def ids(self) -> list[str]:
        return list(self._skims())

    def finished(self) -> list[str]:
        return [id_ for id_, skim in self._skims().items() if skim.over]

    def has_played(self, game_id: str) -> bool:
        """A game that was only opened, from a link say, is still in its first round."""
        found = self._store.skim(GAME, "game", "round").values()
        return any(game == game_id and round_ != 1 for game, round_ in found)

    def in_progress(self, most: int) -> list[Summary]:
        """Every table, and the latest few other games: of twice as many, as some may not open."""
        skims = self._skims().items()
        unfinished = [id_ for id_, skim in skims if not (skim.over or skim.is_crossed)]
        others = islice((id_ for id_ in unfinished if not id_.startswith(TABLE)), 2 * most)
        games = islice((one for one in self._readable(others) if not one.state.winners), most)
        tables = self._readable(id_ for id_ in unfinished if id_.startswith(TABLE))
        return sorted([*tables, *games], key=lambda one: unfinished.index(one.id))

    def live(self) -> Mapping[str, bool]:
        """The tables that the relays may have news of, each with whether it is our turn there."""

        def skim() -> dict[str, bool]:
            found = self._store.skim(GAME + TABLE, "live", "over", "saved", "due")
            return {
                TABLE + id_: due == "turn"
                for id_, (live, over, saved, due) in found.items()
                if live is True
                and time.time() < (number_in(saved) or 0) + (LIVE_AFTER_END if over else LIVE_FOR)
            }

        return self._store.derived(GAME + TABLE, skim)

    def of_embed(self, source: str) -> str | None:
        """Its latest unfinished game."""
        ids = (
            id_ for id_, skim in self._skims().items() if skim.source == source and not skim.over
        )
        return next((save.id for save in self._readable(ids)), None)

    def begun_as(self, begun: str) -> str | None:
        """Of that game and its forks, the one that has come furthest."""
        skims = self._skims()
        ids = [id_ for id_, skim in skims.items() if skim.begun == begun]
        ids.sort(key=lambda id_: not skims[id_].over)
        return next((save.id for save in self._readable(ids)), None)

    def of_deal(self, code: str) -> Iterator[Summary]:
        """Those that were begun here, the unfinished first."""
        deals = self._store.skim(GAME, "deal")
        ours = (id_ for id_, skim in self._skims().items() if skim.begun)
        return self._readable(id_ for id_ in ours if deals.get(id_, [None])[0] == code)

    def _readable(self, ids: Iterable[str]) -> Iterator[Summary]:
        return (save for save in map(self.summary, ids) if isinstance(save, Summary))

    def _skims(self) -> Mapping[str, Skim]:
        def skim() -> dict[str, Skim]:
            keys = "format", "over", "saved", "source", "begun", "due", "crossed"
            found = self._store.skim(GAME, *keys)
            skims = {
                id_: Skim(
                    over is True and format_ in FORMATS,  # a newer version may mean something else
                    max(number_in(saved) or 0, 0),
                    str(source or ""),
                    str(begun or ""),
                    str(due or "") if id_.startswith(TABLE) else "",
                    crossed is True,
                )
                for id_, (format_, over, saved, source, begun, due, crossed) in found.items()
            }
            return dict(sorted(skims.items(), key=lambda one: one[1].rank()))

        return self._store.derived(GAME, skim)

    def _read(self, item: Item) -> Save:
        if item.text is None:
            raise Refusal(MISSING)
        return Save(item, self._match(item.text), members_of(item.text))

    def _match(self, text: str) -> Match[State]:
        return Match(read_record(text.encode(errors="surrogatepass"), self._games))

    def _replay(self, text: str) -> tuple[Record[State], State] | Refusal:
        """A save's set-up and last position."""
        try:
            match = self._match(text)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        return match.record._replace(moves=()), match.state

    def _merge(self, stored: str, other: str, base: str | None) -> str | None:
        """The stored game stands for both, unless that would lose what a person has done."""
        one, two = facts_of(stored), facts_of(other)
        kept, moves = one.get("moves"), two.get("moves")
        is_table = one.get("format") == TABLE_FORMAT
        is_alike = all(one.get(key) == two.get(key) for key in (("table",) if is_table else _SETUP))
        if not (is_alike and isinstance(kept, list) and isinstance(moves, list)):
            return stored if stored == other else None
        shared = shared_length(kept, moves)
        if is_table:  # its seats and their orders come again with the next link
            return stored if shared == len(moves) else other if shared == len(kept) else None
        if base is None:
            return stored if shared == len(moves) else None
        if isinstance(self._outcome(stored), Refusal):
            return None
        is_lossy = shared < len(moves) and _is_loss(self._match(other), shared, other == base)
        return None if is_lossy else stored


def progress(state: State) -> dict[str, str]:
    """The members by which a save is listed."""
    notes = {"saved": round(time.time(), 3), "round": state.round, "over": bool(state.winners)}
    return {key: compact(value) for key, value in notes.items()}


def _seats_here(id_: str, seats: tuple[Seat, ...], text: str | None) -> list[int]:
    """Of the people at this device: all of them, unless the game is a table."""
    if not id_.startswith(TABLE):
        return people_of(seats)
    numbers = facts_of(text or "").get("here")
    return [seat for seat in people_of(seats) if isinstance(numbers, list) and seat + 1 in numbers]


def _is_loss(match: Match[State], shared: int, is_saved: bool) -> bool:
    """Whether to drop the moves after the shared ones would undo a person's decision.

    Without one, two tabs have only raced to move the bots. A saved one has been taken back
    elsewhere, which no die, no card and no game's end can be.
    """
    dropped = range(shared, len(match.moves))
    has_chance = any(match.steps[index].state.to_act == CHANCE for index in dropped)
    is_undone = is_saved and not (has_chance or match.state.winners)
    return any(map(match.is_decision, dropped)) and not is_undone
