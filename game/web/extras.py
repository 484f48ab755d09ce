"""Code that is downloaded only when first asked for."""

import sys

import js
from pyodide.ffi import JsException

QR_ARCHIVE = "/tmp/qr.zip"


async def load_qr() -> None:
    """Makes `segno.encoder` importable. Raises OSError if it cannot be downloaded."""
    if QR_ARCHIVE in sys.path:
        return
    try:
        response = await js.fetch(js.document.documentElement.dataset.qr)
        archive = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise OSError("The QR encoder could not be downloaded.") from error
    if not response.ok or not archive.startswith(b"PK"):
        raise OSError("The QR encoder could not be downloaded.")
    with open(QR_ARCHIVE, "wb") as file:
        file.write(archive)
    sys.path.append(QR_ARCHIVE)
