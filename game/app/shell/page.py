"""The whole page: the notices, the screen, and perhaps a sheet."""

from game.app.host import Page
from game.app.keeping.saves import GAME
from game.app.keeping.settings import PACES
from game.app.shell import notices
from game.app.shell.screen import Shell
from game.core.language import tr
from game.ui.markup import Child, Html, group, h

TITLE = "Greed & Glory"


def page_of(shell: Shell, *, offers_update: bool) -> Page:
    screen, sheet, settings, host = shell.screen, shell.sheet, shell.settings, shell.host
    markup = framed(
        screen.markup(),
        _notices(shell, offers_update),
        sheet.markup() if sheet else None,
        data_pace=settings["pace"],
        data_keys=settings["keys"],
        data_embedded=host.embedded,
        style=page_style(settings["pace"], screen.emblems),
    )
    state, art = screen.state(), screen.art()
    if sheet:  # no move can be tapped behind it, so it is nobody's turn
        state = "over" if (state, sheet.state()) == ("over", "menu") else sheet.state()
        art = {**art, **sheet.art()}
    title = f"{screen.title} · {TITLE}" if screen.title else TITLE
    if is_calling := _is_calling(shell):
        title = " · ".join((tr("Your turn"), TITLE))
    holds_unsaved = bool(shell.at_risk) and not host.embedded
    return Page(markup, state, title, settings["theme"], art, holds_unsaved, is_calling)


def framed(screen: Html, bars: Child = None, sheet: Child = None, **attributes: object) -> Html:
    main = h("main", h("div.notices", bars, id="notices"), screen, id="main", inert=bool(sheet))
    return h("div.page", main, sheet, h("input", type="file", id="file", hidden=True), **attributes)


def page_style(pace: str, emblems: tuple[str, ...]) -> str:
    colours = "".join(f";--seat-{seat}:var(--{beast})" for seat, beast in enumerate(emblems))
    return f"--pace:{PACES[pace]}{colours}"


def failure(*, holds_unsaved: bool) -> Page:
    """For a fault of our own."""
    text = tr("Something went wrong in the game’s own code. Your saved games are untouched.")
    reload = h("a.button.primary", tr("To the start screen"), href="./")
    body = h("main.failure", h("h1", TITLE), h("p", text, role="alert"), reload)
    return Page(h("div.page", body), "error", TITLE, "auto", {}, holds_unsaved)


def _is_calling(shell: Shell) -> bool:
    """At a live table it is that one's turn which counts, and elsewhere any live table's."""
    live = {} if shell.host.embedded else shell.saves.live()
    return live.get(shell.where.save_id or "", any(live.values()))


def _notices(shell: Shell, offers_update: bool) -> Html:
    at_risk, save_id = shell.at_risk, shell.where.save_id
    if shell.host.embedded and save_id:
        unsaved = notices.quietly_unsaved() if at_risk else None
    else:
        unsaved = notices.not_saving(shell.store, at_risk, f"{GAME}{save_id}")
    return group(
        notices.alert(shell.notice) if shell.notice and not shell.sheet else None,
        shell.screen.bar(),
        unsaved,
        notices.update(risks_work=bool(at_risk)) if offers_update else None,
    )
