"""The workshop's first screen: every edition of each game."""

from game.app.keeping.editions import EDITION, built_in
from game.app.keeping.store import SetAside
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.workshop.handling import Handling, Shelved, UseEdition, shelved
from game.app.workshop.sheets import described
from game.core.language import tr, trc
from game.core.protocol import Game, State
from game.core.words import isolated
from game.registry import editor_of, lists_of
from game.ui.actions import Action
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, icon, tool

WELCOME = tr(
    "Make your own deck or board. Then play it, let the bots try it out, send it or print it."
)


class Shelf(Handling):
    def markup(self) -> Html:
        theirs = list(map(shelved, self.shell.editions.own()))
        sound = [one for one in theirs if isinstance(one, Shelved)]
        aside = [_set_aside(one) for one in theirs if isinstance(one, SetAside)]
        return h(
            "div.library.shelf",
            h(
                "header",
                tool(do.Close(), "home", tr("Start screen"), id="home"),
                heading(self.title),
            ),
            h("p", WELCOME),
            h("div.boxes", (_game(game, sound) for game in self.shell.games.values())),
            h("section.saved", h("h2", tr("Set aside")), h("ul", aside)) if aside else None,
            id="shelf",
        )


def _game(game: Game[State], theirs: list[Shelved]) -> Html:
    ours = built_in(game.id)
    shown = [one for one in theirs if one.entry.standard.id == game.id]
    shown += [one for one in map(shelved, ours) if isinstance(one, Shelved)]
    new = editor_of(game).wording.new
    begin = (
        button(
            UseEdition("copy", ours[0].key), icon("add"), new, id=f"new-{game.id}", kind="primary"
        ),
        button(do.Open(at.IMPORT_EDITION(game.id)), lists_of(game).title),
    )
    rows = h("ul", map(_row, shown))
    return h("section.saved", h("h2", game.title), h("div.row.wrap", begin), rows)


def _row(found: Shelved) -> Html:
    entry, key = found.entry, found.entry.key

    def way(action: Action, label: str, glyph: str = "", *, can: bool = True) -> Html:
        name = tr("{label}: {value}", label=label, value=isolated(entry.title))
        shown = icon(glyph) if glyph else None, label
        return button(action, shown, aria_label=name, aria_disabled=not can and "true")

    if entry.is_own:
        change = way(do.Go(at.EDITING(key)), tr("Edit"), "edit")
    else:
        change = way(UseEdition("copy", key), trc("make a copy of an edition", "Copy"), "copy")
    ways = (
        way(UseEdition("play", key), trc("start a game", "Play"), can=not found.flaw),
        change,
        way(UseEdition("try", key), tr("Try it out"), can=not found.flaw),
        way(do.Open(at.EDITION_MENU(key)), tr("More")),
    )
    return h("li.edition", described(found), h("div.row.wrap", ways))


def _set_aside(found: SetAside) -> Html:
    rescue = tool(do.Rescue(EDITION + found.id), "file", tr("Download this edition"))
    delete = tool(do.Open(at.DELETE_EDITION(found.id)), "delete", tr("Delete this edition"))
    return h("li", described(found), rescue, delete)
