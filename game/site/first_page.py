"""What the page shows before Python has arrived, drawn by the Python that will take it over."""

from collections.abc import Iterator

from game.app.home.start import cover, start_screen
from game.app.ladder import LADDER, facing
from game.app.presets import box_of, first_setup, opening, with_preset
from game.app.rulebook.book import page_path
from game.app.shell.page import framed
from game.core.language import tr
from game.core.protocol import Game, State
from game.core.record import compact
from game.core.words import listed
from game.registry import GAMES, view_of
from game.ui.art import shared_art
from game.ui.markup import Html, group, h


def parts() -> dict[str, Html]:
    """By the id of the element that each fills. All else is the same in any language."""
    games = {f"art-{game.id}": view_of(game).art(opening(game)) for game in GAMES.values()}
    return {"app": _start_page(), "briefings": group(map(_briefings, GAMES.values())), **games}


def worded_parts() -> dict[str, Html]:
    """Without art that has no words, which would be slow to draw again in each language."""
    return {
        id_: markup
        for id_, markup in parts().items()
        if not id_.startswith("art-") or '<text class="display"' in markup
    }


def _start_page() -> Html:
    """As on a first visit."""
    setups = [facing(first_setup(game), LADDER[0]) for game in GAMES.values()]
    return framed(start_screen(setups, {}, [], None))


def rule_links() -> str:
    return listed(h("a", game.title, href=page_path(game)) for game in GAMES.values())


def drawn() -> Html:
    def holder(id_: str, markup: Html) -> Html:
        if id_.startswith("art-"):
            return h("svg.art", markup, id=id_, aria_hidden="true")
        return h("div", markup, id=id_)

    return group(holder(*part) for part in ({"art-shared": shared_art()} | parts()).items())


def _briefings(game: Game[State]) -> Iterator[Html]:
    """Something to read while a game loads. static/js/briefing.js chooses among them."""
    box = box_of(game)
    defaults = compact({name: values[0] for name, values in game.options.items()})
    heading = cover(game), h("h1", game.title), h("p", box.blurb)
    yield h("template", heading, id=f"heading-{game.id}", data_defaults=defaults)
    for index in range(len(box.presets)):
        options = with_preset(first_setup(game), index).options
        steps = view_of(game).summary(opening(game, options))
        summary = h("div", h("h2.sr-only", tr("How to play")), steps, data_game=game.id)
        yield h("template", summary, data_summary=game.id, data_options=compact(options))
