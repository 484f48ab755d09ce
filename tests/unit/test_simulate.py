"""`python -m game simulate`: its figures, its repeatability and its refusals."""

import json
import multiprocessing
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from game.cli import main
from game.core.events import TurnBegan
from game.core.match import Match
from game.core.record import Record
from game.core.seats import Seat
from game.greed.events import Attacked, Eliminated, Moved, PickedUp
from game.registry import GAMES, usage_of
from game.simulate import pool
from game.simulate.play import Plan, Result, play
from game.simulate.report import lines, report
from game.simulate.sample import interval
from tests.plans import moves_of
from tests.support import scripted

CASTLES = Plan("castles", ("normal", "easy", "random"), {"ties": "earlier"}, games=6, seed=1)
GREED = Plan(
    "greed",
    ("random",) * 4,
    scripted("greed", dice=2, stakes="all", rounds=3).options,
    games=4,
    seed=1,
)


def run(capsys, line):
    status = main(["simulate", *line.split()])
    return status, *capsys.readouterr()


def result(*winners, turns=1, lull=0, watched=0, **uses):
    return Result(winners, turns, 1, 1, 0, lull, watched, Counter(uses))


def test_json_is_one_object_and_nothing_else_is_printed(capsys):
    status, out, err = run(capsys, "castles --seats normal,random,random --games 12 --json")
    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert figures["games"] == figures["finished"] == sum(figures["wins"]) == 12
    assert figures["wins"][0] > 9
    assert figures["turns"]["median"] == figures["turns"]["p95"] == 36


def test_text_has_what_a_designer_asks(capsys):
    _, out, _ = run(capsys, "GREED --games 2 --option dice=2 --option Stakes=ALL --jobs 1")
    for part in ("dice=2, stakes=all", "95% interval", "seat", "Shared", "lead changes", "mask"):
        assert part in out
    assert re.search(r"longest lull( +[\d.]+){4}\ntime out of play( +\d+%){4}\n", out)


def test_progress_shows_on_a_terminal_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run(capsys, "castles --games 2 --jobs 1 --json")
    *_, last, wiped, _ = err.split("\r")
    assert last.endswith("2 of 2 games") and wiped == " " * len(last)
    assert json.loads(out)["games"] == 2


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_any_number_of_processes_gives_the_same_games(method, monkeypatch):
    monkeypatch.setattr(pool, "multiprocessing", multiprocessing.get_context(method))
    assert list(pool.play_all(CASTLES, 3)) == list(pool.play_all(CASTLES, 1))


def test_a_seed_repeats_whatever_the_order_of_sets():
    def output(hashing, seed):
        line = f"-m game simulate castles --seats expert,easy,random --games 2 --seed {seed} --json"
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        command = [sys.executable, *line.split()]
        text = subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2])
        return json.loads(text) | {"seed": None}

    assert output("1", 5) == output("2", 5) != output("1", -5)


def test_wins_follow_each_bot_round_the_table_and_shared_ones_are_split():
    figures = report(CASTLES, [result(0), result(1), result(2), result(0, 1), result()])
    assert figures["wins"] == [3.5, 0.5, 0]
    assert figures["seat_wins"] == [1.5, 1.5, 1]
    assert (figures["games"], figures["finished"], figures["shared_wins"]) == (5, 4, 1)
    assert figures["shares"][0]["share"] == 3.5 / 4


def test_lengths_and_uses():
    results = [result(0, turns=turns, plus=turns % 2 * 3) for turns in range(100, 0, -1)]
    figures = report(CASTLES, results)
    assert figures["turns"] == {"mean": 50.5, "median": 50.5, "p95": 95, "max": 100}
    assert figures["uses"]["plus"] == {"per_game": 1.5, "share_of_games": 0.5}
    assert figures["uses"]["copy"] == {"per_game": 0, "share_of_games": 0}


@pytest.mark.parametrize(
    ("turns", "lull", "watched"),
    [
        (".....", 5, 0),
        ("...f.d", 3, 0),
        ("f..d.f", 2, 0),
        ("fd.f...", 3, 0),
        ("fdfx", 0, 0),
        ("f.x..x.", 2, 4),
    ],
)
def test_lulls_and_turns_watched(turns, lull, watched, monkeypatch):
    """A letter a turn: a walk, a find, a duel, or a duel that puts somebody out."""
    duel = Attacked(None)
    events = {
        ".": [Moved(0, "a1", ())],
        "f": [PickedUp(0, "a1", None)] * 2,
        "d": [duel],
        "x": [duel, Eliminated(1)],
    }
    script = [[TurnBegan(0)] * bool(n) + events[turn] for n, turn in enumerate(turns)]
    moves = [("", GREED.start(), happened) for happened in script]
    monkeypatch.setattr("game.simulate.play.steps_of", lambda plan, number: moves)
    noted = play(GREED, 0)
    assert (noted.turns, noted.longest_lull, noted.turns_watched) == (len(turns), lull, watched)


def test_time_out_of_play_is_a_share_of_each_game():
    results = [result(0, turns=10, lull=2, watched=5), result(0, turns=100, lull=7, watched=10)]
    figures = report(GREED, results)
    assert figures["longest_lull"] == {"mean": 4.5, "median": 4.5, "p95": 7, "max": 7}
    assert figures["out_of_play"] == {"mean": 0.3, "median": 0.3, "p95": 0.5, "max": 0.5}


