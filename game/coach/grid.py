"""Every way that the dice can fall, as a small grid."""

from collections.abc import Collection, Sequence
from itertools import product

from game.core.language import tr, trn
from game.core.words import listed
from game.ui.markup import Child, Html, h

Roll = tuple[int, ...]

FACES = range(1, 7)
CELL = 12
SIGNS = {1: "✓", 0: "=", -1: ""}  # of a duel that is won, tied and lost


def every_roll(dice: int = 2) -> list[Roll]:
    return list(product(FACES, repeat=dice))


def rolls_grid(marked: Collection[Roll], dice: int = 2) -> Html:
    """Each cell has its total. A single die takes two rows."""
    rolls, width = every_roll(dice), 3 * dice
    cells = [
        _cell(index % width, index // width, sum(roll), is_marked=roll in marked)
        for index, roll in enumerate(rolls)
    ]
    words = tr("Every possible roll, with none marked.")
    if totals := sorted(set(map(sum, marked))):
        words = trn(
            "Every possible roll, with {count} of the {all} marked: the one that makes {totals}.",
            "Every possible roll, with {count} of the {all} marked: those that make {totals}.",
            len(marked),
            all=len(rolls),
            totals=listed(totals, "or"),
        )
    return _grid(words, width, len(rolls) // width, cells)


def duel_grid(attack: Sequence[int], defence: Sequence[int], *, is_attacker: bool) -> Html:
    """From the totals that each side can throw. The mover's wins are marked."""
    edges = [_label(0, y, total) for y, total in enumerate(attack, 1)]
    edges += [_label(x, 0, total) for x, total in enumerate(defence, 1)]
    side = 1 if is_attacker else -1
    results = {
        (x, y): side * ((first > second) - (first < second))
        for y, first in enumerate(attack, 1)
        for x, second in enumerate(defence, 1)
    }
    cells = [_cell(*at, SIGNS[result], is_marked=result > 0) for at, result in results.items()]
    won, tied, lost = map(list(results.values()).count, SIGNS)
    words = tr(
        "The attacker’s die and weapon down the side, and the defender’s along the top. "
        "Winning throws: {won}. Losing throws: {lost}. Ties, which are thrown again: {tied}.",
        won=won,
        lost=lost,
        tied=tied,
    )
    return _grid(words, len(defence) + 1, len(attack) + 1, edges + cells)


def _grid(words: str, width: int, height: int, shapes: Child) -> Html:
    box = f"0 0 {CELL * width} {CELL * height}"
    drawing = h("g", shapes, font_size=CELL * 0.75)
    return h("svg.outcomes", h("title", words), drawing, viewBox=box, role="img", aria_label=words)


def _cell(x: int, y: int, text: Child, *, is_marked: bool) -> Html:
    square = h("rect", x=CELL * x + 0.5, y=CELL * y + 0.5, width=CELL - 1, height=CELL - 1, rx=2)
    return h("g.marked" if is_marked else "g", square, _label(x, y, text))


def _label(x: int, y: int, text: Child) -> Html:
    return h("text", text, x=CELL * x + CELL / 2, y=CELL * y + CELL * 0.77)
