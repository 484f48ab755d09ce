"""A deal, and how it went, as a few lines to send. They give no luck away."""

from collections.abc import Iterator
from datetime import date

from game.app.daily.others import PAR, Others, packed
from game.app.daily.outcome import outcome_of, round_ends
from game.app.daily.streak import streak_of
from game.app.keeping.tries import day_number
from game.app.shell.address import new_game_link
from game.app.shell.sheets import Sending
from game.app.table.screen import OverTable
from game.core.language import spoken, tr, trc, trn
from game.core.match import Match
from game.core.protocol import State
from game.core.record import MAX_NAME
from game.core.words import sentences, whole_letters
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import text_field

MARKS = 12  # at most, in the line that shows the game's course
AHEAD, LEVEL, BEHIND = "🟩", "🟨", "⬛"
SAME_LUCK = tr("Whoever opens the link gets the same luck, and sees none of your moves.")
WITH_GAME = tr("Whoever opens the link gets the same luck, and sees your game once theirs is over.")
AGAINST_PAR = {1: tr("Above par!"), 0: tr("Level with par."), -1: tr("Below par.")}


class SignAs(Action):
    name: str


class Challenge(OverTable, Sending):
    def open(self) -> None:
        sitting, self._name = self.table.sitting, self.shell.settings.own_name or ""
        for seat in sitting.here[:1]:
            if seat != sitting.seating.names.you:
                self._name = sitting.match.seats[seat].name

    def act(self, action: Action) -> None:
        if isinstance(action, SignAs):
            self._name = whole_letters(action.name)[:MAX_NAME]
            self.shell.settings.remember_name(self._name.strip())
        else:
            super().act(action)

    @property
    def _is_practice(self) -> bool:
        sitting = self.table.sitting
        return bool(day_number(sitting.match.deal)) and not sitting.is_first_try

    @property
    def _has_result(self) -> bool:
        sitting = self.table.sitting
        return bool(sitting.match.state.winners) and len(sitting.here) == 1

    def text(self, what: str) -> str:
        match = self.table.sitting.match
        code, title, beat = match.deal, match.game.title, ""
        if ordinal := day_number(code):
            day = spoken().date(date.fromordinal(ordinal), "full")
            lines = [tr("{game}, the deal of {date}", game=title, date=day)]
        else:
            lines = [tr("{game}, deal {code}", game=title, code=code)]
        if self._has_result:
            lines += sentences(*self._result()), _course(match)
            beat = packed(match, self._name, is_practice=self._is_practice)
        link = new_game_link(self.shell.base, match.record, beat=beat)
        # In a blank the link could get direction marks, which a messenger would take as its own.
        invitation = tr("Try the same luck:")
        return "\n".join([*lines, f"{invitation} {link}"])

    def markup(self) -> Html:
        text = self.text("challenge")
        name = text_field(SignAs(self._name), "sender", MAX_NAME)
        body = (
            h("p", WITH_GAME if self._has_result else SAME_LUCK),
            h("label.setting", h("span", tr("Your name")), name) if self._has_result else None,
            h("textarea", text, id="challenge", readonly=True, rows=7, aria_label=tr("Message")),
            h("p.status", self.status(text)),
        )
        return self.dialog(
            tr("Challenge a friend"),
            body,
            self.buttons("challenge", trc("to the clipboard", "Copy")),
        )

    def _result(self) -> Iterator[str]:
        sitting = self.table.sitting
        own, days = outcome_of(sitting.match), streak_of(self.shell)
        yield own.told_by_oneself()
        if par := Others.of(self.shell, sitting.match).games.get(PAR):
            yield AGAINST_PAR[own.against(outcome_of(par.match))]
        if self._is_practice:
            yield tr("(practice)")
        elif sitting.match.deal == self.host.moment().day and days > 1:
            yield trn("{count} day in a row.", "{count} days in a row.", days)


def _course(match: Match[State]) -> str:
    """Whether the person led, as the rounds went by."""
    states = round_ends(match)
    count, marks = min(MARKS, len(states)), ""
    for mark in range(1, count + 1):
        scores = list(match.game.standing(states[mark * len(states) // count - 1]))
        own = scores.pop(match.people[0])
        marks += AHEAD if own > max(scores) else LEVEL if own == max(scores) else BEHIND
    return marks
