"""A card list or a board, however it is kept: the same edition, or a doubt that is named."""

import csv
import io
import json
import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.castles.cards import look_key
from game.cli import main
from game.core.errors import Refusal
from game.core.reading import read_edition
from game.registry import GAMES, lists_of
from tests.workshop import LISTS, imported, read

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
    "Card,Blue,Green,Red\nFox Princesses,2\nplus,1\nCastle (Fox),,1\nינשוף Castle,,2\n"
    "Ice Giant defeats,,,3",
    "Stack 1\tStack 2\tStack 3\nFox Princess\tFox Castle\t3 x Ice Giant Defeat\n"
    "Fox Princess\tינשוף Castle x2\nPlus",
    "Stack 1,,Stack 2,,Stack 3,\nCard,Qty,Card,Qty,Card,Qty\n"
    "Fox Princess,2,Fox Castle,1,Ice Giant Defeat,3\nPlus,1,ינשוף Castle,2",
    "Qty,Stack 1,Qty,Stack 2,Qty,Stack 3\n"
    "2,Fox Princess,1,Fox Castle,3,Ice Giant Defeat\n1,Plus,2,ינשוף Castle",
    "Our deck\n\nStack 1 (3 cards):\n- 2x Fox Princess\n- Plus\n\n## STACK 2\nFox Castle: 1\n"
    "ינשוף Castle (2)\nStack 3: 3 Ice Giant Defeat",
    "Blue stack: Fox Princess 2, Plus 1\nGreen backs:\nFox Castle\nינשוף Castle, 2\nRed\n"
    "3 Ice Giant Defeats",
    "Card;Number\nStack 1\nFox Princess;2\nPlus;1\nStack 2\nFox Castle;1\nינשוף Castle;2\n"
    "Stack 3\nIce Giant Defeat;3",
    "| Qty | Type | Name | Pile | Notes |\n|---|---|---|---|---|\n|2|Princess|Fox|Stack 1|red|\n"
    "|1|potion|Plus|1||\n|1|castle|Fox Castle|2||\n|2||ינשוף|||\n|3|monster|Ice Giant|3||",
    "Stack I\n1. Fox Princess (x2)\n2. Plus\nStack II\n1) Fox Castle\n2) 2 ינשוף Castles\n"
    "Stack III\n1. 3x Ice Giant Defeat",
    LONG.replace("Count", "Copies in deck"),
    "Id," + LONG.replace("\n", "\n#7,"),
    LONG.replace(",", "    "),
    LONG.replace(",", ";").replace(";2", ";2,00").replace("3;", "3E+00;"),
]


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
    return case, text.getvalue().encode(encoding)


@pytest.mark.parametrize("text", LAYOUTS)
def test_each_layout_gives_the_same_deck(text):
    assert read(CASTLES, text) == DECK


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Stack 1\n2 Fox Princesses\nStack 2\n2 Fox Castles\nStack 3\n2 T-Rex defeats", "T-Rex"),
        (
            "Stack,Card,Count\nBlue,Princess (Fox),2\nGREEN,Castle (fox),2\nred,T-REX Defeat,2",
            "T-REX",
        ),
        (
            "Blue stack\n2 x Fox Princess\nGreen backs:\n2 x Fox Castle\nRed\n2 x t-rex Defeat",
            "t-rex",
        ),
    ],
)
def test_a_list_may_use_plurals_brackets_and_the_colours_of_the_backs(text, title):
    assert read(CASTLES, text) == {
        "stacks": [{"princess-fox": 2}, {"castle-fox": 2}, {"defeat-trex": 2}],
        "looks": {"monster-trex": {"title": title}},
    }


@QUICK
@given(kept([line.split(",") for line in LONG.split("\n")]))
def test_a_deck_is_the_same_however_it_was_saved_but_keeps_its_capitals(saved):
    case, data = saved
    deck = read_edition(CASTLES, read(CASTLES, data)).edition
    assert deck.plays_like(read_edition(CASTLES, DECK).edition)
    names = [
        deck.looks.get(key, ["Fox"])[0] for key in dict.fromkeys(map(look_key, deck.cards)) if key
    ]
    assert names == [case("Fox"), "ינשוף", case("Ice Giant")]


