"""Runs inside Pyodide, since bytecode suits only the Python that compiled it.

Each public function takes and returns bytes; compiler.mjs carries them in and out.
"""

import importlib
import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable
from types import CodeType
from typing import Literal

# What is kept beside the code. Our own keeps its lines, for the traceback of a fault.
Kept = Literal["all", "lines", "nothing"]
SAME_LINE = 0xE8  # begins an entry of `co_linetable`; add the instructions it covers, less one
REPLACED = {
    # Python runs this first. Nothing of the start is garbage; game/web/main.py collects again.
    "sitecustomize.py": b"import gc; gc.disable()",
    # PyScript imports `html` only to escape, which needs none of these 36 KB.
    "html/entities.py": b"html5 = {}",
    # Pyodide's event loop is its own, and a page has neither sockets nor processes.
    **{f"asyncio/{name}.py": b"__all__ = ()" for name in ("base_events", "streams", "subprocess")},
    "asyncio/unix_events.py": (
        b"from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy\n"
        b"__all__ = ('DefaultEventLoopPolicy',)"
    ),
    "socket.py": b"AF_UNSPEC = 0; AI_PASSIVE = 1",
    "subprocess.py": b"PIPE = -1",
}
# Only what has been replaced imports these.
NEEDLESS = {
    *(f"asyncio/{name}" for name in ("base_subprocess", "selector_events", "sslproto")),
    *("asyncio/staggered", "asyncio/trsock", "selectors"),
}
UNCHECKED = (1).to_bytes(4, "little")  # PEP 552: never compared with its source


def compile_archive(sources: bytes) -> bytes:
    """A zip file again, with a .pyc in place of each .py."""
    archive = zipfile.ZipFile(io.BytesIO(sources))
    return _zipped(_compiled(name, archive.read(name), "lines") for name in archive.namelist())


def trim_library(imports: bytes) -> bytes:
    """The modules of the standard library that Pyodide's start and these imports load."""
    for name in imports.decode().split():
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            # In `from os import sep` the last part is no module.
            if error.name != name or "." not in name:
                raise
    loaded = {
        name.replace(".", "/")
        for name, module in sys.modules.items()
        if getattr(module.__spec__, "origin", None) != "frozen"  # those are inside the interpreter
    } - NEEDLESS
    library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    modules = (
        # Pyodide builds its own types' signatures from their docstrings.
        _compiled(name, library.read(name), "all" if "pyodide" in name else "nothing")
        for name in library.namelist()
        if name.removesuffix(".py").removesuffix("/__init__") in loaded and name not in REPLACED
    )
    return _zipped([*modules, *(_compiled(*one, "all") for one in REPLACED.items())])


def _compiled(name: str, contents: bytes, kept: Kept) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, contents
    code = compile(contents, name, "exec", optimize=0 if kept == "all" else 2, dont_inherit=True)
    if kept == "nothing":
        code = _without_lines(code)
    return name + "c", importlib.util.MAGIC_NUMBER + UNCHECKED + bytes(8) + marshal.dumps(code)


def _without_lines(code: CodeType) -> CodeType:
    """Puts each function on its first line, which compresses to almost nothing."""
    whole, rest = divmod(len(code.co_code) // 2, 8)
    table = bytes([SAME_LINE + 7, 0]) * whole + (bytes([SAME_LINE + rest - 1, 0]) if rest else b"")
    inner = (_without_lines(one) if isinstance(one, CodeType) else one for one in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, contents in sorted(files):  # undated and in order, so that builds repeat
            archive.writestr(zipfile.ZipInfo(name), contents)
    return buffer.getvalue()
