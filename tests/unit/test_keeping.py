"""Games are kept, travel, and are never lost."""

import json
from pathlib import Path

import pytest

from game.app.keeping.store import PREFIX
from game.core.link import unpack
from game.core.seats import Seat
from tests.stand_in import BASE, Document, Storage, Tab
from tests.support import OPENING, finished, link, record_bytes, scripted

FORMATS = Path(__file__).parents[1] / "formats"
ROLLED = f"{OPENING} roll dice:4,4"


def hot_seat(moves=ROLLED):
    return Tab("?pace=instant" + link(scripted("castles", moves, people=range(3))))


def test_one_tap_starts_a_good_first_game():
    match = Tab().tap("play:greed").tap("skip-guide").match
    assert [seat.bot for seat in match.seats] == [None, "stag", "stag", "stag"]
    assert match.options == {
        "dice": 2,
        "stakes": "one",
        "rounds": 15,
        "ending": "first",
        "ties": "duels",
        "pickup": "passing",
        "rematch": "defender",
    }


def test_names_and_options_are_remembered():
    tab = Tab().tap("open:setup:castles").tap("add-seat").tap("player:3:expert")
    tab.tap("remove-seat:1").tap("option:ties:later").act("name:0:Zoë: the Bold")
    tab.tap("start")
    again = Tab(storage=tab.storage).tap("play:castles").match
    stag = Seat("Stag", "stag", "stag")
    assert again.seats == (Seat("Zoë: the Bold"), stag, Seat("Cleo", "expert"))
    assert again.options == {"ties": "later"}
    assert Tab("?game=greed", tab.storage).match.seats[0].name == "Zoë: the Bold"


def test_a_bad_option_keeps_the_set_up_open():
    tab = Tab().tap("open:setup:greed")
    tab.act("option:rounds:lots")
    assert "must be 0 to 999, not lots" in tab.tap("start").document.text
    assert "start" in tab.document.values("data-do")


@pytest.mark.parametrize("leave", [lambda tab: tab.tap("close"), Tab.back, Tab.reloaded])
def test_a_bad_option_shows_at_its_field_and_loses_nothing_else(leave):
    tab = Tab().tap("open:setup:greed").act("name:0:Zoë").tap("option:dice:1")
    usual = tab.sheet.form.record.options["rounds"]
    for typed in ("1", "10", "100", "1000"):
        tab.act(f"option:rounds:{typed}")
    field = tab.document.by_id("option-rounds")
    assert (field["value"], field["aria-invalid"]) == ("1000", "true")
    assert tab.document.by_id(field["aria-describedby"])["role"] == "alert"
    kept = leave(tab).shell.settings.setup("greed")
    assert (kept.seats[0].name, kept.options["dice"], kept.options["rounds"]) == ("Zoë", 1, usual)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("?game=chess", "no game chess"),
        ("?game=greed&seats=human,easy", "needs 4 seats"),
        ("?game=castles&seats=human,wizard,easy", "not wizard"),
        ("?game=greed&dice=3", "must be 1 or 2"),
        ("?game=greed&ties=later", "must be share or duels"),
        ("?game=greed&game=castles", "twice"),
        ("?game=greed&pace=warp", "not warp"),
        ("?seats=human", "no game"),
        ("#G1ABC", "damaged"),
        ("#saved-123", "not saved in this browser"),
    ],
)
def test_a_bad_address_gets_a_sentence_and_the_start_screen(url, cause):
    tab = Tab(url)
    assert (tab.page.state, tab.storage) == ("menu", {})
    assert cause in tab.document.text


def test_tracking_parameters_are_passed_over():
    assert Tab("?utm_source=x&utm_source=y&game=GREED&fbclid=1#_=_").page.state == "turn"


