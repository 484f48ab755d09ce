"""Questions: from a link, from the shipped list, from one's own mistakes, and in an embed."""

import json
import re
from html import unescape
from pathlib import Path

import pytest

from game.app.keeping.journal import SOLVED
from game.app.questions.question import CLOSE, judged, right_moves
from game.app.questions.shipped import GRADES, shipped_for
from game.app.shell import places as at
from game.app.table.asked import MAX_CAPTION, NOT_YET, caption_in, question_link
from game.coach.hint import Choices, weighed
from game.core.match import Match
from game.core.thought import finish
from game.core.words import fine_percent
from game.registry import GAMES, mind_of
from tests.bench.questions import Rollouts
from tests.stand_in import Document, Storage, Tab
from tests.support import OPENING, QUICK, finished, link, scripted

FORMATS = Path(__file__).parents[1] / "formats"
TWELVE = f"{OPENING} roll dice:6,6"
CAPTIONS = ["<img src=x onerror=alert(1)> & “co”", "ماذا تفعل؟", "止める？ 🎲", '","moves":[ 50%']


def asked(match, caption=""):
    return question_link("", match.record, caption)


def answer(tab, move):
    return tab.tap(f"move:{move}").settle().document.values("data-verdict")[0]


def snippet_source(tab):
    return Document(tab.tap("copy:snippet").copied[-1]).values("src")[0]


def wrong_move(game, question):
    choices = game.choices(Match(question.record(game)).state)
    return next(move for move in choices if move not in question.right.split())


@pytest.mark.parametrize("embedded", [False, True])
def test_a_question_is_judged_without_a_die_or_a_save(embedded):
    match = scripted("castles", TWELVE)
    tab = Tab(asked(match), embedded=embedded).settle()
    assert tab.page.state == "turn"
    assert answer(tab, "roll") == "wrong"
    for chance in finish(weighed(mind_of(match.game), match.state)).chances.values():
        assert fine_percent(chance) in tab.document.text
    assert tab.announced[-1].startswith("Not the best. Your move wins")
    assert not tab.document.values("data-move")
    assert answer(tab.tap("answer-again"), "stop") == "right"
    assert tab.screen.frame().match.moves == match.moves
    for again in tab.reloaded(), tab.twin():
        assert again.settle().page.state == "turn"
        assert again.screen.place.name == "asking"
    assert not tab.storage


def test_playing_it_out_gives_the_reader_the_asked_seat_and_their_move():
    match = scripted("castles", f"{TWELVE} stop roll dice:1,2", people=(0, 2))
    tab = Tab(asked(match))
    answer(tab, "roll")
    tab.tap("play-it-out").settle()
    assert tab.match.people == [1]
    assert tab.storage.games()[0][: len(match.moves) + 1] == [*match.moves, "roll"]
    assert tab.reloaded().screen.place.name == "playing"
    assert tab.back().page.state == "turn"
    assert tab.screen.place.name == "asking"


def test_a_move_close_to_the_best_is_right_too():
    found = Choices("a", {"a": 0.5, "b": 0.51, "c": 0.5 - CLOSE / 2, "d": 0.5 - CLOSE * 2})
    verdicts = [judged(found, move, right_moves(found), "") for move in found.chances]
    assert [one.title for one in verdicts] == ["Right", "Right too", "Right too", "Not the best"]


@pytest.mark.parametrize(
    ("match", "why"),
    [
        (scripted("castles"), "chance moves next"),
        (scripted("castles", OPENING), "only one move"),
        (finished("castles"), "the game is over"),
    ],
)
def test_a_position_with_nothing_to_decide_gets_a_sentence(match, why):
    tab = Tab(asked(match)).settle()
    assert why in tab.document.text
    assert not tab.storage
    assert tab.tap("play-it-out").settle().storage.games()


@pytest.mark.parametrize(
    ("address", "words"),
    [("?ask=1", "no position"), ("?ask=yes#G1AA", "can only be 1"), ("?ask=1#G1AAAA", "damaged")],
)
def test_a_bad_question_gets_a_sentence_and_the_start_screen(address, words):
    tab = Tab(address)
    assert tab.shell.where == at.Where(at.START)
    assert words in tab.shell.notice


@pytest.mark.parametrize("caption", CAPTIONS)
def test_an_embedded_question_keeps_its_caption_as_text_also_through_import(caption):
    author = Tab(asked(scripted("castles", TWELVE)).replace("?ask=1", "")).settle()
    author.act("open:embed").tap("choose:show:question").act(f"choose:caption:{caption}").tap(
        "choose:poster:on"
    )
    assert caption in author.front.text
    ids = [element["id"] for element in author.document.elements if "id" in element]
    assert len(ids) == len(set(ids))
    source = snippet_source(author)
    assert "?ask=1&poster=1#" in source
    pasted = Tab().act("open:import").act(f"paste:See {author.copied[-1]}").tap("open-pasted")
    for reader in Tab(source, embedded=True), pasted, pasted.twin():
        assert caption in reader.document.text
        assert "img" not in reader.document.values("tag")
        assert reader.page.state == "turn"
    assert caption in unescape(author.tap("save-picture").downloads[-1])


