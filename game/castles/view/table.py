"""The cloth, and around it the players' places: who sits there, their score and their cards."""

from game.castles.cards import kind, partner_of
from game.castles.deck import Cards
from game.castles.events import Took
from game.castles.scoring import score
from game.castles.state import State
from game.castles.view.art import face
from game.castles.view.beats import landing
from game.castles.view.hand import laid_out
from game.castles.view.market import market, offer
from game.castles.view.podium import podium
from game.castles.view.tray import tray
from game.core.language import tr
from game.core.words import number, signed
from game.ui.actions import Inspect
from game.ui.markup import Html, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem, seat_name


def stage(frame: Frame[State]) -> Html:
    if frame.unspoilt().state.winners:
        return h("div.showdown", places(frame))
    is_picking = frame.unspoilt().state.phase == "pick"
    middle = h("div.middle", market(frame), h("div.tray", None if is_picking else tray(frame)))
    return h("div.cloth", middle, podium(frame), _pairing(frame), kind=kinds(picking=is_picking))


def aside(frame: Frame[State]) -> Html:
    """Once the game is over, the places have the cloth to themselves."""
    return Html() if frame.unspoilt().state.winners else places(frame)


def places(frame: Frame[State]) -> Html:
    cards, gone = offer(frame)
    left = tuple(card for stack, card in enumerate(cards) if stack not in gone)
    flying = {n: took for n, took in gone.items() if frame.live and took in frame.events}
    arrivals = {took.seat: (took.card, stack) for stack, took in flying.items()}
    seats = range(len(frame.names))
    return h("div.mats", (_place(frame, seat, left, arrivals.get(seat)) for seat in seats))


def _place(frame: Frame[State], seat: int, left: Cards, arrival: tuple[str, int] | None) -> Html:
    state = frame.unspoilt().state
    takes = any(isinstance(event, Took) and event.seat == seat for event in frame.events)
    hand = (state if takes and not arrival else frame.state).hands[seat]
    acting = seat == state.seat and state.phase not in ("deal", "over")
    mat = button(
        Inspect(seat),
        emblem(seat),
        seat_name(frame.names[seat], frame.match.seats[seat]),
        h(
            "strong.score",
            h("span.sr-only", ". ", tr("Score:"), " "),
            number(score(state.deck, hand)),
        ),
        laid_out(state.deck, seat, hand, left, arrival),
        kind=kinds(mat=True, acting=acting),
        data_colour=seat,
    )
    return h("div", mat, kind=kinds(receiving=arrival, own=seat == frame.names.you))


def _pairing(frame: Frame[State]) -> Html | None:
    """The card that is won meets its other half, which comes from its taker's hand."""
    took = landing(frame)
    if not (took and frame.beat and frame.beat.name.endswith("pair")):
        return None
    stack = next(n for n, gone in offer(frame)[1].items() if gone == took)
    won = h("span", face(took.card), data_fly_from=f"slot-{stack}")
    held = h("span", face(partner_of(took.card) or ""), data_fly_from=f"hand-{took.seat}")
    return h(
        "div.pairing",
        (held, won) if kind(took.card) == "castle" else (won, held),
        h("p", emblem(took.seat), h("strong", signed(took.points))),
        id=f"pairing-{stack}",
        kind=kinds(loss=took.points < 0),
        aria_hidden="true",
    )
