"""Intervals, and telling a difference from luck, however often one looks."""

import random
import statistics

import pytest

from game.app.workshop.trial.findings import fairness
from game.app.workshop.trial.measures import NONE, differences
from game.app.workshop.trial.sides import Side
from game.simulate.play import Plan, play
from game.simulate.sample import Sample, Share, departs, differ
from game.simulate.tally import Tally

SHORT = '{"stacks":[{"princess-a":2,"plus":1},{"castle-a":2,"copy":1},{"defeat-b":2,"castle-c":1}]}'
PLAN = Plan("castles", ("normal",) * 3, {"ties": "earlier"}, 0, 1, edition=SHORT)
LOOKS = range(30, 1001, 10)


def test_a_sample_agrees_with_the_standard_library():
    rng = random.Random(1)
    for size in (2, 3, 20, 101):
        values = [rng.randrange(9) for _ in range(size)]
        sample = Sample(values)
        expected = size, statistics.mean(values), statistics.variance(values)
        assert sample.moments() == pytest.approx(expected)
        assert sample.median() == statistics.median(values)


@pytest.mark.parametrize(("games", "t"), [(2, 12.706), (6, 2.571), (30, 2.045), (1000, 1.962)])
def test_the_interval_of_a_mean_is_students(games, t):
    sample = Sample([100, 101] * (games // 2))
    mean, low, high = sample.estimate()
    error = (sample.moments().variance / games) ** 0.5
    assert (high - mean) / error == (mean - low) / error == pytest.approx(t, abs=0.004)


def ever_differs(draw_one, draw_other, head_start=0):
    one, other = Sample(draw_one() for _ in range(head_start)), Sample()
    for games in LOOKS:
        more = range(games - other.total())
        one.update([draw_one() for _ in more])
        other.update([draw_other() for _ in more])
        if differ(one.moments(), other.moments(), 1):
            return True
    return False


@pytest.mark.parametrize("head_start", [0, 1000])
def test_a_hundred_looks_at_skewed_or_rare_figures_seldom_raise_an_alarm(head_start):
    rng = random.Random(1)
    for draw in (lambda: int(rng.expovariate(0.3)), lambda: int(rng.random() < 0.02)):
        assert sum(ever_differs(draw, draw, head_start) for _ in range(100)) <= 5


def test_a_gap_of_ten_points_is_found():
    rng = random.Random(1)
    draws = [lambda share=share: int(rng.random() < share) for share in (0.25, 0.35)]
    assert sum(ever_differs(*draws) for _ in range(50)) >= 45


def test_a_share_departs_only_when_luck_cannot_explain_it():
    assert not departs(Share(20, 20), 0.25, 4)
    assert not departs(Share(35, 100), 0.25, 4)  # though its interval leaves 0.25 out
    assert departs(Share(350, 1000), 0.25, 4) and departs(Share(150, 1000), 0.25, 4)


def side(letter, plan):
    return Side(letter, None, Tally(plan), Tally(plan._replace(levels=("normal", "easy", "easy"))))


def findings_at_each_look(plan, other):
    a, b = side("A", plan), side("B", other)
    for number in range(100):
        for tally in (a.even, b.even):
            tally.add(play(tally.plan, number))
        if number in LOOKS or number == 99:
            yield differences(a, b)


def test_an_edition_beside_itself_with_other_dice_gets_no_sentence():
    for seed in range(0, 6, 2):
        for said in findings_at_each_look(PLAN._replace(seed=seed), PLAN._replace(seed=seed + 1)):
            assert said == [NONE]


def test_a_real_difference_gets_its_sentence():
    cursed = SHORT[:-1] + ',"points":{"defeat":9,"princess":-9}}'
    *_, said = findings_at_each_look(PLAN, PLAN._replace(edition=cursed, seed=2))
    assert any(one.startswith("Some cards are chosen more often in B: B") for one in said)
    assert not any("longer" in one for one in said)


def test_a_favoured_seat_is_named():
    tally, result = Tally(PLAN), play(PLAN, 0)
    for winners in [(0,)] * 55 + [(1,)] * 30 + [(2,)] * 5 + [(1, 2)] * 10:
        tally.add(result._replace(winners=winners))
    assert list(fairness(tally)) == [
        "Seat 1 has an advantage: it wins 55% of games.",
        "Seat 3 is at a disadvantage: it wins 10% of games.",
        "The win is shared in 10% of games.",
    ]
