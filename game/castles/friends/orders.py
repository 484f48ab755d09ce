"""A standing order for the picks: in which order a player who has stopped wants the cards."""

from game.castles.state import State
from game.castles.view.art import mini
from game.core.friends.shared import Orders
from game.core.language import tr
from game.core.words import signed
from game.ui.friends.orders import Deputy, Order
from game.ui.markup import Child, h
from game.ui.widgets import button, labelled

PICKS = {"list": tr("By my list"), "ask": tr("Ask me")}
PLACES = tr("1st"), tr("2nd"), tr("3rd")


def _is_by_list(orders: Orders) -> bool:
    return orders.get("pick", "list") == "list"


def wishes(state: State, seat: int, orders: Orders) -> list[str]:
    """The cards on offer: as the order for this round lists them, or else most points first."""
    round_, *named = orders.get("cards", "").split(" ")
    listed = [card for card in named if card in state.table and round_ == str(state.round)]
    by_points = sorted(state.table, key=lambda card: -state.gain(seat, card))
    return list(dict.fromkeys(listed + by_points))


def move(state: State, orders: Orders) -> str | None:
    if state.phase == "pick" and _is_by_list(orders):
        return f"take:{wishes(state, state.seat, orders)[0]}"
    return None


def form(seat: int, orders: Orders) -> Child:
    answers = {Order(seat, "pick", value): label for value, label in PICKS.items()}
    chosen = Order(seat, "pick", "list" if _is_by_list(orders) else "ask")
    how = h("p", tr("You can put the list in order each time you have stopped."))
    return labelled(tr("Pick my card"), answers, chosen), how if _is_by_list(orders) else None


def parting(state: State, seat: int, orders: Orders) -> Child:
    """A tap moves a card to the front. Each place keeps its id, and so the focus."""
    cards = wishes(state, seat, orders)
    has_stopped = state.phase == "turn" and state.attempts[seat].dice and state.seat != seat
    if not (has_stopped and _is_by_list(orders) and cards[1:]):
        return None

    def wish(place: int, card: str) -> Child:
        wanted = dict.fromkeys([str(state.round), card, *cards])
        title, points = state.deck.title(card), signed(state.gain(seat, card))
        return button(
            Order(seat, "cards", " ".join(wanted)),
            h("small", PLACES[place]),
            mini(card),
            h("span.sr-only", f" {title} "),
            h("strong", points),
            id=f"do-wish-{seat}-{place}",
            title=tr("Put the {card} first", card=title),
        )

    row = (wish(place, card) for place, card in enumerate(cards))
    return h("div.row.wishes", h("small", tr("If I get to pick")), row)


DEPUTY = Deputy(move, form, parting)
