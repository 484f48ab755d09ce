"""For every test: the seed of all that is random, which a failure names."""

import gc
import random

import hypothesis
import pytest

from game.core import language

gc.set_threshold(50_000)  # games make a great many small objects, and hardly any cycles
pytest.register_assert_rewrite("tests.e2e.kits")

# A property test is seeded by its own name, and prints the example on which it fails.
hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis.settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=0, help="for other random taps and other dice")


@pytest.fixture(autouse=True)
def seed_random(request):
    """With the test's name, so that it plays alike whatever has run before it."""
    random.seed(f"{request.config.option.seed} {request.node.nodeid}")


@pytest.fixture(autouse=True, scope="session")
def reader_in_a_blank_for_people():
    """No other blank is offered to translators as said to "you"."""
    addressed = language.addressed

    def checked(english, blank):
        assert blank in language.PEOPLE, f"The reader fills `{blank}` of {english!r}."
        return addressed(english, blank)

    language.addressed = checked


@pytest.fixture
def seeded_keys(seed_random, monkeypatch):
    """A table's luck follows from its key."""
    monkeypatch.setattr("os.urandom", random.randbytes)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        seed = item.config.option.seed
        command = f'python tests/run.py --seed={seed} "{item.nodeid}"'
        report.sections.append((f"Seed {seed}", f"To repeat it: {command}"))
    return report
