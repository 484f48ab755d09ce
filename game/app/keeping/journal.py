"""A person's record: the games that they have begun and finished here, and the questions solved.

Each is an object under a name of its own, so that no tab writes over another's. It outlasts saves.
"""

from collections.abc import Sequence

from game.app.host import Host
from game.app.keeping.members import joined, members_of, number_in
from game.app.keeping.saves import Save
from game.app.keeping.store import PREFIX, Kind, Store
from game.app.ladder import LADDER, RUNGS, strongest
from game.core.language import tr
from game.core.seats import LEVELS, RIVALS
from game.core.value import Value

JOURNAL = tuple(f"{PREFIX}{kind}:" for kind in ("played", "day", "solved", "challenge"))
PLAYED, DAY, SOLVED, CHALLENGE = JOURNAL
RUN = 3  # wins in a row, after which the next level is suggested


class Played(Value):
    begun: str
    game: str
    level: str  # of the strongest bot, or its name if it is a rival
    won: bool
    climbs: bool  # the ladder, up to that bot
    time: float
    is_graded: bool
    error: float | None  # per real decision, if there was any


class Journal:
    def __init__(self, store: Store, host: Host) -> None:
        self._store, self._host = store, host
        store.kinds += [Kind(prefix, your_record, filled_in) for prefix in JOURNAL if prefix != DAY]

    def played(self) -> Sequence[Played]:
        """The earliest first."""

        def read() -> list[Played]:
            keys = "game", "level", "rival", "won", "climbs", "time", "decisions", "error"
            found = self._store.skim(PLAYED, *keys)
            games = (
                Played(
                    begun,
                    game,
                    str(rival if rival in LADDER else level),
                    won is True,
                    won is True and climbs is not False,
                    number_in(time) or 0,
                    decisions is not None,
                    number_in(error),
                )
                for begun, (
                    game,
                    level,
                    rival,
                    won,
                    climbs,
                    time,
                    decisions,
                    error,
                ) in found.items()
                if isinstance(game, str) and level in LEVELS
            )
            return sorted(games, key=lambda one: one.time)

        return self._store.derived(PLAYED, read)

    def count(self, save: Save) -> bool:
        """Tells whether the finished game counts: once, if a lone person began it here."""
        match, name = save.match, PLAYED + save.begun
        if not save.begun or len(match.people) != 1 or self._store.facts(name):
            return False
        winners, bot = match.state.winners, strongest(match.seats)
        won = match.people[0] in winners
        facts: dict[str, object] = {"game": match.game.id, "level": RIVALS.get(bot, bot)}
        if bot in RIVALS:
            facts["rival"] = bot
        # A day's deal must not carry a newcomer past three rivals whom they have never met.
        is_aside = bool(match.deal) and bot not in RIVALS
        if won and (is_aside or any(match.seats[seat].bot == bot for seat in winners)):
            facts["climbs"] = False
        # A clock that was put back must not reorder the games.
        after = (int(one.time) + 1 for one in self.played()[-1:])
        time = max([round(self._host.moment().time), *after])
        self._store.note(name, **facts, won=won, time=time)
        return True

    def grade(self, begun: str, error: float, decisions: int) -> None:
        if self._store.facts(PLAYED + begun):  # unless the record has been reset since
            kept = round(error, 5) if decisions else None
            self._store.note(PLAYED + begun, decisions=decisions, error=kept)

    def climbed(self, game_id: str) -> int:
        """How many rungs of its ladder lie behind: all up to the strongest bot that was beaten."""
        wins = (one for one in self.played() if one.game == game_id and one.climbs)
        return 1 + max((RUNGS[one.level] for one in wins), default=-1)

    def next_rival(self, game_id: str) -> str:
        """At the top, the last one again."""
        return LADDER[min(self.climbed(game_id), len(LADDER) - 1)]

    def next_level(self, save: Save) -> str | None:
        """If this game is the latest of a run of wins against one level."""
        run = [one for one in self.played() if one.game == save.match.game.id][-RUN:]
        if len(run) < RUN or run[-1].begun != save.begun or run[-1].level not in LEVELS[:-1]:
            return None
        is_run = all(one.won and one.level == run[-1].level for one in run)
        return LEVELS[LEVELS.index(run[-1].level) + 1] if is_run else None

    @property
    def is_saved(self) -> bool:
        return not any(name.startswith(JOURNAL) for name in self._store.unsaved)

    def reset(self) -> None:
        self._store.remove(self._store.names(JOURNAL))


def your_record(_: int) -> str:
    return tr("your record")


def filled_in(stored: str, other: str, base: str | None) -> str:
    """Facts are only ever added to an entry, so the stored ones stand."""
    kept, more = members_of(stored), members_of(other)
    return stored if more.keys() <= kept.keys() else joined(more | kept)
