"""The rule books as plain pages, drawn by the Python that draws them in the app."""

import re
from collections.abc import Callable, Iterator
from html import escape
from string import Template
from urllib.parse import urlencode

from game.app.presets import first_setup, opening
from game.app.rulebook.book import page_path, rulebook
from game.core.language import spoken, tr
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


def contents() -> dict[str, dict[str, str]]:
    """For each page's path, the parts of its template that are in the language."""
    return {page_path(game): _contents(game) for game in GAMES.values()}


def filled(
    pages: dict[str, dict[str, str]], style: str, font_faces: str, policy: Callable[[str], str]
) -> Files:
    """`style` is the site's stylesheet, and `policy` gives the policy that admits a script."""
    template = Template((STATIC / "rules.html").read_text("utf-8"))
    common = {
        "policy": policy(RESTORE_THEME),
        "script": RESTORE_THEME,
        "style": style,
        "fonts": font_faces.replace("assets/", "../assets/"),
    }
    return {path: template.substitute(common | own).encode() for path, own in pages.items()}


def _contents(game: Game[State]) -> dict[str, str]:
    view, state = view_of(game), opening(game, first_setup(game).options)
    body = _body(game, state)
    return {
        "lang": spoken().code,
        "dir": "rtl" if spoken().is_rtl else "ltr",
        "title": escape(tr("{game}: the rules", game=game.title)),
        "description": escape(view.box(state).blurb),
        "body": str(body),
        "symbols": "".join(_referred_to(body, sprite() + shared_art() + view.art(state))),
    }


def _body(game: Game[State], state: State) -> Html:
    view = view_of(game)
    suggested, *others = view.box(state).presets
    lang = {} if spoken().code == "en" else {"lang": spoken().code}
    query = urlencode({"game": game.id, **suggested.options, **lang})
    links = (
        h("a.button", tr("← All games"), href=f"../?{urlencode(lang)}".rstrip("?")),
        (
            h("a.button", tr("Rules of {game}", game=other.title), href=f"../{page_path(other)}")
            for other in GAMES.values()
            if other is not game
        ),
        h("a.button.primary", tr("Play this game"), href=f"../?{query}"),
    )
    aside = tr("This summary is of {preset}.", preset=suggested.name)
    leaf = h(
        "main",
        h("header", h("h1", game.title), h("h2", tr("How to play"))),
        view.summary(state),
        h("p.book-aside", aside) if others else None,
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
