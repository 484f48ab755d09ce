"""Two pages with straight cuts: the weapons, markers and pieces, and the mats and round track."""

from collections.abc import Iterator

from game.core.language import tr, trc
from game.core.seats import nameless
from game.greed.state import SEATS
from game.greed.weapons import BASIC, CATALOGUE, SPECIAL, in_order
from game.ui.art import circle, path, stamp
from game.ui.markup import Child, Html, group
from game.ui.workshop.printing import (
    BLACK,
    GREY,
    WHITE,
    WIDTH,
    Leaf,
    at,
    box,
    cut_line,
    cut_marks,
    words,
)

TOKEN = 24  # a little less than the smallest tile
COLUMNS = 7
# A duel and its rematch use four weapons, which rest through the next turn's four.
RESTING = 8
_LEFT, _TOP = (WIDTH - COLUMNS * TOKEN) // 2, 12
_PIECE, _FACE, _BASE = 22, 27, 11
_FOLDING = (
    tr("Cut out each strip, and fold it on the dashed lines into a tent."),
    tr("Glue one end over the other, as its floor."),
    tr("A coin inside keeps it steady."),
)
_MAT_WIDTH, _MAT_HEIGHT, _MAT_LEFT, _MAT_TOP = 90, 92, 5, 4
_CELL, _ROW = 16, 10
LONGEST_TRACK = 3 * _ROW  # beyond which there is a row and a marker for each digit


