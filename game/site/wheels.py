"""Fetches the Python packages that the build needs."""

import sys
import tempfile
from pathlib import Path

from game.site.tools import cached, run


def wheel(requirement: str) -> Path:
    """The requirement pins its version and its hash."""
    name = requirement.partition("=")[0]
    return cached(f"{name}.whl", [requirement.encode()], lambda: _download(name, requirement))


def _download(name: str, requirement: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "wanted.txt").write_text(requirement)
        run(
            f"pip could not download {name}: check your connection and try again.",
            *(_python_with_pip(folder), "-E", "-m", "pip", "download", "-qq", "--no-deps"),
            *("--only-binary", ":all:", "--requirement", folder / "wanted.txt", "--dest", folder),
        )
        return next(folder.glob("*.whl")).read_bytes()


def _python_with_pip(scratch: Path) -> str | Path:
    # -E looks past the isolation in which pip itself builds our wheel.
    probe = "import importlib.util as u; print(bool(u.find_spec('pip')))"
    if b"True" in run("Python does not start.", sys.executable, "-E", "-c", probe):
        return sys.executable
    failure = "The build needs Python's pip or venv module, and this Python has neither."
    run(failure, sys.executable, "-E", "-m", "venv", scratch / "venv")
    return scratch / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
