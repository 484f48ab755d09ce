"""The round's ranking: a step for each prize, and pieces that climb past each other."""

from functools import cache

from game.castles.state import State
from game.castles.view.beats import moment, passed
from game.castles.view.prize import CHOICES, prize
from game.core.language import tr
from game.core.words import number
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import emblem


def podium(frame: Frame[State]) -> Html:
    shown = frame.unspoilt()
    state, ranking = shown.state, shown.state.ranking
    places = ranking + [seat for seat in state.order if seat not in ranking]
    news = moment(frame) if shown is frame else ""
    overtaken = passed(frame) if news else []
    pieces = []
    for seat, total in enumerate(state.sums):
        place, is_acting = places.index(seat), seat == state.seat and state.phase != "over"
        who = frame.names[seat]
        if total is None:
            spoken = tr("{who}: yet to roll", who=who)
        else:
            spoken = tr("{who}: place {place}, with {sum}", who=who, place=place + 1, sum=total)
        piece = h(
            "li.piece",
            h("span.sr-only", spoken),
            h("span", emblem(seat), id=f"piece-{seat}"),
            None if total is None else h("strong", number(total), aria_hidden="true"),
            h("b.hit", number(-1), aria_hidden="true")
            if news == "minus" and not is_acting
            else None,
            kind=kinds(
                waiting=total is None,
                acting=is_acting,
                climbs=is_acting and overtaken,
                passed=seat in overtaken,
            ),
            style=f"--place:{place}",
        )
        pieces.append(piece)
    return h("div.podium", _steps(len(places)), h("ul", pieces, aria_label=tr("This round so far")))


@cache
def _steps(places: int) -> Html:
    """Each shows how many cards there will be to choose from."""
    prizes = enumerate(prize(place, places) for place in range(places))
    steps = (h("p", [h("i")] * CHOICES[one], kind=one, style=f"--place:{n}") for n, one in prizes)
    return h("div.steps", steps, aria_hidden="true")
