"""The fighters of a duel: each emblem's beast, in its seat's colour. They all face right."""

from functools import lru_cache

from game.greed.weapons import MASK, POWER
from game.ui.art import circle, path, stamp, symbol
from game.ui.markup import Child, Html, group, h

_INK, _PALE = "#24170d", "#fdf0d5"
_OUTLINE = {"stroke": _INK, "stroke_width": 3.5, "stroke_linejoin": "round"}
_METALS = ("#c9c4b8", "#b9dcf0", "#f7c844")  # by power
# Degrees that bring a weapon's icon to point up and forwards.
_TURNS = {
    "ice-spear": -80,
    "snake-scepter": 35,
    "dragon-sword": -140,
    "dragon-scythe": 50,
    "poison-bone-sword": -90,
    "wooden-bow": -50,
    "spear": -85,
    "throwing-knife": -80,
    "iron-scythe": 55,
    "dynamite": -10,
}
# Shapes from the back, each with its colour. Every head has its eyes in the same place.
_HEADS = {
    "fox": (
        ("M12 46L10-4 46 24zM56 22L84-6 88 44z", "#5a2a14"),
        ("M8 58Q14 20 52 20Q84 20 90 52L112 66Q100 92 54 94Q22 92-2 72z", "#e8772e"),
        ("M-2 72Q34 60 62 70T112 66Q100 92 54 94Q22 92-2 72z", _PALE),
        ("M104 62h12q0 10-8 11z", _INK),
    ),
    "wolf": (
        ("M14 44L16-2 46 24zM54 22L76-2 86 40z", "#5d6675"),
        ("M10 48Q18 20 52 20Q82 20 90 52l28 6q2 22-20 26Q78 96 20 98l4-12-22-2 8-14z", "#8f9aab"),
        ("M46 78Q70 62 118 64Q118 80 98 84Q78 96 54 94z", "#e4e7ec"),
        ("M108 55l13 3q0 10-9 10zM70 81l36-4", _INK),
        ("M84 80l4 10 5-11z", "#fff"),
    ),
    "stag": (
        ("M40 28Q14 14 12-18l9 3 3 14 9-16 7 5-9 20 18 16z", "#f0dcae"),
        ("M64 24Q92 12 96-20l-9 3-3 14-9-16-7 5 9 20-20 14z", "#f0dcae"),
        ("M26 50Q0 54-6 30Q18 24 32 36zM82 34Q100 20 112 30Q106 48 88 48z", "#9a6434"),
        ("M18 54Q18 22 52 22Q84 22 90 54L106 72Q104 94 76 94Q20 94 18 54z", "#bd8449"),
        ("M58 82Q76 64 106 72Q104 94 76 94Q62 92 58 82z", _PALE),
        ("M96 67l14 3q-1 10-10 10z", _INK),
    ),
    "owl": (
        ("M10 56Q8 30 6 4L36 22Q58 16 76 22L100 4Q100 30 100 56Q98 94 56 94T10 56z", "#8a6a4a"),
        ("M66 40Q54 26 38 34T30 66Q44 82 66 72Q86 80 96 62T90 34Q76 28 66 40z", _PALE),
        ("M58 64l10-6 10 6-8 22z", "#f0a92a"),
    ),
    "bear": (
        ("M24 6a16 16 0 1 0 .1 0zM80 4a15 15 0 1 0 .1 0z", "#5f3a1d"),
        ("M6 60Q6 18 52 18T100 60Q100 96 54 96T6 60z", "#85552b"),
        ("M52 78Q54 62 80 62T108 76Q106 94 80 94T52 78z", "#dcb987"),
        ("M84 66h20q-2 12-10 12t-10-12zM94 78q-2 9-16 7", _INK),
    ),
    "raven": (
        ("M12 58Q10 42 16 32L0 20l24 0L18 2l24 12Q92 8 96 58Q94 94 54 94T12 58z", "#3d4060"),
        ("M72 62Q100 52 130 76Q100 88 74 84Q66 72 72 62zM76 74l50 2", "#e6b646"),
    ),
}


def symbols() -> Html:
    cloak, dark = {"style": "fill:var(--seat)"}, "#3a2a1c"
    body = (
        h("ellipse", cx=92, cy=224, rx=70, ry=9, fill="#000", opacity=0.35),
        path("M64 180l-8 34-10 10h32l8-44zM102 180l8 34v10h34l-14-12-4-32z", dark, **_OUTLINE),
        path("M62 108Q22 140 4 190Q40 204 84 190z", **cloak, **_OUTLINE),
        path("M62 108Q22 140 4 190Q40 204 84 190z", "#000", opacity=0.35),
        path("M62 106h54Q130 150 136 194Q94 206 50 194Q52 146 62 106z", **cloak, **_OUTLINE),
        path("M53 166Q94 176 132 166l2 12Q94 188 52 178z", dark, **_OUTLINE),
        path("M110 118Q128 142 152 136l6 18Q122 164 102 138z", **cloak, **_OUTLINE),
    )
    eyes = (
        [circle(x, 52, 8.5, "#fff", **_OUTLINE) for x in (52, 78)],
        [circle(x, 53, 4, _INK) for x in (55, 81)],
        path("M40 38l22 8m8 0l18-9", stroke=_INK, stroke_width=5.5, stroke_linecap="round"),
    )
    crosses = "M45 45l14 14m0-14L45 59M71 45l14 14m0-14L71 59"
    dazed = path(crosses, stroke=_INK, stroke_width=5.5, stroke_linecap="round")
    parts: dict[str, Child] = {
        f"head-{beast}": [path(*shape, **_OUTLINE) for shape in shapes]
        for beast, shapes in _HEADS.items()
    }
    parts |= {"eyes": eyes, "eyes-dazed": dazed, "body": body}
    return group(symbol(name, "0 0 100 100", shapes) for name, shapes in parts.items())


@lru_cache(maxsize=16)
def fighter(seat: int, beast: str, weapon: str, *, is_dazed: bool = False) -> Html:
    """The Mask is worn, and any other weapon is held."""
    face = stamp("eyes-dazed" if is_dazed else "eyes", 88, 72, 100)
    mask = h(
        "g.arm.worn",
        path("M58 56Q96 36 134 56Q134 106 96 124Q58 106 58 56z", "#3d1766", **_OUTLINE),
        stamp("i-mask", 96, 70, 104, color="#ffdf7e"),
    )
    return h(
        "svg.fighter",
        stamp("body", 50, 50, 100),
        stamp(f"seat-{seat}", 82, 146, 42),
        stamp(f"head-{beast}", 88, 72, 100),
        face,
        mask if weapon == MASK else _held(weapon) if weapon else None,
        circle(158, 144, 12, _PALE, **_OUTLINE),
        viewBox="0 0 240 232",
        aria_hidden="true",
    )


def _held(weapon: str) -> Html:
    turn = f"rotate({_TURNS.get(weapon, 0)} 190 106)"
    look = {"color": _METALS[POWER[weapon]], "transform": turn, "paint_order": "stroke"}
    outline = {"stroke": _INK, "stroke_width": 30, "stroke_linejoin": "round"}
    return h("g.arm", stamp(f"i-{weapon}", 190, 106, 104, **look, **outline))
