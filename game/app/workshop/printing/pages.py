"""The pages themselves: sheets to cut up, and the player aid."""

import re
from functools import cache

from game.core.protocol import Game, Options, State
from game.core.words import isolated
from game.registry import view_of
from game.ui.art import guessed_width, path, shared_art
from game.ui.markup import Html, group, h
from game.ui.workshop.printing import BLACK, HEIGHT, WIDTH, Kit, Leaf, at, outlined, words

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
    paper = h("div.paper.print-leaf", drawing, data_turned=bool(leaf.turn))
    return h("li", paper, h("p.print-screen", leaf.name, aria_hidden="true"))


def aid_page(game: Game[State], options: Options, state: State, kit: Kit) -> Html:
    view = view_of(game)
    settings = (
        h("span", f"{question.text}: ", h("b", answer), ". ")
        for name, question in view.box(state).options.items()
        for answer in [question.answers.get(str(options[name])) or options[name] or "None"]
    )
    return h(
        "article.paper.print-aid",
        h("header", h("h3", name_of(game)), h("p", settings), h("p", kit.needs)),
        view.summary(state),
        kit.aid,
    )


@cache
def outlined_art() -> Html:
    """The emblems and the dice, sparing of ink."""
    found = _SYMBOL.findall(shared_art())
    return group((Html(start), outlined(Html(shapes)), Html(end)) for start, shapes, end in found)


def _label(name: str) -> Html:
    length = guessed_width(name) * 2.6
    fitted = {"textLength": LONGEST_LABEL, "lengthAdjust": "spacingAndGlyphs"}
    return words(name, 1, 0, 2.6, text_anchor="start", **fitted if length > LONGEST_LABEL else {})


def _name(leaf: Leaf, width: int) -> Html:
    return words(leaf.name, width - SCALE_BAR - 22, 0, 2.6, text_anchor="end", font_weight=700)


def _scale_bar(width: int) -> Html:
    left = width - SCALE_BAR - 1
    ticks = "".join(f"M{left + step} 0v-1.6" for step in range(0, SCALE_BAR + 1, 10))
    bar = path(f"M{left} 0h{SCALE_BAR}{ticks}", stroke=BLACK, stroke_width=0.2)
    return group(words(f"{SCALE_BAR} mm", left - 1.5, 0, 2.6, text_anchor="end"), bar)
