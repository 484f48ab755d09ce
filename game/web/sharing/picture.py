"""Has the browser draw markup on a canvas, by way of an SVG image that holds all it needs."""

import asyncio
import re
from base64 import b64decode, b64encode
from typing import Any

from pyscript import document, fetch, window
from pyscript.ffi import to_js

from game.ui.markup import Html
from game.web.sending import hand_over

WIDTH, HEIGHT = 1440, 900
SETTLING = 0.2  # seconds; WebKit draws an image's fonts only some time after it has loaded
_STYLE = f":root{{font-size:20px}}body,main{{height:{HEIGHT}px!important}}"


async def save(name: str, markup: Html) -> None:
    canvas = await drawn(markup, WIDTH, HEIGHT, _STYLE)
    png = b64decode(canvas.toDataURL().partition(",")[2])
    await hand_over(window.File.new(to_js([png]), name, to_js({"type": "image/png"})))


async def drawn(markup: str, width: int, height: int, style: str) -> Any:
    """A canvas. The markup has the page's art and styles, and then `style`."""
    size = f'width="{width}" height="{height}"'
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} data-theme="light">'
        f"<foreignObject {size}>{await _body(markup, style)}</foreignObject></svg>"
    )
    image = window.Image.new()
    image.src = _data("image/svg+xml", drawing.encode(errors="ignore"))
    await image.decode()
    canvas = document.createElement("canvas")
    pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    pen.drawImage(image, 0, 0)  # only to make it load its fonts, so the canvas is still small
    await asyncio.sleep(SETTLING)
    canvas.width, canvas.height = width, height
    pen.drawImage(image, 0, 0)
    return canvas


async def _body(markup: str, style: str) -> str:
    styles = "".join(one.textContent for one in document.querySelectorAll("style"))
    for font in set(re.findall(r"assets/[\w.-]+\.woff2", styles)):
        styles = styles.replace(font, _data("font/woff2", await fetch(font).bytearray()))
    body = document.createElement("body")
    body.lang, body.dir = document.documentElement.lang, document.documentElement.dir
    body.innerHTML = f"<style>{styles}{style}</style>{markup}"
    for art in document.querySelectorAll("svg.art"):
        body.append(art.cloneNode(True))
    page = window.XMLSerializer.new().serializeToString(body)
    return re.sub("[\0-\b\v\f\x0e-\x1f\ufffe\uffff]", "", page)  # which XML forbids


def _data(type_: str, contents: bytes | bytearray) -> str:
    return f"data:{type_};base64,{b64encode(contents).decode()}"
