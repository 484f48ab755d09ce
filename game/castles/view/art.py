"""The cards, drawn once as symbols on a 100 × 140 grid."""

from functools import cache
from typing import NamedTuple

from game.castles.cards import emblem, kind
from game.castles.deck import STANDARD, Deck
from game.castles.looks import look_of
from game.castles.titles import KINDS
from game.core.words import signed
from game.ui.art import circle, guessed_width, path, stamp, symbol
from game.ui.markup import Child, Html, group, h
from game.ui.widgets import die, picture

INK, PAPER, GOLD, SKIN = "#2b1d12", "#fbf2dc", "#e0ac35", "#f4cfa8"
CARD, SQUARE = "0 0 100 140", "0 0 100 100"
WINDOW = "M8 108V40Q8 8 50 8T92 40V108z"

# Each potion's colour, and the paler sky behind it.
COLOURS = {
    "plus": ("#14855a", "#d4efdc"),
    "minus": ("#c2401c", "#f8dcc8"),
    "copy": ("#1b76b8", "#d0e7f7"),
    "back": ("#8143b5", "#e6d8f5"),
}
# A princess's hair and skin, by the place of her crest.
_FACES = (("#8c3b1b", SKIN), ("#e8b53a", "#f7d9b8"), ("#23213a", "#e9c3a0"), ("#3a2416", "#b97d52"))
BRIGHTEST = 125  # of 255, for a colour that must carry light lettering
RIBBON = 84  # the width that a name may take
BACKS = (("#27508f", "i-crown"), ("#2c6b3f", "i-tower"), ("#8f2420", "i-fallen"))
_SIGNS = {
    "plus": "M-17 0h14M-10-7v14M3 0h14M10-7v14",
    "minus": "M-12 0h24",
    "copy": "M-12-5h24M-12 5h24",
    "back": "M-3-8l-9 8 9 8M11-8l-9 8 9 8",
}


class _Paint(NamedTuple):
    name: str
    colour: str
    pale: str
    icon: str  # the id of its symbol


def symbols(deck: Deck) -> Html:
    return group(
        symbol(
            "i-moon", "0 0 24 24", path("M15 2a10 10 0 1 0 7 14A9 9 0 0 1 15 2", "currentColor")
        ),
        symbol("i-tower", "0 0 24 24", path(_TOWER, "currentColor")),
        (group(_card(deck, card), _mini(deck, card)) for card in deck.faces),
        (_gap(deck, card) for card in deck.faces if deck.can_pair(card)),
        (_back(index) for index in range(len(deck.stacks))),
    )


@cache
def face(card: str) -> Html:
    return picture(f"card-{card}", "card")


@cache
def mini(card: str) -> Html:
    return picture(f"mini-{card}", "mini")


@cache
def gap(card: str) -> Html:
    return picture(f"gap-{card}", "mini gap")


def back(stack: int) -> Html:
    return picture(f"back-{stack}", "card")


def samples(deck: Deck, *kinds: str) -> list[str]:
    """The deck's first card of each of these kinds, where it has one."""
    firsts = {kind(card): card for card in reversed(deck.cards)}
    return [firsts[sort] for sort in kinds if sort in firsts]


def cover(deck: Deck) -> Html:
    cards = samples(deck, "potion", "castle", "princess", "defeat")
    return h("div.fan", map(face, cards), h("span.pair-of-dice", die(6), die(5)))


_TOWER = "M4 2h3.5v3H10V2h4v3h2.5V2H20v7l-2 2v8h2v3h-6v-4a2 2 0 0 0-4 0v4H4v-3h2v-8L4 9z"


def _paint(deck: Deck, card: str) -> _Paint:
    if card in COLOURS:
        return _Paint(deck.emblem_name(card), *COLOURS[card], "")
    _, colour, icon = look_of(deck, card)
    red, green, blue = bytes.fromhex(colour[1:])
    excess = 1 - BRIGHTEST / max(0.3 * red + 0.59 * green + 0.11 * blue, BRIGHTEST)
    dark, pale = _mixed(colour, 0, excess), _mixed(colour, 255, 0.72)
    if kind(card) == "defeat":
        dark, pale = _mixed(dark, 0, 0.52), _mixed(colour, 255, 0.5)
    # The page has the standard deck's icons, and fetches the others when they are referred to.
    is_in_page = icon in (*STANDARD.crests, *STANDARD.monsters)
    return _Paint(deck.emblem_name(card), dark, pale, f"{'i' if is_in_page else 'x'}-{icon}")


def _mixed(colour: str, grey: int, share: float) -> str:
    parts = bytes.fromhex(colour[1:])
    return "#" + bytes(round(part + (grey - part) * share) for part in parts).hex()


