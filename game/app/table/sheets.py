"""The sheets about the game behind them: its menu, its dice and a seat's holdings."""

from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.address import fragment_of
from game.app.table.actions import KeepEdition, Replay
from game.app.table.screen import OverTable
from game.core.events import Rolled
from game.core.language import tr, trc, trn
from game.core.match import Match
from game.core.protocol import State
from game.core.seats import BEASTS, rivals_of
from game.core.words import decimal, sentences
from game.ui.cast import CAST, portrayal
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, die, emblem, icon

# Translators: the keys are the same in every language.
KEYS = tr("Letter keys: U undoes, H gives a hint, N skips ahead, and a move shows its own key.")
FRESH = tr("Every die comes from your device’s own randomness, alike for people and bots.")
DEALT = tr("This game is a deal: its code has fixed every die, and the bots cannot see them.")
APART = tr(
    "Every die follows from the table’s key and the moves so far, and every device checks it."
)
LEGEND = tr("The dashed line is what fair dice give in the long run.")


class Menu(OverTable):
    def markup(self) -> Html:
        match, place = self.table.sitting.match, self.table.place
        is_apart = self.table.sitting.is_apart and not match.state.winners
        printing = do.Go(at.PRINTING(fragment_of(match.record._replace(moves=()))))
        is_playing, has_edition = place == at.PLAYING(place.subject), match.game.edition.fields()
        goal = self.table.goal()
        tiles = h(
            "div.tiles",
            button(do.Open(at.LOG), icon("log"), tr("Log")),
            button(do.Open(at.DICE), icon("dice"), tr("Dice")),
            button(Replay(), icon("chart"), trc("stepping through a game", "Replay"), id="replay")
            if is_playing
            else None,
            button(do.Open(at.SEATS), icon("bond"), tr("Seats")) if is_apart else None,
            button(do.Open(at.INVITE if is_apart else at.SHARE), icon("share"), tr("Share")),
            button(printing, icon("print"), tr("Print"), id="print"),
            button(KeepEdition(), icon("edit"), tr("Keep edition")) if has_edition else None,
            button(do.Open(at.SETTINGS), icon("options"), tr("Settings")),
        )
        return self.dialog(tr("Menu"), (h("p", goal) if goal else None, tiles, h("p.keys", KEYS)))


class Holdings(OverTable):
    def markup(self) -> Html:
        frame, seat = self.table.frame(), int(self.place.subject)
        holdings = self.table.view.holdings(frame, seat)
        verdict = self.table.view.verdict(frame, seat) if frame.state.winners else ""
        rival = frame.match.seats[seat].bot
        character: Child = None
        if rival in CAST:
            character = portrayal(rival, self.table.view.voices.habits[rival])
            if seat not in rivals_of(frame.match.seats):
                character = (
                    h("p", tr("A bot that plays like {rival}.", rival=BEASTS[rival])),
                    character,
                )
        body = character, h("p", verdict) if verdict else None, holdings
        return self.dialog(h("bdi", frame.names[seat]), body, game=frame.match.game.id)


class Dice(OverTable):
    """Each seat's dice against what fair dice would give."""

    def markup(self) -> Html:
        frame = self.table.frame()
        rows = (_row(frame, seat, counts) for (seat, _), counts in tally(frame.match).items())
        luck = APART if self.table.sitting.is_apart else DEALT if frame.match.deal else FRESH
        words = h("p", sentences(luck, LEGEND))
        return self.dialog(tr("The dice so far"), (words, h("ul.tallies", rows)))


def tally(match: Match[State]) -> dict[tuple[int, int], list[int]]:
    """How often each face came up, by seat and by the die's sides."""
    counts = {(seat, 6): [0] * 6 for seat in range(len(match.seats))}
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Rolled):
                faces = counts.setdefault((event.seat, event.sides), [0] * event.sides)
                for face in event.faces:
                    faces[face - 1] += 1
    return dict(sorted(counts.items()))


def _row(frame: Frame[State], seat: int, counts: list[int]) -> Html:
    sides, total, most = len(counts), sum(counts), max(*counts, 1)
    summary = tr("No rolls yet.")
    if total:
        mean = sum(face * count for face, count in enumerate(counts, 1)) / total
        summary = trn(
            "{count} die, average {mean}; expected {fair}.",
            "{count} dice, average {mean}; expected {fair}.",
            total,
            mean=decimal(mean, 2),
            fair=decimal((sides + 1) / 2, 2),
        )
    bars = (
        h(
            "div",
            h("span.column", h("i", style=f"height:{count / most:.0%}")),
            die(face, sides),
            # Translators: a side of a die. How often it came up follows.
            h("span", h("span.sr-only", tr("Face {face}:", face=face), " "), count),
        )
        for face, count in enumerate(counts, 1)
    )
    return h(
        "li",
        h("div", h("span.who", emblem(seat), h("bdi", frame.names[seat])), h("p", summary)),
        h("div.bars", bars, style=f"--expected:{total / sides / most:.0%}"),
        data_colour=seat,
    )
