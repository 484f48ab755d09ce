"""The bars above a screen."""

from game.app.keeping.settings import SETTINGS
from game.app.keeping.store import CAUSE, Store
from game.app.shell import actions as do
from game.app.shell import places as at
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, sentence, tool


def alert(text: str) -> Html:
    dismiss = tool(do.Noted(), "close", "Dismiss")
    return h("div.notice", h("span", sentence(text), role="alert"), dismiss, id="notice")


def status(name: str, text: str, *answers: Child) -> Html:
    return h("div.notice", h("span", text, role="status"), answers, id=name)


def not_saving(store: Store, at_risk: list[str], on_show: str) -> Html | None:
    """`on_show` is the name under which the game on show is stored."""
    if at_risk == [on_show]:
        export = button(do.Export("whole"), "Export", id="export-unsaved")
        return status("unsaved", f"Not saving: {CAUSE}.", export)
    if not store.unsaved:
        return None
    back_up = button(do.BackUp(), "Back up", id="back-up-unsaved") if at_risk else None
    what = store.described(at_risk or [SETTINGS])
    return status("unsaved", f"Not saving {what}: {CAUSE}.", back_up)


def quietly_unsaved() -> Html:
    """An embed has no room for a bar, and its reader has little to lose."""
    return h("small.unsaved-mark", "Not saved", id="unsaved", role="status")


def update(*, risks_work: bool) -> Html:
    later = tool(do.UpdateLater(), "close", "Later")
    if risks_work:
        ask = button(do.Open(at.CONFIRM_LEAVE("update")), "Update…")
        return status("update", "A new version is ready.", ask, later)
    text = "A new version is ready. Your games will be kept."
    return status("update", text, button(do.Leave("update"), "Update"), later)
