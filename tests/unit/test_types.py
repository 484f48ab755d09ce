"""Values, their text, and the mistakes that mypy must catch."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game.app.review.replay import Step
from game.app.setup.sheet import Name
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.events import TurnBegan
from game.greed.events import Eliminated
from game.site.tools import ROOT
from game.ui.actions import Action, Select, Why
from game.ui.tokens import parse

MISTAKES = [
    "table.frame().state.winnerz",
    "table.sitting.match.state.winnerz",
    "button(do.Clos())",
    'button("close")',
    "do.Open(at.RULES())",
    "do.Open(at.RULES)",
    'do.Set("paec", "fast")',
    "do.Go(at.MENU)",
    "table.sitting.match.seats = ()",
]


def test_events_of_two_kinds_are_never_equal():
    assert TurnBegan(1) == TurnBegan(seat=1) != Eliminated(1)
    assert len({TurnBegan(1), TurnBegan(1), Eliminated(1)}) == 2


@pytest.mark.parametrize(
    "action",
    [
        do.Close(),
        Name(2, "a: b "),
        Step(-1),
        do.Open(at.CONFIRM_DELETE("a:b")),
        Select(Why("duel:2:spear")),
    ],
)
def test_an_action_comes_back_from_its_text(action):
    assert parse(str(action), Action) == action


@pytest.mark.parametrize("text", ["", "undoo", "menu", "seek:x", "name:1", "select:close"])
def test_other_text_is_an_error(text):
    with pytest.raises(ValueError):
        parse(text, Action)


def test_every_place_has_its_screen_and_the_app_answers_every_action():
    for path in at.CLASSES.values():
        module, _, name = path.rpartition(".")
        assert issubclass(getattr(import_module(f"game.app.{module}"), name), Screen)
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("game/**/*.py"))
    actions = set(re.findall(r"class (\w+)\((?:Action|Edit)\)", source))
    answers = " ".join(re.findall(r" case .*|if action == .*|isinstance\(action, .*", source))
    assert len(actions) > 50
    assert actions <= set(re.findall(r"\w+", answers))


def test_mypy_catches_a_misspelt_field_or_action(tmp_path):
    head = [
        "from game.app.shell import actions as do, places as at",
        "from game.app.table.playing import Table",
        "from game.ui.widgets import button",
        "table: Table",
        "button(do.Open(at.RULES(table.frame().state.winners)))",
    ]
    (tmp_path / "mistakes.py").write_text("\n".join(head + MISTAKES))
    command = [sys.executable, "-m", "mypy", tmp_path / "mistakes.py"]
    output = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    lines = {
        int(line.partition("mistakes.py:")[2].partition(":")[0])
        for line in output.stdout.splitlines()
        if ": error:" in line
    }
    assert lines == set(range(len(head) + 1, len(head + MISTAKES) + 1))
