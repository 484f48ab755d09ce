"""Every option with its number, and a review that adds up: on the page and the command line."""

import json
import re
from functools import cache

import pytest

from game.app.table.hint import LOST
from game.cli import main
from game.coach.grade import LIMITS, WORDS, graded, word_for
from game.coach.hint import weighed
from game.coach.review import Review
from game.core.record import write_record
from game.core.thought import finish
from game.core.words import fine_percent
from game.registry import GAMES, mind_of
from tests.stand_in import Tab
from tests.support import FIRST_FALL, OPENING, finished, link, reach, scripted

TWELVE = f"{OPENING} roll dice:6,6"
both_games = pytest.mark.parametrize("game", GAMES)


def deciding(game):
    if game == "castles":
        return scripted(game, TWELVE)
    choices = GAMES[game].choices
    return reach(game, lambda state: state.phase == "move" and len(choices(state)) > 3, dice=2)


@cache
def reviewed(game):
    short = {"moves": f"{TWELVE} plus stop"} if game == "castles" else FIRST_FALL | {"rounds": 5}
    tab = Tab(link(finished(game, **short))).tap("replay").settle()
    tab.tap("choose:panel:accounting")
    return tab.match, tab.screen.review, tab.page.markup


def listed(tab):
    values = tab.document.values("data-do")
    return [value.removeprefix("compare:") for value in values if value.startswith("compare:")]


@both_games
def test_a_hint_lists_every_option_on_request(game):
    match = deciding(game)
    found = finish(weighed(mind_of(match.game), match.state))
    tab = Tab(link(match)).settle().tap("hint").settle()
    assert not listed(tab)
    assert listed(tab.tap("every-option")) == list(found.chances)
    assert sorted(found.chances) == sorted(match.game.choices(match.state))
    assert all(fine_percent(chance) in tab.document.text for chance in found.chances.values())
    worst = listed(tab)[-1]
    tab.tap(f"compare:{worst}").settle()
    assert tab.screen.frame().marked == worst and "Play it" not in tab.document.text
    assert "Play it" in tab.tap(f"compare:{found.best}").settle().document.text
    assert not listed(tab.tap(f"move:{found.best}")) and found.best in tab.moves


def test_a_replay_of_an_unfinished_game_lists_options_from_one_decision_to_the_next():
    tab = Tab(link(scripted("castles", f"{TWELVE} plus", people=(0, 1, 2)))).act("replay").settle()
    assert "every-option" not in tab.act("seek:4").document.values("data-do")
    tab.act("seek:5").tap("every-option").settle()
    assert listed(tab)[:2] == ["stop", "plus"]
    assert "on 12 Played" in tab.document.text and "save the Plus Potion" in tab.document.text
    assert not listed(tab.act("seek:4").settle())
    assert listed(tab.act("seek:5").settle())
    assert not listed(tab.act("escape")) and tab.screen
    assert not listed(tab.act("seek:5").settle())


def test_a_first_try_has_no_options_until_it_is_over():
    tab = Tab("?game=castles&deal=today&pace=instant").settle().tap("move:roll").settle()
    assert tab.screen.sitting.is_first_try
    assert not listed(tab.tap("hint").settle().act("every-option").settle())
    tab.act("replay").settle()
    assert "every-option" not in tab.document.values("data-do")
    for action in ("every-option", f"mistake:{len(tab.moves)}"):
        assert not listed(tab.act(action).settle()) and not tab.screen.frame().marked
    tab.tap("close").settle()
    while not tab.match.state.winners:
        tab.act(f"move:{tab.screen.flow.offered[0]}").settle()
    assert listed(tab.act("replay").act("seek:5").tap("every-option").settle())


def test_a_hint_waits_for_its_code_and_says_if_that_is_lost():
    tab, answers = Tab(link(deciding("castles"))).settle(), []
    tab.load = lambda part, then: answers.append(then)
    tab.tap("hint").tick()
    answers.pop()(False)
    assert LOST in tab.settle().document.text
    tab.tap("hint").tick()
    answers.pop()(True)
    assert "Play it" in tab.settle().document.text


@both_games
def test_the_accounts_add_up_as_shown(game):
    match, review, markup = reviewed(game)
    table = re.search(r'<table class="ledger accounts".*?</table>', markup)[0]
    cells = [int(cell.replace("−", "-")) for cell in re.findall(r"<td>([^<]+)%</td>", table)]
    count, winners = len(match.seats), match.state.winners
    for seat in range(count):
        *parts, result = cells[seat::count]
        assert (*parts, result) == review.account(seat) and sum(parts) == result
        assert result == round(100 * (seat in winners) / len(winners))


def test_what_one_loses_by_a_choice_the_others_gain():
    match = scripted("castles", f"{TWELVE} roll")
    review = Review(match, mind_of(match.game))
    finish(review.work())
    own, *others = map(review.account, range(3))
    assert own.own_choices < -2 and own.others_choices == 0
    assert sum(one.others_choices for one in others) == pytest.approx(-own.own_choices, abs=1)


@both_games
def test_a_grade_is_that_of_the_review(game):
    match, review, markup = reviewed(game)
    grade = finish(graded(match, mind_of(match.game), 0))
    assert grade == review.grade(0) and 0 < grade.decisions <= len(review.verdicts(0))
    assert f"<b>{word_for(game, grade.error)}</b></td><td>{grade.error:.2%}" in markup


@both_games
def test_each_grade_has_its_word(game):
    assert tuple(word_for(game, error) for error in (*LIMITS[game], 1)) == WORDS


def test_choices_that_can_lose_nothing_earn_no_grade():
    match, review, _ = reviewed("castles")
    loser = min(range(3), key=match.state.scores.__getitem__)
    assert any(not verdict.is_real for verdict in review.verdicts(loser))
    assert review.grade(loser).decisions < len(review.verdicts(loser))


def advise(match, tmp_path, *flags):
    (path := tmp_path / "game.json").write_text(write_record(match.record))
    return main(["advise", str(path), *flags])


@both_games
def test_advise_gives_every_choice_its_chance(game, tmp_path, capsys):
    match = deciding(game)
    found = finish(weighed(mind_of(match.game), match.state))
    assert advise(match, tmp_path, "--json") == 0
    advice = json.loads(capsys.readouterr().out)
    assert advice == {"best": found.best, "reason": advice["reason"], "chances": found.chances}
    assert advise(match, tmp_path) == 0
    _, reason, *rows = capsys.readouterr().out.splitlines()
    assert reason == advice["reason"]
    assert [row.split()[:2] for row in rows] == [
        [fine_percent(chance), move] for move, chance in found.chances.items()
    ]


def test_advise_takes_a_forced_move(tmp_path, capsys):
    assert advise(scripted("castles", OPENING), tmp_path, "--json") == 0
    advice = json.loads(capsys.readouterr().out)
    assert list(advice["chances"]) == ["roll"] and "no other move" in advice["reason"]


def test_advise_refuses_where_no_player_is_to_move(tmp_path, capsys):
    for match in (finished("castles"), scripted("castles")):
        assert advise(match, tmp_path, "--json") == 2
        out, err = capsys.readouterr()
        assert not out and re.fullmatch(r"[^.]+, so there is no move to advise on\.\n", err)