LABELLED = [["", *"ABCDEFGHI"], *([str(n), *row] for n, row in enumerate(BOARD, 1))]
PACKED = [[[row] for row in BOARD], [[" ".join(row)] for row in BOARD]]
NUMBERED = [[str(n), row] for n, row in enumerate(BOARD, 1)]


@QUICK
@given(st.one_of(map(kept, [BOARD, LABELLED, NUMBERED, *PACKED])))
def test_a_board_is_the_same_however_it_was_saved(saved):
    assert read(GREED, saved[1]) == {"board": BOARD}


@pytest.mark.parametrize(
    "notes",
    [['"big'], ['"big', "", '"small'], ['5" wide', '"a" b'], [' "a, b" ', '"two\nlines"', '""""']],
)
def test_no_quotation_mark_in_a_note_hides_a_card(notes):
    rows = zip_longest(LONG.split("\n"), ["Notes", *notes], fillvalue="")
    assert read(CASTLES, "\n".join(map(",".join, rows))) == DECK


def stacks(*piles, **others):
    return {"stacks": list(piles), **others}


TWOS = {"princess-fox": 2}, {"castle-fox": 2}, {"defeat-ogre": 2}
PAIRS = {"princess-fox": 1, "princess-owl": 1}, {"castle-fox": 1, "castle-owl": 1}
# For each file: its best reading, whether it asks, and all that is said of it.
MEANT = {
    "points-under-vp.csv": (
        stacks(*TWOS, points={"princess": 4, "castle": 1, "defeat": -2}),
        False,
        [],
    ),
    "counts-beside-each-stack.csv": (
        stacks({"princess-fox": 3}, {"castle-fox": 2, "plus": 1}, {"defeat-ogre": 3}),
        False,
        [],
    ),
    "in-hand.csv": (stacks(*TWOS, hand={"copy": 2}), False, []),
    "count-in-the-name.csv": (stacks(*TWOS), False, []),
    "princess-of-the-rose.csv": (
        stacks({"princess-rose": 2}, {"castle-rose": 2}, TWOS[2]),
        False,
        [],
    ),
    "serial-numbers.csv": (stacks(*PAIRS, {"defeat-ogre": 1, "defeat-wasp": 1}), True, ["Number"]),
    "costs-in-colours.csv": (stacks(*TWOS), True, ["`Level` the “Stack”", "blue", "green", "red"]),
    "comments.txt": (stacks(*TWOS), False, ["Line 2 is passed over", "Line 5 is passed over"]),
    "merged-cells.csv": (stacks(*PAIRS, TWOS[2]), False, []),
    "one-card-on-two-lines.csv": (stacks(*TWOS), False, ["Line 3: The count is added"]),
    "other-headings.csv": (
        stacks(*TWOS, looks={"crest-fox": {"colour": "#d9640d"}}),
        True,
        ["`Age` the “Stack”", "`Flavour text` is passed over"],
    ),
    "own-capitals.csv": (
        stacks(
            {"princess-henryviii": 2},
            {"castle-henryviii": 2},
            {"defeat-mcogre": 2},
            looks={
                "crest-henryviii": {"title": "Henry VIII"},
                "monster-mcogre": {"title": "McOgre"},
            },
        ),
        False,
        [],
    ),
    "board-with-spaces-for-paths.txt": ({"board": BOARD}, True, ["space or an empty cell"]),
}


@pytest.mark.parametrize("file", sorted(LISTS.iterdir()), ids=lambda file: file.name)
def test_a_list_as_designers_keep_it_is_read_as_it_is_meant(file, capsys):
    edition, asks, said = MEANT[file.name]
    game = GREED if "board" in edition else CASTLES
    found = imported(game, file.read_bytes())
    sentences = [*found.doubts(), *found.notes()]
    assert (found.edition(), any(found.doubts())) == (edition, asks)
    assert all(part in sentence for part, sentence in zip(said, sentences, strict=True))

    status = main(["import", game.id, str(file)])
    out, err = capsys.readouterr()
    assert all(part in err for part in said) and bool(err) == bool(said)
    if asks:
        assert (status, out) == (2, "")
    else:
        record = json.loads(out)
        assert (status, record["format"], record["game"]) == (0, 2, game.id)
        assert read_edition(game, record["edition"]).edition == read_edition(game, edition).edition


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_example_is_playable(game):
    assert read_edition(game, read(game, lists_of(game).example)).edition.fields()


