"""The editors of decks and boards, through their markup."""

import random
import re
from collections import Counter

import pytest

from game.app.keeping.editions import Entry
from game.castles.looks import MONSTER_ICONS
from game.castles.workshop.draft import MOST_SHOWN
from game.greed.board import STANDARD
from game.greed.weapons import SPECIAL
from game.greed.workshop.painting import is_symmetric, painted
from game.registry import GAMES, editor_of
from game.ui.markup import group
from game.ui.tokens import parse
from game.ui.workshop.editor import Edit
from tests.editions import random_edition
from tests.stand_in import Document
from tests.workshop import FOXES, VALLEY, editing, mine, record, shelf, stored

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


def lying(tab):
    """The weapon that is drawn on each tile."""
    tiles = re.findall(r'data-cell="(\w+)"(.*?)</button>', tab.page.markup)
    longest_last = sorted(SPECIAL, key=len)  # "ice-spear" ends like "spear"
    return {tile: one for tile, drawn in tiles for one in longest_last if f'{one}"' in drawn}


def test_painting_a_copy_of_the_standard_board_moves_no_weapon():
    tab = paint(editing("greed").tap("symmetry:off"), ".", "b2")
    assert lying(tab) == {STANDARD.weapons[one]: one for one in SPECIAL}
    assert tab.tap("use-edition:play:mine").match.game.edition.weapons == STANDARD.weapons


@pytest.mark.parametrize("edition", [{"name": "Standard"}, {"board": VALLEY}])
def test_a_weapon_that_is_taken_up_is_the_one_that_is_put_down(edition):
    tab = editing("greed", edition).tap("symmetry:off")
    before = lying(tab)
    tab = paint(tab, "l", "c1").reloaded().tap("symmetry:off")
    rest = {tile: weapon for tile, weapon in before.items() if tile != "c1"}
    assert lying(tab) == rest
    assert lying(paint(tab, "l", "a4" if "board" in edition else "a10")).items() > rest.items()
    assert sorted(lying(tab).values()) == sorted(SPECIAL)
    assert lying(tab.tap("retrace:undo")) == rest


def test_weapons_stay_on_their_tiles_when_others_are_cut_off():
    tab = editing("greed")
    inner = {one: tile for tile, one in lying(tab).items() if tile[0] not in "ak"}
    moved = {chr(ord(tile[0]) - 1) + tile[1:]: one for one, tile in inner.items()}
    assert lying(tab.tap("resize:columns:-1")) == moved and len(moved) == 12


def test_the_hint_knows_that_a_drag_moves_a_zoomed_board():
    tab = editing("greed")
    for brush in ".#":
        assert "Drag to" in tab.tap(f"brush:{brush}").document.text
        zoomed = tab.tap("zoom-board").document.text
        assert "Drag to" not in zoomed and "moves the view" in zoomed
        tab.tap("zoom-board")


def test_a_stack_of_over_a_hundred_cards_opens_and_is_mended():
    tab = editing("castles", {"stacks": [{"plus": 111}, {"plus": 3}, {"plus": 3}]})
    assert "Ready to play" in tab.tap("count-rounds:0").document.text


def test_a_new_crest_adds_no_card_to_a_full_stack():
    tab = editing("castles", {"stacks": [{"plus": 99}, {"plus": 3}, {"plus": 3}]})
    stacks = mine(tab.tap("new-look:crest"))["stacks"]
    assert stacks[:2] == [{"plus": 99}, {"plus": 3, "castle-star": 1}]


def test_a_new_monster_finds_an_icon_whatever_the_others_are_called():
    looks = {f"monster-{n}": {"title": name} for n, name in enumerate(MONSTER_ICONS[7:])}
    tab = editing("castles", FOXES | {"looks": looks}).tap("new-look:monster")
    assert len(mine(tab)["looks"]) == len(looks) + 3


def test_looks_without_cards_are_all_kept_but_only_a_few_are_drawn():
    def opened(count):
        looks = {f"crest-{n:04}": {"title": f"No. {n}"} for n in range(count)}
        return editing("castles", FOXES | {"looks": looks}), looks

    (few, _), (tab, looks) = opened(12), opened(400)
    assert tab.page.art == few.page.art and "without cards" not in few.document.text
    assert "not shown: 388." in tab.document.text
    assert mine(tab.tap("count-rounds:1"))["looks"].items() > looks.items()
    tab.tap("show-detail:look crest-0000").tap("remove-look:crest-0000")
    assert "No. 12" in tab.document.text and "not shown: 387." in tab.document.text


def any_edit(editor, rng):
    """Of those on offer, in the editor or in one of its sheets."""
    offered = Document(editor.markup()).values("data-do")
    if sheets := [one.partition(":")[2] for one in offered if one.startswith("show-detail")]:
        offered += Document(group(editor.detail(rng.choice(sheets)))).values("data-do")
    verb = rng.choice([*sorted({one.partition(":")[0] for one in offered}), *["paint"] * 6])
    return parse(rng.choice([one for one in offered if one.startswith(verb)] or offered), Edit)


AT_THE_LIMITS = {
    "castles": {
        "stacks": [{"plus": MOST_SHOWN}, {}, {"defeat-a": MOST_SHOWN}],
        "hand": {"plus": 9},
    },
    "greed": {},
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_whatever_edits_can_build_opens_again_as_it_was(game, seed):
    editor, rng = editor_of(GAMES[game]), random.Random(seed)
    editor.load(random_edition(game, seed) if seed % 2 else AT_THE_LIMITS[game])
    for _ in range(60):
        editor.change(any_edit(editor, rng))
        entry = Entry("", record(game, editor.fields()), is_own=True)
        (again := editor_of(GAMES[game])).load(entry.fields)
        assert again.fields() == editor.fields() and bool(entry.game) != bool(editor.flaws())


@pytest.mark.parametrize("seed", range(4))
def test_no_stroke_moves_a_weapon_whose_tile_it_leaves_alone(seed):
    rng = random.Random(seed)
    tab = editing("greed", random_edition("greed", seed) if seed % 2 else None)
    tab.tap(f"symmetry:{'on' if seed < 2 else 'off'}")
    for _ in range(15):
        before, tiles = lying(tab), tab.document.values("data-cell")
        labels = set(tab.document.values("aria-label"))
        after = lying(paint(tab, rng.choice(".#lsgwM1"), rng.choice([*tiles, *[*before] * 8])))
        alone = {one.partition(":")[0] for one in labels & {*tab.document.values("aria-label")}}
        assert all(after[tile] == before[tile] for tile in alone & before.keys())
        if len(after) > len(set(after.values())):  # a fifth tile has no weapon of its own
            assert lying(tab.tap("retrace:undo")) == before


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
