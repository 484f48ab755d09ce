"""Plays a plan's games on several cores."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from functools import partial

from game.simulate.play import Plan, Result, play

MAX_JOBS = 61  # the most processes that Windows can wait for


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_all(plan: Plan, jobs: int) -> Iterator[Result]:
    """The results in the order of the games, however many processes play them."""
    jobs = min(jobs, plan.games, MAX_JOBS)
    task, numbers = partial(play, plan), range(plan.games)
    if jobs == 1:
        yield from map(task, numbers)
        return
    # Workers ignore Ctrl-C: this process hears it too, and ends them without a traceback each.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(task, numbers)
