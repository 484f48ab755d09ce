"""Both tables, and all their words and pictures, on editions that nobody has seen."""

import json
import random
import re

import pytest

from game.castles.looks import ICONS, look_of
from game.registry import GAMES
from game.site.pictures import faces
from game.site.tools import STATIC
from game.ui.art import shared_art
from tests.editions import random_edition, random_game
from tests.stand_in import Tab
from tests.support import link, scripted

HOSTILE = '<b x="1">שרה'
ICON_IDS = {
    f"{prefix}-{name}"
    for prefix, listing in (("i", "icons.json"), ("x", "edition-icons.json"))
    for name in json.loads((STATIC / listing).read_bytes())
}


def check(tab):
    page = tab.page
    art = "".join([shared_art(), faces(), *page.art.values()])
    drawn = ICON_IDS | set(re.findall(r'\bid="([^"]+)"', art + page.markup))
    assert set(re.findall(r'href="#([^"]+)"', art + page.markup)) <= drawn
    assert "<b x" not in art + page.markup


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_with_its_sheets_and_its_review(game, seed):
    edition, rng = random_edition(game, seed) | {"name": HOSTILE}, random.Random(seed)
    edition["looks"] = {f"{family}-fox": {"title": HOSTILE} for family in ("crest", "monster")}
    options = {"dice": 2, "rounds": 4} if game == "greed" else {}
    tab = Tab(link(scripted(game, edition=edition, **options)))
    for sheet in (f"open:rules:{game}", "inspect:0", "open:embed"):
        check(tab.act(sheet))
    snippet = re.search(r'src="([^"]+)"', tab.sheet.text("snippet"))[1]
    assert Tab(snippet).match.game.edition == tab.match.game.edition
    tab.act("close").act("set:pace:fast")
    while tab.settle().page.state == "turn":
        if rng.random() < 0.3:
            tab.act(rng.choice([a for a in tab.document.values("data-do") if "select" in a]))
            check(tab.act("hint").settle())
        tab.act(f"move:{rng.choice(tab.screen.flow.offered)}")
        if rng.random() < 0.7:
            tab.act("skip")
    check(tab)
    assert tab.reloaded().page.state == "over"
    assert tab.tap("replay").settle().screen.review.progress == 1


def test_no_two_crests_or_monsters_look_alike_unless_their_edition_says_so():
    for seed in range(30):
        deck = random_game("castles", seed).edition
        for sort, marks in (("castle", deck.crests), ("defeat", deck.monsters)):
            for part in zip(*(look_of(deck, f"{sort}-{mark}") for mark in marks), strict=True):
                assert len(set(part)) == len(marks)
    assert {f"x-{icon}" for icon in ICONS} == {one for one in ICON_IDS if one.startswith("x-")}


def test_like_titles_are_told_apart():
    looks = {f"crest-{crest}": {"title": "Лиса"} for crest in ("rose", "oak")}
    deck = scripted("castles", edition={"looks": looks}).game.edition
    titles = [deck.title(f"castle-{crest}") for crest in ("rose", "sun", "oak")]
    assert titles == ["Лиса 1 Castle", "Sun Castle", "Лиса 2 Castle"]


def test_the_summary_speaks_only_of_cards_that_there_are():
    edition = {"stacks": [{"princess-elk": 1}, {"castle-yew": 1}, {"castle-yew": 1}], "hand": {}}
    tab = Tab(link(scripted("castles", edition=edition)))
    summary = tab.screen.view.summary(tab.match.state).lower()
    assert "a princess scores 3." in summary
    assert not re.search("potion|defeat|same crest", summary)