@settings(QUICK, max_examples=120)
@given(
    st.data(), st.sampled_from([(CASTLES, text) for text in LAYOUTS] + [(GREED, "\n".join(BOARD))])
)
def test_any_slip_and_any_role_give_an_edition_or_sentences(data, sample):
    game, text = sample
    at = data.draw(st.integers(0, len(text)))
    try:
        found = imported(game, text[:at] + data.draw(st.text(max_size=3)) + text[at + 1 :])
        roles = st.sampled_from(["", *found.lists.roles])
        for column in data.draw(st.sets(st.integers(0, len(found.table.roles) - 1))):
            found.set_role(column, data.draw(roles))
        sentences = [*found.doubts(), *found.notes()]
        read_edition(game, found.edition())
    except Refusal as refusal:
        sentences = [str(refusal)]
    assert all(one.endswith(".") and "\n" not in one for one in sentences)


def test_no_slip_in_a_board_is_passed_over():
    text = "\n".join(BOARD)
    for at in range(len(text)):
        assert any(imported(GREED, text[:at] + "x" + text[at + 1 :]).doubts())


@pytest.mark.parametrize(
    ("game", "text", "doubt"),
    [
        (CASTLES, "1,Fox Princess,2", "Is column 1 the “Stack”"),
        (CASTLES, "Stapel,Karte,Anzahl\n1,Fox Princess,2", "Is column `Anzahl` the “Count”"),
        (CASTLES, "Stack,Card,Name\n1,Fox Princess,Ann", "What is column `Name`"),
        (CASTLES, "Card,Count\nFox Princess,2", "Line 2: No stack is given for `Fox Princess`"),
        (CASTLES, "2 Fox Princess\nStack 2\n2 Fox Castle", "Line 1: No stack"),
        (CASTLES, LONG + "\n4,Ogre Defeat,1", "Line 7: The stack must be .*, not `4`"),
        (CASTLES, LONG + "\n3,Ogre,1", "Line 7: What kind of card is `Ogre`"),
        (CASTLES, LONG + "\n3,,1", "Line 7: The card needs a name"),
        (CASTLES, LONG + "\n3,Castle Rock Princess,1", "Line 7: .* two kinds"),
        (CASTLES, LONG + "\n3,Fire Potion,1", "Line 7: `Fire Potion` is no potion"),
        (CASTLES, LONG + "\n3,Ogre Defeat,two", "Line 7: The count must be .*, not `two`"),
        (CASTLES, LONG + "\n3,Ogre Defeat,1e9", "Line 7: The count must be .* 0 to 99"),
        (CASTLES, LONG + "\n3,Ogre Defeat", "Line 7: `Ogre Defeat` has no count"),
        (CASTLES, LONG + "\n3,2x Ogre Defeat,1", "Line 7: .* begin with a count"),
        (CASTLES, "Stack 1\nTwo Fox Princesses", "Line 2: .* begin with a count"),
        (CASTLES, "Stack 1\n01 A Castle\n02 B Castle\n03 Plus", "Lines 2, 3 and 4: .* serial"),
        (CASTLES, "Stack 1\nPlus 1\nPlus 2\nStack 2\nPlus 1\nPlus 2", "may be serial numbers"),
        (CASTLES, "Stack,Card,Num\n1,Plus,1\n1,Copy,2\n2,Plus,1", "What is column `Num`"),
        (CASTLES, "Card,Qty,Stack 1,Stack 2\nPlus,3,1,0", "What is column `Qty`"),
        (CASTLES, "Stack,Kind,Card\n1,princess,Fox Castle", "two kinds .* for a `princess`"),
        (CASTLES, "Stack,Kind,Card\n2,Castle,Fox\n3,,Ogre", "Line 3: What kind of card is `Ogre`"),
        (CASTLES, "Stack,Card\n1,Wolf Princess\n2,Wolves Castle", "Lines 2 and 3: No princess and"),
        (CASTLES, LONG + "\nhand,Fox Castle,1", "Line 7: Only potions"),
        (CASTLES, LONG + '\n3,"Ogre\nDefeat",1\n3,Imp,1', "Line 9: What kind"),
        (CASTLES, "Stack,Kind,Card\n1,Hero,Ann\n1,Hero,Bo", "Lines 2 and 3: `Hero` is no kind"),
        (CASTLES, "Stack,Card,Points\n1,A Castle,2\n1,B Castle,3", "Line 3: Every `castle` scores"),
        (CASTLES, "Stack,Card,Colour\n1,A Castle,mauve", "`mauve` is no colour"),
        (CASTLES, "Stack,Card,Colour\n1,A Castle,red\n2,a castle,blue", "Line 3: .* looks alike"),
        (CASTLES, "Option dice: 2\n" + LONG, "Line 1: Castles & Potions has no option `dice`"),
        (GREED, "\n".join(map(",".join, BOARD)).replace("#", ""), "Lines 2 and 4: .* empty cell"),
        (GREED, "\n".join([*BOARD, "Weapon spear: a1"]), "Line 6: .* reading order"),
    ],
)
def test_what_could_mean_two_things_is_a_doubt(game, text, doubt):
    assert re.search(doubt, " ".join(imported(game, text).doubts()))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Stack,Card\n1,7 Seas Princess", "Line 2: The number beside the name is taken for"),
        (
            "Stack,Card\n1,Rose Princess\n2,Castle of Roses\n1,A Princess\n2,A Castle",
            "Lines 2 and 3: No princess and castle",
        ),
        ("Stack,Card,Colour\n1,Plus,red", "Line 2: A potion keeps its own colour"),
        ("Stack,Card,Icon\n1,A Castle,teapot", "Line 2: We have no such icon"),
        (LONG + "\n3,Fire Potion,1", "Line 7 is passed over: `3 Fire Potion 1`."),
    ],
)
def test_what_may_surprise_gets_a_note(text, note):
    (said,) = imported(CASTLES, text).notes()
    assert said.startswith(note)


