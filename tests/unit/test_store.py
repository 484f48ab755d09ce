"""Whatever is kept, and wherever two versions of it meet: in a backup, two tabs or a retry."""

import json

import pytest

from game.app.host import Moment
from game.app.keeping import editions
from game.app.keeping.backup import MARK
from game.app.keeping.journal import DAY, PLAYED, SOLVED
from game.app.keeping.saves import GAME
from game.app.keeping.settings import SETTINGS
from game.app.workshop import handling
from tests.stand_in import Storage, Tab
from tests.support import OPENING, link, record_bytes
from tests.workshop import FOXES, KEY, record, shelf

TODAY = DAY + "20261225:castles"
ONE_OF_EACH = {
    "1 game": {GAME + "a": record_bytes(moves=OPENING.split()).decode()},
    "1 edition": {KEY + "a": record("castles", FOXES)},
    "your record": {
        PLAYED + "a": '{"game":"greed","level":"easy","won":true,"time":1}',
        TODAY: '{"begun":"a","won":true}',
        SOLVED + "greed:1": '{"first":true}',
    },
    "your settings": {SETTINGS: '{"format":1,"theme":"dark"}'},
}


def backup(items, version=1):
    return json.dumps({MARK: version, "items": items}).encode()


def restored(data, storage=None):
    tab = Tab("?pace=instant", storage)
    tab.app.import_file(data)
    return tab


def todays(storage=None, hours_later=0):
    storage = Storage() if storage is None else storage
    storage.moment = Moment("20261225", Storage.moment.time + 3600 * hours_later, 0)
    return Tab("?pace=instant", storage).tap("play-today:castles").settle()


def finish(tab):
    while tab.settle().page.state == "turn":
        moves = tab.screen.flow.offered
        tab.act(f"move:{'stop' if 'stop' in moves else moves[0]}")
    return tab


def backed_up(tab):
    return tab.act("back-up").downloads[-1].encode()


@pytest.fixture(scope="module")
def finished_today():
    return dict(finish(todays()).storage)


@pytest.mark.parametrize("hours_later", [-1, 0, 1])
def test_a_finished_try_beats_an_unfinished_one_either_way(finished_today, hours_later):
    opened = todays(hours_later=hours_later)
    theirs = backed_up(opened)
    for tab in (
        restored(backup(finished_today), opened.storage),
        restored(theirs, Storage(finished_today)),
    ):
        assert tab.storage[TODAY] == finished_today[TODAY]
        assert "1 daily deal in a row" in tab.tap("open:your-record").front.text
        assert tab.tap("close").tap("play-today:castles").settle().page.state == "over"
    opened.app.refresh()
    assert "for practice" in opened.document.text
    assert "for practice" in opened.reloaded().document.text


def test_a_first_try_goes_on_counting_where_its_backup_is_restored():
    first = todays().tap("move:roll").settle()
    second = restored(backed_up(first), todays(hours_later=1).storage).tap("play-today:castles")
    assert second.moves == first.moves
    finish(second)
    back_home = restored(backed_up(second), first.storage)
    assert "won" in json.loads(back_home.storage[TODAY])
    assert back_home.tap("play-today:castles").moves == second.moves


def test_a_first_try_that_is_sent_says_at_both_ends_that_it_does_not_count_there():
    sender = todays().tap("move:roll").settle().tap("open:menu").tap("open:share")
    assert "counts only on this device" in sender.front.text
    receiver = Tab(link(sender.match))
    assert "counts only where it was begun" in receiver.document.text
    assert TODAY not in receiver.storage


@pytest.mark.parametrize("is_finished", [False, True])
def test_after_a_blocked_read_a_retry_writes_over_no_first_try(finished_today, is_finished):
    storage = Storage(finished_today) if is_finished else todays().storage
    first, storage.blocked = storage[TODAY], True
    tab = todays(storage, hours_later=1)
    assert "Not saving 1 game and your record" in tab.document.text
    storage.blocked = False
    assert "for practice" in tab.act("nudge").document.text
    assert "Not saving" not in tab.document.text
    assert finish(tab).storage[TODAY] == first


def test_after_a_blocked_read_a_retry_keeps_the_other_settings():
    storage = Storage({SETTINGS: '{"format":1,"theme":"dark"}'})
    storage.blocked = True
    tab = Tab(storage=storage).act("set:odds:off")
    storage.blocked = False
    assert tab.act("nudge").page.theme == "dark"
    assert json.loads(storage[SETTINGS]) == {"format": 1, "theme": "dark", "odds": "off"}


