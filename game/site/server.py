"""Serves a built site on this machine alone, much as GitHub Pages would."""

import errno
import gzip
import sys
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from game.core.errors import Refusal
from game.site.tools import DIST, PACKAGED

HOST = "127.0.0.1"
DEFAULT_PORT = 8374  # a port of our own, since the offline cache goes on answering for it
# Not from `mimetypes`, which on Windows may call a script plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
COMPRESSED = {".gzip", ".mp3", ".png", ".webp", ".woff2"}


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        if body := self._send_headers():
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self._send_headers()

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")  # a sandboxed frame has no origin
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A game is no reason to fill the terminal."""

    def _send_headers(self) -> bytes:
        path = self.server.find(self.path)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = self.server.read(path)
        self.send_response(HTTPStatus.OK)
        if path.suffix not in COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", TYPES.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        # An asset's name changes with its contents; the page must show a rebuild at once.
        self.send_header("Cache-Control", "max-age=600" if "/assets/" in self.path else "no-cache")
        self.end_headers()
        return body


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a busy port
    request_queue_size = 64  # a browser asks for many files at once

    def __init__(self, folder: Path, port: int, prefix: str = "/") -> None:
        self.folder, self.prefix = folder, prefix
        if not 0 <= port <= 65535:
            raise Refusal(f"There is no port {port}: choose one from 1 to 65535.")
        try:
            super().__init__((HOST, port), Handler)
        except OSError as error:
            cause = "is busy" if error.errno == errno.EADDRINUSE else "cannot be used"
            raise Refusal(f"Port {port} {cause}: choose another with --port.") from None

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}{self.prefix}"

    def find(self, target: str) -> Path | None:
        name = unquote(target.partition("?")[0])
        if not name.startswith(self.prefix):
            return None
        try:
            path = (self.folder / (name.removeprefix(self.prefix) or "index.html")).resolve()
            return path if path.is_relative_to(self.folder.resolve()) and path.is_file() else None
        except (OSError, ValueError):  # no file could have that name
            return None

    def read(self, path: Path) -> bytes:
        return path.read_bytes()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            print(f"A request failed: {sys.exception()}", file=sys.stderr)

    def run(self) -> None:
        print(f"Play at {self.address} (Ctrl+C stops the server).", flush=True)
        with self:
            self.serve_forever()


@lru_cache(maxsize=64)
def gzipped(contents: bytes) -> bytes:
    return gzip.compress(contents, compresslevel=6, mtime=0)


def serve(port: int | None) -> None:
    """The command, which needs neither Node nor the checkout once installed."""
    for folder in (PACKAGED, DIST):
        if (folder / "index.html").is_file():
            return SiteServer(folder, DEFAULT_PORT if port is None else port).run()
    raise Refusal("The site is not built yet: run `python build.py --serve`.")
