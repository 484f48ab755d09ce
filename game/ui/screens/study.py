"""The replay screen, with the review."""

from typing import TYPE_CHECKING

from game.core.words import percent, signed
from game.ui.markup import Html, group, h
from game.ui.screens.chart import chart
from game.ui.screens.play import explanation, layout, note
from game.ui.screens.result import course
from game.ui.study import Study
from game.ui.widgets import button, emblem, segments, tool, two_lines

if TYPE_CHECKING:
    from game.coach.review import Review
    from game.ui.app import App


PARTS = {"chances": "Chances", "luck": "Luck", "decisions": "Decisions"}


def studying(app: "App", study: Study) -> Html:
    frame, view, review = study.frame(), study.view, study.review
    scroll = h(
        "div.scroll",
        _review(study, review) if review else course(view, study.match, study.index),
        id="review",
        tabindex=0,
        role="group",
        aria_label="Review",
        data_part=review and study.part,
    )
    tabs = h("div.tabs", segments("Show", "part", PARTS, study.part)) if review else None
    advice = note("hint", study.advice) if study.advice else None
    story = h("p.story", h("b", f"Move {study.index}. "), study.story() or view.prompt(frame))
    words = explanation(view, frame) or advice or story
    return layout(
        app, view, frame, None, "study", h("div.result", tabs, scroll, words, _scrubber(study))
    )


def _scrubber(study: Study) -> Html:
    last = len(study.match.moves)
    slider = h(
        "input",
        type="range",
        id="scrubber",
        min=0,
        max=last,
        value=study.index,
        data_field="seek",
        data_haven=True,
        aria_label="Position",
        aria_valuetext=f"Move {study.index} of {last}",
    )
    over = "true" if study.frame().state.winners else None
    return group(
        h(
            "div.row.scrubber",
            tool("step:-1", "previous", "Previous move", data_repeats=True),
            slider,
            tool("step:1", "next", "Next move", data_repeats=True),
        ),
        h(
            "div.row",
            button("branch", "Play on from here", aria_disabled=over),
            button(
                "table",
                f"Back to the {'result' if study.match.state.winners else 'game'}",
                kind="primary",
            ),
        ),
    )


def _review(study: Study, review: "Review") -> Html:
    match = study.match
    known, total = len(review.chances), len(match.steps)
    caption = "Chance of winning" + f" (still working, at move {known})" * (review.progress < 1)
    return group(
        chart(caption, review.chances.__getitem__, known, total, study.index, as_chance=True),
        [_mistakes(study, review, seat) for seat in match.people or range(len(match.seats))],
        _accounts(study, review),
    )


def _accounts(study: Study, review: "Review") -> Html:
    here = review.chances[study.index] if study.index < len(review.chances) else None
    rows = (
        h(
            "tr",
            h("th", h("span.who", emblem(seat), h("bdi", study.match.names[seat])), scope="row"),
            h("td", percent(here[seat]) if here else "…"),
            h("td", signed(round(100 * review.luck[seat])), "%"),
            h("td", signed(round(-100 * review.losses[seat])), "%"),
        )
        for seat in range(len(study.match.seats))
    )
    heads = (h("th", head, scope="col") for head in ("Player", "Chance", "By luck", "By choices"))
    caption = h(
        "caption", "The chance of winning now, and what luck and choices did to it over the game."
    )
    return h("table.accounts", caption, h("thead", h("tr", heads)), h("tbody", rows))


def _mistakes(study: Study, review: "Review", seat: int) -> Html:
    match, rows = study.match, []
    for mistake in review.costliest(seat):
        state = match.steps[mistake.index].state
        played, better = (
            study.view.describe(state, move, match.names)
            for move in (mistake.played, mistake.better)
        )
        label = two_lines(f"Round {state.round}: {played}", f"Better: {better}")
        cost = h("strong", signed(round(-100 * mistake.cost, 1)), "%")
        current = "true" if study.index == mistake.index else None
        rows.append(button(f"mistake:{mistake.index}", label, cost, aria_current=current))
    none = "None so far." if review.progress < 1 else "None: the expert would have played the same."
    whose = "Your" if seat == match.names.you else match.names.whose(seat)
    return h("div.mistakes", h("h2", f"{whose} costliest decisions"), rows or h("p", none))
