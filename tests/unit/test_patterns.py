"""No text from outside can make a regular expression take more than linear time."""

import re
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from tests.backtracking import Matcher, slow_input, walks
from tests.patterns import uses_in

GAME = Path(__file__).parents[2] / "game"
SEED, TRIES = 15, 300
# How those begin that meet only text of our own, as does all of game/site, the build.
EXEMPT = (
    '(<symbol id="',  # our symbols, for paper
    " (id|data-move|",  # our markup, for a preview
    r"<!--([\w:-]+)-->",  # the blanks of a rule book
    r"\*\*(.+?)\*\*|",  # and its lines
)


@pytest.fixture(autouse=True)
def deep_stack():
    """The matcher goes a few calls deeper with every letter."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(100_000)
    yield
    sys.setrecursionlimit(usual)


@pytest.fixture(scope="module")
def uses():
    paths = [path for path in sorted(GAME.rglob("*.py")) if GAME / "site" not in path.parents]
    return [use for use in uses_in(paths) if not use.pattern.startswith(EXEMPT)]


def test_every_pattern_takes_linear_time(uses):
    assert len(uses) > 30
    slow = [
        f"{place}: {method} of {pattern!r} is slow on {text}"
        for place, pattern, flags, method in uses
        if (text := slow_input(pattern, flags, method, SEED, TRIES))
    ]
    assert not slow, "\n".join([f"With seed {SEED}:", *slow])


def test_the_matcher_finds_what_re_finds(uses):
    for _, pattern, flags, method in uses:
        matcher = Matcher(pattern, flags, method)
        real = getattr(re, method if "match" in method else "search")
        for walk in islice(walks(matcher.tree, Random(SEED)), 10):
            sample = "".join(walk.letters)
            for text in (sample, sample[:-1], f"a {sample[1:]}{sample}"):
                found = real(pattern, text, flags)
                assert matcher.run(text)[1] == (found and found.span()), (pattern, text)


@pytest.mark.parametrize(
    ("pattern", "method", "is_slow"),
    [
        (r"(?:(?:\?((?:\w+=[\w,%.+-]*&?)+))?#|^)(G[0-9][0-9A-Z]+)", "search", True),
        ("\r+\n|\r", "sub", True),
        ("\r\n?", "sub", False),
        (r"(a+)+$", "match", True),
        (r"(a++)+$", "match", False),
        (r"\s*,?\s*x", "fullmatch", True),
        (r"(\w+)=", "findall", True),
        (r"(\w+)=", "match", False),
        (r"\b(\w+)=", "findall", False),
        (r"\(.*\)", "sub", True),
        (r"\([^()]*\)", "sub", False),
        (r"a(?=[^<]*>)", "sub", True),
        (r"\d{1,16}x+", "search", False),
    ],
)
def test_slow_patterns_are_told_from_quick_ones(pattern, method, is_slow):
    assert bool(slow_input(pattern, 0, method, SEED, TRIES)) == is_slow


SOURCE = """
import re
import pyscript
_RUN = "a+"
_WHOLE = re.compile(f"{_RUN}b", flags=re.I)
def read(text):
    return _WHOLE.fullmatch(text), [re.split(one, text) for one in (_RUN, b"c")]
"""


def test_patterns_are_found_however_they_are_made(tmp_path):
    source = tmp_path / "source.py"
    source.write_text(SOURCE)
    assert [use[1:] for use in uses_in([source])] == [
        ("a+b", re.I, "fullmatch"),
        ("a+", 0, "split"),
        ("c", 0, "split"),
    ]
    source.write_text("import re\ndef find(word, text): return re.search(word, text)")
    with pytest.raises(AssertionError, match="from constants"):
        list(uses_in([source]))