def test_games_are_listed_continued_and_deleted():
    storage = hot_seat().storage
    storage["someone-else"] = "theirs"
    greed = Tab("?game=greed", storage).screen.place.subject
    tab = Tab(storage=storage).tap(f"open:confirm-delete:{greed}").tap("confirm")
    (id_,) = tab.shell.saves.ids()
    assert tab.tap(f"go:playing:{id_}").moves == ROLLED.split()
    assert [name for name in storage if not name.startswith(PREFIX)] == ["someone-else"]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: text.replace("4,4", "9,9")]
)
def test_a_damaged_save_is_set_aside_and_harms_no_other(damage):
    tab = hot_seat()
    id_, (name,) = tab.screen.place.subject, tab.storage
    damaged = tab.storage[name] = damage(tab.storage[name])
    sound = Tab("?game=greed", tab.storage).screen.place.subject
    tab = tab.reloaded().tap("go:saved-games:0")
    assert "set aside" in tab.document.text
    assert tab.tap(f"rescue:greed-and-glory:game:{id_}").downloads == [damaged]
    assert tab.tap(f"go:playing:{sound}").page.state == "turn"
    assert tab.storage[name] == damaged


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"pace": [], "seen": 3, "setup-greed": {"game": "greed"}}']
)
def test_damaged_settings_fall_back_to_the_defaults(text):
    assert (
        Tab(storage=Storage({PREFIX + "settings": text}))
        .tap("play:greed")
        .tap("skip-guide")
        .page.state
        == "turn"
    )


def test_with_storage_full_play_goes_on_and_says_so():
    tab = hot_seat()
    tab.storage.full = True
    assert "Not saving" in tab.tap("move:stop").document.text
    assert json.loads(tab.tap("export:whole").downloads[0])["moves"][-1] == "stop"
    tab.tap("go:start-screen").tap(f"go:playing:{tab.shell.saves.ids()[0]}")
    assert tab.moves[-1] == "stop"
    tab.storage.full = False
    assert "Not saving" not in tab.tap("move:roll").settle().document.text
    assert tab.storage.games() == [tab.moves]


def test_a_second_tab_catches_up():
    first = hot_seat()
    second = first.twin().tap("move:stop")
    first.app.refresh()
    assert first.moves == second.moves
    second.tap("undo")
    first.app.refresh()
    assert first.storage.games() == [first.moves] == [ROLLED.split()]


def test_a_stale_tab_forks_and_no_move_is_lost():
    first = hot_seat()
    second = first.twin().tap("move:roll").settle()
    first.tap("move:stop")
    assert first.storage.games() == [second.moves, first.moves]
    assert "another tab" in first.document.text
    assert first.reloaded().moves == first.moves


def test_only_one_tab_moves_the_bots():
    first = Tab("?game=castles&seats=easy,easy,easy")
    second = first.twin()
    first.app.refresh()
    for _ in range(40):
        second.tick()
        first.app.refresh()
        assert first.moves == second.moves
    assert first.settle().page.state == "over"  # it takes over once the other falls silent
    assert len(first.storage.games()) == 1


def test_a_link_carries_the_game_and_replaces_none():
    sender = hot_seat().tap("open:menu").tap("open:share").tap("copy:link")
    assert "QR code of the link" in sender.document.values("aria-label")
    storage = Tab("?game=castles").settle().storage
    (own,) = storage.games()
    for _ in range(2):
        assert Tab(sender.copied[0], storage).moves == sender.moves
    assert storage.games() == [own, sender.moves]


def test_an_exported_file_imports_and_a_bad_one_changes_nothing():
    (text,) = hot_seat().tap("open:menu").tap("export:position").downloads
    tab = Tab()
    tab.app.import_file(text.replace("dice:4,4", "stop").encode())
    assert "move 5" in tab.document.text
    assert tab.storage == {}
    tab.app.import_file(text.encode("utf-16"))
    assert tab.moves == ROLLED.split()


def test_an_embed_snippet_opens_its_game_and_resumes_it():
    tab = Tab("?game=greed&dice=2").tap("move:roll").settle().tap("open:menu").tap("open:embed")
    tab.tap("copy:snippet").tap("choose:show:position").tap("choose:poster:on").tap("copy:snippet")
    new, position = (Document(snippet).elements[0] for snippet in tab.copied)
    assert new["src"] == BASE + "?game=greed&seats=human,normal,normal,normal&dice=2&lang=en"
    assert (new["loading"], new["title"]) == ("lazy", "Mask of Greed")
    assert Tab(position["src"], embedded=True).moves == tab.moves
    reader = Tab(new["src"], embedded=True).tap("move:roll").settle()
    assert Tab(new["src"], reader.storage, embedded=True).moves == reader.moves
    assert Tab(_full_size(reader)).moves == reader.moves


