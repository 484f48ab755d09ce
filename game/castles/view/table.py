"""The cloth, and around it the players' places: who sits there, their score and their cards."""

from functools import lru_cache

from game.castles.deck import Deck
from game.castles.events import Took
from game.castles.scoring import Hand, groups, score
from game.castles.state import State
from game.castles.view.art import face
from game.castles.view.market import market, offer
from game.castles.view.podium import podium
from game.castles.view.tray import tray
from game.core.words import number, signed
from game.ui.actions import Inspect
from game.ui.markup import Html, group, h, kinds
from game.ui.view import Frame
from game.ui.widgets import button, emblem, seat_name


def stage(frame: Frame[State]) -> Html:
    if frame.unspoilt().state.winners:
        return h("div.showdown", places(frame))
    is_picking = frame.unspoilt().state.phase == "pick"
    middle = h("div.middle", market(frame), h("div.tray", None if is_picking else tray(frame)))
    return h("div.cloth", middle, podium(frame), kind=kinds(picking=is_picking))


def aside(frame: Frame[State]) -> Html:
    """Once the game is over, the places have the cloth to themselves."""
    return Html() if frame.unspoilt().state.winners else places(frame)


def places(frame: Frame[State]) -> Html:
    gone = offer(frame)[1] if frame.live else {}
    arrivals = {took.seat: (took.card, n) for n, took in gone.items() if took in frame.events}
    seats = range(len(frame.names))
    return h("div.mats", (_place(frame, seat, arrivals.get(seat)) for seat in seats))


def _place(frame: Frame[State], seat: int, arrival: tuple[str, int] | None) -> Html:
    state = frame.unspoilt().state
    takes = any(isinstance(event, Took) and event.seat == seat for event in frame.events)
    hand = (state if takes and not arrival else frame.state).hands[seat]
    acting = seat == state.seat and state.phase not in ("deal", "over")
    mat = button(
        Inspect(seat),
        emblem(seat),
        seat_name(frame.names[seat], frame.match.seats[seat]),
        h("strong.score", h("span.sr-only", ". Score: "), number(score(state.deck, hand))),
        _hand(state.deck, seat, hand, arrival),
        kind=kinds(mat=True, acting=acting),
        data_seat=seat,
    )
    return h("div", mat, kind=kinds(receiving=arrival))


@lru_cache(maxsize=32)
def _hand(deck: Deck, seat: int, hand: Hand, arrival: tuple[str, int] | None) -> Html:
    """`arrival` is a card that flies in, with the stack that it lay beside."""
    drawn = []
    for cards, points in groups(deck, hand):
        faces = [face(card) for card in cards]
        is_new = arrival is not None and arrival[0] in cards
        if arrival and is_new:
            (card, stack), arrival = arrival, None
            flight = h("span", face(card), id=f"won-{stack}", data_fly_from=f"slot-{stack}")
            faces[cards.index(card)] = flight
        is_pair = len(cards) > 1
        kind = kinds(pair=is_pair, loss=points < 0, new=is_new)
        drawn.append(h("span", faces, h("i", signed(points)) if is_pair else None, kind=kind))
    style = f"--cards:{len(hand)}"
    names = h("span.sr-only", ". Holds: ", ", ".join(map(deck.title, hand)) or "nothing")
    return group(h("span.hand", drawn, id=f"hand-{seat}", aria_hidden="true", style=style), names)
