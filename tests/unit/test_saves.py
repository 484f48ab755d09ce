"""What the page says of saving is true, looking writes nothing, and many saves stay in hand."""

import json
from pathlib import Path

import pytest

from game.app.keeping.members import joined, members_of
from game.app.keeping.saves import GAME
from game.app.keeping.settings import SETTINGS
from game.core.record import write_record
from tests.stand_in import Storage, Tab
from tests.support import OPENING, finished, link, record_bytes, scripted

FORMATS = Path(__file__).parents[1] / "formats"
ROLLED = f"{OPENING} roll dice:4,4"
HOT_SEAT = "?pace=instant" + link(scripted("castles", ROLLED, people=range(3)))


def save(moves=ROLLED, **keys):
    return record_bytes(**{"moves": moves.split(), "saved": 1000, "over": False} | keys).decode()


def many(count):
    """Every third game is in progress."""
    ended = json.loads(write_record(finished("castles").record)) | {"over": True}
    texts = (json.dumps(ended | {"saved": n}) if n % 3 else save(saved=n) for n in range(count))
    return Storage({f"{GAME}{n}": text for n, text in enumerate(texts)})


def unsaved_move(**tab_options):
    tab = Tab(HOT_SEAT, Storage({GAME + "old": save(OPENING)}), **tab_options)
    tab.storage.room = sum(map(len, tab.storage.values()))
    return tab.tap("move:stop").tap("move:roll").settle()


def test_every_screen_marks_what_is_unsaved():
    tab = unsaved_move()
    for action in ("open:menu", "replay", "go:start-screen", "go:saved-games:0"):
        assert "Not saving" in tab.tap(action).document.text
        assert tab.page.holds_unsaved
    assert "not saved" in tab.document.text
    assert "just now" not in tab.document.text
    assert "just now" not in tab.back().document.text


def test_deleting_an_old_game_saves_this_one():
    tab = unsaved_move()
    moves = list(tab.moves)
    tab.tap("go:start-screen").tap("open:confirm-delete:old").tap("confirm")
    assert tab.storage.games() == [moves]
    assert "Not saving" not in tab.document.text
    assert not tab.page.holds_unsaved


def test_room_made_elsewhere_saves_the_game_and_the_settings():
    tab = unsaved_move().tap("open:menu").tap("open:settings")
    tab.storage.full = True
    assert "only for this visit" in tab.tap("set:theme:dark").front.text
    tab.storage.full, tab.storage.room = False, None
    tab.app.refresh()
    assert "only for this visit" not in tab.front.text
    again = tab.reloaded()
    assert (again.moves, again.page.theme) == (tab.moves, "dark")


def test_refused_settings_are_marked_and_merge_with_another_tabs():
    tab = Tab().tap("open:settings")
    tab.storage.full = True
    assert "Not saving your settings" in tab.tap("set:theme:dark").tap("close").document.text
    tab.storage.full = False
    Tab(storage=tab.storage).act("set:odds:off")
    tab.app.refresh()
    assert json.loads(tab.storage[SETTINGS]) == {"format": 1, "odds": "off", "theme": "dark"}


@pytest.mark.parametrize("exit_", ["update", "credits"])
def test_nothing_leaves_the_page_with_unsaved_moves_without_asking(exit_):
    tab = unsaved_move()
    tab.offline = "update"
    page = tab.tap("go:start-screen").tap("open:more").document
    assert "will be kept" not in page.text
    assert not page.values("href") or all(href[0] == "#" for href in page.values("href"))
    assert f"leave:{exit_}" not in page.values("data-do")
    assert "Leaving loses them" in tab.tap("close").tap(f"open:confirm-leave:{exit_}").front.text
    assert tab.left_for is None
    assert tab.tap(f"leave:{exit_}").left_for == exit_


def test_an_embed_never_holds_up_its_reader():
    tab = unsaved_move(embedded=True)
    assert "Not saved" in tab.document.text
    assert not tab.page.holds_unsaved


def test_unsaved_moves_are_not_lost_to_another_tab_nor_called_saved():
    tab = unsaved_move()
    ours = list(tab.moves)
    tab.storage.room = None
    other = Tab(tab.url, tab.storage).tap("move:plus").settle()
    tab.storage.full = True
    tab.app.refresh()
    assert "another tab" in tab.document.text
    assert "saved" not in tab.document.text.replace("Not saving", "")
    tab.storage.full = False
    tab.act("nudge")
    assert tab.storage.games()[1:] == [other.moves, ours]


def test_looking_writes_nothing():
    storage = Storage({GAME + "a": save(), SETTINGS: '{ "pace": "fast" }'})
    tab = Tab(storage=storage)
    way = "open:setup:greed close open:settings close go:saved-games:0 go:playing:a open:menu"
    for action in (*way.split(), "replay", "step:-1", "close", "go:start-screen"):
        tab.tap(action).settle()
    Tab("#saved-a", storage).settle()
    assert storage.writes == 0


def test_a_move_keeps_the_keys_that_we_do_not_know():
    extra = '"note":{"big":1e999,"n":12345678901234567890,"x":1.50}'
    seats = [{"name": "Ada", "hat": 2}, {}, {}]
    storage = Storage({GAME + "a": save(seats=seats)[:-1] + f",{extra}}}"})
    Tab("#saved-a", storage).tap("move:stop")
    assert extra in storage[GAME + "a"]
    stored = json.loads(storage[GAME + "a"])
    assert (stored["seats"], stored["moves"][-1]) == (seats, "stop")


