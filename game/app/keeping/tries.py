"""The first try at each day's deal. It belongs to the date in its code, whatever the clock does."""

from typing import Literal

from game.app.host import Host
from game.app.keeping.journal import DAY, filled_in, your_record
from game.app.keeping.members import facts_of, number_in
from game.app.keeping.saves import Save, Saves
from game.app.keeping.store import Kind, Store
from game.app.presets import first_setup
from game.core.language import tr
from game.core.match import Match
from game.core.protocol import State
from game.registry import GAMES

FIRST_TRY = tr("Everyone gets this deal’s luck. Your first try counts, and has no hints.")
PRACTICE = tr("You have had your first try at this deal, so this one is for practice.")
WAITING = tr("Your first try at this deal waits in Saved games. This one is only for practice.")
OTHER_DAY = tr("This is another day’s deal, so it is for practice.")
OTHER_SETUP = tr("The deal that counts has other players or rules, so this one is for practice.")
COPY = tr("This copy of a day’s deal is for practice: a first try counts only where it was begun.")
UNCOUNTED = tr("Your record does not have this game as a first try, so it is for practice.")

Standing = Literal["unplayed", "begun", "dropped", "won", "lost"]


class Tries:
    def __init__(self, store: Store, saves: Saves, host: Host) -> None:
        self._store, self._saves, self._host = store, saves, host
        self.practising = ""  # a past day that is being begun from the calendar
        store.kinds.append(Kind(DAY, your_record, _merge))

    def standing(self, game_id: str, day: str) -> Standing:
        entry = self._store.facts(_name(game_id, day))
        if "won" in entry:
            return "won" if entry["won"] else "lost"
        return "unplayed" if not entry else "begun" if self.saved_as(game_id, day) else "dropped"

    def saved_as(self, game_id: str, day: str) -> str | None:
        """The id of the first try, while it can be opened."""
        begun = self._store.facts(_name(game_id, day)).get("begun")
        return self._saves.begun_as(str(begun)) if begun else None

    def is_first(self, save: Save) -> bool:
        return bool(save.begun) and self._entry(save.match).get("begun") == save.begun

    def is_waiting(self, save: Save) -> bool:
        """Whether the first try at this game's deal is unfinished, and can be played on."""
        match, entry = save.match, self._entry(save.match)
        if not entry or "won" in entry:
            return False
        return self.is_first(save) or bool(self.saved_as(match.game.id, match.deal))

    def waiting_ids(self) -> list[str]:
        """Of the saves of the unfinished first tries."""
        tries = self._store.skim(DAY, "begun", "won").values()
        ids = (self._saves.begun_as(str(begun)) for begun, won in tries if won is None)
        return [id_ for id_ in ids if id_]

    def waiting(self) -> list[Match[State]]:
        return [self._saves.open(id_).match for id_ in self.waiting_ids()]

    def greet(self, save: Save) -> str:
        """Tells whether a game counts. A new one does at once, so a bad try cannot be dropped."""
        match, now, is_new = save.match, self._host.moment(), save.text is None
        is_practice, self.practising = self.practising == match.deal, ""
        if (day := day_number(match.deal)) is None or match.state.winners:
            return ""
        if self.is_first(save):
            return ""
        # A friend's link may come from where it is still yesterday, or already tomorrow.
        if abs(day - (day_number(now.day) or 0)) > 1 or is_practice:
            return OTHER_DAY
        usual = first_setup(GAMES[match.game.id])
        has_usual_bots = [seat.bot for seat in match.seats] == [seat.bot for seat in usual.seats]
        has_usual_rules = (match.game.edition, match.options) == (usual.game.edition, usual.options)
        if not (has_usual_bots and has_usual_rules):
            return OTHER_SETUP
        if self._entry(match):
            return WAITING if self.is_waiting(save) else PRACTICE
        if not (save.begun and is_new):
            return COPY if not save.begun else UNCOUNTED if match.deal == now.day else OTHER_DAY
        name = _name(match.game.id, match.deal)
        self._store.note(name, begun=save.begun, time=round(now.time), zone=now.zone)
        return FIRST_TRY

    def finish(self, save: Save) -> None:
        match = save.match
        if self.is_first(save):
            won = match.people[0] in match.state.winners
            self._store.note(_name(match.game.id, match.deal), won=won)

    def finished(self) -> dict[str, float]:
        """The days on which a first try was finished, each with its time zone."""
        return {
            name.partition(":")[0]: number_in(zone) or 0
            for name, (won, zone) in self._store.skim(DAY, "won", "zone").items()
            if won is not None
        }

    def _entry(self, match: Match[State]) -> dict[str, object]:
        return self._store.facts(_name(match.game.id, match.deal)) if match.deal else {}


def day_number(code: str) -> int | None:
    """None unless the code is a date, such as "20261225"."""
    if not (len(code) == 8 and code.isdigit()):
        return None
    from datetime import date  # slow to import, and only a day's deal needs it

    try:
        return date.fromisoformat(code).toordinal()
    except ValueError:
        return None


def _name(game_id: str, day: str) -> str:
    return f"{DAY}{day}:{game_id}"


def _merge(stored: str, other: str, base: str | None) -> str:
    """Of two tries, a finished one stands. Else the earlier does, or a backup's finished one."""
    kept, rival = facts_of(stored), facts_of(other)
    if kept.get("begun") in (None, rival.get("begun")):
        return filled_in(stored, other, base)
    if "won" in kept or "begun" not in rival:
        return stored
    is_earlier = (number_in(rival.get("time")) or 0) < (number_in(kept.get("time")) or 0)
    return other if is_earlier or (base is None and "won" in rival) else stored
