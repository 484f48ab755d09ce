"""A card list or a board, however it is kept: the same edition, or a sentence on the cause."""

import csv
import io
import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.workshop.lists import read_list, write_list
from game.core.errors import Refusal
from game.core.reading import read_edition
from game.registry import GAMES, lists_of
from game.ui.workshop.lists import csv_of
from tests.editions import random_edition

CASTLES, GREED = GAMES["castles"], GAMES["greed"]
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=40)
DECK = {
    "stacks": [
        {"princess-fox": 2, "plus": 1},
        {"castle-fox": 1, "castle-crest": 2},
        {"defeat-icegiant": 3},
    ],
    "looks": {"crest-crest": {"title": "ינשוף"}, "monster-icegiant": {"title": "Ice Giant"}},
}
LONG = """Stack,Card,Count
1,Fox Princess,2
1,Plus Potion,1
2,castle-fox,1
2,ינשוף Castle,2
3,Ice Giant Defeat,3"""
BOARD = ["1.l.s.l.2", ".#w#g#w#.", "s.g.M.g.s", ".#w#g#w#.", "4.l.s.l.3"]
LAYOUTS = [
    LONG,
    "Card,Stack 1,Stack 2,Stack 3\nFox Princess,2\nplus,1,,\nFox Castle,,1,\n"
    "Castle ינשוף,-,2,0\nMonster: Ice Giant,,,3\nTotal,3,3,3",
    "Stack 1\tStack 2\tStack 3\nFox Princess\tFox Castle\t3 x Ice Giant Defeat\n"
    "Fox Princess\tינשוף Castle x2\nPlus",
    "Our deck\n\nStack 1 (3 cards):\n- 2x Fox Princess\n- Plus\n\nSTACK 2\nFox Castle: 1\n"
    "ינשוף Castle (2)\nStack 3: 3 Ice Giant Defeat",
    "| Qty | Type | Name | Pile | Notes |\n|---|---|---|---|---|\n|2|Princess|Fox|Stack 1|red|\n"
    "|1|potion|Plus|1||\n|1|castle|Fox Castle|2||\n|2|castle|ינשוף|2||\n|3|monster|ice giant|3||",
    LONG.replace(",", "    "),
    LONG.replace(",", ";").replace(";2", ";2,00").replace("3;", "3E+00;"),
]


def read(game, text):
    return read_list(game, text.encode())


@st.composite
def kept(draw, table):
    """The table as one spreadsheet or another would save it."""
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    margin, pad = [""] * draw(st.integers(0, 2)), draw(st.sampled_from(["", " ", "\xa0"]))
    rows = [[*margin, *(case(cell) + pad for cell in row), *margin] for row in table]
    for _ in range(draw(st.integers(0, 3))):
        rows.insert(draw(st.integers(0, len(rows))), draw(st.sampled_from([[], [""] * 3])))
    titles = ["Small", "Our game, v1.2; by Zoë", "# Draft 3", "Cards", "sep=;", "Stack of fun"]
    rows[:0] = [[title] for title in draw(st.lists(st.sampled_from(titles), max_size=2))]
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=draw(st.sampled_from(",;\t|")),
        lineterminator=draw(st.sampled_from(["\n", "\r\n", "\r"])),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    ).writerows(rows)
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]))
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("text", LAYOUTS)
def test_each_layout_gives_the_same_deck(text):
    assert read(CASTLES, text) == DECK


@QUICK
@given(kept([line.split(",") for line in LONG.split("\n")]))
def test_a_deck_is_the_same_however_it_was_saved(data):
    assert read_list(CASTLES, data) == DECK


@pytest.mark.parametrize(
    "notes",
    [['"big'], ['"big', "", '"small'], ['5" wide', '"a" b'], [' "a, b" ', '"two\nlines"', '""""']],
)
def test_no_quotation_mark_in_a_note_hides_a_card(notes):
    rows = zip_longest(LONG.split("\n"), ["Notes", *notes], fillvalue="")
    assert read(CASTLES, "\n".join(map(",".join, rows))) == DECK


def test_an_export_quotes_whatever_a_spreadsheet_could_split():
    table = [["a", 1, ""], ["a,b", 'say "c"'], ["a;b", -1], ["=1"]]
    assert csv_of(table) == '\ufeffa,1,\r\n"a,b","say ""c"""\r\n"a;b",-1\r\n\'=1\r\n'


LABELLED = [["", *"ABCDEFGHI"], *([str(n), *row] for n, row in enumerate(BOARD, 1))]


