"""Long work that can be paused, so that a page stays responsive while it runs."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields after every millisecond or so of work, and returns its result. How much work is done
# never depends on the clock, so a seed repeats anywhere.
Thought = Generator[None, None, T]


def finish(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result