def test_an_unsaved_record_is_marked_backed_up_and_asked_about():
    tab = Tab().tap("go:questions")
    tab.tap(tab.document.by_id("next-greed")["data-do"])
    tab.storage.full = True
    tab.tap(f"move:{tab.document.values('data-move')[0]}").settle()
    assert "Not saving your record" in tab.document.text
    assert tab.page.holds_unsaved
    assert SOLVED in backed_up(tab).decode()
    assert "changes to your record" in tab.act("open:confirm-leave:update").front.text


@pytest.mark.parametrize("what", ONE_OF_EACH)
@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_restore_says_what_was_really_stored(what, trouble):
    storage, data = Storage(), backup(ONE_OF_EACH[what])
    setattr(storage, trouble, True)
    tab = restored(data, storage)
    assert (
        tab.shell.notice == f"Nothing was restored. Storage is blocked or full, and refused {what}."
    )
    assert (storage, "Not saving" in tab.document.text) == ({}, False)
    setattr(storage, trouble, False)
    assert restored(data, storage).shell.notice == f"Restored {what}."
    assert storage == ONE_OF_EACH[what]
    assert restored(data, storage).shell.notice == f"Nothing was restored. Here already: {what}."


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (backup({}), "The backup is empty."),
        (backup({"greed-and-glory:rival:1": "{}"}), "cannot use 1 other item"),
        *((backup(ONE_OF_EACH["1 game"], one), "newer version") for one in (2, "2", " 2.0 ")),
        *((backup(ONE_OF_EACH["1 game"], one), "version must be 1") for one in (0, 1.5, "x", None)),
    ],
)
def test_a_backup_that_gives_nothing_says_why(data, words):
    tab = restored(data)
    assert (words in tab.shell.notice, tab.storage) == (True, {})


def test_a_restore_keeps_the_set_up_that_is_here_and_says_so():
    theirs = Tab().tap("open:setup:castles").act("name:0:Ann").tap("close")
    theirs.tap("open:setup:greed").act("name:0:Ann")
    ours = Tab().tap("open:setup:castles").act("name:0:Zoë")
    tab = restored(backed_up(theirs), ours.storage)
    assert [tab.shell.settings.setup(id_).seats[0].name for id_ in tab.games] == ["Zoë", "Ann"]
    assert "stay as they are" in tab.shell.notice


@pytest.mark.parametrize("is_full", [False, True])
def test_a_restore_asks_storage_as_often_for_each_entry_however_many_there_are(is_full):
    class Counting(Storage):
        asked = 0

        def write(self, name, text):
            self.asked += 1
            super().write(name, text)

    def cost(count):
        storage = Counting()
        storage.full = is_full
        restored(backup({f"{PLAYED}{n}": '{"won":true}' for n in range(count)}), storage)
        return storage.asked + storage.reads

    assert cost(400) - cost(200) == 2 * (cost(200) - cost(100))


@pytest.mark.parametrize(
    "query", ["castles&seats=human,easy,easy", "greed&seats=easy,easy,easy,easy"]
)
@pytest.mark.parametrize("pace", ["", "&pace=instant"])
def test_a_second_tab_that_is_opened_while_bots_move_does_not_fork_the_game(query, pace):
    first = Tab(f"?game={query}{pace}")
    if "human" in query:
        first.settle().tap("move:roll").settle().tap("move:stop")
    first.tick()
    second = first.twin()
    for _ in range(60):  # neither hears of the other
        for tab in (first, second):
            if tab.timers:
                tab.tick()
    for tab in (first, second, first):
        tab.app.refresh()
        assert "another tab" not in tab.document.text
    assert first.storage.games() == [first.moves] == [second.moves]


def test_the_shelf_reads_no_edition_twice_however_many_there_are(monkeypatch):
    storage = Storage({f"{KEY}{n}": record("castles", FOXES) for n in range(300)})
    tab = shelf(storage)
    monkeypatch.setattr(editions, "read_fields", None)
    monkeypatch.setattr(handling, "editor_of", None)
    tab.app.refresh()
    assert tab.document.values("aria-label").count("Edit: Foxes") == 300
