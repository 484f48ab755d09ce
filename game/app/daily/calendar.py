"""The days' deals: the streak, the time until the next, and past days to practise on."""

from datetime import date, timedelta

from game.app.daily.streak import streak_of
from game.app.host import Moment
from game.app.keeping.saves import DAY
from game.app.keeping.tries import Standing
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen, Shell
from game.core.language import spoken, tr, trc, trn
from game.ui.actions import Choose
from game.ui.markup import Html, h
from game.ui.widgets import button, icon, segments, tool

WEEK = 7
STANDINGS: dict[Standing, str] = {
    "unplayed": trc("a day’s deal", "not played"),
    "begun": trc("a day’s deal", "begun"),
    "dropped": trc("a day’s deal", "given up"),
    "won": trc("a day’s deal", "won"),
    "lost": trc("a day’s deal", "played"),
}
PRACTISE = tr("Tap a past day to practise its deal. Only a day’s first try counts for the streak.")


class Calendar(Screen):
    usual = {"month": ""}  # a day in it, unless it is this one

    def markup(self) -> Html:
        shell, game_id = self.shell, self.place.subject
        today = date.fromisoformat(self.host.moment().day)
        first = date.fromisoformat(self.choices["month"] or str(today)).replace(day=1)
        earlier, later = first - timedelta(1), (first + timedelta(31)).replace(day=1)
        games = {do.Open(at.CALENDAR(id_)): game.title for id_, game in shell.games.items()}
        has_later = later <= today
        months = (
            tool(Choose("month", str(earlier)), "previous", tr("Earlier month"), id="earlier"),
            h("h3", spoken().date(first, "month"), aria_live="polite"),
            tool(
                Choose("month", str(later if has_later else first)),
                "next",
                tr("Later month"),
                id="later",
                aria_disabled=not has_later and "true",
            ),
        )
        days = (first + timedelta(n) for n in range((later - first).days))
        lead = (first.weekday() - spoken().first_weekday) % WEEK
        weekdays = (spoken().date(first + timedelta(n - lead), "weekday") for n in range(WEEK))
        grid = (
            [h("small", name, aria_hidden="true") for name in weekdays],
            [h("span")] * lead,
            (_day(shell, game_id, day) if day <= today else h("small", day.day) for day in days),
        )
        body = (
            segments(tr("Game"), games, do.Open(at.CALENDAR(game_id))),
            _standing(shell),
            h("div.row.pager", months),
            h("div.days", grid),
            h("p", PRACTISE),
        )
        return self.dialog(tr("Daily deals"), body)


def last_week(shell: Shell, game_id: str) -> Html:
    """Up to today, after a way to the days before."""
    today = date.fromisoformat(shell.host.moment().day)
    days = (_day(shell, game_id, today - timedelta(n)) for n in reversed(range(WEEK - 1)))
    more = button(do.Open(at.CALENDAR(game_id)), icon("previous"), aria_label=tr("Earlier days"))
    return h("div.week", _standing(shell), h("div.days", more, days))


def until_next(now: Moment) -> str:
    """Rounded up, so that the deal is never late."""
    seconds = DAY - (now.time + now.zone * 3600) % DAY
    hours, minutes = divmod(int(-(-seconds // 60)), 60)
    if hours:
        return tr("Next deal in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("Next deal in {minutes} min", minutes=minutes)


def _standing(shell: Shell) -> Html:
    days = streak_of(shell)
    run = trn("{count} day in a row", "{count} days in a row", days)
    streak = h("b", icon("sun"), run if days else tr("No streak yet"))
    return h("p.streak", streak, " ", h("span", until_next(shell.host.moment())))


def _day(shell: Shell, game_id: str, day: date) -> Html:
    code = f"{day:%Y%m%d}"
    standing, is_today = shell.tries.standing(game_id, code), code == shell.host.moment().day
    return button(
        do.PlayDay(game_id, code),
        day.day,
        icon("laurels" if standing == "won" else "sun") if standing in ("won", "lost") else None,
        aria_label=tr(
            "{label}: {value}", label=spoken().date(day, "day"), value=STANDINGS[standing]
        ),
        aria_current=is_today and "date",
        data_standing=standing,
    )
