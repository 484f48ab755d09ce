"""The pages themselves: sheets to cut up, the player aid and the rules."""

import re
from collections.abc import Iterator
from functools import cache

from game.app.rulebook.book import rulebook
from game.core.protocol import Game, Options, State
from game.core.words import isolated
from game.registry import view_of
from game.ui.art import guessed_width, path, shared_art
from game.ui.markup import Html, group, h
from game.ui.workshop.printing import BLACK, HEIGHT, WIDTH, Kit, Leaf, at, outlined, words

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}  # width and height
SCALE_BAR = 50
LONGEST_LABEL = 80  # millimetres
_SYMBOL = re.compile(r'(<symbol id="(?:seat|d\d)-[^>]*>)(.*?)(</symbol>)')


def name_of(game: Game[State]) -> str:
    edition = game.edition.name
    return f"{game.title}: {isolated(edition)}" if edition else game.title


def leaf_page(game: Game[State], leaf: Leaf) -> Html:
    width, height = (HEIGHT, WIDTH) if leaf.turn else (WIDTH, HEIGHT)
    foot = at(0, height - 0.9, _label(name_of(game)), _name(leaf, width), _scale_bar(width))
    upright = at(-width / 2, -height / 2, leaf.drawing, foot)
    drawing = h(
        "svg",
        at(WIDTH / 2, HEIGHT / 2, upright, turn=leaf.turn),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=leaf.name,
        style=f"--turn:{-leaf.turn}deg",
    )
    return h("div.paper.print-leaf", drawing, data_turned=bool(leaf.turn))


def aid_page(game: Game[State], options: Options, state: State, kit: Kit) -> Html:
    settings = (h("span", one, ". ") for one in _settings(game, options, state))
    return h(
        "article.paper.print-aid",
        h("header", h("h3", name_of(game)), h("p", settings), h("p", kit.needs)),
        view_of(game).summary(state),
        kit.aid,
        data_fitted=True,
    )


def rules(game: Game[State], options: Options, state: State) -> Html:
    settings = (h("li", one) for one in _settings(game, options, state))
    chosen = h("div.print-options", h("b", "Play with these options"), h("ul", settings))
    return group(h("p", name_of(game)), chosen, rulebook(game, state))


def rule_pages(game: Game[State], book: Html, kit: Kit) -> list[Html]:
    """Parted where the game says. Browsers set type unlike, and would each part it elsewhere."""
    marked, turn = str(book), '</div>\0<div class="rulebook">'
    for start in kit.page_starts:
        heading, rule = f"<h4>{start}", f'<li id="{start}">'
        marked = marked.replace(heading, turn + heading)
        marked = marked.replace(rule, f'</ul>{turn}<ul class="book-rules">{rule}')
    pages = marked.split("\0")
    return [
        group(
            h("div.paper.print-rules", Html(page), data_fitted=True),
            h("footer", h("span", name_of(game)), h("b", f"Rules {number} of {len(pages)}")),
        )
        for number, page in enumerate(pages, 1)
    ]


@cache
def outlined_art() -> Html:
    """The emblems and the dice, sparing of ink."""
    found = _SYMBOL.findall(shared_art())
    return group((Html(start), outlined(Html(shapes)), Html(end)) for start, shapes, end in found)


def _settings(game: Game[State], options: Options, state: State) -> Iterator[Html]:
    for name, question in view_of(game).box(state).options.items():
        answer = question.answers.get(str(options[name])) or options[name] or "None"
        yield group(f"{question.text}: ", h("b", answer))


def _label(name: str) -> Html:
    length = guessed_width(name) * 2.6
    fitted = {"textLength": LONGEST_LABEL, "lengthAdjust": "spacingAndGlyphs"}
    return words(name, 1, 0, 2.6, text_anchor="start", **fitted if length > LONGEST_LABEL else {})


def _name(leaf: Leaf, width: int) -> Html:
    name = f"{leaf.name}. {leaf.advice}" if leaf.advice else leaf.name
    return words(name, width - SCALE_BAR - 30, 0, 2.6, text_anchor="end", font_weight=700)


def _scale_bar(width: int) -> Html:
    left = width - SCALE_BAR - 1
    ticks = "".join(f"M{left + step} 0v-1.6" for step in range(0, SCALE_BAR + 1, 10))
    bar = path(f"M{left} 0h{SCALE_BAR}{ticks}", stroke=BLACK, stroke_width=0.2)
    return group(
        words(f"Print at 100%: {SCALE_BAR} mm", left - 1.5, 0, 2.6, text_anchor="end"), bar
    )
