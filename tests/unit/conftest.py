import random

import pytest


@pytest.fixture
def seeded_dice(monkeypatch):
    """The page draws from the system's entropy; its tests must repeat."""
    monkeypatch.setattr("game.ui.table.entropy", random.Random(1).random)
