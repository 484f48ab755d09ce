"""The files of PyScript and Pyodide that the page loads."""

import json

from game.site.tools import PACKAGES, Files, digest_of

PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript" / "core" / "dist"


def runtime_files(library: bytes) -> tuple[str, Files]:
    """They find each other by name, so the hash goes into the name of their folder."""
    paths = [
        *(PYODIDE / name for name in ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")),
        *PYSCRIPT.glob("core*.js"),
        *PYSCRIPT.glob("error-*.js"),  # loaded even to switch it off
    ]
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {path.name: path.read_bytes() for path in paths}
    files |= {"pyodide-lock.json": json.dumps(lock).encode(), "python_stdlib.zip.gzip": library}
    folder = f"assets/runtime-{digest_of(files)}"
    return folder, {f"{folder}/{name}": contents for name, contents in files.items()}


def pyscript_sources() -> Files:
    """PyScript's Python package, which static/js/app.js keeps it from writing out."""
    module = (PYSCRIPT.parent / "src" / "stdlib" / "pyscript.js").read_text("utf-8")
    package = json.loads(module[module.index("{") : module.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in package.items()}
