"""A person's record: their games, their wins, their streak and their grades."""

from collections.abc import Sequence

from game.app.daily.streak import streak_of
from game.app.keeping.store import CAUSE
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen, Shell
from game.app.shell.sheets import Confirming
from game.app.table.sitting import grade_the_rest
from game.coach.grade import word_for
from game.core.language import tr, trn
from game.core.protocol import Game, State
from game.core.seats import BEASTS, BOTS, LEVEL_NAMES, RIVALS
from game.core.words import decimal, listed, sentences
from game.ui.markup import Child, Html, filled, h
from game.ui.widgets import button, icon

CHARTED = 40  # games
RECENT = 5  # games, whose mean is the present grade
WHAT_COUNTS = tr("A game counts if you began and finished it here, alone against bots.")
WHAT_STAYS = tr("The record stays when saves are cleared, and is part of the backup.")


class YourRecord(Screen):
    def enter(self) -> None:
        grade_the_rest(self.shell)

    def markup(self) -> Html:
        shell, played, days = self.shell, self.shell.journal.played(), streak_of(self.shell)
        wins = sum(one.won for one in played)
        totals = (
            # Translators: a label under a large figure.
            (len(played), trn("game", "games", len(played))),
            # Translators: a label under a large figure.
            (wins, trn("win", "wins", wins)),
            # Translators: a label under a large figure.
            (days, trn("daily deal in a row", "days of deals in a row", days)),
        )
        figures = (h("li", h("strong", count), " ", label) for count, label in totals)
        unsaved = h("p.fault", tr("The latest entries are not saved: {reason}.", reason=CAUSE))
        body = (
            None if shell.journal.is_saved else unsaved,
            h("ul.totals", figures),
            button(
                do.Open(at.CALENDAR(next(iter(shell.games)))), icon("sun"), tr("Past daily deals")
            ),
            (_of_game(shell, game) for game in shell.games.values()),
            h("p", sentences(WHAT_COUNTS, WHAT_STAYS)),
            button(do.Open(at.CONFIRM_RESET), icon("delete"), tr("Reset the record"), kind="quiet"),
        )
        return self.dialog(tr("Your record"), body)


class ConfirmReset(Confirming):
    def markup(self) -> Html:
        words = tr(
            "Your results, ladders, streak and solved questions cannot be brought back. "
            "Saved games stay."
        )
        return self.ask(tr("Reset your record?"), h("p", words), yes=tr("Reset"))

    def confirmed(self) -> None:
        self.shell.journal.reset()
        self.shell.go(at.YOUR_RECORD)


def _of_game(shell: Shell, game: Game[State]) -> Child:
    played, rows = [one for one in shell.journal.played() if one.game == game.id], []
    for level in BOTS:
        if results := [one.won for one in played if one.level == level]:
            name = BEASTS[level] if level in RIVALS else LEVEL_NAMES[level]
            rows.append(_against(name, sum(results), len(results)))
    errors = [one.error for one in played if one.error is not None][-CHARTED:]
    ungraded = {shell.saves.begun_as(one.begun) for one in played if not one.is_graded}
    grades = _chart(game.id, errors) if errors else None
    if ungraded.intersection(shell.saves.finished()):
        grades = h("p", tr("Your grades are still being worked out…"), role="status")
    return (
        h("h3", game.title),
        h("ul.levels", rows) if rows else h("p", tr("No finished game yet.")),
        grades,
    )


def _against(name: str, wins: int, games: int) -> Html:
    # Translators: a rival, or the name of a level of bots.
    label = h("span", tr("Against {opponent}", opponent=name))
    bar = h("i", style=f"width:{wins / games:.0%}")
    score = trn(
        "{count} of {games} won",
        "{count} of {games} won",
        wins,
        count=decimal(wins),
        games=decimal(games),
    )
    return h("li", label, h("span.share", bar), h("b", score))


def _chart(game_id: str, errors: Sequence[float]) -> Html:
    """Better play is higher. Square roots keep one wild game from flattening the rest."""
    worst, recent = max(*errors, 0.005), errors[-RECENT:]
    points = [
        f"{100 * (n + 0.5) / len(errors):.1f},{6 + 88 * (error / worst) ** 0.5:.1f}"
        for n, error in enumerate(errors)
    ]
    dots = h("path.dots", d="".join(f"M{point}h0" for point in points))
    plot = h(
        "svg",
        h("polyline", points=" ".join(points)),
        dots,
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    scale = (h("small", word_for(game_id, end)) for end in (0, worst))
    grades = tr(
        "From the earliest: {grades}", grades=listed(word_for(game_id, one) for one in errors)
    )
    lately = h("b", word_for(game_id, sum(recent) / len(recent)))
    caption = filled(tr("Your grade, game by game. Lately: {grade}"), grade=lately)
    drawing = h("div.plot", plot, scale, role="img", aria_label=grades)
    return h("figure.chart.grades", h("figcaption", caption), drawing, data_colour=0)
