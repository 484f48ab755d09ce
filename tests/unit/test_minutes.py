"""The minutes that a preset promises are those that tests/bench/waiting.py measures."""

import pytest

from game.app.presets import preset_of
from tests.bench.waiting import PRESETS, timed


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_lasts_as_long_as_it_says(name):
    setup = PRESETS[name]
    assert preset_of(setup).minutes == pytest.approx(timed(setup).minutes, abs=1)
