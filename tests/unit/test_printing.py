"""The room for printing, through its markup. tests/e2e/test_print.py puts it on paper."""

import re
from collections import Counter

import pytest

from game.app.presets import opening
from game.greed.weapons import BASIC, CATALOGUE
from game.registry import GAMES, kit_of
from game.ui.workshop.printing import Wishes
from tests.editions import random_edition, random_game
from tests.stand_in import Document, Tab
from tests.support import FIRST_FALL, finished, link, scripted

SEEDS = range(12)


def printing(game_id, **setup):
    return Tab("?print=1" + link(scripted(game_id, **setup)))


def drawn(markup, prefix):
    names = Document(markup).values("href")
    return [name.removeprefix(f"#{prefix}-") for name in names if name.startswith(f"#{prefix}-")]


def places(sheet, prefix):
    """What is drawn at each place on a sheet of cards."""
    pattern = rf'translate\(([\d.]+) ([\d.]+)\)[^#]*(?:#fff[^#]*)?#{prefix}-([\w-]+)"'
    return {(float(x), float(y)): name for x, y, name in re.findall(pattern, sheet.drawing)}


def test_an_address_or_a_link_leads_to_printing_and_begins_no_game():
    for url in ("?game=greed&dice=2&print=1", "?print=1" + link(finished("castles"))):
        tab = Tab(url)
        assert tab.storage.games() == []
        assert "print-now" in tab.reloaded().document.values("data-do")
        assert tab.tap("print-now").printed == [tab.page.markup]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_card_is_printed_once_with_the_back_of_its_stack_behind_it(seed):
    game, players = random_game("castles", seed), 3 + seed % 4
    sheets = kit_of(game, opening(game), Wishes(players)).parts[0].leaves
    found = Counter()
    for front, reverse in zip(sheets[::2], sheets[1::2], strict=True):
        faces, backs = places(front, "printed"), places(reverse, "reverse")
        assert (len(faces), front.turn) == (len(backs), -reverse.turn)
        found.update((card, int(backs[259 - 63 - x, y])) for (x, y), card in faces.items())
    piles = (*game.edition.stacks, game.edition.hand * players)
    assert found == Counter((card, stack) for stack, pile in enumerate(piles) for card in pile)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_parts_of_a_board_show_every_tile_once_and_where_each_weapon_starts(seed):
    game = random_game("greed", seed)
    board, (tiled, pieces) = game.edition, kit_of(game, opening(game), Wishes(4)).parts
    covered, weapons = Counter(), {}
    for sheet in tiled.leaves:
        (land,) = (one for one in Document(sheet.drawing).elements if one["tag"] == "svg")
        left, top, across, down = (int(length) // 100 for length in land["viewbox"].split())
        assert int(land["width"]) / across == int(land["height"]) / down >= 25
        covered.update((left + x, top + y) for x in range(across) for y in range(down))
        for marks in sheet.drawing.split('<rect x="-50"')[1:]:
            weapons |= dict.fromkeys(re.findall(r'#i-([\w-]+)"', marks), sheet.name)
    assert covered == Counter(board.position.values())
    assert set(weapons) == set(board.weapons)
    tokens = Counter(drawn(pieces.leaves[0].drawing, "weapon"))
    assert tokens == {weapon: 4 if weapon in BASIC else 1 for weapon in CATALOGUE}


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_any_edition_can_be_printed_in_either_ink(game_id, seed):
    tab = printing(game_id, edition=random_edition(game_id, seed))
    for ink in ("lines", "colour"):
        tab.tap(f"choose:ink:{ink}")
        defined = Document("".join(tab.page.art.values())).values("id")
        own = r'href="#((?:printed|reverse|card|back|weapon|landscape|grove)[\w-]*)"'
        assert set(re.findall(own, tab.page.markup)) <= set(defined)


def test_the_choices_change_the_pages():
    tab = printing("castles")
    assert len(drawn(tab.page.markup, "printed")) == len(drawn(tab.page.markup, "reverse")) == 42
    tab.tap("choose:players:6").tap("choose:backs:off").tap("choose:paper:Letter")
    assert len(drawn(tab.page.markup, "printed")) == 48
    assert drawn(tab.page.markup, "reverse") == []
    assert "size: Letter" in tab.page.markup
    assert "12 six-sided dice" in tab.document.text
    tab.tap("choose:Cards:off").tap("choose:Rules:off").tap("choose:Player aid:off")
    assert tab.shell.notice == "At least one part must be printed."
    parts = [id_ for id_ in tab.document.values("id") if id_.startswith("print-")]
    assert parts == ["print-player-aid"]


def test_the_aid_and_the_cards_follow_the_edition_and_the_options():
    edition = {
        "name": "<b>Ours</b>",
        "stacks": [{"princess-fox": 2}, {"castle-fox": 1, "castle-owl": 1}, {"defeat-imp": 2}],
        "hand": {},
        "points": {"match": 7},
    }
    tab = printing("castles", edition=edition, ties="later").tap("choose:Rules:off")
    assert "Castles & Potions: <b>Ours</b>" in tab.document.text
    assert "whoever rolled later ranks higher" in tab.document.text
    assert "Extra for a princess with her castle +7" in tab.document.text
    assert "unused potion" not in tab.document.text
    assert tab.page.art["castles"].count("+7 more as a pair") == 2  # the owl has no princess

    classic = printing("greed").tap("choose:Rules:off").document.text
    house = printing("greed", **FIRST_FALL, stakes="all").tap("choose:Rules:off").document.text
    for words in (
        "Roll two dice",
        "drops all but",
        "The game ends after round 15",
        "half the pool",
    ):
        assert words in house
        assert words not in classic
