"""The ending: the score is counted up kind by kind, and then the winner is revealed."""

from collections.abc import Sequence

from game.app.keeping.journal import RUN
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.table.actions import Rematch, Replay, StepUp
from game.app.table.chart import course
from game.core.protocol import State
from game.core.words import number, signed
from game.registry import view_of
from game.ui.actions import Inspect
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Frame, Kind, View
from game.ui.widgets import button, emblem, icon, scrolling, two_lines

SPARKS = 36


def ending(
    frame: Frame[State], counted: int | None, has_just_ended: bool, level: str | None
) -> Html:
    """`counted` is the number of kinds so far, and None once the winner is known."""
    view = view_of(frame.match.game)
    tally, is_revealed = view.tally(frame), counted is None
    is_ours = is_revealed and any(map(frame.is_here, frame.state.winners))
    buttons = (
        button(Replay(), icon("chart"), "Review"),
        button(do.Open(at.CHALLENGE), "Share", kind="primary") if frame.match.deal else None,
        button(Rematch(), "Rematch", kind=None if frame.match.deal else "primary"),
    )
    return h(
        "section.ending",
        _crowning(frame) if counted is None else _suspense(tally, counted),
        scrolling(
            "div.scroll",
            "Final standing",
            _step_up(level) if is_revealed and level else None,
            _scores(view, frame, tally, counted),
            course(view, frame.match) if is_revealed else None,
        ),
        h("div.row.onward", buttons if is_revealed else None),
        _sparks() if is_ours and has_just_ended else None,
        id="result",
        kind=kinds(revealed=is_revealed, ours=is_ours, fresh=has_just_ended),
        aria_label="The result",
    )


def _step_up(level: str) -> Html:
    words = two_lines(f"Try {level} bots", f"You have won {RUN} games in a row.")
    return button(StepUp(level), words, kind="gold step-up")


def _suspense(tally: Sequence[Kind], counted: int) -> Html:
    if not counted:
        figure, words = icon("laurels"), "The final count" if tally else "The dust settles…"
    else:
        figure, words = tally[counted - 1].figure, tally[counted - 1].name
    heading = h("h2", words, id="prompt", tabindex=-1, data_haven=True)
    return h("div.crowning", h("div.figure", figure, id=f"counting-{counted}"), heading)


def _crowning(frame: Frame[State]) -> Html:
    winners, names = frame.state.winners, frame.names
    if len(winners) > 1:
        headline = f"{names.several(winners)} share the win!"
    else:
        headline = "You win!" if names.you in winners else f"{names[winners[0]]} wins!"
    return h(
        "div.crowning",
        h("div.figure", icon("laurels"), map(emblem, winners), id="crowned"),
        h("h2", headline, id="winner", tabindex=-1, data_haven=True),
    )


def _scores(
    view: View[State], frame: Frame[State], tally: Sequence[Kind], counted: int | None
) -> Html:
    seats = range(len(frame.names))
    running = [
        [sum(kind.points[seat] for kind in tally[:upto]) for seat in seats]
        for upto in range(len(tally) + 1)
    ]
    totals, most = running[-1 if counted is None else counted], max(1, *map(max, running))
    order = _places(view, frame) if counted is None else seats
    rows = []
    for seat in order:
        parts = [_part(kind, seat, counted is None or n < counted) for n, kind in enumerate(tally)]
        verdict = view.verdict(frame, seat) if counted is None else ""
        row = button(
            Inspect(seat),
            emblem(seat),
            h("span.who", h("bdi", frame.names[seat])),
            h("span.parts", parts),
            h("strong", h("span.sr-only", f"{view.standing}: "), number(totals[seat]))
            if tally
            else None,
            h("small.verdict", verdict) if verdict else None,
            kind=kinds(final=True, winner=counted is None and seat in frame.state.winners),
            data_seat=seat,
            style=f"--share:{max(totals[seat], 0) / most:.0%}",
        )
        rows.append(h("li", row))
    heads = (h("span", kind.figure, title=kind.name) for kind in tally)
    legend = h("div.final.legend", h("span.parts", heads), h("small", "Total"), aria_hidden="true")
    return h("div.scores", legend if tally else None, h("ol", rows), style=f"--kinds:{len(tally)}")


def _part(kind: Kind, seat: int, is_counted: bool) -> Html:
    if not is_counted:
        return h("span")
    points = kind.points[seat]
    words = h("span.sr-only", f" {kind.name}: "), signed(points) if points else "–"
    return h("span", words, kind=kinds(counted=True, loss=points < 0))


def _places(view: View[State], frame: Frame[State]) -> list[int]:
    match, standing = frame.match, frame.match.game.standing(frame.state)

    def merit(seat: int) -> tuple[bool, float, int]:
        lasted = sum(not view.is_out(step.state, seat) for step in match.steps)
        return seat in frame.state.winners, standing[seat], lasted

    return sorted(range(len(standing)), key=merit, reverse=True)


def _sparks() -> Child:
    """Scattered by steps that share no factor, so that no pattern shows."""
    sparks = (
        h("i", style=f"--x:{n * 37 % 100}%;--wait:{n * 53 % 90 / 100}s;--hue:{n * 67 % 360}")
        for n in range(SPARKS)
    )
    return h("div.sparks", sparks, aria_hidden="true")
