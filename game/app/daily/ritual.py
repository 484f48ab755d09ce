"""A deal at the table: the score to beat, and on the result how the person stands against it."""

from collections.abc import Iterator

from game.app.daily.calendar import last_week
from game.app.daily.others import DAMAGED, PAR, PAR_SETTER, Other, Others
from game.app.daily.outcome import Outcome, outcome_of
from game.app.keeping.tries import day_number
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Shell
from game.app.table.sitting import SavedSitting
from game.core.words import number
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, emblem, face, icon, two_lines

WORKING = "Owl is playing your seat, to set par…"
CHECKED = "This page has replayed that game to check it."
UNCHECKED = "The bots in that game made other moves than they would here, so it proves nothing."


class Ritual:
    def __init__(self, shell: Shell, sitting: SavedSitting) -> None:
        self._shell, self._sitting = shell, sitting
        self._others, self._told = Others.of(shell, sitting.match), set[str]()

    def follow(self) -> str:
        sitting, others = self._sitting, self._others
        if sitting.match.state.winners or day_number(sitting.match.deal) or others.sent:
            others.catch_up()
        return "" if others.is_working else " ".join(self._news())

    def card(self) -> Child:
        match, games = self._sitting.match, self._others.games
        own = outcome_of(match)
        yours = h("div.entry", _entry(emblem(match.people[0]), "You", own))
        entries = (_other(key, other) for key, other in games.items())
        verdict = against_par(own, outcome_of(games[PAR].match)) if PAR in games else WORKING
        return (
            h("div.par", h("h3", verdict), h("div.entries", yours, entries)),
            last_week(self._shell, match.game.id) if day_number(match.deal) else None,
        )

    def _news(self) -> Iterator[str]:
        """A friend's game is the one to beat, if there is one."""
        others = self._others
        if others.has_dropped:
            others.has_dropped = False
            yield DAMAGED
        untold = [key for key in others.games if key not in self._told]
        self._told.update(untold)
        for key in untold[-1:] if not self._sitting.match.state.winners else ():
            other = others.games[key]
            told = outcome_of(other.match).told(other.name)
            if key == PAR:
                yield f"Par, from your seat: {told}"
            else:
                yield f"The game to beat: {told} {CHECKED if other.has_our_bots else UNCHECKED}"


def against_par(own: Outcome, par: Outcome) -> str:
    if not (lead := own.against(par)):
        return "You are level with par"
    if own.title != par.title:
        return "You placed above par!" if lead > 0 else "You placed below par"
    gap = number(abs(own.score - par.score))
    return f"You are {gap} above par!" if lead > 0 else f"You are {gap} below par"


def _other(key: str, other: Other) -> Html:
    picture = face(PAR_SETTER) if key == PAR else icon("share")
    entry = _entry(picture, "Par" if key == PAR else other.name, outcome_of(other.match))
    doubt = None if other.has_our_bots else h("small.fault", "not confirmed")
    opening = do.Open(at.SIDE_BY_SIDE(key))
    return button(opening, entry, doubt, icon("next"), kind="entry")


def _entry(picture: Html, name: str, outcome: Outcome) -> Child:
    return picture, two_lines(h("span.who", h("bdi", name)), outcome.summary)