def _name(name: str) -> Html:
    """A long one is set smaller, and then squeezed, but by no more than a third."""
    fitting = RIBBON / guessed_width(name)
    size = min(15, max(fitting, min(9, 1.5 * fitting)))
    squeezed = {"textLength": RIBBON, "lengthAdjust": "spacingAndGlyphs"} if size < 15 else {}
    return _text(name, 50, 115 + size / 3, size, PAPER, **squeezed)


def _blank(fill: str) -> Html:
    return h("rect", x=1, y=1, width=98, height=138, rx=9, fill=fill, stroke=INK, stroke_width=1.5)


def _text(words: str, x: float, y: float, size: float, fill: str, **more: object) -> Html:
    place = {"x": x, "y": f"{y:.4g}", "font_size": f"{size:.3g}", "text_anchor": "middle"}
    return h("text.display", words, fill=fill, **place, **more)


def _card(deck: Deck, card: str) -> Html:
    name = KINDS[kind(card)]
    sort = _text(name, 50, 134.5, min(11.5, RIBBON / guessed_width(name)), INK)
    return symbol(f"card-{card}", CARD, _blank(PAPER), illustration(deck, card), sort)


def illustration(deck: Deck, card: str) -> Html:
    """A card from its top down to the ribbon with its name."""
    sort, points, paint = kind(card), deck.worth(card), _paint(deck, card)
    name, colour, sky, _ = paint
    return group(
        path(WINDOW, colour if sort == "defeat" else sky),
        _scene(deck, card),
        path(WINDOW, stroke=GOLD, stroke_width=3),
        path("M4 106h92l-4 9 4 9H4l4-9z", colour, stroke=INK, stroke_width=0.8),
        _name(name),
        circle(16, 16, 12, "#8f2420" if points < 0 else GOLD, stroke=INK, stroke_width=1.2),
        _text(signed(points), 16, 21.5, 17, PAPER if points < 0 else INK),
        _crest(paint) if sort in ("princess", "castle") else None,
    )


def _scene(deck: Deck, card: str) -> Child:
    sort, paint = kind(card), _paint(deck, card)
    if sort == "princess":
        return _princess(paint.colour, *_FACES[deck.crests.index(emblem(card)) % len(_FACES)])
    if sort == "castle":
        return _castle(paint.colour)
    return _potion(card) if sort == "potion" else _defeat(paint)


def _crest(paint: _Paint) -> Child:
    shield = "M72 4h24v16q0 9-12 14Q72 29 72 20z"
    return (
        path(shield, paint.colour, stroke=INK, stroke_width=1.2),
        stamp(paint.icon, 84, 17, 18, color=PAPER),
    )


def _princess(gown: str, hair: str, skin: str) -> Child:
    line = {"stroke": INK, "stroke_width": 0.9, "stroke_linecap": "round"}
    return (
        circle(50, 52, 31, "#fff", opacity=0.45),
        path("M50 32C33 32 31 48 32 60c1 12-8 17-5 30h46c3-13-6-18-5-30 1-12-1-28-18-28z", hair),
        path("M45 62h10v12l10 5-15 14-15-14 10-5z", skin),
        path("M17 108c0-14 3-29 19-30q5 11 14 12 9-1 14-12c16 1 19 16 19 30z", gown, **line),
        path("M36 78q5 11 14 12 9-1 14-12M50 90v18", stroke=GOLD, stroke_width=2.2),
        path("M31 92q3 8 2 16M69 92q-3 8-2 16", stroke=INK, opacity=0.35),
        path("M44 75q6 7 12 0", stroke=GOLD, stroke_width=1.2),
        circle(50, 80, 2, gown, stroke=GOLD),
        path("M38 48c0-15 24-15 24 0 0 11-5 19-12 19s-12-8-12-19z", skin),
        path("M36 53c-2-24 30-24 28 0-3-8-9-8-14-14-5 6-11 6-14 14z", hair),
        path("M42 52q2.5 2.5 5 0M53 52q2.5 2.5 5 0M50 54l-1 3.5h1.5", **line),
        path("M47 61q3-1.2 6 0-3 3.4-6 0z", "#b3283f"),
        (circle(x, 57.5, 2.4, "#e2736f", opacity=0.45) for x in (42.5, 57.5)),
        path("M38 38l-3-15 8 7 7-12 7 12 8-7-3 15q-12-4-24 0z", GOLD, **line),
        circle(50, 31, 2.2, gown),
    )


