"""Drawings that every screen may use: the seats' emblems, dice, and plain glyphs."""

from functools import cache
from unicodedata import bidirectional, category

from game.core.seats import EMBLEMS
from game.ui.markup import Child, Html, group, h

# Emblems differ by beast and by shape, as well as by the colour that the CSS gives them.
_SHIELDS = {
    "fox": "M50 4a46 46 0 1 0 .01 0z",
    "wolf": "M9 7h82v46c0 23-21 36-41 44C30 89 9 76 9 53z",
    "stag": "M50 2l43 24v48L50 98 7 74V26z",
    "owl": "M21 7h58q14 0 14 14v58q0 14-14 14H21Q7 93 7 79V21Q7 7 21 7z",
    "bear": "M50 2l47 35-17 57H20L3 37z",
    "raven": "M50 1q24 24 49 49Q74 74 50 99 26 74 1 50 26 26 50 1z",
}

_GLYPHS = {
    "home": "M3 12l9-8 9 8M6 10v10h12V10",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "options": "M4 7h8m6 0h2M4 17h2m6 0h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
    "dots": "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
    "play": "M8 5l11 7-11 7z",
    "close": "M6 6l12 12M18 6L6 18",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "redo": "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "less": "M5 12h14",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "zoom": "M15 15l5 5M10 4a6 6 0 1 0 .01 0",
    "more": "M6 9l6 6 6-6",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "add": "M12 5v14M5 12h14",
    "open": "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "file": "M12 4v11M7 11l5 5 5-5M5 20h14",
}

_CORNERS = ((29, 29), (71, 71), (71, 29), (29, 71), (29, 50), (71, 50))
_D4_PIPS = {
    1: ((50, 62),),
    2: ((38, 66), (62, 66)),
    3: ((50, 46), (36, 72), (64, 72)),
    4: ((50, 36), (50, 60), (30, 75), (70, 75)),
}


def symbol(name: str, box: str, *shapes: Child) -> Html:
    return h("symbol", shapes, id=name, viewBox=box, overflow="visible")


def path(d: str, fill: str = "none", /, **attributes: object) -> Html:
    return h("path", d=d, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str = "none", /, **attributes: object) -> Html:
    return h("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def stamp(name: str, x: float, y: float, size: float, **attributes: object) -> Html:
    """A square symbol, centred on a point."""
    left, top = f"{x - size / 2:g}", f"{y - size / 2:g}"
    return h("use", href=f"#{name}", x=left, y=top, width=size, height=size, **attributes)


def guessed_width(text: str) -> float:
    """In ems, for lettering that nothing can measure before it is drawn."""

    def width(letter: str) -> float:
        if category(letter) in ("Cf", "Mn"):  # such as the marks that isolate a name
            return 0
        if bidirectional(letter) in ("R", "AL"):
            return 0.55
        if letter >= "\u1100" or letter in "MW@%":
            return 1
        return 0.7 if letter >= "\u0250" or letter.isupper() or letter in "mw" else 0.47

    return sum(map(width, text))


@cache
def shared_art(emblems: tuple[str, ...] = EMBLEMS) -> Html:
    """`emblems` are those of the seats at the table. A rule book's example may need more."""
    emblems = tuple(dict.fromkeys(emblems + EMBLEMS))
    return group(
        (_emblem(f"emblem-{beast}", beast) for beast in EMBLEMS),
        (_emblem(f"seat-{seat}", beast) for seat, beast in enumerate(emblems)),
        (_d6(face) for face in range(7)),
        (_d4(face) for face in range(5)),
        (_glyph(name, d) for name, d in _GLYPHS.items()),
    )


def _glyph(name: str, d: str) -> Html:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    line = path(d, "none", stroke="currentColor", stroke_width=2.4, **ends)
    return symbol(f"i-{name}", "0 0 24 24", line)


def _emblem(name: str, beast: str) -> Html:
    shape = _SHIELDS[beast]
    return symbol(
        name,
        "0 0 100 100",
        path(shape, stroke="#24170d", stroke_width=11, stroke_linejoin="round"),
        path(shape, style=f"fill:var(--{beast})", stroke="#fff6df", stroke_width=5),
        stamp(f"i-{beast}", 50, 50, 62, color="#fffaf0"),
    )


def _d6(face: int) -> Html:
    pips = (*_CORNERS[: face - 1], (50, 50)) if face % 2 else _CORNERS[:face]
    return symbol(
        f"d6-{face}",
        "0 0 100 100",
        h("rect", x=3, y=7, width=94, height=92, rx=20, fill="#b9a67c", stroke="#4a3820"),
        h("rect", x=3.5, y=2, width=93, height=90, rx=19, fill="#fffaea", stroke="#8d7a52"),
        (circle(x, y - 3, 9, "#a3241c" if face == 1 else "#2b1d12") for x, y in pips),
    )


def _d4(face: int) -> Html:
    outline = {"stroke_width": 10, "stroke_linejoin": "round"}
    return symbol(
        f"d4-{face}",
        "0 0 100 100",
        path("M50 10L94 92H6z", "#2e1547", stroke="#2e1547", **outline),
        path("M50 6L93 86H7z", "#7a3fb0", stroke="#7a3fb0", **outline),
        (circle(x, y, 8, "#ffe9a8") for x, y in _D4_PIPS.get(face, ())),
    )
