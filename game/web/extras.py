"""Code and icons that are downloaded only when first asked for."""

import asyncio
import io
import json
import zipfile
import zlib

from pyodide.ffi import JsException
from pyscript import document, fetch

from game.web import importer

GZIP = 16 + zlib.MAX_WBITS
# The build lists the archives of each download, with those of the folders that it imports.
_ARCHIVES = json.loads(document.documentElement.getAttribute("data-downloads"))
_fetches: dict[str, asyncio.Future[None]] = {}


async def load(download: str) -> None:
    """Raises OSError if any of its archives cannot be had."""
    for path in _ARCHIVES[download]:
        _fetches[path] = _fetches.get(path) or asyncio.ensure_future(_unpack(path))
    await asyncio.gather(*(_fetches[path] for path in _ARCHIVES[download]))


async def _unpack(path: str) -> None:
    try:
        archive = zlib.decompress(await (await fetch(path)).arrayBuffer(), GZIP)
    except (JsException, zlib.error) as error:  # an error page is no gzip file
        del _fetches[path]
        raise OSError(f"`{path}` could not be downloaded.") from error
    zipfile.ZipFile(io.BytesIO(archive)).extractall()
    importer.install()


async def load_icons() -> None:
    """Those of static/edition-icons.json. Whatever refers to one then draws it."""
    response = await fetch(document.documentElement.dataset.icons)
    if not response.ok:
        raise OSError("The icons could not be downloaded.")
    document.getElementById("sprite").insertAdjacentHTML("beforeend", await response.text())
