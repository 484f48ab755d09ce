"""The rule books as plain pages, drawn by the Python that draws them in the app."""

import re
from collections.abc import Callable, Iterator
from html import escape
from string import Template
from urllib.parse import urlencode

from game.app.presets import first_setup, opening
from game.app.rulebook.book import page_path, rulebook
from game.core.protocol import Game, State
from game.registry import GAMES, view_of
from game.site.pictures import sprite
from game.site.tools import STATIC, Files
from game.ui.art import shared_art
from game.ui.markup import Html, h

# The pages' only script, which they can do without.
RESTORE_THEME = (
    "try{document.documentElement.dataset.theme="
    'JSON.parse(localStorage["greed-and-glory:settings"]).theme}catch{}'
)
_DEFINITION = re.compile(r'<(\w+)\b[^>]*\bid="([^"]+)".*?</\1>', re.DOTALL)
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')


def rule_pages(style: str, font_faces: str, policy: Callable[[str], str]) -> Files:
    """`style` is the site's stylesheet, and `policy` gives the policy that admits a script."""
    template = Template((STATIC / "rules.html").read_text("utf-8"))

    def page(game: Game[State]) -> str:
        view = view_of(game)
        state = opening(game, first_setup(game).options)
        body = _body(game, state)
        return template.substitute(
            title=escape(game.title),
            description=escape(view.box(state).blurb),
            policy=policy(RESTORE_THEME),
            script=RESTORE_THEME,
            style=style,
            fonts=font_faces.replace("assets/", "../assets/"),
            body=body,
            symbols="".join(_referred_to(body, sprite() + shared_art() + view.art(state))),
        )

    return {page_path(game): page(game).encode() for game in GAMES.values()}


def _body(game: Game[State], state: State) -> Html:
    view = view_of(game)
    suggested, *others = view.box(state).presets
    query = urlencode({"game": game.id, **suggested.options})
    links = (
        h("a.button", "← All games", href="../"),
        (
            h("a.button", f"Rules of {other.title}", href=f"../{page_path(other)}")
            for other in GAMES.values()
            if other is not game
        ),
        h("a.button.primary", "Play this game", href=f"../?{query}"),
    )
    leaf = h(
        "main",
        h("header", h("h1", game.title), h("h2", "How to play")),
        view.summary(state),
        h("p.book-aside", f"This summary is of {suggested.name}.") if others else None,
        rulebook(game, opening(game)),  # of no game in particular
    )
    return h("div.book-page", h("nav", links), leaf, data_game=game.id)


def _referred_to(markup: str, art: str) -> Iterator[str]:
    """Of all the art, only what the markup uses, itself or through other art."""
    unused = {found[2]: found[0] for found in _DEFINITION.finditer(art)}
    wanted = _REFERENCE.findall(markup)
    while wanted:
        if definition := unused.pop(wanted.pop(), None):
            wanted += _REFERENCE.findall(definition)
            yield definition
