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
from game.core.language import tr, trc
from game.core.match import Match
from game.core.protocol import State
from game.core.words import YOU, sentences
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, emblem, face, icon, two_lines

WORKING = tr("Owl is playing your seat, to set par…")
CHECKED = tr("This page has replayed that game to check it.")
PRACTISED = tr("That was a practice game. This page has replayed it to check it.")
UNCHECKED = tr("The bots in that game made other moves than they would here, so it proves nothing.")


class Ritual:
    def __init__(self, shell: Shell, sitting: SavedSitting) -> None:
        self._shell, self._sitting = shell, sitting
        self._others, self._told = Others.of(shell, sitting.match), set[str]()

    def follow(self) -> str:
        sitting, others = self._sitting, self._others
        if sitting.match.state.winners or day_number(sitting.match.deal) or others.sent:
            others.catch_up()
        return "" if others.is_working else sentences(*self._news())

    def card(self) -> Child:
        match, games = self._sitting.match, self._others.games
        own = outcome_of(match)
        yours = h("div.entry", _entry(emblem(match.people[0]), YOU, own))
        entries = (_other(key, other) for key, other in games.items())
        verdict = against_par(own, outcome_of(games[PAR].match)) if PAR in games else WORKING
        friends = [other for key, other in games.items() if key != PAR and other.has_our_bots]
        duel = [h("p", _against_friend(match, other)) for other in friends[-1:]]
        return (
            h("div.par", h("h3", verdict), duel, h("div.entries", yours, entries)),
            last_week(self._shell, match.game.id) if day_number(match.deal) else None,
        )

    def goal(self) -> str:
        return sentences(*map(self._target, self._others.games))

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
        if key == PAR:
            # Translators: the result is a whole sentence, as in "Owl won with 24 points."
            return tr("Par, from your seat: {result}", result=told)
        return sentences(tr("To beat: {result}", result=told), about(other))


def about(other: Other) -> str:
    """A friend's game, and how far it can be trusted."""
    if not other.has_our_bots:
        return UNCHECKED
    return PRACTISED if other.is_practice else CHECKED


def _against_friend(own: Match[State], other: Other) -> str:
    if other.match.moves == own.moves:  # as when senders try their own link
        return tr("The link from {name} holds the very game that you played.", name=other.name)
    if not (lead := outcome_of(own).against(outcome_of(other.match))):
        return tr("{name} did just as well as you.", name=other.name)
    if lead > 0:
        return tr("{name} did worse than you.", name=other.name)
    return tr("{name} did better than you.", name=other.name)


def against_par(own: Outcome, par: Outcome) -> str:
    if not (lead := own.against(par)):
        return tr("You are level with par")
    if own.is_out or par.is_out or own.place != par.place:
        return tr("You placed above par!") if lead > 0 else tr("You placed below par")
    gap = abs(own.score - par.score)
    if lead > 0:
        return tr("You are {gap} above par!", gap=gap)
    return tr("You are {gap} below par", gap=gap)


def _other(key: str, other: Other) -> Html:
    picture = face(PAR_SETTER) if key == PAR else icon("share")
    entry = _entry(
        picture,
        trc("the score to beat", "Par") if key == PAR else other.name,
        outcome_of(other.match),
    )
    doubt = trc("a friend’s game", "practice") if other.is_practice else ""
    if not other.has_our_bots:
        doubt = trc("a friend’s game", "not confirmed")
    opening = do.Open(at.SIDE_BY_SIDE(key))
    return button(
        opening, entry, h("small.fault", doubt) if doubt else None, icon("next"), kind="entry"
    )


def _entry(picture: Html, name: str, outcome: Outcome) -> Child:
    return picture, two_lines(h("span.who", h("bdi", name)), outcome.summary)
