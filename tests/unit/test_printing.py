"""The room for printing, through its markup. tests/e2e/test_print.py puts it on paper."""

import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from game.app.presets import opening
from game.app.workshop.printing.download import EMBEDDED, FAILED, READY, SAVED
from game.castles.view.art import symbols
from game.greed.weapons import BASIC, CATALOGUE
from game.registry import GAMES, kit_of, view_of
from game.ui.workshop.printing import Wishes
from tests.editions import random_edition, random_game
from tests.stand_in import Document, Tab
from tests.support import FIRST_FALL, finished, link, scripted

SEEDS = range(12)


def printing(game_id, **setup):
    return Tab("?print=1" + link(scripted(game_id, **setup)))


def booklet_of(tab):
    [booklet] = tab.tap("download-pdf").booklets
    return booklet


class Nesting(HTMLParser):
    """Fails where a tag closes another than the last that was opened."""

    def __init__(self, markup):
        super().__init__()
        self.open = []
        self.feed(markup)

    def handle_starttag(self, tag, _):
        self.open += [tag] * (tag != "br")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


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
        assert "download-pdf" in tab.reloaded().document.values("data-do")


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
    tab.tap("choose:cards:off").tap("choose:rules:off").tap("choose:aid:off")
    assert tab.shell.notice == "At least one part must be printed."
    parts = [id_ for id_ in tab.document.values("id") if id_.startswith("print-")]
    assert parts == ["print-aid"]


def test_the_aid_and_the_cards_follow_the_edition_and_the_options():
    edition = {
        "name": "<b>Ours</b>",
        "stacks": [{"princess-fox": 2}, {"castle-fox": 1, "castle-owl": 1}, {"defeat-imp": 2}],
        "hand": {},
        "points": {"match": 7},
    }
    tab = printing("castles", edition=edition, ties="later").tap("choose:rules:off")
    assert "Castles & Potions: <b>Ours</b>" in tab.document.text
    assert "whoever rolled later ranks higher" in tab.document.text
    assert "Extra for a princess with her castle +7" in tab.document.text
    assert "unused potion" not in tab.document.text
    assert tab.page.art["castles"].count("+7 more as a pair") == 2  # the owl has no princess

    classic = printing("greed").tap("choose:rules:off").document.text
    house = printing("greed", **FIRST_FALL, stakes="all").tap("choose:rules:off").document.text
    for words in (
        "Roll two dice",
        "drops all but",
        "The game ends after round 15",
        "half the pool",
    ):
        assert words in house
        assert words not in classic


def test_the_pdf_has_what_is_ticked_on_the_paper_that_is_chosen():
    tab = printing("castles", edition={"name": "किला/Ours?"})
    booklet = booklet_of(tab)
    assert (len(booklet.pages), booklet.paper) == (6 + 6 + 1 + 3, (210, 297))
    assert booklet.file_name == "castles-potions-किला-ours-a4.pdf"
    booklet = booklet_of(tab.tap("choose:backs:off").tap("choose:paper:Letter"))
    assert (len(booklet.pages), booklet.paper) == (6 + 1 + 3, (215.9, 279.4))
    [aid] = booklet_of(tab.tap("choose:cards:off").tap("choose:rules:off")).pages
    assert "Scores" in Document(aid).text


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", [None, 0, 1])
def test_the_rules_have_as_many_pages_as_is_said_and_each_rule_once(game_id, seed):
    tab = printing(game_id, **{} if seed is None else {"edition": random_edition(game_id, seed)})
    pages = [page for page in booklet_of(tab).pages if "print-rules" in page]
    assert f"Rules {len(pages)} pages" in " ".join(tab.document.text.split())
    assert [Nesting(page).open for page in pages] == [[]] * len(pages)
    rules = [re.findall(r'<li id="(\w+)"', page) for page in pages]
    assert all(rules)
    assert [one for page in rules for one in page] == re.findall(r'<li id="(\w+)"', tab.page.markup)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_rules_begin_with_every_option_as_it_is_set(game_id):
    game = GAMES[game_id]
    for name, asked in view_of(game).box(opening(game)).options.items():
        for value in (game.options[name][0], game.options[name][-1]):
            pages = booklet_of(printing(game_id, **{name: value})).pages
            first = next(page for page in pages if "print-rules" in page)
            answer = asked.answers.get(str(value), value or "None")
            assert f"<li>{asked.text}: <b>{answer}</b></li>" in first


def test_a_pdf_shows_its_progress_and_is_made_once_however_often_it_is_asked_for():
    tab, saved = printing("castles"), []
    booklet_of(tab).reached(2)
    assert "Drawing page 3 of 16" in tab.document.text
    booklet_of(tab).made(lambda: saved.append("file"))
    assert (saved, tab.announced[-1]) == (["file"], SAVED)
    booklet_of(tab.tap("choose:paper:A4"))  # which was chosen already
    assert saved == ["file", "file"]


def test_leaving_or_another_choice_stops_the_pdf():
    tab = Tab("?game=castles").tap("open:menu")
    tab.tap(next(one["data-do"] for one in tab.front.elements if one.get("id") == "print"))
    assert tab.tap("download-pdf").tap("choose:ink:lines").booklets == []
    assert "Drawing page" not in tab.document.text
    assert tab.tap("download-pdf").back().booklets == []


def test_a_pdf_that_failed_can_be_asked_for_again():
    tab = printing("greed")
    booklet_of(tab).made(None)
    assert FAILED in tab.document.text
    assert len(tab.tap("download-pdf").booklets) == 2
    assert FAILED not in tab.document.text


def test_an_installed_app_saves_the_pdf_within_a_tap():
    tab, saved = printing("greed"), []
    tab.is_installed = True
    booklet_of(tab).made(lambda: saved.append("file"))
    assert (saved, tab.announced[-1]) == ([], READY)
    tab.tap("download-pdf")
    assert saved == ["file"]


def test_an_embed_does_not_say_that_the_pdf_was_saved():
    tab = Tab("?game=greed&print=1", embedded=True)
    booklet_of(tab).made(lambda: None)
    assert EMBEDDED in tab.document.text


def test_a_short_title_that_is_read_from_the_right_is_not_stretched():
    deck = scripted("castles", edition={"looks": {"crest-rose": {"title": "שועל 7"}}}).game.edition
    (title,) = set(re.findall("<text[^>]*>[^<]*שועל", symbols(deck)))
    assert "textLength" not in title
