"""The switch of languages, and what it stores."""

import json
from pathlib import Path

from game.app.keeping.settings import SETTINGS
from tests.stand_in import Storage, Tab

FORMATS = Path(__file__).parents[1] / "formats"


def choosing(tab, code="de"):
    return tab.tap("open:languages").tap(f"speak:{code}")


def test_a_language_that_has_come_is_remembered_and_opened():
    tab = choosing(Tab()).settle()
    assert tab.left_for == "language"
    assert tab.storage[SETTINGS] == json.loads((FORMATS / "language-1.json").read_bytes())[SETTINGS]


def test_one_that_cannot_be_had_gets_a_sentence_and_changes_nothing():
    tab = Tab()
    tab.is_online = False
    assert "Deutsch could not be loaded" in choosing(tab).settle().front.text
    assert (tab.left_for, dict(tab.storage)) == (None, {})


def test_one_that_only_a_waiting_update_has_says_so():
    tab = Tab()
    tab.is_online, tab.offline = False, "update"
    assert "Deutsch needs the new version" in choosing(tab).settle().front.text


def test_closing_the_sheet_calls_it_off():
    tab = choosing(Tab()).tap("close").settle()
    assert (tab.left_for, dict(tab.storage)) == (None, {})


def test_unsaved_moves_are_asked_about_first():
    storage = Storage()
    storage.full = True
    tab = choosing(Tab("?game=castles", storage).settle().tap("go:start-screen")).settle()
    assert (tab.left_for, tab.sheet.place) == (None, "confirm-leave:language")
    assert tab.tap("leave:language").left_for == "language"


def test_the_address_keeps_its_language_until_that_is_the_chosen_one():
    tab = Tab("?lang=en").tap("play:castles")
    assert tab.url.startswith("?lang=en#saved-")
    choosing(tab.tap("go:start-screen"), "en").tap("play:castles")
    assert tab.url.startswith("?#saved-")


def test_news_opens_in_both_its_stored_forms():
    sample = json.loads((FORMATS / "tables-3-news.json").read_bytes())
    (name,) = [name for name in sample if ":game:" in name]
    text = Tab(f"#saved-{name.rpartition(':')[2]}", Storage(sample)).settle().document.text
    assert "A rematch has begun. Ben has taken seat 3. A bot now plays seat 2. The others" in text
