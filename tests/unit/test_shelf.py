"""Keeping, sharing and choosing editions."""

import json
from pathlib import Path

import pytest

from game.app.keeping.editions import SHIPPED_NOTES, built_in
from game.core.record import SHIPPED_NAMES
from game.registry import GAMES, shipped_with
from tests.stand_in import Storage, Tab
from tests.workshop import FOXES, KEY, VALLEY, editing, mine, record, shelf, stored

FORMATS = Path(__file__).parents[1] / "formats"


def edition_on(tab):
    return tab.match.game.edition


def from_menu(tab, action):
    return tab.tap("open:edition-menu:mine").tap(action)


def test_the_words_of_every_edition_that_we_ship_are_marked_as_its_file_has_them():
    names, notes = {}, {}
    for game in GAMES.values():
        for key, text in shipped_with(game).items():
            fields = json.loads(text)
            names[fields["edition"]["name"]] = fields["edition"]["name"]
            notes[f"{game.id}-{key}"] = fields["note"]
    assert (names, notes) == (SHIPPED_NAMES, SHIPPED_NOTES)


@pytest.mark.parametrize("game", GAMES)
def test_every_edition_that_we_ship_can_be_played_and_copied(game):
    for index, entry in enumerate(built_in(game)):
        assert entry.game and bool(entry.name and entry.note) == bool(index)
        assert edition_on(shelf().tap(f"use-edition:play:{entry.key}")) == entry.game.edition
        tab = shelf().tap(f"use-edition:copy:{entry.key}")
        (id_,) = stored(tab)
        assert edition_on(tab.tap(f"use-edition:play:{id_}")).plays_like(entry.game.edition)


def test_looking_writes_nothing_and_a_change_keeps_unknown_keys():
    looks = {"crest-fox": {"title": "Vixen", "voice": "bark"}}
    tab = editing("castles", FOXES | {"looks": looks}, later=[1.0, "x"])
    tab.tap("show-detail:look crest-fox").tap("close").tap("close").tap("go:editing:mine")
    assert tab.storage.writes == 0
    tab.act("set-look:crest-fox:title:Reynard")
    assert '"later":[1.0, "x"]' in tab.storage[KEY + "mine"]
    assert mine(tab)["looks"]["crest-fox"].items() > {("title", "Reynard"), ("voice", "bark")}


def test_unplayable_work_and_an_open_sheet_outlast_a_reload():
    tab = editing("castles", FOXES).tap("count-card:0:-1:plus").tap("show-detail:add 0").reloaded()
    assert "The stack has 2 cards." in tab.front.text
    assert "Not playable yet" in tab.tap("close").tap("close").document.text
    assert "choose-edition:mine" not in tab.act("open:setup:castles").front.values("data-do")


def test_a_refused_write_is_marked_everywhere_and_tried_again():
    tab = editing("castles", FOXES)
    tab.storage.full = True
    tab.act("rename-edition:Wolves").tap("close")
    assert "Wolves" in tab.document.text and mine(tab)["name"] == "Foxes"
    assert "Not saving 1 edition" in tab.tap("close").document.text and tab.page.holds_unsaved
    assert (
        "Leaving loses your changes to 1 edition"
        in tab.tap("open:confirm-leave:credits").front.text
    )
    assert "Wolves" in tab.tap("back-up").downloads[-1]
    tab.storage.full = False
    tab.tap("close")
    assert mine(tab)["name"] == "Wolves" and not tab.page.holds_unsaved


def test_another_tab_is_followed_and_undo_brings_ours_back():
    tab = editing("castles", FOXES)
    shelf(tab.storage).tap("go:editing:mine").act("rename-edition:Theirs")
    tab.app.refresh()
    assert tab.document.by_id("edition-name")["value"] == "Theirs"
    assert mine(tab.tap("retrace:undo"))["name"] == "Foxes" and len(stored(tab)) == 1


@pytest.mark.parametrize("theirs", [record("castles", {"name": "Theirs"}), '{"format": 4}'])
def test_what_another_tab_wrote_unseen_is_never_written_over(theirs):
    tab = editing("castles", FOXES)
    tab.storage[KEY + "mine"] = theirs
    tab.act("rename-edition:Ours")
    assert tab.storage[KEY + "mine"] == theirs and "goes on as a copy" in tab.document.text
    assert tab.reloaded().document.by_id("edition-name")["value"] == "Ours"


