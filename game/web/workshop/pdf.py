"""Has the browser draw each page at the printer's resolution, for static/js/pdf.js to bind."""

import asyncio
from collections.abc import Callable

from pyscript import document
from pyscript.js_modules import page as script

from game.app.host import Booklet
from game.web.extras import load_icons
from game.web.picture import drawn
from game.web.sending import hand_over

DPI = 300
_STYLE = f"body{{background:#fff;transform:scale({DPI / 96});transform-origin:0 0}}"
_SCALES = range(100, 40, -2)  # percent


async def make(booklet: Booklet, reached: Callable[[int], None]) -> Callable[[], object]:
    """One page at a time, since each takes 35 MB. Returns what hands the file over."""
    pdf = await script.beginPdf(booklet.title, *booklet.paper, DPI)
    if document.querySelector('use[href^="#x-"]') and not document.querySelector("[id^=x-]"):
        await load_icons()
    await document.fonts.ready
    width, height = (round(length / 25.4 * DPI) for length in booklet.paper)
    for index, page in enumerate(booklet.pages):
        reached(index)
        canvas = await drawn(_fitted(page), width, height, _STYLE)
        await pdf.add(canvas)
        canvas.width = 0  # Safari is slow to free it, and limits the memory of all canvases
    file = await pdf.file(booklet.file_name)
    return lambda: asyncio.ensure_future(hand_over(file))


def _fitted(markup: str) -> str:
    """With type so small that all of its text is on the page."""
    holder = document.createElement("div")
    holder.style.cssText = "position:fixed;top:0;visibility:hidden"
    holder.innerHTML = markup
    document.body.append(holder)
    if text := holder.querySelector("[data-fitted]"):
        for scale in _SCALES:
            text.style.fontSize = f"{scale}%"
            if text.scrollHeight <= text.clientHeight:
                break
    holder.remove()
    return str(holder.innerHTML)
