"""What a PDF from Chromium paints, measured in millimetres from a page's bottom left corner."""

import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

MM = 25.4 / 72
Matrix = tuple[float, ...]
_PAINTS = {"f", "f*", "S", "s", "B", "B*", "b", "b*"}
_PATH = re.compile(rb"^[-\d. ]+ [mlc]\n", re.MULTILINE)
_WHITE = (1.0, 1.0, 1.0)


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.top - self.bottom

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))


class Mark(NamedTuple):
    box: Box  # of a piece of text, only where it begins
    colour: tuple[float, ...]
    is_rectangle: bool
    is_filled: bool


class Printed(NamedTuple):
    size: tuple[float, float]
    text: str
    marks: list[Mark]

    @property
    def inked(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.colour != _WHITE]

    def rectangles(self, width: float, height: float) -> list[Box]:
        boxes = (mark.box for mark in self.marks if mark.is_rectangle)
        return [b for b in boxes if abs(b.size[0] - width) < 0.1 and abs(b.size[1] - height) < 0.1]


class _Pen(NamedTuple):
    matrix: Matrix = (MM, 0, 0, MM, 0, 0)
    clip: Box = Box(-1e9, -1e9, 1e9, 1e9)
    fill: tuple[float, ...] = (0, 0, 0)
    stroke: tuple[float, ...] = (0, 0, 0)


def read_pages(data: bytes, widest_crop: float) -> list[Printed]:
    """A crop wider than `widest_crop` is the page's own, and what it cuts off is reported too."""
    return [
        Printed(
            (float(page.mediabox.width) * MM, float(page.mediabox.height) * MM),
            text_of(page),
            list(_marks(page["/Contents"], page["/Resources"], _Pen(), widest_crop)),
        )
        for page in PdfReader(io.BytesIO(data)).pages
    ]


def text_of(page: PageObject) -> str:
    """From a copy without its lines and curves, each of which pypdf would parse in vain."""
    contents, bare = DecodedStreamObject(), PageObject(page.pdf)
    contents.set_data(_PATH.sub(b"", page["/Contents"].get_data()))
    bare.update({**page, NameObject("/Contents"): contents})
    return bare.extract_text()


def _marks(stream: Any, resources: Any, pen: _Pen, widest_crop: float) -> Iterator[Mark]:
    saved: list[_Pen] = []
    operands: list[str] = []
    points: list[tuple[float, float]] = []
    is_rectangle = False
    for word in stream.get_data().decode("latin-1").split():
        if not word[0].isalpha():
            operands.append(word)
            continue
        if word == "q":
            saved.append(pen)
        elif word == "Q":
            pen = saved.pop()
        elif word == "cm":
            pen = pen._replace(matrix=_times(_numbers(operands), pen.matrix))
        elif word == "rg":
            pen = pen._replace(fill=_numbers(operands))
        elif word == "RG":
            pen = pen._replace(stroke=_numbers(operands))
        elif word in ("m", "l", "c", "re"):
            numbers, is_rectangle = _numbers(operands), word == "re"
            if is_rectangle:
                x, y, width, height = numbers
                points.append(_placed(x, y, pen.matrix))
                numbers = x + width, y + height
            points.append(_placed(numbers[-2], numbers[-1], pen.matrix))
        elif word in ("W", "W*") and points and _around(points).size[0] <= widest_crop:
            pen = pen._replace(clip=pen.clip.within(_around(points)))
        elif word in _PAINTS or word == "Tm":
            if word == "Tm":
                x, y = _numbers(operands)[-2:]
                points, is_rectangle = [_placed(x, y, pen.matrix)], False
            box = _around(points).within(pen.clip)
            if min(box.size) >= 0:
                is_filled = word not in ("S", "s")
                yield Mark(box, pen.fill if is_filled else pen.stroke, is_rectangle, is_filled)
            points = []
        elif word == "n":
            points = []
        elif word == "Do":
            form = resources["/XObject"][operands[-1]]
            assert form["/Subtype"] == "/Form", "A bitmap is printed."
            matrix = _times(tuple(map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0)))), pen.matrix)
            yield from _marks(form, form["/Resources"], pen._replace(matrix=matrix), widest_crop)
        operands = []


def _numbers(words: list[str]) -> tuple[float, ...]:
    return tuple(map(float, words))


def _placed(x: float, y: float, matrix: Matrix) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def _times(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    linear = (*then[:4], 0, 0)
    return (*_placed(a, b, linear), *_placed(c, d, linear), *_placed(e, f, then))


def _around(points: list[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