def test_an_embed_finds_the_game_that_the_first_release_saved_for_it():
    save = record_bytes(moves=ROLLED.split(), over=False, source="d0431d51").decode()
    storage = Storage({PREFIX + "game:old": save})
    assert Tab("?game=castles&seats=human,normal,normal", storage, True).moves == ROLLED.split()


@pytest.mark.parametrize("embedded", [False, True])
def test_a_missing_save_is_dealt_anew_and_says_so(embedded):
    tab = Tab("?game=greed#saved-123", embedded=embedded)
    assert tab.page.state == "turn"
    assert "not saved in this browser, so this is a new one" in tab.document.text


def test_a_finished_game_stays_finished():
    match = finished("castles", people=range(3))
    before_the_end = Tab(link(scripted("castles", " ".join(match.moves[:-1]), people=range(3))))
    tab = before_the_end.twin().tap(f"move:{match.moves[-1]}")
    assert "undo" not in tab.document.values("data-do")
    assert "undo" not in tab.settle().document.values("data-do")
    assert tab.act("undo").settle().storage.games() == [match.moves]
    before_the_end.tap("undo")
    tab.app.refresh()
    assert tab.page.state == "over"
    assert match.moves in tab.storage.games()


def test_a_replay_shares_the_position_that_it_names():
    match = finished("castles")
    tab = Tab(link(match)).tap("replay").act("seek:40")
    assert "as a new game" in tab.document.text
    tab.tap("open:menu").tap("open:share")
    assert f"up to move 40 of {len(match.moves)}" in tab.front.text
    assert "hold the whole game" not in tab.front.text
    tab.tap("copy:link").tap("export:position")
    assert "hold the whole game" in tab.tap("choose:extent:whole").front.text
    assert "Copied" not in tab.front.text
    tab.tap("copy:link").tap("export:whole")
    linked = [json.loads(unpack(url.partition("#")[2]))["moves"] for url in tab.copied]
    filed = [json.loads(text)["moves"] for text in tab.downloads]
    assert linked == filed == [match.moves[:40], match.moves]


@pytest.mark.parametrize("way", [(), ("open:menu", "replay")])
def test_an_open_share_sheet_follows_another_tab(way):
    tab = hot_seat()
    for action in (*way, "open:menu", "open:share", "copy:link"):
        tab.tap(action)
    other = Tab(tab.url, tab.storage).tap("move:stop")
    tab.app.refresh()
    assert "Copied" not in tab.front.text
    assert Tab(tab.tap("copy:link").copied[-1]).moves == other.moves


def _full_size(tab):
    return tab.document.by_id("full-size")["href"]


@pytest.mark.parametrize("game", ["castles", "greed"])
def test_every_released_format_still_opens(game):
    """The samples in tests/formats are never edited: a new format adds new ones."""
    text = (FORMATS / f"record-1-{game}.json").read_text("utf-8")
    record = json.loads(text)
    storage = Storage(json.loads((FORMATS / "storage-1.json").read_text("utf-8")))
    later = {"ending": "last", "ties": "share", "pickup": "passing", "rematch": "defender"}
    added = later if game == "greed" else {}
    imported = Tab()
    imported.app.import_file(text.encode())
    linked = Tab((FORMATS / f"link-1-{game}.txt").read_text("utf-8").strip())
    resumed = Tab(storage=storage)
    entry = next(
        entry for entry in resumed.shell.saves.in_progress(2) if entry.setup.game.id == game
    )
    for tab in (imported, linked, resumed.tap(f"go:playing:{entry.id}")):
        match = tab.match
        assert (match.moves, match.options) == (record["moves"], record["options"] | added)
        assert match.seats == tuple(Seat(**seat) for seat in record["seats"])
    settings = resumed.shell.settings
    assert (settings["pace"], settings["theme"], settings.seen) == ("fast", "dark", ["greed-goal"])
    assert settings.setup(game).seats == match.seats