@pytest.mark.parametrize(("ending", "is_watched"), [("last", True), ("first", False)])
def test_nobody_watches_a_game_that_ends_at_the_first_knock_out(ending, is_watched):
    options = GREED.options | {"rounds": 0, "ending": ending}
    noted = play(GREED._replace(levels=("normal",) * 4, options=options), 0)
    assert noted.winners and bool(noted.turns_watched) == is_watched


def test_castles_has_neither_lulls_nor_anyone_out():
    figures = report(CASTLES, [play(CASTLES, 0)])
    assert figures["longest_lull"] is figures["out_of_play"] is None
    assert not re.search("lull|out of play", "".join(lines(figures)))


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_what_is_noted_agrees_with_a_replay():
    moves = [move for move, _, _ in moves_of(CASTLES, 0)]
    match = Match(Record(GAMES["castles"], (Seat("A"),) * 3, CASTLES.options, moves))
    noted = play(CASTLES, 0)
    assert (noted.winners, noted.moves, noted.rounds) == (match.state.winners, len(moves), 12)
    verbs = Counter(move.partition(":")[0] for move in moves)
    assert noted.uses == Counter({potion: verbs[potion] for potion in usage_of(match.game).items})


def test_a_lead_changes_only_when_another_seat_takes_it_alone(monkeypatch):
    script = iter([(0, 0, 0), (1, 0, 0), (1, 1, 0), (2, 1, 0), (2, 3, 0), (4, 4, 4), (4, 4, 5)])
    game = GAMES["castles"]._replace(standing=lambda state: next(script, (0, 0, 0)))
    monkeypatch.setattr("game.simulate.play.GAMES", {"castles": game})
    assert play(CASTLES, 0).lead_changes == 2


def test_greed_counts_its_opening_turn_and_both_weapons_of_a_duel():
    assert play(GREED, 0).turns == 3 * 4
    longer = GREED._replace(options=GREED.options | {"rounds": 30})
    duels = sum(move.startswith("defend") for move, _, _ in moves_of(longer, 0))
    assert play(longer, 0).uses.total() == 2 * duels > 0


def test_games_that_go_on_too_long_are_reported_as_unfinished():
    plan = GREED._replace(max_moves=10)
    figures = report(plan, list(pool.play_all(plan, 1)))
    assert (figures["finished"], figures["wins"]) == (0, [0] * 4)
    assert "Unfinished: 4, cut off after 10 moves." in lines(figures)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "no game `chess`"),
        ("castles --seats normal,normal", "3 to 6 seats, not 2"),
        ("castles --seats normal,human,easy", "unknown bot `human`"),
        ("castles --seats normal,,easy", "Seat 2"),
        ("castles --games 0", "`--games` must be 1 to"),
        ("castles --games 1e3", "whole number"),
        ("castles --seed x", "`--seed`"),
        ("castles --jobs -1", "`--jobs`"),
        ("castles --option ties", "NAME=VALUE"),
        ("castles --option dice=2", "no option `dice`"),
        ("greed --option dice=3", "must be 1 or 2"),
        ("greed --option dice=1 --option dice=2", "twice"),
        ("", "GAME"),
    ],
)
def test_bad_input_gets_one_sentence(capsys, line, cause):
    status, out, err = run(capsys, line)
    assert (status, out) == (2, "")
    assert cause in err and err.count("\n") == 1


def test_a_record_gives_its_edition_and_its_options_unless_they_are_overridden(capsys, tmp_path):
    board = ["1.l.s.l.2", ".#w#g#w#.", "s.g.M.g.s", ".#w#g#w#.", "4.l.s.l.3"]
    edition, options = {"name": "Vale\x1b", "board": board}, {"dice": 2, "rounds": 9}
    record, rows = tmp_path / "vale.json", tmp_path / "vale.txt"
    fields = {"format": 2, "game": "greed", "edition": edition, "options": options}
    record.write_text(" " + json.dumps(fields), "utf-16")
    rows.write_text("\n".join(board))
    line = "greed --games 2 --jobs 1 --option Rounds=3 --edition"
    of_record = json.loads(run(capsys, f"{line} {record} --json")[1])
    of_rows = json.loads(run(capsys, f"{line} {rows} --json --option dice=2")[1])
    assert (of_record["options"]["dice"], of_record["options"]["rounds"]) == (2, 3)
    assert of_record == of_rows | {"edition": edition}
    assert len(of_record["used"]["tiles"]) == 37
    assert "Edition: Vale\\x1b\n" in run(capsys, f"{line} {record}")[1]


def test_an_edition_reaches_other_processes():
    plan = CASTLES._replace(edition='{"stacks":[{"plus":1},{"copy":1},{"back":1}]}')
    assert [one.rounds for one in pool.play_all(plan, 2)] == [1] * plan.games


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "game": "castles"}', "is of Castles & Potions, not of Mask of Greed"),
        ('{"format": 2, "game": "greed", "edition": {"board": []}}', "0 rows"),
        ('{"format": 2,', "not valid JSON"),
        ("", "empty"),
        (None, "Cannot read"),
    ],
)
def test_a_bad_edition_gets_one_sentence(capsys, tmp_path, text, cause):
    if text is not None:
        (tmp_path / "mine").write_text(text)
    status, out, err = run(capsys, f"greed --edition {tmp_path / 'mine'}")
    assert (status, out) == (2, "")
    assert cause in err and err.count("\n") == 1
