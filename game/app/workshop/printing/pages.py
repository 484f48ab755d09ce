"""The pages themselves: sheets to cut up, the player aid and the rules."""

import re
from collections.abc import Iterator
from functools import cache

from game.app.rulebook.book import rulebook
from game.core.language import tr, trc
from game.core.protocol import Game, Options, State
from game.core.record import edition_title
from game.registry import view_of
from game.ui.art import guessed_width, path, shared_art
from game.ui.markup import Html, filled, group, h
from game.ui.workshop.printing import BLACK, HEIGHT, WIDTH, Kit, Leaf, at, outlined, words

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}  # width and height
SCALE_BAR = 50
LONGEST_LABEL = 80  # millimetres
_SYMBOL = re.compile(r'(<symbol id="(?:seat|d\d)-[^>]*>)(.*?)(</symbol>)')


def name_of(game: Game[State]) -> str:
    if not game.edition.name:
        return game.title
    return tr("{label}: {value}", label=game.title, value=edition_title(game))


def leaf_page(game: Game[State], leaf: Leaf) -> Html:
    width, height = (HEIGHT, WIDTH) if leaf.turn else (WIDTH, HEIGHT)
    foot = at(0, height - 0.9, _label(name_of(game)), _name(leaf, width), _scale_bar(width))
    upright = at(-width / 2, -height / 2, leaf.drawing, foot)
    drawing = h(
        "svg",
        at(WIDTH / 2, HEIGHT / 2, upright, turn=leaf.turn),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        direction="ltr",
        role="img",
        aria_label=leaf.name,
        style=f"--turn:{-leaf.turn}deg",
    )
    return h("div.paper.print-leaf", drawing, data_turned=bool(leaf.turn))


def aid_page(game: Game[State], options: Options, state: State, kit: Kit) -> Html:
    # Translators: this only ends "Option: value" with a full stop.
    settings = (
        h("span", filled(tr("{setting}."), setting=one), " ")
        for one in _settings(game, options, state)
    )
    return h(
        "article.paper.print-aid",
        h("header", h("h3", name_of(game)), h("p", settings), h("p", kit.needs)),
        view_of(game).summary(state),
        kit.aid,
        data_fitted=True,
    )


def rules(game: Game[State], options: Options, state: State) -> Html:
    settings = (h("li", one) for one in _settings(game, options, state))
    chosen = h("div.print-options", h("b", tr("Play with these options")), h("ul", settings))
    return group(h("p", name_of(game)), chosen, rulebook(game, state))


def rule_pages(game: Game[State], book: Html, kit: Kit) -> list[Html]:
    """Parted where the game says. Browsers set type unlike, and would each part it elsewhere."""
    opening = book[(tag := book.index('<div class="rulebook"')) : book.index(">", tag) + 1]
    rest, pages = str(book), []
    for start in kit.page_starts:
        cut = rest.index(f'<li id="{start}">')
        heading = rest.rfind("<h4>", 0, cut)
        if heading >= 0 and "<li id=" not in rest[heading:cut]:  # it stays with its first rule
            page, rest = rest[:heading], rest[heading:]
        else:
            page, rest = f"{rest[:cut]}</ul>", f'<ul class="book-rules">{rest[cut:]}'
        pages.append(f"{page}</div>")
        rest = opening + rest
    pages.append(rest)
    return [
        group(
            h("div.paper.print-rules", Html(page), data_fitted=True),
            h(
                "footer",
                h("span", name_of(game)),
                h("b", tr("Rules {number} of {total}", number=number, total=len(pages))),
            ),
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
        answer = (
            question.answers.get(str(options[name])) or options[name] or trc("no limit", "None")
        )
        yield filled(tr("{label}: {value}"), label=question.text, value=h("b", answer))


def _label(name: str) -> Html:
    length = guessed_width(name) * 2.6
    fitted = {"textLength": LONGEST_LABEL, "lengthAdjust": "spacingAndGlyphs"}
    return words(
        name, 1, 0, 2.6, length, text_anchor="start", **fitted if length > LONGEST_LABEL else {}
    )


def _name(leaf: Leaf, width: int) -> Html:
    name = tr("{page}. {advice}", page=leaf.name, advice=leaf.advice) if leaf.advice else leaf.name
    right = width - SCALE_BAR - 30
    return words(name, right, 0, 2.6, right - LONGEST_LABEL - 2, text_anchor="end", font_weight=700)


def _scale_bar(width: int) -> Html:
    left = width - SCALE_BAR - 1
    ticks = "".join(f"M{left + step} 0v-1.6" for step in range(0, SCALE_BAR + 1, 10))
    bar = path(f"M{left} 0h{SCALE_BAR}{ticks}", stroke=BLACK, stroke_width=0.2)
    advice = tr("Print at 100%: {length} mm", length=SCALE_BAR)
    return group(words(advice, left - 1.5, 0, 2.6, 27.6, text_anchor="end"), bar)
