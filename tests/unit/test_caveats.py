"""What the coach adds so that its numbers do not mislead."""

import re
from itertools import islice

import pytest

from game.coach.hint import SLIGHT, hint, weighed
from game.core.protocol import CHANCE
from game.core.thought import finish
from game.core.words import ROUGH
from game.registry import coach_of, mind_of
from tests.editions import random_edition
from tests.stand_in import Tab
from tests.support import OPENING, link, play_out, reach, scripted


@pytest.mark.parametrize("is_changed", [False, True])
def test_every_option_says_where_its_chances_are_only_rough(is_changed):
    edition = random_edition("castles", 4) if is_changed else None
    match = reach("castles", lambda s: s.to_act == 0 and s.attempts[0].roll, edition=edition)
    hinted = Tab(link(match)).settle().tap("hint").settle().tap("every-option")
    asked = Tab("?ask=1" + link(match)).settle().tap("move:stop").settle()
    assert [tab.document.text.count(ROUGH) for tab in (hinted, asked)] == [is_changed] * 2


def test_a_question_says_whose_seat_the_reader_has():
    own = f"{OPENING} roll dice:3,4"
    assert "You play" not in Tab("?ask=1" + link(scripted("castles", own))).settle().document.text
    theirs = scripted("castles", f"{own} stop roll dice:3,5")
    assert "You play Bram." in Tab("?ask=1" + link(theirs)).settle().document.text


def test_a_likelier_move_is_owned_up_to_whichever_move_is_in_question():
    passed_over = risks = 0
    for match in islice(play_out(scripted("greed"), 5), 250):
        state, mind = match.state, mind_of(match.game)
        if state.to_act in (None, CHANCE) or len(match.game.choices(state)) < 3:
            continue
        best, chances = finish(weighed(mind, state))
        worst = min(chances, key=chances.get)
        for asked in (worst, "") if state.phase == "defend" else (worst,):
            reason = finish(hint(coach_of(match.game), state, match.names, asked)).sentence
            if max(chances.values()) - chances[best] >= SLIGHT:
                passed_over += 1
                assert "for a quicker win" in reason
            risks += "losing then costs" in reason
            assert not re.search(r"(the [A-Z][\w ]+)(?: with|, not) \1", reason)
    assert passed_over
    assert risks
