"""What a table shows once this device has handed over: who is due, and how the move gets there."""

from collections.abc import Mapping

from game.app.friends.arrival import REMATCH
from game.app.friends.kept import KeptTable
from game.app.friends.tables import tables_of
from game.app.host import Delivery
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Shell
from game.app.shell.sheets import Copy, Send, Sending
from game.core.language import tr
from game.core.seats import names_of
from game.core.words import sentences
from game.registry import deputy_of, view_of
from game.ui.markup import Child, Html, h, kinds
from game.ui.widgets import button, emblem, icon

DELIVERIES: Mapping[Delivery, str] = {
    "sent": tr("Live: every move has reached a relay."),
    "sending": tr("Live: sending…"),
    "refused": tr("The relays have refused this so far. Send the link, or wait."),
    "unreached": tr("No relay can be reached. Send the link, or wait."),
}
CUT_OFF = tr("Every move has reached a relay, but none can be reached now.")
SEND_IT = tr("Your friends see this only once you send them the link.")
NOT_ALL_HERE = tr("Send the link to whoever has not come yet.")
NO_RELAYS = tr("This site has no live play, so send the link.")


def link(shell: Shell, table: KeptTable) -> str:
    return f"{shell.base}#{table.sent.fragment()}"


def link_has_left(shell: Shell, table: KeptTable, text: str) -> None:
    if text.endswith(link(shell, table)):  # unless the table has changed meanwhile
        table.note(owes=False)


def greeting(table: KeptTable) -> str:
    """For the message that carries the link."""
    shared, actor = table.shared, table.line.state.to_act
    title = table.line.match.game.title
    if actor is None:
        return tr("Our game of {game} is over.", game=title)
    if not table.is_waiting or shared.chairs[actor].is_free:
        return tr("Join me at {game}!", game=title)
    return tr("Your turn at {game}, {name}!", game=title, name=names_of(shared.seats, ())[actor])


def prompt(table: KeptTable) -> str:
    state, here = table.line.state, table.here
    actor, view = state.to_act or 0, view_of(table.line.match.game)
    if table.shared.chairs[actor].is_free:
        return tr("Waiting for a friend to take seat {seat}.", seat=actor + 1)
    awaited = tr("Waiting for {name}.", name=names_of(table.shared.seats, here)[actor])
    if not here:
        return sentences(tr("You are watching."), awaited)
    is_out = all(view.is_out(state, seat) for seat in here)
    return sentences(tr("You are out."), awaited) if is_out else awaited


def rematch(table: KeptTable) -> str:
    others = (one for one in table.shared.chairs if one.holder not in table.notes.holders)
    return tr("Join the rematch") if any(REMATCH in one.orders for one in others) else tr("Rematch")


def orders(table: KeptTable) -> Child:
    """Of the seat here that moved last. The sheet of the seats has those of the others."""
    actors = (step.state.to_act for step in reversed(table.line.match.steps))
    here = table.here
    seat = next((actor for actor in actors if actor in here), None)
    if seat is None:
        return None
    deputy = deputy_of(table.line.match.game)
    form = deputy.parting(table.line.state, seat, table.shared.chairs[seat].orders)
    return h("div.whose", emblem(seat), form) if form and here[1:] else form


def controls(screen: Sending, table: KeptTable) -> Child:
    """The link is the thing to tap, unless the relays carry the move to everybody."""
    shell, chairs = screen.shell, table.shared.chairs
    status, is_carried = _carriage(shell, table)
    lacks_player = bool(table.here) and not all(one.stamp or one.seat.bot for one in chairs)
    copied = screen.status(screen.text("link"))
    said = sentences(status, NOT_ALL_HERE if is_carried and lacks_player else "", copied)
    said = said or (SEND_IT if table.notes.owes else "")
    send = _send(shell, table, is_needed=lacks_player or (table.notes.owes and not is_carried))
    return (
        h("p.carriage", said, role="status", kind=kinds(calm=is_carried or not status)),
        h("div.row.handing", send, None if table.line.state.winners else _meanwhile(table)),
    )


def _send(shell: Shell, table: KeptTable, *, is_needed: bool) -> Html:
    can_send = shell.host.can_send
    action = Send("link") if can_send else Copy("link")
    label = (
        (icon("share"), tr("Send the link")) if can_send else (icon("copy"), tr("Copy the link"))
    )
    kind = kinds(primary=is_needed)
    return button(action, label, id="send-link", kind=kind, data_link=link(shell, table))


def _meanwhile(table: KeptTable) -> Child:
    paste = button(do.Open(at.IMPORT), tr("Paste"), aria_label=tr("Paste a link"))
    if not table.here and any(chair.is_free for chair in table.shared.chairs):
        return paste, button(do.Open(at.SEATS), tr("Take a seat"), kind="primary")
    return paste, button(do.Open(at.SEATS), tr("Seats"))


def _carriage(shell: Shell, table: KeptTable) -> tuple[str, bool]:
    """What there is to say of the relays, and whether they are doing their work."""
    if not table.shared.is_live:
        return "", False
    if not (live := tables_of(shell).live.get(table.id)):
        return NO_RELAYS, False
    if live.delivery == "sent" and not live.is_connected:
        return CUT_OFF, False
    return DELIVERIES[live.delivery], live.delivery in ("sent", "sending")
