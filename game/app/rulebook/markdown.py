"""The players' part of a file in docs/rules, as markup. Only the Markdown in use there is read.

Notation never reaches a player. What steers this is in comments, which GitHub does not show:

    `ice-spear`                     a code span gives way to the name that the table uses
    <!--size-->11 × 11<!--/-->      a blank, filled from the edition
    <!-- figure: sight -->          a figure. Tables are left out, so a figure stands for each
"""

import re
from collections.abc import Iterator
from itertools import groupby

from game.ui.book import Book
from game.ui.markup import Child, Html, h

END = "<!-- The players' book ends here. -->"
BLANK = re.compile(r"<!--([\w-]+)-->(.*?)<!--/-->")
_INLINE = re.compile(r"\*\*(.+?)\*\*|\*(.+?)\*|`(.+?)`|([^*`]+)")
_OURS = re.compile(r"(?=\*\*(?:Ruling|Added):\*\*)")


def for_players(source: str, book: Book) -> Iterator[Child]:
    text = BLANK.sub(lambda blank: book.blanks[blank[1]], source.partition(END)[0])
    _title, *lines = map(str.strip, text.replace("'", "’").splitlines())
    for mark, run in groupby(lines, key=lambda line: line[:1] if line[:1] in "#-|<" else "text"):
        if mark == "#":
            yield [h("h4", line.lstrip("# ")) for line in run]
        elif mark == "-":
            yield h("ul.book-rules", (_rule(line[2:], book) for line in run))
        elif mark == "<":
            yield [book.figures[line.split()[2]] for line in run]
        elif mark == "text":
            yield h("p", _inline(" ".join(run), book))


def _rule(text: str, book: Book) -> Html:
    """Its number is its id. What we decided runs from its mark to the end of the rule."""
    _, number, rest = text.split("**", 2)
    printed, *decided = _OURS.split(rest, maxsplit=1)
    rulings = (h("span.ruling", _inline(words, book)) for words in decided)
    remark = h("b.ruling", book.remarks[number]) if number in book.remarks else None
    return h("li", h("b", number), h("p", _inline(printed, book), rulings, remark), id=number)


def _inline(text: str, book: Book) -> Iterator[Child]:
    for bold, italic, code, plain in _INLINE.findall(text):
        if bold or italic:
            yield h("b", bold) if bold else h("i", italic)
        else:
            yield book.names[code] if code else plain
