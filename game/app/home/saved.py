"""The screen of all saved games."""

from game.app.home.rows import row
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, icon, tool

PAGE_SIZE = 10


class SavedGames(Screen):
    def markup(self) -> Html:
        saves = self.shell.saves
        ids, finished = saves.ids(), len(saves.finished())
        page = max(min(int(self.place.subject), (len(ids) - 1) // PAGE_SIZE), 0)
        rows = [row(saves.summary(id_)) for id_ in ids[page * PAGE_SIZE :][:PAGE_SIZE]]
        clear = button(do.Open(at.CONFIRM_CLEAR), icon("delete"), f"Clear {finished:,} finished")
        return h(
            "div.library",
            h("header", tool(do.Go(at.START), "home", "Start screen"), heading("Saved games")),
            h(
                "div.row.wrap",
                button(do.BackUp(), icon("file"), "Back up everything"),
                button(do.Open(at.IMPORT), icon("open"), "Restore or import"),
                clear if finished else None,
            ),
            h("section.saved", h("ul", rows) if rows else h("p", "No games are saved.")),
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
    return h(
        "nav.row.pager",
        turn(page - 1, "previous", "Previous page"),
        h("p", f"{first:,} to {last:,} of {total:,}", role="status"),
        turn(page + 1, "next", "Next page"),
        aria_label="Pages",
    )
