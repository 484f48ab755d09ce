import json
from pathlib import Path

import pytest

from game.core.match import Match, trace
from game.core.reading import read_record
from game.registry import GAMES

CASES = [
    json.loads(line)
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for line in path.read_text().splitlines()
]


def test_all_cases_are_present():
    assert len(CASES) == 74


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_case(case):
    match = Match(read_record(json.dumps(case["record"]).encode(), GAMES))
    assert trace(match, match.state) == case["expect"]
