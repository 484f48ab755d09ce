"""The bars above a screen."""

from game.app.keeping.settings import SETTINGS
from game.app.keeping.store import CAUSE, Store
from game.app.shell import actions as do
from game.app.shell import places as at
from game.core.language import tr
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, sentence, tool


def alert(text: str) -> Html:
    dismiss = tool(do.Noted(), "close", tr("Dismiss"))
    return h("div.notice", h("span", sentence(text), role="alert"), dismiss, id="notice")


def status(name: str, text: str, *answers: Child) -> Html:
    return h("div.notice", h("span", text, role="status"), answers, id=name)


def not_saving(store: Store, at_risk: list[str], on_show: str) -> Html | None:
    """`on_show` is the name under which the game on show is stored."""
    if at_risk == [on_show]:
        export = button(do.Export("whole"), tr("Export"), id="export-unsaved")
        return status("unsaved", tr("Not saving: {reason}.", reason=CAUSE), export)
    if not store.unsaved:
        return None
    back_up = button(do.BackUp(), tr("Back up"), id="back-up-unsaved") if at_risk else None
    things = store.described(at_risk or [SETTINGS])
    text = tr("Not saving {things}: {reason}.", things=things, reason=CAUSE)
    return status("unsaved", text, back_up)


def quietly_unsaved() -> Html:
    """An embed has no room for a bar, and its reader has little to lose."""
    return h("small.unsaved-mark", tr("Not saved"), id="unsaved", role="status")


def update(*, risks_work: bool) -> Html:
    later = tool(do.UpdateLater(), "close", tr("Later"))
    if risks_work:
        ask = button(do.Open(at.CONFIRM_LEAVE("update")), tr("Update…"))
        return status("update", tr("A new version is ready."), ask, later)
    text = tr("A new version is ready. Your games will be kept.")
    return status("update", text, button(do.Leave("update"), tr("Update")), later)