def test_an_edition_deleted_elsewhere_is_kept_by_the_next_change():
    tab = editing("castles", FOXES)
    del tab.storage[KEY + "mine"]
    tab.app.refresh()
    assert "Foxes" in tab.tap("open:edition-menu:mine").front.text and not stored(tab)
    assert mine(tab.tap("close").tap("count-rounds:1"))["name"] == "Foxes"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "is empty"),
        ('{"format": 2, "game": "cas', "cut short"),
        ('{"format": 4}', "newer version"),
        (record("castles", {"jokers": 2}), "no key jokers"),
        (record("castles", {"stacks": [{"plus": 1e12}] * 3}), "1,000,000,000,000 cards"),
        (record("greed", {"board": ["?"] * 5}), "Row 1 of the board has ?"),
    ],
)
def test_what_cannot_be_opened_is_set_aside(text, why):
    tab = shelf(Storage({KEY + "mine": text}))
    assert why in tab.document.text and tab.tap(
        "rescue:greed-and-glory:edition:mine"
    ).downloads == [text]
    assert why in tab.act("go:editing:mine").document.text
    assert tab.storage == {KEY + "mine": text}
    assert not tab.tap("open:delete-edition:mine").tap("confirm").storage


def test_copies_get_names_of_their_own_and_deleting_asks_first():
    tab = from_menu(editing("castles", FOXES), "use-edition:copy:mine")
    assert sorted(one["name"] for one in stored(tab).values()) == ["Foxes", "Foxes 2"]
    from_menu(tab.back(), "open:delete-edition:mine")
    assert "mine" in stored(tab)
    tab.tap("confirm")
    assert "mine" not in stored(tab) and "no longer here" in tab.back().document.text


def test_the_set_up_remembers_an_edition_and_a_game_keeps_its_own():
    tab = Tab(storage=editing("castles", FOXES).storage).tap("open:setup:castles")
    tab.tap("choose-edition:mine").tap("start").act("go:start-screen")
    assert "Foxes · 3 rounds" in tab.document.text
    assert "Castles & Potions · Foxes · Round 1 of 3" in tab.document.text
    tab.act("go:editing:mine").tap("count-rounds:1").act("go:start-screen")
    assert "Foxes · 4 rounds" in tab.document.text
    assert edition_on(tab.act("continue")).rounds == 3
    tab.act("go:workshop").act("open:delete-edition:mine").tap("confirm")
    assert edition_on(tab.act("go:start-screen").tap("play:castles")) == GAMES["castles"].edition
    assert "· Foxes ·" in tab.act("go:saved-games:0").document.text


@pytest.mark.parametrize("way", ["link", "export"])
def test_whoever_is_sent_an_edition_can_play_it_and_keep_it(way):
    sender, friend = editing("greed", {"name": "Valley", "board": VALLEY}), Tab()
    if way == "link":
        from_menu(sender, "open:share-edition:mine").tap("copy:link")
        sent, friend = sender.copied[0], Tab(sender.copied[0])
    else:
        sent = from_menu(sender, "use-edition:export:mine").downloads[0]
        friend.app.import_file(sent.encode())
    assert list(edition_on(friend).rows) == VALLEY and "Keep edition" in friend.document.text
    assert friend.screen.frame().record.options == sender.shell.settings.setup("greed").options
    for _ in range(2):
        friend.tap("open:menu").tap("keep-edition").back()
    assert list(stored(friend).values()) == [mine(sender)]
    other = shelf().tap("open:import-edition:castles").act(f"paste:{sent}")
    assert list(stored(other.tap("open-pasted")).values()) == [mine(sender)]


def test_a_backup_adds_editions_and_replaces_none():
    backup = editing("castles", FOXES).act("back-up").downloads[0].encode()
    tab = editing("castles").tap("close")
    tab.app.import_file(backup)
    assert "Restored 1 edition." in tab.document.text
    tab.app.import_file(backup)
    assert "Here already: 1 edition." in tab.document.text
    assert list(stored(tab).values()) == [{"name": "Mine"}, FOXES]


def test_the_samples_of_stored_editions_still_open():
    restored = Tab()
    restored.app.import_file((FORMATS / "backup-1-editions.json").read_bytes())
    sample = Storage(json.loads((FORMATS / "editions-2.json").read_text("utf-8")))
    for storage in (restored.storage, sample):
        assert "Not playable yet" in shelf(storage).document.text
        deck = edition_on(shelf(storage).tap("use-edition:play:5d1c0e7a9b24"))
        assert (deck.name, deck.rounds) == ("Zoë’s 🦊", 3)
        assert deck.looks["crest-fox"] == ("狐", "#0f7580", "fox")
        tab = shelf(storage).tap("go:editing:c83f6a01d7e5")
        assert "Still to be placed: Mask." in tab.document.text
