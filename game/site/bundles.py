"""Our own scripts and styles, bundled by esbuild."""

import base64
import json
from typing import NamedTuple

from game.app.shell.downloads import FIRST
from game.site.tools import ROOT, STATIC, Files, node


class Bundles(NamedTuple):
    loader: str
    boot_style: str
    font_faces: str
    app: bytes
    relays: bytes
    pdf: bytes
    style: bytes
    media: Files  # the fonts and pictures that the styles refer to


def bundle(runtime: str) -> Bundles:
    pyscript = f"./{runtime.removeprefix('assets/')}/core.js"
    # A feature may refine what the shell and the table have, so it comes after them.
    features = sorted(
        ROOT.glob("game/app/*/*.css"), key=lambda one: (one.parent.name not in FIRST, one)
    )
    sheets = (path.as_posix() for path in (*features, *sorted(STATIC.glob("css/*/*.css"))))
    output = json.loads(node("bundler.mjs", pyscript, *sheets))
    files = {name: base64.b64decode(contents) for name, contents in output.items()}
    return Bundles(
        loader=files.pop("loader.js").decode(),
        boot_style=files.pop("boot.css").decode(),
        font_faces=files.pop("fonts.css").decode(),
        app=files.pop("app.js"),
        relays=files.pop("relays.js"),
        pdf=files.pop("pdf.js"),
        style=files.pop("stdin.css"),
        media={f"assets/{name}": contents for name, contents in files.items()},
    )