def _castle(roof: str) -> Child:
    line = {"stroke": INK, "stroke_width": 0.9, "stroke_linejoin": "round"}
    return (
        path("M12 52q4-7 10-3 5-5 9 3zM66 45q4-7 10-3 6-4 10 3z", "#fff", opacity=0.8),
        path("M8 86q14-14 34-2 26-16 50-4v28H8z", "#8fb872"),
        path("M40 44h20v40H40z", "#e8dfcc", **line),
        path("M28 68h5v4h5v-4h5v4h4v-4h6v4h4v-4h5v4h5v-4h5v32H28z", "#cfc3aa", **line),
        path("M17 64h15v36H17zM68 64h15v36H68z", "#efe7d6", **line),
        path("M37 45l13-22 13 22zM14 65l10.5-19L35 65zM65 65l10.5-19L86 65z", roof, **line),
        path("M50 23V12l11 3-11 4", roof, **line),
        path("M43 100V88a7 7 0 0 1 14 0v12z", "#5a3a1e", **line),
        path("M47 60v-6a3 3 0 0 1 6 0v6zM22 79v-5a2.5 2.5 0 0 1 5 0v5z", INK),
        path("M73 79v-5a2.5 2.5 0 0 1 5 0v5zM49.6 81h.8v19h-.8z", INK),
        path("M8 100q42-6 84 0v8H8z", "#5f9450"),
        path("M44 98h12l5 10H39z", "#e6cf9a"),
    )


def _sign(mark: str, x: int, y: int, scale: float) -> Html:
    place = f"translate({x} {y}) scale({scale})"
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    return path(_SIGNS[mark], stroke="#fff", stroke_width=4, transform=place, **ends)


def _potion(mark: str) -> Child:
    flask = "M42 30h16v19a28 28 0 1 1-16 0z"
    return (
        path(flask, "#fff", opacity=0.75),
        path("M27 64q12-6 23-1t23 1a26 26 0 1 1-46 0z", COLOURS[mark][0]),
        path(flask, stroke=INK, stroke_width=1.6),
        path("M44 18h12l-1 11H45z", "#a9713b", stroke=INK),
        h("rect", x=39, y=27, width=22, height=5, rx=2.5, fill=PAPER, stroke=INK),
        (
            circle(x, y, r, COLOURS[mark][0])
            for x, y, r in ((47, 55, 2.5), (53, 47, 2), (48, 39, 1))
        ),
        _sign(mark, 50, 81, 1),
        path("M22 44l2-5 2 5 5 2-5 2-2 5-2-5-5-2zM72 34l2-6 2 6 6 2-6 2-2 6-2-6-6-2z", GOLD),
    )


def _defeat(paint: _Paint) -> Child:
    glow = paint.pale
    monster = stamp(paint.icon, 50, 64, 70, color=glow, kind="monster")
    return circle(50, 62, 38, glow, opacity=0.22), monster


def _square(fill: str, **more: object) -> Html:
    return h("rect", x=4, y=4, width=92, height=92, rx=12, fill=fill, **more)


def _mini(deck: Deck, card: str) -> Html:
    """The heart of a card's picture, for where the whole would be too small to tell."""
    sort, paint = kind(card), _paint(deck, card)
    shapes: Child
    if sort == "potion":
        flask = path("M41 16h18v15a32 32 0 1 1-18 0z", paint.colour)
        cork = path("M38 9h24v10H38z", "#8a5a2b")
        shapes = _square(paint.pale), flask, cork, _sign(card, 50, 62, 1.35)
    elif sort == "defeat":
        shapes = _square(paint.pale), stamp(paint.icon, 50, 50, 80, color=paint.colour)
    else:
        heart = "16 18 76 76" if sort == "princess" else "12 18 84 84"
        scene = h("svg", _scene(deck, card), viewBox=heart, x=6, y=6, width=88, height=88)
        badge = circle(78, 22, 21, paint.colour), stamp(paint.icon, 78, 22, 33, color=PAPER)
        shapes = _square(paint.pale), scene, badge
    frame = _square("none", stroke=paint.colour, stroke_width=8)
    return symbol(f"mini-{card}", SQUARE, shapes, frame)


def _gap(deck: Deck, card: str) -> Html:
    """The outline of a card that is missing from a pair."""
    paint = _paint(deck, card)
    shadow = {"princess": "i-crown", "castle": "i-tower"}.get(kind(card), paint.icon)
    line = {"stroke": paint.pale, "stroke_width": 5, "stroke_dasharray": "14 8"}
    figure = stamp(shadow, 50, 50, 58, color=paint.pale, opacity=0.35)
    return symbol(f"gap-{card}", SQUARE, _square("none", **line), figure)


def _back(stack: int) -> Html:
    colour, mark = BACKS[stack]
    lattice = "M50 9L91 70 50 131 9 70zM9 9l82 122M91 9L9 131"
    return symbol(
        f"back-{stack}",
        CARD,
        _blank(colour),
        h("rect", x=8, y=8, width=84, height=124, rx=4, fill="none", stroke=GOLD, stroke_width=2),
        path(lattice, stroke=GOLD, opacity=0.45),
        circle(50, 70, 24, colour, stroke=GOLD, stroke_width=2),
        stamp(mark, 50, 70, 30, color=GOLD),
    )
