"""The editors of decks and boards, through their markup."""

import random
from collections import Counter

import pytest

from game.greed.board import STANDARD
from game.greed.workshop.painting import is_symmetric, painted
from game.registry import GAMES
from tests.editions import random_edition
from tests.workshop import FOXES, VALLEY, editing, mine, shelf, stored

CLEARING = ("." * 7,) * 7


def paint(tab, brush, tiles):
    return tab.tap(f"brush:{brush}").act(f"paint:{tiles}")


def flawed(tab):
    return [
        one["data-cell"] for one in tab.document.elements if {"data-cell", "data-flawed"} <= {*one}
    ]


def test_a_deck_is_made_from_the_standard_one_and_played():
    tab = shelf().tap("use-edition:copy:castles-standard")
    for _ in range(6):
        tab.tap("count-rounds:-1")
    tab.tap("new-look:crest").act("set-look:crest-star:title:ثعلب <b>")
    tab.tap("set-look:crest-star:icon:fox").tap("set-look:crest-star:colour:#0f7580").tap("close")
    assert "Stack 3 6 cards: 1 too few" in tab.document.text
    assert "must be of equal size, but have 7, 7 and 6 cards" in tab.document.text
    assert not [one for one in tab.document.values("data-do") if ":play:" in one]
    tab.tap("show-detail:add 2").tap("count-card:2:1:copy").tap("close")
    tab.tap("count-potion:1:minus").tap("count-points:-1:match").act("rename-edition: Ours ")
    assert "\u2068ثعلب &lt;b&gt;\u2069" in tab.page.art["castles"]
    (id_,) = stored(tab)
    deck = tab.tap(f"use-edition:play:{id_}").match.game.edition
    assert (deck.name, deck.rounds, deck.hand) == ("Ours", 7, ("back", "minus", "plus"))
    assert deck.looks == {"crest-star": ("ثعلب <b>", "#0f7580", "fox")}
    assert deck.points.match == 2 and "copy" in deck.stacks[2]


def test_a_card_is_moved_and_a_crest_removed():
    tab = editing("castles", FOXES).tap("show-detail:card 0 plus").tap("move-card:0:2:plus")
    assert mine(tab)["stacks"][::2] == [{"princess-fox": 2}, {"defeat-ogre": 3, "plus": 1}]
    tab.tap("close").tap("show-detail:look crest-fox").tap("remove-look:crest-fox")
    assert mine(tab)["stacks"][:2] == [{}, {}] and not tab.sheet
    assert "No longer here" in tab.forward().front.text
    tab.back().tap("count-rounds:0")
    assert "Ready to play" in tab.document.text


def test_a_crest_keeps_its_look_whatever_becomes_of_the_others():
    stacks = [{"princess-a": 1, "princess-b": 1}, {"plus": 2}, {"plus": 2}]
    tab = editing("castles", {"stacks": stacks}).tap("count-points:1:castle")
    before = mine(tab)["looks"]["crest-b"]
    assert mine(tab.act("remove-look:crest-a"))["looks"] == {"crest-b": before}


def test_undo_takes_back_a_word_or_a_stroke_at_a_time():
    tab = editing("greed", {"name": "A", "board": VALLEY})
    for name in ("Ab", "Abc"):
        tab.act(f"rename-edition:{name}")
    last = mine(paint(tab, ".", "b2 c2 d2"))
    assert last["board"][1] == "..w.g.w.."
    assert mine(tab.tap("retrace:undo")) == {"name": "Abc", "board": VALLEY}
    assert mine(tab.tap("retrace:undo"))["name"] == "A"
    assert "retrace:undo" not in tab.document.values("data-do")
    assert mine(tab.tap("retrace:redo").tap("retrace:redo")) == last
    paint(tab.tap("retrace:undo"), "#", "b1")
    assert "retrace:redo" not in tab.document.values("data-do")


def test_undo_outlasts_trying_an_edition_out():
    tab = editing("castles", FOXES).tap("count-rounds:1").tap("use-edition:try:mine").tap("close")
    assert mine(tab.tap("retrace:undo"))["stacks"] == FOXES["stacks"]


