"""`python -m game replay`, on a Python with nothing installed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import OPENING, record_bytes

ROOT = Path(__file__).parents[2]
MOVES = f"{OPENING} roll dice:3,4 stop".split()


def run(*arguments, encoding="utf-8"):
    command = [sys.executable, "-S", "-m", "game", *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture
def saved(tmp_path):
    def save(**changes):
        (tmp_path / "game.json").write_bytes(record_bytes(**changes))
        return tmp_path / "game.json"

    return save


def test_the_story(saved):
    story = run("replay", saved(moves=MOVES)).stdout.splitlines()
    assert story[-3:-1] == ["Player 1 rolled 3 and 4: 7.", "Player 1 stopped on 7."]


def test_the_trace_has_a_line_before_the_first_move_and_after_each(saved):
    lines = run("replay", saved(moves=MOVES), "--trace").stdout.splitlines()
    assert [json.loads(line)["to_act"] for line in lines] == [*["chance"] * 3, 1, "chance", 1, 2]


def test_a_name_stays_text_on_any_terminal(saved):
    file = saved(seats=[{"name": "\x1b[2J\nАда"}, {}, {}])
    assert "\\x1b[2J\\nАда" in run("replay", file).stdout
    assert "\\u0410" in run("replay", file, encoding="ascii").stdout


def test_bad_input_exits_2_with_one_sentence(saved, tmp_path):
    for arguments, cause in [
        (("replay", saved(moves=[*MOVES, "plus"]), "--trace"), "move 7, `plus`"),
        (("replay", tmp_path / "absent"), "no such file"),
        (("replay", tmp_path), "Cannot read"),
        (("replay",), "FILE"),
        (("dance",), "dance"),
    ]:
        result = run(*arguments)
        assert (result.returncode, result.stdout) == (2, "")
        assert cause in result.stderr
        assert len(result.stderr.splitlines()) == 1
