"""Writes the site to a folder, removing nothing but the files of an earlier build."""

from pathlib import Path

from game.core.errors import Refusal
from game.site.tools import Files

LISTING = ".greed-and-glory"  # names the files that the last build wrote


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"`{folder}` is a file, not a folder for the site.")
    if folder.exists() and any(folder.iterdir()) and not (folder / LISTING).exists():
        raise Refusal(f"`{folder}` holds files that are not a built site: choose another folder.")


def write_site(files: Files, folder: Path) -> None:
    try:
        check_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
        _remove_earlier(folder)
        (folder / LISTING).write_text("\n".join(sorted(files)), "utf-8")
        for name, contents in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents)
    except OSError as error:
        raise Refusal(f"Cannot write to `{folder}`: {str(error.strerror).lower()}.") from None


def _remove_earlier(folder: Path) -> None:
    listing = folder / LISTING
    ours = set(listing.read_text("utf-8").splitlines() if listing.exists() else ())
    for path in sorted(folder.rglob("*"), reverse=True):  # a folder after what is in it
        name = path.relative_to(folder).as_posix()
        if name in ours:
            path.unlink()
        elif name.startswith("assets/") and path.is_dir() and not any(path.iterdir()):
            path.rmdir()
