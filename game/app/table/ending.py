"""The ending: the score is counted up kind by kind, and then the winner is revealed."""

from collections.abc import Sequence

from game.app.keeping.journal import RUN
from game.app.ladder import LADDER, strongest
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Shell
from game.app.table.actions import Face, Rematch, Replay, StepUp
from game.app.table.layout import likeness
from game.app.table.remarks import beaten, ladder_row, last_word
from game.app.table.sitting import SavedSitting
from game.core.language import tr, trc, trn
from game.core.protocol import State
from game.core.seats import BEASTS
from game.core.words import number, signed
from game.registry import view_of
from game.ui.actions import Inspect
from game.ui.markup import Child, Html, h, kinds
from game.ui.view import Frame, Kind, View
from game.ui.widgets import button, emblem, icon, scrolling, two_lines
from game.ui.width import width

SPARKS = 36
LONG, TOO_LONG = 24, 60  # letters in the headline


def aftermath(shell: Shell, sitting: SavedSitting, cards: Child) -> tuple[Html, Child]:
    """The story of a saved game, which ends with these cards, and the ways on from it."""
    frame, match, journal = sitting.frame(), sitting.match, shell.journal
    is_rung, climbed = _is_solo(frame) and not match.deal, journal.climbed(match.game.id)
    level = journal.next_level(sitting.save) if is_rung else None
    has_beaten, onward, finale = beaten(frame) is not None, None, None
    if has_beaten and strongest(match.seats) == LADDER[-1] and climbed == len(LADDER):
        finale = h("h3.finale", tr("You are at the top of the ladder!"))
    if match.deal:
        onward = button(do.Open(at.CHALLENGE), tr("Share"), kind="primary")
    elif has_beaten and 0 < climbed < len(LADDER):
        rival = LADDER[climbed]
        onward = button(Face(rival), tr("Next: {rival}", rival=BEASTS[rival]), kind="primary")
    story = (
        last_word(frame) if shell.settings["remarks"] == "on" else None,
        finale,
        ladder_row(match.game.id, climbed) if is_rung else None,
        _step_up(level) if level else None,
        cards,
    )
    buttons = (
        button(Replay(), icon("chart"), tr("Review")),
        button(Rematch(), trc("another game", "Rematch"), kind=None if onward else "primary"),
        onward,
    )
    return scrolling("div.scroll", tr("The game’s story"), story), buttons


def result(
    frame: Frame[State], counted: int | None, has_just_ended: bool, story: Html, buttons: Child
) -> Html:
    """`counted` is the number of kinds so far, and None once the winner is known."""
    view = view_of(frame.match.game)
    tally, is_revealed = view.tally(frame), counted is None
    is_ours = is_revealed and any(map(frame.is_here, frame.state.winners))
    return h(
        "section.ending",
        _crowning(view, frame) if counted is None else _suspense(tally, counted),
        _standings(view, frame, tally, counted),
        story if is_revealed else None,
        h("div.row.onward", buttons if is_revealed else None),
        _sparks() if is_ours and has_just_ended else None,
        id="result",
        kind=kinds(revealed=is_revealed, ours=is_ours, fresh=has_just_ended, solo=_is_solo(frame)),
        aria_label=tr("The result"),
    )


def _is_solo(frame: Frame[State]) -> bool:
    return len(frame.match.people) == 1


def _step_up(level: str) -> Html:
    offers = {
        "easy": tr("Try easy bots"),
        "normal": tr("Try normal bots"),
        "expert": tr("Try expert bots"),
    }
    run = trn("You have won {count} game in a row.", "You have won {count} games in a row.", RUN)
    return button(StepUp(level), two_lines(offers[level], run), kind="gold step-up")


def _suspense(tally: Sequence[Kind], counted: int) -> Html:
    if not counted:
        figure, words = icon("laurels"), tr("The final count") if tally else tr("The dust settles…")
    else:
        figure, words = tally[counted - 1].figure, tally[counted - 1].name
    heading = h("h2", words, id="prompt", tabindex=-1, data_haven=True)
    return h("div.crowning", h("div.figure", figure, id=f"counting-{counted}"), heading)


def _crowning(view: View[State], frame: Frame[State]) -> Html:
    winners, names, loser = frame.state.winners, frame.names, beaten(frame)
    why = view.verdict(frame, winners[0]) if len(winners) == 1 else ""
    if len(winners) > 1:
        headline = tr("{players} share the win!", players=names.several(winners))
        if width(headline) > TOO_LONG:
            headline = trn(
                "{count} player shares the win!", "{count} players share the win!", len(winners)
            )
    elif names.you in winners:
        headline = tr("You win!") if loser is None else tr("You beat {rival}!", rival=names[loser])
    elif loser is None:
        headline = tr("{name} wins!", name=names[winners[0]])
    else:
        headline = tr("{name} beats {rival}!", name=names[winners[0]], rival=names[loser])
    return h(
        "div.crowning",
        h("div.figure", icon("laurels"), (likeness(frame, seat) for seat in winners), id="crowned"),
        h("h2", headline, id="winner", tabindex=-1, data_haven=True),
        h("p", why) if why else None,
        kind=kinds(lengthy=width(headline) > LONG),
    )


def _standings(
    view: View[State], frame: Frame[State], tally: Sequence[Kind], counted: int | None
) -> Html:
    seats = range(len(frame.names))
    most = max(1, *(sum(max(kind.points[seat], 0) for kind in tally) for seat in seats))

    def place(seat: int) -> Html:
        points = [kind.points[seat] for kind in tally[:counted]]
        label = h("span.sr-only", tr("{label}:", label=view.standing), " ")
        score: Child = label, number(sum(points))
        if view.is_out(frame.state, seat):
            score = icon("fallen"), h("span.sr-only", tr("Knocked out"))
        elif not tally:
            score = icon("crown")
        gain = points[-1] if counted else 0
        return button(
            Inspect(seat),
            emblem(seat),
            h("span.who", h("bdi", frame.names[seat])),
            " ",
            h("strong", score),
            h("b.count", signed(gain), id=f"gain-{counted}-{seat}") if gain else None,
            kind=kinds(final=True, winner=counted is None and seat in frame.state.winners),
            data_colour=seat,
            style=f"--share:{max(sum(points), 0) / most:.0%}",
        )

    order = _places(view, frame) if counted is None else seats
    return h(
        "ol.standings", (h("li", place(seat)) for seat in order), aria_label=tr("Final standing")
    )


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