@pytest.mark.parametrize("odd", ["1e999", "Infinity", "9" * 5000, "[1, 2.0]"])
def test_a_setting_changes_nothing_else(odd):
    setup = save("", note=7)
    text = f'{{"format": 2, "odd": {odd}, "theme": "dark", "setup-castles": {setup}}}'
    tab = Tab(storage=Storage({SETTINGS: text})).act("set:odds:off")
    assert members_of(tab.storage[SETTINGS]) == members_of(text) | {"odds": '"off"'}
    assert tab.reloaded().page.theme == "dark"
    tab.tap("open:setup:castles").tap("option:ties:later")
    assert members_of(members_of(tab.storage[SETTINGS])["setup-castles"])["note"] == "7"


@pytest.mark.parametrize("text", ["{}", ' {\n"a" : "}" , "b":{"c":[1, {}]}\t}', '{"":"\\ud83c"}'])
def test_members_join_to_the_same_object(text):
    assert json.loads(joined(members_of(text))) == json.loads(text)


@pytest.mark.parametrize("change", [{"format": 4}, {"game": "go"}, {"options": {"new": 1}}])
def test_a_save_from_a_newer_version_is_not_called_damaged(change):
    tab = Tab(storage=Storage({GAME + "a": save(**change)})).tap("go:saved-games:0")
    assert "from a newer version" in tab.document.text
    assert "damaged" not in tab.document.text


def test_a_save_that_was_deleted_and_written_again_is_not_called_damaged():
    storage = Storage({GAME + "a": save()})
    tab, other = Tab(storage=storage), Tab("#saved-a", storage)
    del storage[GAME + "a"]
    assert "not saved in this browser" in tab.tap("go:playing:a").document.text
    other.tap("move:stop")
    tab.app.refresh()
    assert "damaged" not in tab.tap("go:saved-games:0").document.text
    assert tab.tap("go:playing:a").moves == other.moves


def test_the_start_screen_reads_and_shows_as_much_with_2000_saves_as_with_20():
    def cost(count):
        tab = Tab(storage=many(count)).tap("open:setup:castles").act("name:0:Z").tap("close")
        return tab.storage.reads, len(tab.document.elements)

    assert cost(2000) == cost(20)


def test_rows_say_who_won_or_leads_also_when_one_is_deleted():
    picked = OPENING + " roll dice:4,4 stop" * 3 + " take:princess-rose"
    storage = many(2)
    storage[GAME + "2"] = save(picked, seats=[{"name": "Zoë"}, {}, {}])
    tab = Tab(storage=storage).tap("go:saved-games:0")
    match = finished("castles")
    winner = ("You", "Bram", "Cleo")[match.state.winners[0]]
    for words in (f"{winner} won", "All are level (Points: 2)", "Zoë leads (Points: 5)"):
        assert words in tab.document.text
    assert "Zoë leads" in tab.tap("open:confirm-delete:2").front.text


def test_every_save_is_on_some_page_and_the_finished_ones_clear_at_once():
    tab = Tab(storage=many(25)).tap("go:saved-games:0")
    listed = set()
    for page in range(3):
        listed |= set(tab.act(f"go:saved-games:{page}").document.values("data-do"))
    assert {f"go:playing:{n}" for n in range(25)} <= listed
    assert "Delete 16 finished games?" in tab.tap("open:confirm-clear").front.text
    assert tab.tap("confirm").storage.games() == [ROLLED.split()] * 9
    assert "go:playing:0" in tab.document.values("data-do")


def test_a_backup_restores_everything_once_and_replaces_no_game():
    tab = unsaved_move().act("set:theme:dark")
    moves, id_ = list(tab.moves), tab.screen.place.subject
    tab.storage[GAME + "torn"] = '{"format": 1, "ga'
    (backup,) = tab.tap("go:start-screen").tap("back-up").downloads

    elsewhere = Tab(storage=Storage({GAME + "old": save("card:plus")}))
    for encoding, added in (("utf-8", "Restored 3 games"), ("utf-16", "Nothing was restored")):
        elsewhere.app.import_file(backup.encode(encoding))
        assert added in elsewhere.document.text
    assert elsewhere.storage.pop(GAME + "torn") == '{"format": 1, "ga'
    assert sorted(elsewhere.storage.games()) == [["card:plus"], OPENING.split(), moves]
    assert (elsewhere.page.theme, elsewhere.act(f"go:playing:{id_}").moves) == ("dark", moves)


def test_a_backup_that_does_not_fit_or_is_cut_short_says_so():
    (backup,) = Tab(storage=many(3)).act("back-up").downloads
    tab = Tab()
    tab.app.import_file(backup[:-40].encode())
    assert "The backup is not valid JSON, or is cut short" in tab.document.text
    tab.storage.room = 500
    tab.app.import_file(backup.encode())
    assert "Restored 1 game. Storage is blocked or full, and refused 2 games." in tab.document.text


def test_the_backup_sample_still_opens():
    tab = Tab()
    tab.app.import_file((FORMATS / "backup-1.json").read_bytes())
    stored = json.loads((FORMATS / "storage-1.json").read_text("utf-8"))
    assert {name: json.loads(text) for name, text in tab.storage.items()} == {
        name: json.loads(text) for name, text in stored.items()
    }
