"""Fetches segno, of which the page needs only the encoder."""

import sys
import tempfile
import zipfile
from pathlib import Path

from game.site.tools import Files, cached, run

REQUIREMENT = (
    "segno==1.6.6 --hash=sha256:28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"
)


def encoder_files() -> Files:
    with _wheel() as wheel:
        needed = {name: wheel.read(name) for name in ("segno/consts.py", "segno/encoder.py")}
    return {"segno/__init__.py": b""} | needed  # its own would import every image writer


def licence() -> str:
    with _wheel() as wheel:
        name = next(name for name in wheel.namelist() if name.endswith("/LICENSE"))
        return wheel.read(name).decode()


def _wheel() -> zipfile.ZipFile:
    return zipfile.ZipFile(cached("segno.whl", [REQUIREMENT.encode()], _download))


def _download() -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "wanted.txt").write_text(REQUIREMENT)
        run(
            "pip could not download segno, the QR encoder: check your connection and try again.",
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
