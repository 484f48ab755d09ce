"""Emblems, and names that can be told apart in any script."""

import json
import random
import re
from pathlib import Path

import pytest

from game.core.reading import read_record
from game.core.record import write_record
from game.core.seats import EMBLEMS, Seat, emblems_of, names_of
from game.registry import GAMES
from tests.stand_in import Tab
from tests.support import finished, link, record_bytes

POSITIONS = Path(__file__).parents[1] / "positions"


def called(*names):
    told = names_of(tuple(Seat(name) for name in names), range(len(names)))
    return [told[seat] for seat in range(len(names))]


def test_seats_never_share_an_emblem_and_the_first_to_choose_has_it():
    rng = random.Random(0)
    for _ in range(300):
        wishes = [rng.choice([None, None, *EMBLEMS]) for _ in range(rng.randint(3, 6))]
        emblems = emblems_of(tuple(Seat("A", None, wish) for wish in wishes))
        assert len(set(emblems)) == len(wishes)
        assert all(emblems[wishes.index(wish)] == wish for wish in wishes if wish)


def test_a_chosen_emblem_is_exchanged_remembered_and_drawn():
    tab = Tab().tap("open:setup:castles").tap("choose:emblem:0")
    assert "emblem:0:stag" not in tab.front.values("data-do")  # the rival's own
    tab.tap("player:1:normal").tap("player:2:normal").tap("emblem:0:stag")
    assert "emblem:0:fox" not in tab.front.values("data-do")
    tab.tap("player:0:easy").tap("player:0:human").act("name:0:Zoë").tap("start")
    for one in (tab, tab.reloaded(), Tab("", tab.storage).tap("play:castles")):
        assert emblems_of(one.match.seats) == ("stag", "wolf", "fox")
        assert "--seat-0:var(--stag)" in one.page.markup
        assert "#i-stag" in re.search('id="seat-0".*?</symbol>', one.page.art["shared"])[0]


def test_a_record_holds_only_emblems_that_were_chosen_and_passes_over_unknown_ones():
    seats = [{"emblem": " OWL"}, {"emblem": "dragon"}, {"emblem": 7}]
    record = read_record(record_bytes(seats=seats), GAMES)
    written = json.loads(write_record(record))["seats"]
    assert [seat.get("emblem") for seat in written] == ["owl", None, None]


@pytest.mark.parametrize("twin", ["Sam", "sam", " Sam ", "S\u200bam", "\uff33am", "Sam\u202e"])
def test_names_that_look_alike_are_told_apart(twin):
    first, second, third = called("Sam", twin, "Cleo")
    assert (first, third) == ("Sam the Fox", "Cleo")
    assert second.endswith(" the Wolf")


def test_a_name_cannot_pass_for_another_seats_title_or_for_you():
    assert len(set(called("Sam", "Sam", "Sam the Fox"))) == 3
    names = names_of((Seat("Player 1"), Seat("You", "easy"), Seat("Cleo", "easy")), [0])
    assert (names[0], names[1]) == ("You", "You the Wolf")


def test_four_sams_keep_their_names_in_the_save_and_differ_on_the_page():
    match = finished("greed", dice=2, stakes="all")
    match.seats = (Seat("Sam"),) * 4
    tab = Tab(link(match)).tap("open:menu").tap("open:log")
    assert not re.search("Sam(?! the (Fox|Wolf|Stag|Owl))", tab.document.text)
    assert tab.match.seats == match.seats


@pytest.mark.parametrize(
    "name", ["שרה", "ليلى", "a\u2069 שרה", "שרה\nא", "\u202eשרה", "٣", "a\u200f"]
)
def test_a_name_from_right_to_left_is_isolated_whole(name):
    assert re.fullmatch("\u2068[^\n\u202a-\u202e\u2066-\u2069]+\u2069", called(name, "B")[0])


def test_no_screen_writes_such_a_name_outside_its_isolation():
    tab = Tab()
    tab.app.import_file((POSITIONS / "right-to-left-names.json").read_bytes())
    for action in ("nudge", "open:log", "open:dice", "inspect:1", "replay", "go:start-screen"):
        outside = re.sub("\u2068.*?\u2069", "", tab.act(action).page.markup)
        assert outside != tab.page.markup
        assert not re.search("[\u0590-\u06ff]", outside)
