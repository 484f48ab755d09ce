"""The Python that the browser runs: the game, the QR encoder, and the library that they need."""

import ast
import gzip
import io
import re
import sys
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from game.core.errors import Refusal
from game.site.tools import HERE, ROOT, Files, cached, node

# Modules and packages under game/ that only the command line and developers use.
NOT_SHIPPED = r"game/(__main__|arguments|cli|site|simulate/(command|pool|report|text))\b"
# What a first turn does without, by the archive in which it is downloaded: see game/app/parts.py.
PARTS = {
    "sheets": """
        docs/*  game/*/editions/*  game/ui/book.py  game/*/rulebook/*
        game/app/catalogue.py  game/app/sheet.py  game/app/journal/challenge.py
        game/app/screens/dice.py  game/app/screens/journal.py  game/app/screens/markdown.py
        game/app/screens/questions.py  game/app/screens/rulebook.py  game/app/screens/setup.py
        game/app/screens/share.py  game/app/screens/sheets.py
        game/app/screens/options.py  game/app/screens/review.py  game/app/screens/study.py
        game/coach/claims.py  game/coach/hint.py  game/coach/review.py
        game/*/coach/*
        game/app/asked.py  game/app/screens/still.py  game/web/picture.py
    """,
    "asking": "game/app/asking/*  game/*/questions/*",
    "workshop": "game/*/workshop/*  game/simulate/*  game/core/usage.py",
}
# What no import statement shows: what PyScript's start needs, and codecs loaded by name.
ALSO_IMPORTED = """
    pathlib
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
"""
# Modules of PyScript that neither its start nor our code imports.
UNUSED = {"fs", "media"}


class Archives(NamedTuple):
    """Uncompressed zip files, each gzipped whole.

    That is smaller than compressing file by file, and the browser undoes it faster than Python.
    """

    library: bytes
    game: bytes
    parts: Files


def compile_all(encoder: Files, pyscript: Files) -> Archives:
    game = game_files() | {
        path: pyscript[path] for path in pyscript if Path(path).stem not in UNUSED
    }
    imports = " ".join(sorted({*ALSO_IMPORTED.split(), *library_imports(game | encoder)}))
    library = _in_pyodide("trim_library", imports.encode())
    parts = {
        name: {path: game.pop(path) for path in list(game) if _fits(path, patterns)}
        for name, patterns in PARTS.items()
    }

    def archive(files: Files, function: str = "compile_archive") -> bytes:
        return _gzipped(_in_pyodide(function, _zipped(files), library))

    archives = {name: archive(files) for name, files in (parts | {"qr": encoder}).items()}
    return Archives(_gzipped(library), archive(game, "compile_bundle"), archives)


def _fits(path: str, patterns: str) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns.split())


def game_files() -> Files:
    """Laid out as in the checkout, so that code finds its data by the same paths."""
    paths = [*ROOT.glob("game/**/*.*"), *ROOT.glob("docs/rules/*.md")]
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if not path.name.startswith(".")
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


def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), mtime=0)


def _zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in files.items():
            archive.writestr(zipfile.ZipInfo(name), contents)
    return buffer.getvalue()
