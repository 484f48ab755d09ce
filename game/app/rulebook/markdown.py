"""The players' part of a file in docs/rules, as markup. Only the Markdown in use there is read.

Notation never reaches a player. What steers this is in comments, which GitHub does not show:

    `ice-spear`                     a code span gives way to the name that the table uses
    <!--size-->11 × 11<!--/-->      a blank, filled from the edition
    <!-- figure: sight -->          a figure. Tables are left out, so a figure stands for each

A translation may ask for a form of a name or of a blank, as in `plus:acc` and <!--rounds:acc-->.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from game.core.language import in_form
from game.core.words import sentences
from game.ui.book import Book
from game.ui.markup import Child, Html, h

END = "<!-- The players' book ends here. -->"
BLANK = re.compile(r"<!--([\w:-]+)-->(.*?)<!--/-->")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_INLINE = re.compile(rf"{_BOLD.pattern}|\*(.+?)\*|`(.+?)`|{BLANK.pattern}|(.[^*`<]*)")
_FORM = re.compile(r":(?=\w+$)")  # an option's value has a space after its colon


def for_players(source: str, book: Book) -> Iterator[Child]:
    _title, *lines = map(str.strip, source.partition(END)[0].replace("'", "’").splitlines())
    for mark, run in groupby(lines, key=lambda line: line[:1] if line[:1] in "#-|<" else "text"):
        if mark == "#":
            yield [h("h4", line.lstrip("# ")) for line in run]
        elif mark == "-":
            yield h("ul.book-rules", (_rule(line[2:], book) for line in run))
        elif mark == "<":
            yield [book.figures[line.split()[2]] for line in run]
        elif mark == "text":
            yield h("p", _inline(sentences(*run), book))


def _rule(text: str, book: Book) -> Html:
    """Its number is its id. What we decided runs on from a bold mark that ends in a colon."""
    _, number, rest = text.split("**", 2)
    marks = (bold.start() for bold in _BOLD.finditer(rest) if bold[1][-1] in ":：")
    ours = next(marks, len(rest))
    ruling = h("span.ruling", _inline(rest[ours:], book)) if rest[ours:] else None
    remark = h("b.ruling", book.remarks[number]) if number in book.remarks else None
    return h("li", h("b", number), h("p", _inline(rest[:ours], book), ruling, remark), id=number)


def _inline(text: str, book: Book) -> Iterator[Child]:
    for bold, italic, code, blank, _, plain in _INLINE.findall(text):
        if bold or italic:
            yield h("b" if bold else "i", _inline(bold or italic, book))
        else:
            yield plain or _named(code or blank, book.names if code else book.blanks)


def _named(wanted: str, texts: Mapping[str, str]) -> str:
    key, *form = _FORM.split(wanted)
    return in_form(texts[key], "".join(form))
