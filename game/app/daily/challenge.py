"""A deal, and how it went, as a few lines to send. They give no luck away."""

from game.app.keeping.tries import day_number
from game.app.shell.address import new_game_link
from game.app.shell.sheets import Sending
from game.app.table.screen import OverTable
from game.core.match import Match
from game.core.protocol import State
from game.core.words import number
from game.registry import view_of
from game.ui.markup import Html, h

MARKS = 12  # at most, in the line that shows the game's course
AHEAD, LEVEL, BEHIND = "🟩", "🟨", "⬛"


class Challenge(OverTable, Sending):
    def text(self, what: str) -> str:
        sitting = self.table.sitting
        match, code, title = sitting.match, sitting.match.deal, sitting.match.game.title
        day = day_number(code) and f"{code[:4]}-{code[4:6]}-{code[6:]}"
        lines = [f"{title}, the deal of {day}" if day else f"{title}, deal {code}"]
        if match.state.winners and len(sitting.here) == 1:
            practice = " (practice)" if day and not sitting.is_first_try else ""
            lines += [_result(match, sitting.here[0]) + practice, _course(match, sitting.here[0])]
        link = new_game_link(self.shell.base, match.record)
        return "\n".join([*lines, f"Try the same luck: {link}"])

    def markup(self) -> Html:
        text = self.text("challenge")
        body = (
            h("p", "Whoever opens the link gets the same luck, and sees none of your moves."),
            h("textarea", text, id="challenge", readonly=True, rows=7, aria_label="Message"),
            h("p.status", self.status(text)),
        )
        return self.dialog("Challenge a friend", body, self.buttons("challenge", "Copy"))


def _result(match: Match[State], seat: int) -> str:
    state, view = match.state, view_of(match.game)
    if view.is_out(state, seat):
        return "I was knocked out."
    scores = match.game.standing(state)
    score = f"{view.standing}: {number(scores[seat])}."
    if seat in state.winners:
        return f"I won! {score}" if len(state.winners) == 1 else f"I shared the win! {score}"
    ahead = {*state.winners, *(other for other, one in enumerate(scores) if one > scores[seat])}
    return f"I came in place {len(ahead) + 1} of {len(scores)}. {score}"


def _course(match: Match[State], seat: int) -> str:
    """Whether the seat led, as the rounds went by."""
    # A round's scores are whole as the next begins.
    ends = {step.state.round: step.state for step in reversed(match.steps)}
    states = [*(ends[n] for n in sorted(ends)[1:]), match.state]
    count, marks = min(MARKS, len(states)), ""
    for mark in range(1, count + 1):
        scores = list(match.game.standing(states[mark * len(states) // count - 1]))
        own = scores.pop(seat)
        marks += AHEAD if own > max(scores) else LEVEL if own == max(scores) else BEHIND
    return marks
