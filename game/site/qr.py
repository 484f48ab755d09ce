"""Fetches segno, of which the page needs only the encoder."""

import zipfile

from game.site.tools import Files
from game.site.wheels import wheel

REQUIREMENT = (
    "segno==1.6.6 --hash=sha256:28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"
)


def encoder_files() -> Files:
    with _wheel() as archive:
        needed = {name: archive.read(name) for name in ("segno/consts.py", "segno/encoder.py")}
    return {"segno/__init__.py": b""} | needed  # its own would import every image writer


def licence() -> str:
    with _wheel() as archive:
        name = next(name for name in archive.namelist() if name.endswith("/LICENSE"))
        return archive.read(name).decode()


def _wheel() -> zipfile.ZipFile:
    return zipfile.ZipFile(wheel(REQUIREMENT))
