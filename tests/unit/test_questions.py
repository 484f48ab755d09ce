"""Questions: from a link and in an embed."""

import re
from html import unescape
from pathlib import Path

import pytest

from game.app.questions.question import judged
from game.app.questions.shipped import shipped_for
from game.app.questions.sources import with_stock_seats
from game.app.shell import places as at
from game.app.table.asked import MAX_CAPTION, NOT_YET, caption_in, question_link
from game.coach.hint import CLOSE, Choices, Hint, weighed
from game.core.language import spoken
from game.core.match import Match
from game.core.thought import finish
from game.core.words import fine_percent
from game.registry import GAMES, mind_of
from tests.stand_in import Document, Tab
from tests.support import OPENING, QUICK, finished, link, scripted

FORMATS = Path(__file__).parents[1] / "formats"
TWELVE = f"{OPENING} roll dice:6,6"
CUES = {  # to the odds or to a move
    "castles": (r"\d%<", "--risk", r"--doubt:0\.[1-9]", 'class="[^"]*gold', 'class="[^"]*better'),
    "greed": (r"\d% to win", "--chance", "Danger of", 'class="[^"]*warning', 'class="[^"]*gold'),
}
CAPTIONS = ["<img src=x onerror=alert(1)> & “co”", "ماذا تفعل؟", "止める？ 🎲", '","moves":[ 50%']


def asked(match, caption=""):
    return question_link("", match.record, caption)


def answer(tab, move):
    return tab.tap(f"move:{move}").settle().document.values("data-verdict")[0]


def snippet_source(tab):
    return Document(tab.tap("copy:snippet").copied[-1]).values("src")[0]


@pytest.mark.parametrize("embedded", [False, True])
def test_a_question_is_judged_without_a_die_or_a_save(embedded):
    match = scripted("castles", TWELVE)
    tab = Tab(asked(match), embedded=embedded).settle()
    assert tab.page.state == "turn"
    assert answer(tab, "roll") == "wrong"
    for chance in finish(weighed(mind_of(match.game), match.state)).chances.values():
        assert fine_percent(chance) in tab.document.text
    assert tab.announced[-1].startswith("Not the best. Stop")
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


def test_a_verdict_does_not_bring_back_the_scene_of_the_move_before():
    tab = Tab(asked(scripted("greed", "roll dice:1"))).settle()
    answer(tab, tab.screen.frame().moves[0])
    assert "past" in tab.document.by_id("action-turn")["class"]


def test_a_move_close_to_the_best_is_right_too():
    found = Choices("a", {"a": 0.5, "b": 0.51, "c": 0.5 - CLOSE / 2, "d": 0.5 - CLOSE * 2})
    verdicts = [judged(Hint(found, "", None), move) for move in found.chances]
    assert [one.title for one in verdicts] == ["Right", "Right too", "Right too", "Not the best"]


def test_a_move_that_wins_back_half_of_a_mistake_is_better():
    advice = Hint(Choices("a", {"a": 0.9, "b": 0.8, "c": 0.65, "d": 0.6}), "", None)
    assert judged(advice, "b", "d")[:2] == (True, "Better, but not the best")
    assert [judged(advice, move, "d").is_right for move in "cd"] == [False, False]
    assert not judged(advice, "b").is_right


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
    assert "?ask=1&poster=1&lang=en#" in source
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


@pytest.mark.parametrize("game", GAMES)
def test_any_position_of_a_replay_can_be_a_picture_and_is_a_question_or_says_why_not(game):
    match = finished(game, **QUICK if game == "greed" else {})
    tab = Tab(link(match)).act("replay")
    for index in (*range(12), len(match.moves)):
        tab.act(f"seek:{index}").act("open:embed").tap("choose:show:question")
        assert ("nothing to decide" in tab.front.text) != ("caption" in tab.front.values("id"))
        assert match.game.title in unescape(tab.act("open:share").tap("save-picture").downloads[-1])
        tab.act("close")


@pytest.mark.parametrize(("game", "cues"), CUES.items())
def test_nothing_tells_the_odds_before_the_answer(game, cues):
    def shown(address):
        """Also with each rival, weapon or card tapped."""
        tab = Tab(address, embedded=True).settle()
        pages = [tab.page.markup]
        for action in tab.document.values("data-do"):
            if action.startswith("select:") and ":tile:" not in action:
                pages.append(tab.act(action).page.markup)
        return {cue for cue in cues if re.search(cue, "".join(pages))}

    in_play, in_questions = set(), set()
    for questions in shipped_for(GAMES[game]).values():
        for question in questions[::3]:
            match = Match(with_stock_seats(question.record(GAMES[game])))
            in_play |= shown(link(match))
            in_questions |= shown(asked(match))
    assert (in_play, in_questions) == (set(cues), set())


@pytest.mark.parametrize("show", ["new", "position", "question"])
@pytest.mark.parametrize("code", ["en", "de"])
def test_an_embed_keeps_its_language_and_a_link_does_not(show, code, monkeypatch):
    monkeypatch.setattr(spoken(), "code", code)
    author = Tab(link(scripted("castles", TWELVE))).settle().act("open:embed")
    address = snippet_source(author.tap(f"choose:show:{show}")).partition("#")[0]
    assert address.count("?") <= 1
    assert re.findall("[?&]lang=(.*)", address) == [code]
    assert "lang=" not in author.act("open:share").tap("copy:link").copied[-1]


def test_a_house_rule_is_told_with_the_question():
    match = scripted("greed", "roll dice:3,4", dice=2, stakes="all")
    assert re.search("Two.*loser drops: All", Tab(asked(match)).document.text)


def test_the_first_format_of_a_question_still_opens():
    tab = Tab((FORMATS / "question-1.txt").read_text().strip())
    assert "Двенадцать: stop?" in tab.document.text
    assert answer(tab, "stop") == "right"
