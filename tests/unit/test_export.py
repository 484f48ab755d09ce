"""An edition as a file for a spreadsheet, and back."""

import csv
import io
import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.app.keeping.editions import built_in
from game.app.workshop.lists import write_list
from game.castles.cards import look_key
from game.cli import main
from game.core.reading import read_edition
from game.greed.board import Board
from game.greed.weapons import CATALOGUE, MASK
from game.registry import GAMES
from tests.editions import random_edition
from tests.workshop import LISTS, imported, read

CASTLES, GREED = GAMES["castles"], GAMES["greed"]
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=40)


def typed(most):
    awkward = st.sampled_from(
        [
            *"=+-@',;|\":#/()1x ½龍بß²Ｆ🦊",
            *["Princess", " Castle", "Monster", "of the ", "2x ", "Fox", "fox", "Total", "hand"],
            *["TRUE", "May 5", "007", "1e3", "Stack 1", "Edition:"],
        ]
    )
    text = st.lists(awkward, max_size=5).map("".join)
    return text.map(lambda one: " ".join(one.split())[:most].strip())


@st.composite
def editions(draw):
    game, name = draw(st.sampled_from([CASTLES, GREED])), draw(typed(40))
    fields = random_edition(game.id, draw(st.integers(0, 30)))
    options = {key: draw(st.sampled_from(values)) for key, values in game.options.items()}
    if game is CASTLES:
        keys = {look_key(card) for stack in fields["stacks"] for card in stack} - {""}
        look = st.fixed_dictionaries(
            {},
            optional={
                "title": typed(24),
                "colour": st.sampled_from(["#102030", "#100e10"]),
                "icon": st.sampled_from(["fox", "imp"]),
            },
        )
        keys = st.sampled_from([*sorted(keys), "crest-unused", "monster-007"])
        fields["looks"] = draw(st.dictionaries(keys, look))
    elif draw(st.booleans()):
        usual = Board(fields["board"]).weapons
        kinds = sorted(set(usual) - {MASK}, key=lambda weapon: CATALOGUE[weapon].terrain)
        fields["weapons"] = {one: usual[kinds[n ^ 1]] for n, one in enumerate(kinds)}
    return game, name, fields, options


@settings(QUICK, max_examples=150)
@given(editions())
@example(
    (CASTLES, "", {"looks": {"crest-sun": {"title": "Moon"}, "crest-moon": {"title": "Moon"}}}, {})
)
@example((CASTLES, "", {"looks": {"crest-sun": {"title": "Moon"}}}, {}))
@example((CASTLES, "", {"looks": {"crest-rose": {"title": "Castle Rock -"}}}, {}))
def test_an_exported_edition_is_imported_whole(given):
    game, name, fields, options = given
    found = imported(game, write_list(game, name, fields, options))
    assert (*found.doubts(), *found.notes()) == ()
    assert found.reading.options == options
    ours, again = (
        read_edition(game, one).edition for one in (fields | {"name": name}, found.edition())
    )
    assert again == ours
    assert getattr(again, "stacks", None) == getattr(ours, "stacks", None)  # a seed draws alike


@pytest.mark.parametrize("entry", [*built_in("castles"), *built_in("greed")], ids=lambda e: e.key)
def test_the_editions_that_we_ship_are_imported_whole_by_the_command(entry, tmp_path, capsys):
    game = entry.standard
    options = {name: values[1] for name, values in game.options.items()}
    (file := tmp_path / "list.csv").write_bytes(write_list(game, entry.name, entry.fields, options))
    assert main(["import", game.id, str(file)]) == 0
    record = json.loads(capsys.readouterr().out)
    assert read_edition(game, record["edition"]).edition == entry.game.edition
    assert record["options"] == options


@QUICK
@given(editions())
def test_an_export_has_tabs_in_utf_16_and_no_text_that_a_spreadsheet_would_convert(given):
    data = write_list(*given)
    assert data.startswith(b"\xff\xfe")
    for separator in "\t,;":
        rows = csv.reader(io.StringIO(data.decode("utf-16")), delimiter=separator)
        for cell in (cell for row in rows for cell in row if not re.fullmatch(r"-?\d+", cell)):
            assert not re.match(r"\s*[-=+@]", cell)
            # A date, a number or a truth value fills its cell, and has no word of ours.
            kinds = "princess|castle|defeat"
            ours = rf"(?i)^(edition|option|weapon|crest|monster|{kinds}|#|\.|[a-z ]*$)|({kinds})$"
            assert separator != "\t" or (re.search(ours, cell) and cell != "TRUE")


def test_the_sample_of_an_export_with_a_name_and_options_is_still_read():
    found = imported(CASTLES, (LISTS.parent / "formats" / "card-list-2.csv").read_bytes())
    assert (found.doubts(), found.reading.options) == ({}, {"ties": "later"})
    assert found.edition() == {
        "name": "Zoë’s =1+1",
        "stacks": [{"princess-fox": 2}, {"castle-fox": 1, "plus": 1}, {"defeat-ogre": 2}],
        "hand": {},
        "points": {"match": 5},
        "looks": {
            "crest-fox": {"title": "-狐", "colour": "#0f7580"},
            "monster-imp": {"icon": "imp"},
        },
    }


def test_a_released_export_is_still_read():
    data = (LISTS.parent / "formats" / "card-list-1.csv").read_bytes()
    deck = read_edition(CASTLES, read(CASTLES, data)).edition
    assert [deck.emblem_name(stack[0]) for stack in deck.stacks] == [
        "=Fox;+1",
        "Sand Castle",
        "Ogre",
    ]
    assert (deck.hand, deck.points.match, deck.looks["crest-fox1"].icon) == ((), 5, "fox")
