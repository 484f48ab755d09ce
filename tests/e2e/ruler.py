"""Measures a kit's PDF as PDFium would print it, in millimetres."""

from itertools import pairwise
from statistics import mean, median

from PIL import Image, ImageChops, ImageStat

from game.greed.workshop.printing.board import HEAD, RIM
from game.ui.workshop.printing import HEIGHT, WIDTH

DPI = 300
DOTS = DPI / 25.4  # to a millimetre


def size_of(page):
    return tuple(points / 72 * 25.4 for points in page.get_size())


def picture(page, dpi=DPI):
    return page.render(scale=dpi / 72).to_pil()


def margin(page):
    """From the paper's edge to the nearest ink."""
    printed = picture(page, 100).convert("L")
    left, top, right, bottom = ImageChops.invert(printed).getbbox()
    return min(left, top, printed.width - right, printed.height - bottom) / 100 * 25.4


def difference(page, other):
    """Of the tone of their squares of 5 mm: the mean, from 0 to 255."""
    tones = (picture(one, 50).resize((42, 59), Image.BOX) for one in (page, other))
    return mean(ImageStat.Stat(ImageChops.difference(*tones)).mean)


class Sheet:
    """A page to cut up, turned upright. Places count from the middle of the paper."""

    def __init__(self, page, turn=0):
        self._picture = picture(page).convert("L").rotate(turn, expand=True)
        self._width, self._height = (HEIGHT, WIDTH) if turn else (WIDTH, HEIGHT)

    def bar(self):
        right = self._width / 2
        first, *_, last = self.lines(right - 52, right + 3, self._height / 2 - 2)
        return last - first

    def cuts(self):
        """Along the inside of the first row and column of cards: where the lines are to cut on."""
        return self.lines(-127.5, 127.5, -86.5), self.lines(-89.5, 89.5, -124.5, is_down=True)

    def cut_marks(self):
        return self.lines(-127.5, 127.5, -90), self.lines(-89.5, 89.5, -128, is_down=True)

    def tiles(self, size, columns, rows):
        """The widths and heights of the inner tiles along the edges of a board's first part."""
        left, top = -columns * size / 2, HEAD + RIM - HEIGHT / 2
        xs = self.lines(left + size / 2, -left - size / 2, top + size / 20)
        ys = self.lines(top + size / 2, top + (rows - 0.5) * size, left + size / 20, is_down=True)
        return gaps(xs), gaps(ys)

    def lines(self, start, end, at, *, is_down=False):
        """The middle of each line that crosses a straight way."""
        printed = self._picture.transpose(Image.TRANSPOSE) if is_down else self._picture
        first, last = (round(printed.width / 2 + x * DOTS) for x in (start, end))
        row = round(printed.height / 2 + at * DOTS)
        tones = printed.crop((first, row, last, row + 1)).tobytes()
        dark = 0.88 * median(tones)
        inked = [(first + x + 0.5 - printed.width / 2) / DOTS for x, t in enumerate(tones) if t < dark]
        lines = []
        for x in inked:  # two strokes side by side are one line
            if not lines or x - lines[-1][-1] > 2:
                lines.append([])
            lines[-1].append(x)
        return list(map(mean, lines))


def gaps(lines):
    return [after - before for before, after in pairwise(lines)]
