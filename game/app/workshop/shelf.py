"""The workshop's first screen: every edition of each game."""

from game.app.keeping.editions import EDITION, built_in
from game.app.keeping.store import SetAside
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.workshop.handling import Handling, Shelved, UseEdition, shelved
from game.app.workshop.sheets import described
from game.core.protocol import Game, State
from game.registry import editor_of, lists_of
from game.ui.markup import Html, h
from game.ui.widgets import button, heading, icon, tool

WELCOME = "Make your own deck or board. Then play it, let the bots try it out, send it or print it."


class Shelf(Handling):
    def markup(self) -> Html:
        theirs = list(map(shelved, self.shell.editions.own()))
        sound = [one for one in theirs if isinstance(one, Shelved)]
        aside = [_set_aside(one) for one in theirs if isinstance(one, SetAside)]
        return h(
            "div.library.shelf",
            h("header", tool(do.Close(), "home", "Start screen", id="home"), heading(self.title)),
            h("p", WELCOME),
            h("div.boxes", (_game(game, sound) for game in self.shell.games.values())),
            h("section.saved", h("h2", "Set aside"), h("ul", aside)) if aside else None,
            id="shelf",
        )


def _game(game: Game[State], theirs: list[Shelved]) -> Html:
    ours = built_in(game.id)
    shown = [one for one in theirs if one.entry.standard.id == game.id]
    shown += [one for one in map(shelved, ours) if isinstance(one, Shelved)]
    new = f"New {editor_of(game).noun}"
    begin = (
        button(
            UseEdition("copy", ours[0].key), icon("add"), new, id=f"new-{game.id}", kind="primary"
        ),
        button(do.Open(at.IMPORT_EDITION(game.id)), f"Import a {lists_of(game).noun}"),
    )
    rows = h("ul", map(_row, shown))
    return h("section.saved", h("h2", game.title), h("div.row.wrap", begin), rows)


def _row(found: Shelved) -> Html:
    entry, key = found.entry, found.entry.key
    which = h("span.sr-only", ": ", h("bdi", entry.title))
    if entry.is_own:
        change = button(do.Go(at.EDITING(key)), icon("edit"), "Edit", which)
    else:
        change = button(UseEdition("copy", key), icon("copy"), "Copy", which)
    cannot = bool(found.flaw) and "true"
    ways = (
        button(UseEdition("play", key), "Play", which, aria_disabled=cannot),
        change,
        button(UseEdition("try", key), "Try it out", which, aria_disabled=cannot),
        button(do.Open(at.EDITION_MENU(key)), "More", which),
    )
    return h("li.edition", described(found), h("div.row.wrap", ways))


def _set_aside(found: SetAside) -> Html:
    rescue = tool(do.Rescue(EDITION + found.id), "file", "Download this edition")
    delete = tool(do.Open(at.DELETE_EDITION(found.id)), "delete", "Delete this edition")
    return h("li", described(found), rescue, delete)
