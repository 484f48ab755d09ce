"""Code, texts and icons that are downloaded only when first asked for."""

import asyncio
import io
import json
import zipfile
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from pyodide.ffi import JsException
from pyscript import document, fetch

from game.core.language import spoken
from game.web import importer

if TYPE_CHECKING:
    from game.core.catalogue import Catalogued

Reader = Callable[[bytes], None]

GZIP = 16 + zlib.MAX_WBITS
# The build lists the archives of each download, with those of the folders that it imports.
_ARCHIVES = json.loads(document.documentElement.getAttribute("data-downloads"))
LANGUAGES = json.loads(document.documentElement.getAttribute("data-languages"))
_fetches: dict[str, asyncio.Future[None]] = {}


async def load(download: str) -> None:
    """Raises OSError if any of its archives cannot be had."""
    readers: dict[str, Reader] = dict.fromkeys(_ARCHIVES[download], _unpack)
    if texts := LANGUAGES[spoken().code].get("later"):
        readers[texts] = _learn
    for path, read in readers.items():
        _fetches[path] = _fetches.get(path) or asyncio.ensure_future(_fetch(path, read))
    await asyncio.gather(*(_fetches[path] for path in readers))


async def load_language(code: str) -> None:
    """Only to see that it can be had, since it takes a new page to speak it."""
    for path in filter(None, map(LANGUAGES[code].get, ("early", "later"))):
        await _fetch(path, lambda _: None)


async def _fetch(path: str, read: Reader) -> None:
    try:
        contents = zlib.decompress(await (await fetch(path)).arrayBuffer(), GZIP)
    except (JsException, zlib.error) as error:  # an error page is no gzip file
        _fetches.pop(path, None)
        raise OSError(f"`{path}` could not be downloaded.") from error
    read(contents)


def _unpack(archive: bytes) -> None:
    zipfile.ZipFile(io.BytesIO(archive)).extractall()
    importer.install()


def _learn(contents: bytes) -> None:
    books, _, catalogue = contents.partition(b"\0")
    language = cast("Catalogued", spoken())
    language.books = json.loads(books)
    language.learn(catalogue)


async def load_icons() -> None:
    """Those of static/edition-icons.json. Whatever refers to one then draws it."""
    response = await fetch(document.documentElement.dataset.icons)
    if not response.ok:
        raise OSError("The icons could not be downloaded.")
    document.getElementById("sprite").insertAdjacentHTML("beforeend", await response.text())
