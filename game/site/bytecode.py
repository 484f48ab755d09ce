"""The Python that the browser runs: the game, the QR encoder, and the library that they need."""

import ast
import gzip
import io
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.app.shell.downloads import FIRST
from game.core.errors import Refusal
from game.site.tools import HERE, ROOT, Files, cached, node

# Modules and packages under game/ that only the command line and developers use.
NOT_SHIPPED = r"game/(__main__|arguments|cli|site|simulate/(command|pool|report))\b"
# A folder of one of these names is downloaded after the first turn, wherever it lies.
FEATURES = {path.parent.name for path in ROOT.glob("game/app/*/__init__.py")} - {*FIRST}
LATE = {name: name for name in (*FEATURES, "coach", "simulate")} | {
    "docs": "rulebook",
    "segno": "qr",
}
# These are imported before game/web/importer.py can serve the rest from its bundle.
UNBUNDLED = ("game", "game.web", "game.web.importer")
HEADER = 16  # bytes of a .pyc file
# What no import statement shows: what PyScript's start needs, and codecs loaded by name.
ALSO_IMPORTED = """
    pathlib
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
"""
# Modules of PyScript that neither its start nor our code imports.
UNUSED = {"fs", "media", "web"}


class Archives(NamedTuple):
    """Uncompressed zip files, each gzipped whole.

    That is smaller than compressing file by file, and the browser undoes it faster than Python.
    """

    library: bytes
    game: bytes
    late: Files  # by download
    needs: dict[str, list[str]]  # each download itself, and those that it imports


def compile_all(encoder: Files, pyscript: Files) -> Archives:
    game = game_files() | {
        path: pyscript[path] for path in pyscript if Path(path).stem not in UNUSED
    }
    imports = " ".join(sorted({*ALSO_IMPORTED.split(), *library_imports(game | encoder)}))
    library = _in_pyodide("trim_library", imports.encode())
    compiled = zipfile.ZipFile(_in_pyodide("compile_archive", _zipped(game | encoder), library))
    downloads: dict[str, Files] = {}
    for path in compiled.namelist():
        downloads.setdefault(download_of(path), {})[path] = compiled.read(path)
    late = {name: _gzipped(_zipped(_bundled(files))) for name, files in downloads.items()}
    first = late.pop("")
    return Archives(_gzipped(library.read_bytes()), first, late, needs_of(game | encoder))


def download_of(path: str) -> str:
    """Nothing for what comes with the page."""
    return next((LATE[folder] for folder in path.split("/")[:-1] if folder in LATE), "")


def needs_of(files: Files) -> dict[str, list[str]]:
    imports: dict[str, set[str]] = {name: {name} for name in sorted(LATE.values())}
    for path, source in files.items():
        if path.endswith(".py") and download_of(path):
            ours = (name for name in _imports(path, source) if name.startswith("game."))
            downloads = (download_of(name.replace(".", "/")) for name in ours)
            imports[download_of(path)].update(filter(None, downloads))
    for between in imports:  # Warshall's way to whatever can be reached
        for needed in imports.values():
            needed |= imports[between] if between in needed else set()
    return {name: sorted(needed) for name, needed in imports.items()}


def _bundled(compiled: Files) -> Files:
    """With the modules in the one file that game/web/importer.py reads."""
    files, modules = dict(compiled), {}
    for path in compiled:
        name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if path.endswith(".pyc") and name not in UNBUNDLED:
            modules[name] = path.removesuffix("c"), files.pop(path)[HEADER:]
    return files | {"modules.marshal": marshal.dumps(modules, 2)}  # every Python writes 2 alike


def game_files() -> Files:
    """Laid out as in the checkout, so that code finds its data by the same paths."""
    paths = [*ROOT.glob("game/**/*.*"), *ROOT.glob("docs/rules/*.md")]
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if not path.name.startswith(".")
        and not path.match("game/app/*/*.css")  # these are in the page
        and "__pycache__" not in path.parts
        and not re.match(NOT_SHIPPED, path.relative_to(ROOT).as_posix())
    }


def library_imports(files: Files) -> Iterator[str]:
    """Every standard module that the files import, even inside a function."""
    for path, source in files.items():
        if path.endswith(".py"):
            for name in _imports(path, source):
                if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
                    yield name


def _imports(path: str, source: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise Refusal(f"{path} has a syntax error at line {error.lineno}: {error.msg}.") from None
    for statement in ast.walk(tree):
        match statement:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), names, 0):
                yield from (module, *(f"{module}.{alias.name}" for alias in names))


def _in_pyodide(function: str, data: bytes, *library: Path) -> Path:
    inputs = [data, *((HERE / name).read_bytes() for name in ("compiler.py", "compiler.mjs"))]
    return cached(
        f"{function}.zip", inputs, lambda: node("compiler.mjs", function, *library, stdin=data)
    )


def _gzipped(archive: bytes) -> bytes:
    return gzip.compress(archive, mtime=0)


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents)
    return buffer.getvalue()