def tokens(sparing: bool) -> Leaf:
    faces = [*_weapons(), *_markers(sparing)]
    xs = [_LEFT + column * TOKEN for column in range(COLUMNS + 1)]
    ys = [_TOP + row * TOKEN for row in range(-(-len(faces) // COLUMNS) + 1)]
    cells = (
        at(xs[index % COLUMNS], ys[index // COLUMNS], token, cut_line(0, 0, TOKEN, TOKEN))
        for index, token in enumerate(faces)
    )
    pieces = (at(seat * _PIECE, 3, _piece(seat, sparing)) for seat in SEATS)
    beside = len(SEATS) * _PIECE + 5
    folding = (
        words(line, beside, 30 + 5 * index, 3, WIDTH - _LEFT - beside, text_anchor="start")
        for index, line in enumerate(_FOLDING)
    )
    drawing = group(
        at(_LEFT, _TOP - 5, _heading(tr("Weapons and markers"))),
        cells,
        cut_marks(xs, ys),
        at(_LEFT, ys[-1] + 12, _heading(tr("Pieces")), pieces, folding),
    )
    return Leaf(tr("Tokens and pieces"), drawing)


def _heading(text: str) -> Html:
    return words(text, 0, 0, 6, COLUMNS * TOKEN, text_anchor="start", kind="display")


def _weapons() -> Iterator[Child]:
    """The special ones are numbered in catalogue order, which decides drops and splits."""
    places = {weapon: str(place) for place, weapon in enumerate(in_order(SPECIAL), 1)}
    for weapon, facts in CATALOGUE.items():
        token = (
            stamp(f"weapon-{weapon}", TOKEN / 2, 10.2, 17),
            _caption(facts.title),
            words(places[weapon], 2.3, 3.4, 2.5) if weapon in places else None,
        )
        yield from [token] * (len(SEATS) if weapon in BASIC else 1)


def _markers(sparing: bool) -> Iterator[Child]:
    def marker(colour: str, icon: str, name: str) -> Child:
        ground, ink = (WHITE, BLACK) if sparing else (colour, WHITE)
        sign = stamp(icon, 12, 10.2, 11, color=ink) if icon else None
        return (
            circle(12, 10.2, 7.8, ground, stroke=BLACK, stroke_width=0.4),
            sign or words("Zz", 12, 13, 9, fill=ink, kind="display"),
            _caption(name),
        )

    yield marker("#5d2796", "i-lock", tr("Mask locked"))
    for pair, colour in (("A", "#a3541c"), ("B", "#0f7580")):
        yield from [marker(colour, "i-bond", tr("Partners {letter}", letter=pair))] * 2
    yield from [marker("#27336b", "", trc("a marker", "Resting"))] * RESTING


def _caption(name: str) -> Html:
    return words(name, TOKEN / 2, TOKEN - 1.9, 2.6, TOKEN - 0.5, font_weight=700)


def _piece(seat: int, sparing: bool) -> Child:
    colour, ink = (WHITE, BLACK) if sparing else (f"var(--seat-{seat})", WHITE)
    face = (
        box(-_PIECE / 2, 0, _PIECE, _FACE, "none", style=f"fill:{colour}"),
        stamp(f"seat-{seat}", 0, 11.5, 17, kind="seat"),
        words(str(seat + 1), 0, 25, 5, fill=ink, kind="display"),
    )
    middle = _BASE + _FACE
    folds = "".join(f"M0 {y}h{_PIECE}" for y in (_BASE, middle, middle + _FACE))
    return (
        (at(_PIECE / 2, middle, face, turn=turn) for turn in (0, 180)),
        path(folds, stroke=BLACK, stroke_width=0.2, stroke_dasharray="1.5 1"),
        words(
            trc("a place to put glue on", "Glue"),
            _PIECE / 2,
            _BASE / 2 + 1,
            3,
            _PIECE - 2,
            fill=GREY,
        ),
        cut_line(0, 0, _PIECE, 2 * middle),
    )


def mats(rounds: int, sparing: bool) -> Leaf:
    xs, ys = (
        [start + n * step for n in range(3)]
        for start, step in ((_MAT_LEFT, _MAT_WIDTH), (_MAT_TOP, _MAT_HEIGHT))
    )
    drawn = (at(xs[seat % 2], ys[seat // 2], _mat(seat, sparing)) for seat in SEATS)
    track = at(_MAT_LEFT, ys[-1] + 11, _track(rounds, sparing)) if rounds else None
    return Leaf(
        tr("Mats and round track") if rounds else tr("Mats"), group(drawn, cut_marks(xs, ys), track)
    )


def _mat(seat: int, sparing: bool) -> Child:
    line = f"stroke:{BLACK}" if sparing else f"stroke:var(--seat-{seat})"
    names = [*(CATALOGUE[weapon].title for weapon in in_order(BASIC)), trc("a marker", "Partner")]
    places = (
        at(
            7 + index * (TOKEN + 2),
            _MAT_HEIGHT - TOKEN - 7,
            box(0, 0, TOKEN, TOKEN, "none", rx=2, stroke=GREY, stroke_width=0.2),
            words(name, TOKEN / 2, TOKEN / 2 + 1, 3, TOKEN - 2, fill=GREY),
        )
        for index, name in enumerate(names)
    )
    edge = {"rx": 4, "style": line, "stroke_width": 0.4 if sparing else 1.2}
    return (
        box(3, 3, _MAT_WIDTH - 6, _MAT_HEIGHT - 6, "none", **edge),
        stamp(f"seat-{seat}", 13, 13, 13, kind="seat"),
        at(22, 15, _heading(nameless(seat))),
        words(tr("Weapons that you have taken"), _MAT_WIDTH / 2, 41, 3, _MAT_WIDTH - 10, fill=GREY),
        places,
        cut_line(0, 0, _MAT_WIDTH, _MAT_HEIGHT),
    )


def _track(rounds: int, sparing: bool) -> Iterator[Child]:
    is_short = rounds <= LONGEST_TRACK
    if is_short:
        rows = [range(1, rounds + 1)[first : first + _ROW] for first in range(0, rounds, _ROW)]
    else:
        steps = (10**digit for digit in range(len(str(rounds))))
        rows = [range(0, min(_ROW * step, rounds + 1), step) for step in steps]
    yield _heading(tr("The game ends after round {round}", round=rounds))
    for down, numbers in enumerate(rows):
        y = 3 + down * _CELL
        for across, number in enumerate(numbers):
            yield box(across * _CELL, y, _CELL, _CELL, "none", stroke=BLACK, stroke_width=0.3)
            yield words(str(number), (across + 0.5) * _CELL, y + 10.2, 7, kind="display")
        if down == 0 or not is_short:
            yield at(_ROW * _CELL + 4, y, _marker(sparing))


def _marker(sparing: bool) -> Child:
    middle = _CELL / 2
    return (
        circle(
            middle, middle, 6.5, WHITE if sparing else "#f7c844", stroke=BLACK, stroke_width=0.4
        ),
        words(
            trc("the marker that counts rounds", "Round"),
            middle,
            middle + 1.1,
            3.6,
            12,
            font_weight=700,
        ),
        cut_line(0, 0, _CELL, _CELL),
    )
