"""Runs every check, in an environment of its own: python tests/run.py [--fast] [PYTEST ARGUMENTS]

--fast leaves out the build and the browser tests. With pytest's arguments it runs only pytest,
as in `python tests/run.py tests/unit -k greed`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "tests" / "requirements.txt"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
BIOME = ROOT / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"
INSTALL_PACKAGES = """
from game.core.errors import Refusal
from game.site.tools import install_packages
try:
    install_packages()
except Refusal as refusal:
    raise SystemExit(str(refusal))
"""


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def require(failure: str, *command: str | Path) -> None:
    if not succeeds(*command):
        sys.exit(failure)


def prepare_environment() -> None:
    installed = VENV / LOCK.name
    if installed.exists() and installed.read_bytes() == LOCK.read_bytes():
        return
    print("Installing the tests' packages into .venv...", flush=True)
    pip = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if not any(PYTHON.parent.glob("pip*")):
        require("The tests need Python's venv module.", sys.executable, "-m", "venv", VENV)
    require("pip could not install the tests' packages.", *pip, "install", "--requirement", LOCK)
    shutil.copy(LOCK, installed)


def prepare_browser() -> None:
    probe = "from tests.e2e.harness import find_chromium; raise SystemExit(not find_chromium())"
    if not succeeds(PYTHON, "-c", probe):
        failure = "No Chromium was found or downloaded: install one, or set CHROMIUM to its path."
        require(failure, PYTHON, "-m", "playwright", "install", "chromium")


def build(site: str) -> bool:
    prepare_browser()
    return succeeds(PYTHON, "build.py", "--out", site)


def linters() -> dict[str, tuple[str | Path, ...]]:
    return {
        "ruff": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "import-linter": (PYTHON.with_name("lint-imports"), "--no-cache"),
        "biome": ("node", BIOME, "check", "--error-on-warnings"),
        "actionlint": ("actionlint", *sorted(ROOT.glob(".github/workflows/*.yml"))),
    }


def pytest(arguments: list[str], *, is_fast: bool) -> tuple[str | Path, ...]:
    spare = 0 if is_fast else 1  # a browser test often waits, for a frame or a timer
    workers = str(min((os.cpu_count() or 1) + spare, 4))
    command = (PYTHON, "-m", "pytest", "-n", workers)
    if is_fast:
        return *command, "--dist=worksteal", "--override-ini=testpaths=tests/unit", *arguments
    if arguments:
        return *command, "--dist=worksteal", *arguments
    # A file stays with one worker, which builds its releases and starts its browsers once.
    # The unit tests come last, and even out the end.
    return *command, "--dist=loadfile", "--no-loadscope-reorder"


def check(name: str, *command: str | Path) -> bool:
    print(f"\n== {name}", flush=True)
    if not shutil.which(command[0]):
        print(f"SKIPPED: {command[0]} is not installed.", flush=True)
        return not os.environ.get("CI")  # CI must have everything
    return succeeds(*command)


def failures(checks: dict[str, tuple[str | Path, ...]]) -> list[str]:
    return [name for name, command in checks.items() if not check(name, *command)]


def main(arguments: list[str]) -> int:
    started = time.monotonic()
    is_fast = "--fast" in arguments
    arguments = [argument for argument in arguments if argument != "--fast"]
    # Each of these steps keeps only one core busy, so they go in pairs.
    with subprocess.Popen((sys.executable, "-c", INSTALL_PACKAGES), cwd=ROOT) as npm:
        prepare_environment()
    if npm.returncode:
        return 2
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as background:
        built = None if is_fast else background.submit(build, site)
        failed = failures({} if arguments else linters())
        if built:
            if not built.result():
                return 2
            os.environ["GREED_AND_GLORY_SITE"] = site
        failed += failures({"pytest": pytest(arguments, is_fast=is_fast)})
    verdict = f"FAILED: {', '.join(failed)}" if failed else "All checks passed"
    print(f"\n{verdict}, in {time.monotonic() - started:.0f} s.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
