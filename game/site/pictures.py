"""What is drawn from game-icons: the page's sprite, the app's icons and the link preview."""

import json
from functools import cache
from string import Template

from game.core.errors import Refusal
from game.site.tools import HERE, PACKAGES, STATIC, Files, cached, node

EMBLEMS = {"castle": "castle", "crown": "crowned-skull", "mask": "duality-mask"}
ICON_SIZES = (180, 192, 512)
PREVIEW_WIDTH = 1200


def sprite() -> str:
    listing = STATIC / "icons.json"
    names = json.loads(listing.read_bytes()) if listing.exists() else {}
    return "".join(
        f'<symbol id="i-{ours}" viewBox="0 0 512 512">{_drawing(theirs)}</symbol>'
        for ours, theirs in names.items()
    )


def emblems() -> dict[str, str]:
    return {ours: _drawing(theirs) for ours, theirs in EMBLEMS.items()}


def app_icons() -> Files:
    icon = _with_emblems("icon.svg")
    return {"icon.svg": icon} | {f"icon-{size}.png": _png(icon, size) for size in ICON_SIZES}


def link_preview() -> bytes:
    return _png(_with_emblems("preview.svg"), PREVIEW_WIDTH)


def _with_emblems(name: str) -> bytes:
    return Template((STATIC / name).read_text("utf-8")).substitute(emblems()).encode()


def _png(svg: bytes, width: int) -> bytes:
    inputs = [svg, (HERE / "raster.mjs").read_bytes()]
    path = cached(f"{width}.png", inputs, lambda: node("raster.mjs", str(width), stdin=svg))
    return path.read_bytes()


def _drawing(name: str) -> str:
    if name not in _collection():
        raise Refusal(f"There is no icon `{name}` in game-icons: correct static/icons.json.")
    return _collection()[name]


@cache
def _collection() -> dict[str, str]:
    icons = json.loads((PACKAGES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}
