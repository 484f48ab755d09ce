"""Measures a kit's PDF as PDFium would print it, in millimetres."""

from ctypes import c_int, c_uint
from itertools import pairwise, product
from statistics import mean, median

from PIL import Image, ImageChops
from pypdfium2 import raw

from game.greed.workshop.printing.board import HEAD, RIM
from game.ui.workshop.printing import HEIGHT, WIDTH

DPI = 300
DOTS = DPI / 25.4  # to a millimetre
VERGE = 0.09  # of a tile, from its edge: past the trees' shadows, and short of its stone
CARD_LEFTS, CARD_TOPS = (-126, -63, 0, 63), (-88, 0)


def size_of(page):
    return tuple(points / 72 * 25.4 for points in page.get_size())


def picture(page, dpi=DPI, crop=(0, 0, 0, 0)):
    return page.render(scale=dpi / 72, crop=crop, grayscale=True).to_pil()


def reach(page):
    """Across and down, from the middle of the paper to the furthest ink. None if it is blank."""
    dots = 4
    printed = picture(page, dots * 25.4)
    if not (ink := ImageChops.invert(printed).getbbox()):
        return None
    middle = [length / 2 for length in size_of(page)] * 2
    left, top, right, bottom = (abs(end / dots - at) for end, at in zip(ink, middle, strict=True))
    return max(left, right), max(top, bottom)


def is_line_art(page):
    """Of a page of vectors: it has no colour, and no inked rectangle of 5 mm."""
    for mark in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT]):
        fill, stroke = _colours(mark)
        if len({*fill}) > 1 or len({*stroke}) > 1:
            return False
        is_filled, is_stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(mark, is_filled, is_stroked)
        if is_filled and min(fill) < 255 and raw.FPDFPath_CountSegments(mark) <= 5:
            left, bottom, right, top = mark.get_bounds()
            if min(right - left, top - bottom) / 72 * 25.4 > 5:  # but it may be cut to a border
                crop = (left, bottom, page.get_width() - right, page.get_height() - top)
                if median(picture(page, 72, crop).tobytes()) < 255:
                    return False
    return True


def _colours(mark):
    for read in (raw.FPDFPageObj_GetFillColor, raw.FPDFPageObj_GetStrokeColor):
        read(mark, *(parts := [c_uint() for _ in "rgba"]))
        yield [part.value for part in parts[:3]]


def difference(page, other):
    """The greatest between their tones, taken every 5 mm, from 0 to 255."""
    tones = (picture(one).resize((42, 59), Image.BILINEAR) for one in (page, other))
    return ImageChops.difference(*tones).getextrema()[1]


class Sheet:
    """A page to cut up, turned upright. Places count from the middle of the paper."""

    def __init__(self, page, turn=0):
        self._picture = picture(page).rotate(turn, expand=True)
        self._width, self._height = (HEIGHT, WIDTH) if turn else (WIDTH, HEIGHT)

    def bar(self):
        right = self._width / 2
        first, *_, last = self._lines(right - 52, right + 3, self._height / 2 - 2)
        return last - first

    def cards(self):
        """The middle and the size of each, by the lines to cut on."""
        for x, y in product(CARD_LEFTS, CARD_TOPS):
            xs = self._lines(x - 1.5, x + 64.5, y + 1.5)
            ys = self._lines(y - 1.5, y + 89.5, x + 1.5, is_down=True)
            if len(xs) == len(ys) == 2:
                yield (mean(xs), mean(ys)), (*gaps(xs), *gaps(ys))

    def backs(self):
        """The middle of each."""
        for x, y in product(CARD_LEFTS, CARD_TOPS):
            if ink := ImageChops.invert(self._part(x + 1, y + 1, x + 62, y + 87)).getbbox():
                yield x + 1 + mean(ink[::2]) / DOTS, y + 1 + mean(ink[1::2]) / DOTS

    def tiles(self, size, columns, rows, column, row):
        """On a part of a board, the widths of a row's inner tiles and the heights of a column's."""
        left, top = -columns * size / 2, HEAD + RIM - HEIGHT / 2
        x, y = left + (column + VERGE) * size, top + (row + VERGE) * size
        xs = self._lines(left + 0.8 * size, -left - 0.8 * size, y)
        ys = self._lines(top + 0.8 * size, top + (rows - 0.8) * size, x, is_down=True)
        return gaps(xs), gaps(ys)

    def _part(self, *edges):
        sizes = self._picture.size * 2
        return self._picture.crop(
            [round(size / 2 + edge * DOTS) for edge, size in zip(edges, sizes, strict=True)]
        )

    def _lines(self, start, end, at, *, is_down=False):
        """The middle of each line that crosses a straight way."""
        edges = (at, start, at + 1 / DOTS, end) if is_down else (start, at, end, at + 1 / DOTS)
        tones = self._part(*edges).tobytes()
        dark, lines = 0.88 * median(tones), []
        for place in (start + (dot + 0.5) / DOTS for dot, tone in enumerate(tones) if tone < dark):
            if not lines or place - lines[-1][-1] > 2:  # two strokes side by side are one line
                lines.append([])
            lines[-1].append(place)
        return list(map(mean, lines))


def gaps(lines):
    return [after - before for before, after in pairwise(lines)]
