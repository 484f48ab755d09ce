"""Has the browser draw each page at the printer's resolution, for static/js/pdf.js to bind."""

import asyncio
from collections.abc import Callable
from functools import partial

from pyscript import document, window
from pyscript.js_modules import page as script

from game.app.host import Booklet
from game.web.extras import load_icons
from game.web.sending import hand_over
from game.web.sharing.picture import drawn

DPI = 300
_STYLE = (
    f"body {{ background: #fff; transform: scale({DPI / 96}); transform-origin: 0 0; }}"
    # Or the page would lie at the right, and be scaled off the canvas.
    f"body[dir=rtl] {{ width: {96 / DPI:%}; }}"
    # Or WebKit would space a drawing's letters in whole units of that drawing.
    "text { text-rendering: optimizeLegibility !important; }"
)
_SCALES = range(100, 40, -2)  # percent


class Making:
    """Stopped by a flag, since Pyodide logs an error if a wait for a promise is cancelled."""

    def __init__(self, booklet: Booklet, guard: Callable[[Callable[[], None]], None]) -> None:
        self._booklet, self._guard, self._is_stopped = booklet, guard, False
        self._task = asyncio.ensure_future(self._make())

    def stop(self) -> None:
        self._is_stopped = True

    async def _make(self) -> None:
        try:
            save = await self._bound()
        except Exception as error:  # of the network, of memory or of the canvas
            window.console.warn(repr(error))
            save = None
        if not self._is_stopped:
            self._guard(lambda: self._booklet.made(save))

    async def _bound(self) -> Callable[[], object] | None:
        """One page at a time, since each takes 35 MB."""
        booklet = self._booklet
        pdf = await script.beginPdf(booklet.title, *booklet.paper, DPI)
        if document.querySelector('use[href^="#x-"]') and not document.querySelector("[id^=x-]"):
            await load_icons()
        await document.fonts.ready
        width, height = (round(length / 25.4 * DPI) for length in booklet.paper)
        for index, page in enumerate(booklet.pages):
            if self._is_stopped:
                return None
            self._guard(partial(booklet.reached, index))
            await pdf.add(await drawn(_fitted(page), width, height, _STYLE))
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
