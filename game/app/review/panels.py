"""The parts of a review: the chances, the way to the result, the grades and the mistakes."""

from game.app.review.chart import chart
from game.coach.grade import WORDS, word_for
from game.coach.review import Review
from game.core.protocol import State
from game.core.words import ROUGH, listed, percent, signed
from game.ui.actions import Action
from game.ui.markup import Html, group, h
from game.ui.view import Frame, View
from game.ui.widgets import button, emblem, two_lines

MOST_NAMED = 4  # more columns have room only for their emblems
CHANGES = ("Luck", "Own choices", "Others’ choices", "The rest")
ADDS_UP = (
    "How each chance of winning became the result. Luck is all the dice and cards. "
    "The rest is the coach changing its mind as it sees further."
)
GRADING = (
    "The error is the chance of winning lost, on average, in each decision that mattered. "
    f"From the best: {listed(WORDS)}."
)


class Mistake(Action):
    index: int


class Learn(Action):
    """Asks the costliest decisions of the review on show as questions."""

    seat: int


def reviewed(view: View[State], frame: Frame[State], review: Review[State]) -> Html:
    match = frame.match
    return group(
        _chances(frame, review),
        [_mistakes(view, frame, review, seat) for seat in frame.here or range(len(match.seats))],
        _accounts(frame, review) if review.chances else None,
        _grades(frame, review),
    )


def _who(frame: Frame[State], seat: int, *, is_brief: bool = False) -> Html:
    name = h("bdi", frame.names[seat], kind="sr-only" if is_brief else None)
    return h("span.who", emblem(seat), name)


def _chances(frame: Frame[State], review: Review[State]) -> Html:
    known, total = len(review.chances), len(frame.match.steps)
    words = "Chance of winning"
    if review.progress < 1:
        words = f"Chance of winning (still working, at move {known})"
    if review.is_rough:
        words = f"{words}. {ROUGH}"
    here = (
        h("span.who", emblem(seat), h("bdi.sr-only", f" {frame.names[seat]} "), percent(chance))
        for seat, chance in enumerate(review.chances[frame.index] if frame.index < known else ())
    )
    caption = h("span.chances", h("span", words), here)
    return chart(caption, review.chances.__getitem__, known, total, frame.index, as_chance=True)


def _accounts(frame: Frame[State], review: Review[State]) -> Html:
    seats = range(len(frame.names))
    labels = "At the start", *CHANGES, "Result" if review.progress == 1 else "So far"
    rows = (
        h(
            "tr",
            h("th", label, scope="row"),
            (h("td", signed(part) if label in CHANGES else str(part), "%") for part in parts),
        )
        for label, *parts in zip(labels, *map(review.account, seats), strict=True)
    )
    names = (_who(frame, seat, is_brief=len(seats) > MOST_NAMED) for seat in seats)
    heads = h("tr", h("td"), (h("th", name, scope="col") for name in names))
    return h("table.ledger.accounts", h("caption", ADDS_UP), h("thead", heads), h("tbody", rows))


def _grades(frame: Frame[State], review: Review[State]) -> Html:
    rows = []
    for seat in range(len(frame.names)):
        error, decisions = review.grade(seat)
        word = word_for(frame.match.game.id, error) if decisions else "None"
        cells = h("b", word), f"{error:.2%}" if decisions else "", str(decisions)
        rows.append(h("tr", h("th", _who(frame, seat), scope="row"), (h("td", c) for c in cells)))
    heads = (h("th", head, scope="col") for head in ("Player", "Grade", "Error", "Decisions"))
    return h(
        "table.ledger.grading", h("caption", GRADING), h("thead", h("tr", heads)), h("tbody", rows)
    )


def _mistakes(view: View[State], frame: Frame[State], review: Review[State], seat: int) -> Html:
    match, rows = frame.match, []
    for mistake in review.costliest(seat):
        state = match.steps[mistake.index].state
        played, better = (
            view.describe(state, move, frame.names) for move in (mistake.played, mistake.better)
        )
        label = two_lines(f"Round {state.round}: {played}", f"Better: {better}")
        cost = h("strong", signed(round(-100 * mistake.cost, 1)), "%")
        current = "true" if frame.index == mistake.index else None
        rows.append(button(Mistake(mistake.index), label, cost, aria_current=current))
    if rows and review.progress == 1:
        rows.insert(0, button(Learn(seat), "Learn from your mistakes", kind="gold"))
    whose = "Your" if seat == frame.names.you else frame.names.whose(seat)
    heading = h("h2", f"{whose} costliest decisions")
    return h("div.mistakes", heading, rows or h("p", _faultless(review, seat)))


def _faultless(review: Review[State], seat: int) -> str:
    verdicts = review.verdicts(seat)
    if review.progress < 1:
        return "None so far."
    if not verdicts:
        return "None: there was never a choice to make."
    if all(verdict.is_same for verdict in verdicts):
        return "None: the expert would have played the same."
    return "None: where the expert would have played otherwise, it cost next to nothing."
