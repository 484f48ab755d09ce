"""The screen of all saved games."""

from game.app.home.rows import row
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import tr, trn
from game.core.words import amount
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, icon, tool

PAGE_SIZE = 10


class SavedGames(Screen):
    def markup(self) -> Html:
        saves = self.shell.saves
        ids, finished = saves.ids(), len(saves.finished())
        page = max(min(int(self.place.subject), (len(ids) - 1) // PAGE_SIZE), 0)
        rows = [row(saves.summary(id_)) for id_ in ids[page * PAGE_SIZE :][:PAGE_SIZE]]
        # Translators: deletes so many finished games.
        label = trn(
            "Clear {count} finished", "Clear {count} finished", finished, count=amount(finished)
        )
        clear = button(do.Open(at.CONFIRM_CLEAR), icon("delete"), label)
        return h(
            "div.library",
            h(
                "header",
                tool(do.Go(at.START), "home", tr("Start screen")),
                heading(tr("Saved games")),
            ),
            h(
                "div.row.wrap",
                button(do.BackUp(), icon("file"), tr("Back up everything")),
                button(do.Open(at.IMPORT), icon("open"), tr("Restore or import")),
                clear if finished else None,
            ),
            h("section.saved", h("ul", rows) if rows else h("p", tr("No games are saved."))),
            _pager(page, len(ids)) if len(ids) > PAGE_SIZE else None,
            id="library",
        )


def _pager(page: int, total: int) -> Html:
    def turn(to: int, glyph: str, name: str) -> Html:
        action, cannot = do.Go(at.SAVED_GAMES(to)), not 0 <= to * PAGE_SIZE < total and "true"
        return tool(
            action, glyph, name, id=f"page-{glyph}", aria_disabled=cannot, data_repeats=True
        )

    first, last = page * PAGE_SIZE + 1, min((page + 1) * PAGE_SIZE, total)
    shown = tr(
        "{first} to {last} of {total}", first=amount(first), last=amount(last), total=amount(total)
    )
    return h(
        "nav.row.pager",
        turn(page - 1, "previous", tr("Previous page")),
        h("p", shown, role="status"),
        turn(page + 1, "next", tr("Next page")),
        aria_label=tr("Pages"),
    )
