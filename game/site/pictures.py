"""What is drawn from game-icons: the page's sprite, the app's icons and the link preview."""

import json
from functools import cache
from string import Template

from game.core.errors import Refusal
from game.site.tools import HERE, PACKAGES, STATIC, Files, cached, node

EMBLEMS = {"castle": "castle", "crown": "crowned-skull", "mask": "duality-mask"}
# By the prefix of their ids: the icons in the page, and those that only an edition may need.
LISTINGS = {"i": "icons.json", "x": "edition-icons.json"}
ICON_SIZES = (180, 192, 512)
PREVIEW_WIDTH = 1200


def sprite(prefix: str = "i") -> str:
    return "".join(
        f'<symbol id="{prefix}-{ours}" viewBox="0 0 512 512">{_drawing(theirs)}</symbol>'
        for ours, theirs in _listing(prefix).items()
    )


def faces() -> str:
    """The rivals', which are our own drawings."""
    return (STATIC / "faces.svg").read_text("utf-8").partition(">")[2].rpartition("<")[0]


def emblems() -> dict[str, str]:
    return {ours: _drawing(theirs) for ours, theirs in EMBLEMS.items()}


def icons_by_author() -> dict[str, list[str]]:
    """Of the icons in use. Whoever drew the most comes first."""
    icons: dict[str, list[str]] = {}
    for name in sorted({*_listing("i").values(), *_listing("x").values(), *EMBLEMS.values()}):
        icons.setdefault(_author(name), []).append(name)
    return dict(sorted(icons.items(), key=lambda entry: (-len(entry[1]), entry[0])))


def app_icons() -> Files:
    icon = _with_emblems("icon.svg")
    drawings = {"icon.svg": icon, "icon-turn.svg": (STATIC / "icon-turn.svg").read_bytes()}
    return drawings | {f"icon-{size}.png": _png(icon, size) for size in ICON_SIZES}


def link_preview() -> bytes:
    return _png(_with_emblems("preview.svg"), PREVIEW_WIDTH)


def _with_emblems(name: str) -> bytes:
    return Template((STATIC / name).read_text("utf-8")).substitute(emblems()).encode()


def _png(svg: bytes, width: int) -> bytes:
    inputs = [svg, (HERE / "raster.mjs").read_bytes()]
    path = cached(f"{width}.png", inputs, lambda: node("raster.mjs", str(width), stdin=svg))
    return path.read_bytes()


def _listing(prefix: str) -> dict[str, str]:
    return dict(json.loads((STATIC / LISTINGS[prefix]).read_bytes()))


def _author(name: str) -> str:
    if name not in _authors():
        raise Refusal(f"The icon `{name}` has no author: add it to game/site/icon-authors.txt.")
    return _authors()[name]


@cache
def _authors() -> dict[str, str]:
    lines = (HERE / "icon-authors.txt").read_text("utf-8").splitlines()
    rows = (line.split(":") for line in lines if not line.startswith("#"))
    return {name: author for author, names in rows for name in names.split()}


def _drawing(name: str) -> str:
    if name not in _collection():
        raise Refusal(f"There is no icon `{name}` in game-icons: correct its listing in static/.")
    return _collection()[name]


@cache
def _collection() -> dict[str, str]:
    icons = json.loads((PACKAGES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}
