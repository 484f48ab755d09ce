"""The person's finished deal beside another game of it, round by round."""

from itertools import zip_longest

from game.app.daily.others import PAR, Other, Others
from game.app.daily.outcome import outcome_of, round_ends
from game.app.daily.ritual import about
from game.app.table.log import lines_of
from game.app.table.screen import OverTable
from game.core.events import Event, RoundBegan
from game.core.language import tr, trn
from game.core.protocol import State
from game.core.record import shared_length
from game.core.seats import names_of
from game.core.words import number, sentences
from game.registry import view_of
from game.ui.markup import Child, Html, h
from game.ui.view import Frame, Seating
from game.ui.widgets import two_lines

ABOUT_PAR = tr("Par is how Owl, the strongest rival, fares from your seat with the same luck.")
WAITING = tr("Playing that game out…")
GONE = tr("That game is not here to compare with.")
MOST_ROUNDS = 200
CUT_SHORT = trn(
    "This is the first {count} round.", "These are the first {count} rounds.", MOST_ROUNDS
)


class SideBySide(OverTable):
    def markup(self) -> Html:
        match = self.table.sitting.match
        others = Others.of(self.shell, match)
        other = others.games.get(self.place.subject)
        if not (other and match.state.winners):
            return self.dialog(tr("Side by side"), h("p", WAITING if others.is_working else GONE))
        seating = Seating(names_of(other.match.seats, ()), other.match.people)
        frames = self.table.sitting.frame(), Frame(other.match, len(other.match.moves), seating)
        heads = (_head(frame) for frame in frames)
        rounds = list(zip_longest(*map(_rounds, frames)))
        rows = (
            h("tr", h("th", n, scope="row"), (h("td", cell) for cell in cells))
            for n, cells in enumerate(rounds[:MOST_ROUNDS], 1)
        )
        body = (
            h("p", ABOUT_PAR if self.place.subject == PAR else about(other)),
            h("p.parted", _parting(frames[0], other)),
            h("table.beside", h("thead", h("tr", h("td"), heads)), h("tbody", rows)),
            h("p", CUT_SHORT) if rounds[MOST_ROUNDS:] else None,
        )
        return self.dialog(tr("Side by side"), body)


def _head(frame: Frame[State]) -> Html:
    outcome, name = outcome_of(frame.match), frame.names[frame.here[0]]
    return h("th", two_lines(h("span.who", h("bdi", name)), outcome.summary), scope="col")


def _parting(frame: Frame[State], other: Other) -> str:
    """The first choice that differs."""
    match, index = frame.match, shared_length(frame.match.moves, other.match.moves)
    if index == len(match.moves):
        return tr("You both made the very same moves.")
    state, describe = match.steps[index].state, view_of(match.game).describe
    if not frame.is_here(state.to_act):
        return tr(
            "The games parted in round {round}, by a move that was not yours.", round=state.round
        )
    own, theirs = (describe(state, one.moves[index], frame.names) for one in (match, other.match))
    return tr(
        "In round {round} you chose “{move}”, and {name} chose “{other_move}”.",
        round=state.round,
        move=own,
        name=other.name,
        other_move=theirs,
    )


def _rounds(frame: Frame[State]) -> list[Child]:
    """What the person's seat did in each, and its score afterwards."""
    match, seat = frame.match, frame.here[0]
    rounds: list[list[Event]] = []
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, RoundBegan):
            rounds.append([])
        rounds[-1].append(event)
    cells: list[Child] = []
    for events, end in zip(rounds, round_ends(match), strict=False):
        lines = [words for whose, words in lines_of(frame, reversed(events)) if whose == seat]
        score = h("strong", number(match.game.standing(end)[seat]))
        cells.append((score, " ", sentences(*reversed(lines))))
    return cells