def test_a_caption_is_one_line_of_limited_length():
    address = asked(scripted("castles", TWELVE), "a\n\0b\u202e" + "я" * 999)
    caption = caption_in(address.partition("#")[2])
    assert caption.startswith("a bя")
    assert len(caption) <= MAX_CAPTION


def test_the_sheets_of_a_question_are_about_its_position():
    tab = Tab(asked(scripted("castles", TWELVE), "Stop?"))
    for sheet in ("menu", "log", "dice", "holdings:1", "rules:castles", "embed", "share"):
        assert tab.act(f"open:{sheet}").reloaded().sheet.place == tab.sheet.place
    assert "Stop?" in Tab(tab.tap("copy:link").copied[-1]).document.text
    assert tab.act("close").page.state == "turn"


def test_a_first_try_cannot_be_asked_until_it_is_finished():
    tab = Tab("?pace=instant").act("play-today:castles").settle().tap("move:roll").settle()
    record = tab.match.record
    assert NOT_YET in tab.act("open:embed").tap("choose:show:question").front.text
    for address in asked(Match(record)), asked(Match(record._replace(deal=""))):
        assert Tab(address, tab.storage).shell.notice == NOT_YET
        assert Tab(address).page.state == "turn"
    form = Tab("", tab.storage).tap("go:questions")
    form.tap(form.document.by_id("by-hand-castles")["data-do"]).act("choose:round:1")
    assert NOT_YET not in form.document.text
    for stack, card in enumerate(tab.match.state.table):
        form.act(f"choose:card-{stack}:{card}")
    assert NOT_YET in form.document.text
    tab.act("close")
    while tab.settle().page.state == "turn":
        tab.tap(f"move:{tab.screen.flow.offered[-1]}")
    assert Tab(asked(Match(record)), tab.storage).page.state == "turn"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_shipped_questions_are_many_graded_and_varied(game):
    questions = shipped_for(game)
    grades = [one.grade for one in questions]
    assert len(questions) >= 60
    assert grades == sorted(grades, key=GRADES.index)
    assert min(map(grades.count, GRADES)) >= 10
    assert len({one.kind for one in questions}) >= 10


def test_rollouts_confirm_overrule_or_leave_undecided():
    game = GAMES["castles"]
    plainest = shipped_for(game)[0]
    rollouts = Rollouts(plainest.record(game))
    right, wrong = plainest.right.split()[0], wrong_move(game, plainest)
    assert rollouts.compare(right, wrong, "fresh")[0] == "confirmed"
    assert rollouts.compare(wrong, right, "fresh")[0] == "overruled"
    assert rollouts.compare(right, right, "fresh") == ("undecided", 0)


@pytest.mark.parametrize("game", GAMES)
def test_any_position_of_a_replay_can_be_a_picture_and_is_a_question_or_says_why_not(game):
    match = finished(game, **QUICK if game == "greed" else {})
    tab = Tab(link(match)).act("replay")
    for index in (*range(12), len(match.moves)):
        tab.act(f"seek:{index}").act("open:embed").tap("choose:show:question")
        assert ("nothing to decide" in tab.front.text) != ("caption" in tab.front.values("id"))
        assert match.game.title in unescape(tab.act("open:share").tap("save-picture").downloads[-1])
        tab.act("close")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_shipped_answers_are_still_the_experts(game):
    questions = shipped_for(game)
    assert len({one.id for one in questions}) == len(questions)
    for question in questions:
        state = Match(question.record(game)).state
        right = question.right.split()
        assert set(right) < set(game.choices(state))
        assert finish(weighed(mind_of(game), state)).best in right


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_progress_is_kept_backed_up_and_reset(game):
    first, second, third, *_ = shipped_for(game)
    tab = Tab().tap("go:questions")
    tab.tap(tab.document.by_id(f"next-{game.id}")["data-do"])
    assert tab.screen.frame().names.you == tab.screen.frame().state.to_act
    for question, moves in (
        (first, [first.right.split()[0]]),
        (second, [wrong_move(game, second), second.right.split()[0]]),
        (third, [wrong_move(game, third)]),
    ):
        assert tab.reloaded().screen.place == at.SOLVING(f"{game.id}:{question.id}")
        for move in moves:
            tab.act("answer-again").act(f"move:{move}").settle()
        tab.tap(tab.document.by_id("onward")["data-do"])
    assert tab.tap("close").document.values("data-progress") == ["solved", "mended", "missed"]
    assert not tab.storage.games()
    other = Tab()
    other.app.import_file(tab.act("back-up").downloads[-1].encode())
    assert "2 of " in other.tap("go:questions").document.text
    assert not any(
        name.startswith(SOLVED) for name in tab.act("open:confirm-reset").tap("confirm").storage
    )


def test_a_house_rule_is_told_with_the_question():
    match = scripted("greed", "roll dice:3,4", dice=2, stakes="all")
    assert re.search("two.*loser drops: all", Tab(asked(match)).document.text)


def test_the_first_formats_of_a_question_still_open():
    tab = Tab((FORMATS / "question-1.txt").read_text().strip())
    assert "Двенадцать: stop?" in tab.document.text
    assert answer(tab, "stop") == "right"
    stored = Storage(json.loads((FORMATS / "solved-1.json").read_text()))
    marks = Tab("", stored).tap("go:questions").document.values("data-progress")
    assert sorted(marks) == ["mended", "missed", "solved"]