@QUICK
@given(st.one_of(map(kept, [BOARD, LABELLED, [[row] for row in BOARD]])))
def test_a_board_is_the_same_however_it_was_saved(data):
    assert read_list(GREED, data) == {"board": BOARD}


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_an_exported_list_reads_back(game):
    for fields in [{}, *(random_edition(game.id, seed) for seed in range(8))]:
        again = read(game, write_list(game, fields))
        assert read_edition(game, again).edition == read_edition(game, fields).edition
    read_edition(game, read(game, lists_of(game).example))


def test_like_names_and_names_that_hold_a_kind_read_back_apart():
    titles = {
        "crest-rose": "Castle Rock",
        "crest-sun": "Moon",
        "crest-oak": "Sand Castle",
        "monster-dragon": "Sea Monster",
    }
    looks = {key: {"title": title} for key, title in titles.items()}
    deck = read_edition(CASTLES, read(CASTLES, write_list(CASTLES, {"looks": looks}))).edition
    names = [deck.emblem_name(f"castle-{crest}") for crest in deck.crests]
    assert names == ["Castle Rock", "Moon", "Moon 2", "Sand Castle"]
    assert deck.title(deck.stacks[2][0]) == "Sea Monster"


@QUICK
@given(st.text("=+-@',;|\" 龍ب1", min_size=1, max_size=12).map(lambda t: " ".join(t.split())))
def test_a_name_stays_text_in_a_spreadsheet(title):
    look = {"title": title or "=", "colour": "#102030", "icon": "fox"}
    text = write_list(CASTLES, {"looks": {"crest-rose": look}})
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[-=+@]", cell)]
    (again,) = read(CASTLES, text)["looks"].values()
    assert {"title": look["title"], **again} == look


@QUICK
@given(
    st.data(), st.sampled_from([(CASTLES, text) for text in LAYOUTS] + [(GREED, "\n".join(BOARD))])
)
def test_any_slip_gives_an_edition_or_a_sentence(data, sample):
    game, text = sample
    at = data.draw(st.integers(0, len(text)))
    try:
        read_edition(game, read(game, text[:at] + data.draw(st.text(max_size=3)) + text[at + 1 :]))
    except Refusal as refusal:
        assert str(refusal).endswith(".") and "\n" not in str(refusal)


def test_no_slip_in_a_board_is_passed_over():
    text = "\n".join(BOARD)
    for at in range(len(text)):
        with pytest.raises(Refusal):
            read(GREED, text[:at] + "x" + text[at + 1 :])


@pytest.mark.parametrize(
    ("game", "data", "cause"),
    [
        (CASTLES, "1,Fox Princess,2", "needs a header"),
        (CASTLES, "Card,Count\nFox Princess,2", "needs a column `Stack`"),
        (CASTLES, "Stack,Card,Anzahl\n1,Fox Princess,2", "`Anzahl` holds numbers"),
        (CASTLES, LONG + "\n3,Ogre,1", "Line 7 does not say what kind of card `Ogre`"),
        (CASTLES, LONG + "\n,Ogre Defeat,1", "Line 7 gives no stack"),
        (CASTLES, LONG + "\n3,Ogre Defeat,two", "Line 7 gives the count `two`"),
        (CASTLES, LONG + "\n3,Ogre Defeat", "Line 7 gives no count"),
        (CASTLES, LONG + "\n1,plus,1", "Line 7 counts a card that stack 1 has"),
        (CASTLES, LONG + "\nhand,Fox Castle,1", "not a potion"),
        (CASTLES, "Stack,Card,Points\n1,A Castle,2\n1,B Castle,3", "another number of points"),
        (CASTLES, "Stack,Card\n1,Zoë Castle".encode("cp1252"), "not in UTF-8"),
        pytest.param(CASTLES, f"{LONG}\n3,{'x' * 200_000}", "Line 7 .* too long", id="long cell"),
        (CASTLES, LONG + '\n3,"Ogre\nDefeat",1\n3,Imp,1', "Line 9 does not say"),
        (CASTLES, LONG + "\n3,Ogre\0 Defeat,1", "Line 7 .* control character"),
        (CASTLES, b"PK\x03\x04", "save it as CSV"),
        (GREED, " \n", "The board is empty"),
        (GREED, LONG, "No board was found"),
        (GREED, "\n".join(map(",".join, BOARD)).replace("#", ""), "Line 2 has an empty cell"),
    ],
)
def test_what_cannot_be_read_gets_its_cause(game, data, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(game, data if isinstance(data, bytes) else data.encode())
