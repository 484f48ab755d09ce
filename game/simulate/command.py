"""`python -m game simulate`: checks what was asked for, plays it and prints the report."""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator

from game.core.errors import Refusal
from game.core.fields import word
from game.core.protocol import Game, Options, State
from game.core.reading import read_options, read_seats
from game.core.words import quoted
from game.simulate.play import Plan, Result, edition_of
from game.simulate.pool import cores, play_all
from game.simulate.report import lines, report

COUNTS = range(1, 1_000_001)
BAR_WIDTH = 30


def simulate(command: argparse.Namespace, game: Game[State], options: Options) -> None:
    """`options` are those that came with the edition."""
    plan = _plan(command, game, options)
    jobs = cores() if command.jobs is None else _count("--jobs", command.jobs)
    results = play_all(plan, jobs)
    if sys.stderr.isatty():
        results = _with_progress(results, plan.games)
    figures = report(plan, results)
    print(json.dumps(figures) if command.json else "\n".join(lines(figures)))


def _plan(command: argparse.Namespace, game: Game[State], options: Options) -> Plan:
    asked = [_option(text) for text in command.option]
    overridden = {word(name) for name, _ in asked}
    kept = [(name, value) for name, value in options.items() if name not in overridden]
    levels = ["normal"] * game.seat_counts[0] if command.seats is None else command.seats.split(",")
    seats = read_seats(game, [{"bot": level} for level in levels])
    return Plan(
        game.id,
        tuple(str(seat.bot) for seat in seats),
        read_options(game, [*kept, *asked]),
        _count("--games", command.games),
        _whole_number("--seed", command.seed),
        edition=edition_of(game),
    )


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Refusal(f"`--option` must be written NAME=VALUE, not {quoted(text)}.")
    return name, value


def _whole_number(flag: str, text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,100}", text.strip()):
        raise Refusal(f"`{flag}` must be a whole number, not {quoted(text)}.")
    return int(text.strip())


def _count(flag: str, text: str) -> int:
    count = _whole_number(flag, text)
    if count not in COUNTS:
        raise Refusal(f"`{flag}` must be {COUNTS[0]} to {COUNTS[-1]:,}, not {quoted(text)}.")
    return count


def _with_progress(results: Iterable[Result], total: int) -> Iterator[Result]:
    def show(done: int) -> int:
        bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH)
        line = f"[{bar}] {done:,} of {total:,} games"
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        return len(line)

    width = show(0)
    try:
        for done, result in enumerate(results, 1):
            width = show(done)
            yield result
    finally:
        print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)
