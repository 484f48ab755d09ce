"""Both ways to install, each then used with neither Node nor the checkout in reach."""

import json
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from game.site.tools import ROOT
from tests.e2e.harness import Visitor, copy_checkout, play

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def wheel(scratch: Path) -> str:
    """With the tests' own Hatchling: the other way fetches it."""
    command = [*PIP, "wheel", "--no-build-isolation", "--wheel-dir", scratch, ROOT]
    subprocess.run(command, check=True)
    return str(next(scratch.glob("greed_and_glory-*.whl")))


def git_url(scratch: Path) -> str:
    source = copy_checkout(scratch / "source")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        subprocess.run(["git", *author, *command], cwd=source, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("make_source", [wheel, git_url])
def test_install_gives_the_commands_and_the_site(
    new_visitor: Callable[..., Visitor],
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    make_source: Callable[[Path], str],
) -> None:
    monkeypatch.setenv("NPM_CONFIG_OMIT", "dev")  # a build needs no linter
    environment, scratch = tmp_path / "venv", tmp_path / "scratch"
    venv.create(environment)
    subprocess.run([*PIP, "--python", environment, "install", make_source(scratch)], check=True)
    shutil.rmtree(scratch, ignore_errors=True)
    command = str(next(environment.glob("*/greed-and-glory*")))
    alone: dict[str, Any] = {"cwd": tmp_path, "env": {"PATH": ""}, "text": True}

    record = {"format": 1, "game": "greed", "seats": [{}] * 4, "moves": []}
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert "Mask of Greed" in subprocess.check_output([command, "replay", "game.json"], **alone)
    simulate = [command, "simulate", "castles", "--seats", "easy,easy,easy", "--games", "2"]
    assert json.loads(subprocess.check_output([*simulate, "--json"], **alone))["finished"] == 2

    with subprocess.Popen(
        [command, "serve", "--port", "0"], stdout=subprocess.PIPE, **alone
    ) as run:
        assert run.stdout
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/(?= )", run.stdout.readline())
            page = new_visitor(address).open("?game=castles&pace=instant")
            assert play(page, taps=2) == "turn"
        finally:
            run.terminate()
