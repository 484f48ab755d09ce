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
from game.core.match import Match
from game.core.protocol import State
from game.core.words import number
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, emblem, face, icon, two_lines

WORKING = "Owl is playing your seat, to set par…"
CHECKED = "This page has replayed that game to check it."
PRACTISED = "That was a practice game. This page has replayed it to check it."
AGAINST_FRIEND = {
    1: "{name} did worse than you.",
    0: "{name} did just as well as you.",
    -1: "{name} did better than you.",
}
SAME_GAME = "The link from {name} holds the very game that you played."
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
        friends = [other for key, other in games.items() if key != PAR and other.has_our_bots]
        duel = [h("p", _against_friend(match, other)) for other in friends[-1:]]
        return (
            h("div.par", h("h3", verdict), duel, h("div.entries", yours, entries)),
            last_week(self._shell, match.game.id) if day_number(match.deal) else None,
        )

    def goal(self) -> str:
        return " ".join(map(self._target, self._others.games))

    def _news(self) -> Iterator[str]:
        """A friend's game is the one to beat, if there is one."""
        others = self._others
        if others.has_dropped:
            others.has_dropped = False
            yield DAMAGED
        untold = [key for key in others.games if key not in self._told]
        self._told.update(untold)
        if untold and not self._sitting.match.state.winners:
            yield self._target(untold[-1])

    def _target(self, key: str) -> str:
        other = self._others.games[key]
        told = outcome_of(other.match).told(other.name)
        return f"Par, from your seat: {told}" if key == PAR else f"To beat: {told} {about(other)}"


def about(other: Other) -> str:
    """A friend's game, and how far it can be trusted."""
    if not other.has_our_bots:
        return UNCHECKED
    return PRACTISED if other.is_practice else CHECKED


def _against_friend(own: Match[State], other: Other) -> str:
    if other.match.moves == own.moves:  # as when senders try their own link
        return SAME_GAME.format(name=other.name)
    lead = outcome_of(own).against(outcome_of(other.match))
    return AGAINST_FRIEND[lead].format(name=other.name)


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
    doubt = "not confirmed" if not other.has_our_bots else "practice" * other.is_practice
    opening = do.Open(at.SIDE_BY_SIDE(key))
    return button(
        opening, entry, h("small.fault", doubt) if doubt else None, icon("next"), kind="entry"
    )


def _entry(picture: Html, name: str, outcome: Outcome) -> Child:
    return picture, two_lines(h("span.who", h("bdi", name)), outcome.summary)
