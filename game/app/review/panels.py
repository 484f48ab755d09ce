"""The parts of a review: the moments that mattered, the chances, and the accounting."""

from collections.abc import Sequence

from game.app.review.chart import chart
from game.coach.grade import WORDS, word_for
from game.coach.review import Review
from game.coach.turning import Swing
from game.core.language import spoken, tr, trc, with_sign
from game.core.protocol import State
from game.core.words import ROUGH, listed, number, percent
from game.registry import view_of
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, h
from game.ui.view import Frame
from game.ui.widgets import button, emblem

MOST_NAMED = 4  # more columns have room only for their emblems
LESSON = 3  # mistakes of each person
CHANGES = (tr("Luck"), tr("Own choices"), tr("Others’ choices"), tr("The rest"))
WORKING = tr("Going over the game…")
NO_SWING = tr("No single moment changed much.")
FAULTLESS = tr("No mistakes. Well played!")
ADDS_UP = tr(
    "From each chance of winning to the result. The rest is the estimate correcting itself."
)
GRADING = tr(
    "Error is the chance of winning lost in a decision. From the best: {grades}.",
    grades=listed(WORDS),
)

ACCOUNTING = Choose("panel", "accounting")


class Mistake(Action):
    index: int


class Relive(Action):
    """Acts out the moves between two positions."""

    start: int
    end: int


class Learn(Action):
    """Asks the costliest decisions of the review on show as questions."""


def lesson(frame: Frame[State], review: Review[State]) -> list[int]:
    """Where the people here went most wrong."""
    return [one.index for seat in frame.here for one in review.mistakes(seat)[:LESSON]]


def overview(frame: Frame[State], review: Review[State], swings: Sequence[Swing] | None) -> Child:
    """Until the swings are known, nothing shows that could still change."""
    if swings is None:
        progress = h("progress", value=f"{review.progress:.2f}", aria_hidden="true")
        return h("div.moments", h("h2", WORKING), progress), _chances(frame, review, ())
    rows = [_swing(frame, swing) for swing in swings] or h("p", NO_SWING)
    learn = h("p", FAULTLESS) if frame.here else None
    if lesson(frame, review):
        learn = button(Learn(), tr("Learn from your mistakes"), kind="gold")
    onward = h("div.row", learn, button(ACCOUNTING, tr("Luck and grades")))
    figures = tr("Chance of winning") if frame.names.you is None else tr("Your chance of winning")
    title = h("header", h("h2", tr("Key moments")), h("small", figures) if swings else None)
    caveat = h("small", ROUGH) if review.is_rough else None
    moments = h("div.moments", title, caveat, rows, onward, id="moments")
    return moments, _chances(frame, review, [swing.moment.end for swing in swings])


def accounting(frame: Frame[State], review: Review[State]) -> Child:
    return _grades(frame, review), _accounts(frame, review)


def _swing(frame: Frame[State], swing: Swing) -> Html:
    (start, end, story, before, after), seat, mistake = swing
    names, better = frame.names, ""
    action: Action = Relive(start, end)
    if mistake:
        state, action = frame.match.steps[mistake.index].state, Mistake(mistake.index)
        move = view_of(frame.match.game).describe(state, mistake.better, names)
        better = tr("Better: {move}.", move=move)
    change = h(
        "strong",
        h("span.sr-only", " ", tr("{who}:", who=names[seat]), " "),
        None if seat == names.you else emblem(seat),
        # Translators: a chance changes. The arrow points the way that your script runs.
        tr("{before} → {after}", before=percent(before), after=percent(after)),
        kind="rose" if after > before else "fault",
    )
    current = "true" if start <= frame.index <= end and not frame.is_last else None
    return button(action, h("span.lines", story, " ", h("b", better)), change, aria_current=current)


def _who(frame: Frame[State], seat: int, *, is_brief: bool = False) -> Html:
    name = h("bdi", frame.names[seat], kind="sr-only" if is_brief else None)
    return h("span.who", emblem(seat), name)


def _chances(frame: Frame[State], review: Review[State], marks: Sequence[int]) -> Html:
    known, total = len(review.chances), len(frame.match.steps)
    here = (
        h("span.who", emblem(seat), h("bdi.sr-only", f" {frame.names[seat]} "), percent(chance))
        for seat, chance in enumerate(review.chances[frame.index] if frame.index < known else ())
    )
    caption = h("span.chances", h("span", tr("Chance of winning")), here)
    values = review.chances.__getitem__
    return chart(caption, values, known, total, frame.index, marks=marks, as_chance=True)


def _accounts(frame: Frame[State], review: Review[State]) -> Html:
    seats = range(len(frame.names))
    lines = (
        (tr("At the start"), False),
        *((label, True) for label in CHANGES),
        (tr("Result"), False),
    )
    rows = (
        h("tr", h("th", label, scope="row"), (_share(part, is_change=is_change) for part in parts))
        for (label, is_change), *parts in zip(lines, *map(review.account, seats), strict=True)
    )
    names = (_who(frame, seat, is_brief=len(seats) > MOST_NAMED) for seat in seats)
    heads = h("tr", h("td"), (h("th", name, scope="col") for name in names))
    return h("table.ledger.accounts", h("caption", ADDS_UP), h("thead", heads), h("tbody", rows))


def _share(per_cent: int, *, is_change: bool) -> Html:
    sign = "−" if per_cent < 0 else "+" if per_cent and is_change else ""
    return h("td", with_sign(percent(abs(per_cent) / 100), sign))


def _grades(frame: Frame[State], review: Review[State]) -> Html:
    rows = []
    for seat in range(len(frame.names)):
        error, decisions = review.grade(seat)
        word = word_for(frame.match.game.id, error) if decisions else trc("a grade", "None")
        cells = h("b", word), spoken().percent(error, 2) if decisions else "", number(decisions)
        rows.append(h("tr", h("th", _who(frame, seat), scope="row"), (h("td", c) for c in cells)))
    heads = (
        h("th", head, scope="col")
        for head in (
            tr("Player"),
            tr("Grade"),
            trc("the chance that decisions lost", "Error"),
            tr("Decisions"),
        )
    )
    return h(
        "table.ledger.grading", h("caption", GRADING), h("thead", h("tr", heads)), h("tbody", rows)
    )
