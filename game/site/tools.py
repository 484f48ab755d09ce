"""What every step of the build needs: the checkout, other programs, and a cache."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

from game.core.errors import Refusal

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
STATIC = ROOT / "static"
DIST = ROOT / "dist"
PACKAGED = HERE / "built"  # the site, as the wheel carries it
PACKAGES = ROOT / "node_modules"
CACHE = PACKAGES / ".cache" / "greed-and-glory"  # `npm ci` empties it, as new packages require
OLDEST_NODE = 20

Files = dict[str, bytes]  # contents by relative path


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def digest_of(files: Mapping[str, bytes]) -> str:
    return digest(*(name.encode() + b"\0" + files[name] for name in sorted(files)))


def hashed(name: str, contents: bytes) -> str:
    """A path that changes with the contents, so that two releases can never mix."""
    return "assets/" + name.replace(".", f"-{digest(contents)}.", 1)


def cached(name: str, inputs: list[bytes], make: Callable[[], bytes]) -> Path:
    path = CACHE / f"{digest(*inputs)}-{name}"
    if not path.exists():
        draft = CACHE / f"{os.getpid()}-{path.name}.draft"  # another build may be running
        draft.write_bytes(make())
        draft.replace(path)
    return path


def run(failure: str, *command: str | Path, stdin: bytes = b"", **variables: str) -> bytes:
    """The command's output. If it fails, its own complaint is followed by our sentence."""
    env = os.environ | variables
    done = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, cwd=ROOT, env=env)
    if done.returncode:
        raise Refusal(failure)
    return done.stdout


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Refusal(f"The build needs Node {OLDEST_NODE} or newer, but `{name}` is not installed.")


def node(script: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    failure = f"The build stopped at the error above, from {script}."
    return run(failure, program("node"), HERE / script, *arguments, stdin=stdin)


def install_packages() -> None:
    """Runs `npm ci`, unless the packages of this very lock file are already in place."""
    version = run("Node does not start.", program("node"), "--version").decode().strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise Refusal(f"The build needs Node {OLDEST_NODE} or newer, not {version}.")
    stamp = CACHE / digest((ROOT / "package-lock.json").read_bytes())
    if not stamp.exists():
        print("Fetching the pinned packages with `npm ci`...", flush=True)
        run("`npm ci` failed: check your connection and try again.", program("npm"), "ci")
        CACHE.mkdir(parents=True, exist_ok=True)
        stamp.touch()