@pytest.mark.parametrize(
    ("game", "data", "cause"),
    [
        (CASTLES, "Stack,Card\n1,Zoë Castle".encode("cp1252"), "not in UTF-8"),
        pytest.param(CASTLES, f"{LONG}\n3,{'x' * 200_000}", "Line 7 .* too long", id="long cell"),
        pytest.param(CASTLES, LONG + "\n1,Plus" * 995, "1,000 filled lines", id="many lines"),
        pytest.param(CASTLES, LONG + ",x" * 98, "100 columns", id="many columns"),
        pytest.param(GREED, "." * 200_000, "too long", id="long row"),
        pytest.param(GREED, "." * 101, "100 columns", id="many tiles"),
        pytest.param(GREED, "\n" * 2**20 + ".", "1 MiB", id="many bytes"),
        (CASTLES, LONG + "\n3,Ogre\0 Defeat,1", "Line 7 .* control character"),
        (CASTLES, b"PK\x03\x04", "save it as CSV"),
        (CASTLES, "Hello", "No card was found"),
        (GREED, ' \n,,\n"",""', "The board is empty"),
        (GREED, LONG, "No board was found"),
    ],
)
def test_what_cannot_be_read_gets_its_cause(game, data, cause):
    with pytest.raises(Refusal, match=cause):
        imported(game, data).edition()


def test_blank_rows_count_towards_no_limit_but_keep_their_numbers():
    found = imported(CASTLES, LONG + "\n,," * 50_000 + "\nTotal,,9")
    assert found.edition() == DECK
    assert [*found.notes()] == ["Line 50007 is passed over: `Total 9`."]
