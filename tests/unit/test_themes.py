"""The shipped questions: their answers, their themes, and a person's way through them."""

import json
from itertools import chain
from pathlib import Path

import pytest

from game.app.keeping.journal import SOLVED
from game.app.questions.shipped import shipped_for
from game.app.questions.sources import GONE
from game.app.shell import places as at
from game.coach.hint import weighed
from game.core.match import Match
from game.core.thought import finish
from game.registry import GAMES, mind_of, themes_of
from tests.bench.questions import CLEAR, GRADES, Rollouts
from tests.bench.themes import theme_of, verb
from tests.stand_in import Storage, Tab

FORMATS = Path(__file__).parents[1] / "formats"
RETIRED = "castles:e23ed174"  # it had two answers
both_games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def wrong_move(game, question):
    choices = game.choices(Match(question.record(game)).state)
    return next(move for move in choices if move != question.answer)


def tap_id(tab, id_):
    return tab.tap(tab.document.by_id(id_)["data-do"])


def answer(tab, move):
    return tab.act(f"move:{move}").settle().document.values("data-verdict")[0]


def marks(tab):
    beads = (one for one in tab.document.elements if "data-progress" in one)
    return {one["data-question"]: one["data-progress"] for one in beads}


@both_games
def test_each_has_one_clear_answer_and_is_true_to_a_theme_that_goes_both_ways(game):
    themes, kinds = shipped_for(game), set()
    assert tuple(themes) == themes_of(game)
    for theme, questions in themes.items():
        ways = []
        for question in questions:
            state = Match(question.record(game)).state
            found = finish(weighed(mind_of(game), state))
            best, *others = found.chances
            assert best == question.answer
            assert min(map(found.cost, others)) >= CLEAR <= int(question.lead) / 100
            ways.append(theme_of(game, state, best, others[0]))
            kinds.add((verb(best), verb(others[0])))
        assert set(ways) == {(theme, False), (theme, True)}
        assert min(map(ways.count, ways)) >= 3
    assert len(kinds) >= 10


@both_games
def test_they_are_many_and_each_theme_goes_from_easy_to_hard(game):
    themes = shipped_for(game)
    everything = list(chain(*themes.values()))
    assert len({one.id for one in everything}) == len(everything) >= 60
    assert min(sum(one.grade == grade for one in everything) for grade in GRADES) >= 10
    for questions in themes.values():
        assert questions == sorted(questions, key=lambda one: GRADES.index(one.grade))


def test_rollouts_confirm_overrule_or_leave_undecided():
    game = GAMES["castles"]
    plainest = max(chain(*shipped_for(game).values()), key=lambda one: int(one.lead))
    rollouts = Rollouts(plainest.record(game))
    right, wrong = plainest.answer, wrong_move(game, plainest)
    assert rollouts.compare(right, wrong, "fresh")[0] == "confirmed"
    assert rollouts.compare(wrong, right, "fresh")[0] == "overruled"
    assert rollouts.compare(right, right, "fresh") == ("undecided", 0)


@both_games
def test_progress_is_kept_backed_up_and_reset(game):
    (first, second, third, fourth, *_), *_ = shipped_for(game).values()
    tab = tap_id(Tab().tap("go:questions"), f"next-{game.id}")
    assert tab.screen.frame().names.you == tab.screen.frame().state.to_act
    for question, moves in (
        (first, [first.answer]),
        (second, [wrong_move(game, second), second.answer]),
        (third, [wrong_move(game, third)]),
    ):
        assert tab.reloaded().screen.place == at.SOLVING(f"{game.id}:{question.id}")
        for move in moves:
            answer(tab.act("answer-again"), move)
        tap_id(tab, "onward")
    assert marks(tab.tap("close")) == {first.id: "solved", second.id: "mended", third.id: "missed"}
    assert tab.document.by_id(f"next-{game.id}")["data-do"].endswith(fourth.id)
    assert not tab.storage.games()
    other = Tab()
    other.app.import_file(tab.act("back-up").downloads[-1].encode())
    assert "2 solved" in other.tap("go:questions").document.text
    assert not any(
        name.startswith(SOLVED) for name in tab.act("open:confirm-reset").tap("confirm").storage
    )


def test_next_leads_through_a_theme_to_its_ending_and_on_to_another():
    game = GAMES["castles"]
    _, (theme, questions), (following, _), *_ = shipped_for(game).items()
    first, *_, last = (f"go:solving:castles:{one.id}" for one in questions)
    tab = Tab().tap("go:questions").tap(first)
    for number, question in enumerate(questions, 1):
        assert f"{theme.title}, {number} of {len(questions)}" in tab.document.text
        assert theme.idea not in tab.document.text
        answer(tab, wrong_move(game, question) if question == questions[-1] else question.answer)
        assert theme.idea in tab.document.text
        tap_id(tab, "onward")
    assert f"{len(questions) - 1} of {len(questions)}" in tab.reloaded().document.text
    assert tab.page.state == "menu" and "all solved" not in tab.document.text
    assert answer(tab.tap(last), questions[-1].answer) == "right"
    assert f"{theme.title}: all solved!" in tap_id(tab, "onward").document.text
    assert f"{following.title}, 1 of" in tap_id(tab, "next-castles").document.text
    answer(tab.tap("close").tap(first), questions[0].answer)
    assert f"{theme.title}, 2 of" in tap_id(tab, "onward").document.text


def test_the_first_format_of_progress_keeps_its_marks_and_its_count():
    sample = json.loads((FORMATS / "solved-1.json").read_text())
    tab = Tab("", Storage(sample)).tap("go:questions")
    assert marks(tab) == {"01fe484f": "solved", "bedca0e2": "mended", "d9b40ab0": "missed"}
    assert "Potions2 solved" in tab.document.text and "Greed1 solved" in tab.document.text


def test_a_retired_question_still_counts_and_is_stepped_over_in_the_history():
    stored = json.loads((FORMATS / "storage-98778f0.json").read_text("utf-8"))["stored"]
    tab = Tab("", Storage(stored)).tap("go:questions")
    assert marks(tab) == {"d9b40ab0": "missed"} and "Potions1 solved" in tab.document.text
    backup = json.loads(tab.act("back-up").downloads[-1])["items"]
    assert backup[SOLVED + RETIRED] == tab.storage[SOLVED + RETIRED] == stored[SOLVED + RETIRED]
    place, history = tap_id(tab, "next-castles").screen.place, tab.history
    address, note = history.entries[history.index]
    history.entries[history.index] = address, note.replace(place, at.SOLVING(RETIRED))
    again = tab.reloaded()
    assert (again.screen.place, again.shell.notice) == (at.QUESTIONS, GONE)