def test_a_fair_board_is_painted_from_forest():
    tab = editing("greed").tap("clear-board").tap("resize:columns:-1").tap("resize:rows:-1")
    assert "Still to be placed: Start 1, Start 2" in tab.document.text
    paint(tab, ".", "a1 b1 c1 d1 e1 f1 g1 h1 e2 e3 e4 e5")
    for brush, tile in zip("1Mlsgw", ["a1", "e5", "c1", "g1", "e2", "e4"], strict=True):
        paint(tab, brush, tile)
    assert mine(tab)["board"][::4] == ["1.l...s.2", ".g.wMw.g.", "4.s...l.3"]
    assert "Ready to play" in tab.document.text
    assert "Every seat has equally far to go." in tab.document.text
    paint(tab.tap("symmetry:off"), "1", "b1")
    assert "<mark>1</mark>" in tab.page.markup and "The seats differ" in tab.document.text


def test_flaws_are_marked_on_their_tiles():
    tab = editing("greed", {"board": VALLEY}).tap("symmetry:off")
    paint(tab, "#", "b1 a2")
    assert flawed(tab) == ["a1"] and "No path leads" in tab.document.text
    paint(tab, "g", "b1")
    assert flawed(tab) == ["b1", "e2", "c3", "g3", "e4"]
    assert "There are 5 tiles for +2 long-range weapons, but there must be 4." in tab.document.text


@pytest.mark.parametrize(
    ("size", "spot", "starts"),
    [
        ((7, 7), (1, 0), {"1": (1, 0), "2": (6, 1), "3": (5, 6), "4": (0, 5)}),
        ((7, 5), (1, 0), {"1": (1, 0), "2": (5, 0), "3": (5, 4), "4": (1, 4)}),
        ((7, 5), (3, 0), {"1": (3, 0), "3": (3, 4)}),
        ((7, 7), (3, 3), {"1": (3, 3)}),
    ],
)
def test_symmetry_gives_each_seat_its_own_start(size, spot, starts):
    rows = ("." * size[0],) * size[1]
    for where in ((2, 1), spot):
        rows = painted(rows, [where], "1", symmetric=True)
    assert {seat: "".join(rows).count(seat) for seat in "1234"} == dict.fromkeys("1234", 1)
    assert all(rows[y][x] == seat for seat, (x, y) in starts.items())


def test_symmetry_neither_repeats_the_mask_nor_paints_over_it():
    rows = painted(CLEARING, [(0, 0)], "M", symmetric=True)
    for brush in "#.1l":
        assert "".join(painted(rows, [(6, 0)], brush, symmetric=True)).count("M") == 1
    assert is_symmetric(STANDARD.rows) and not is_symmetric(("#" + "." * 6, *CLEARING[1:]))


def test_an_edition_keeps_its_own_places_for_weapons_while_their_tiles_last():
    places = {weapon: tile for weapon, tile in STANDARD.weapons.items() if weapon != "mask"}
    tab = paint(editing("greed", {"weapons": places}), ".", "b2")
    assert mine(tab)["weapons"] == places
    assert "weapons" not in mine(paint(tab, "l", "b1"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_any_taps_leave_an_edition_that_is_saved_and_can_be_undone(game, seed):
    tab, rng = editing(game, random_edition(game, seed)), random.Random(seed)
    first = mine(tab.act("rename-edition:First").tap("retrace:undo"))
    for _ in range(50):
        offered = tab.front.values("data-do")
        verbs = {one.partition(":")[0] for one in offered} - {"open", "use-edition", "retrace"}
        verb = rng.choice(sorted(verbs if tab.sheet else verbs - {"close"}))
        tab.act(rng.choice([one for one in offered if one.partition(":")[0] == verb]))
        document = tab.document
        is_playable = tab.reloaded().shell.editions.find("mine").game is not None
        assert is_playable == ("Ready to play" in document.text)
        assert max(Counter(one["id"] for one in document.elements if "id" in one).values()) == 1
    for _ in range(50):
        tab.act("retrace:undo")
    assert mine(tab) == first
