"""Tables by links: making one, joining it, and whatever may happen to a link on its way."""

import json

import pytest

from game.app.friends import arrival
from game.app.keeping.backup import write_backup
from game.core.link import pack
from tests.friends import (
    CASTLES,
    GREED,
    INSTANT,
    device,
    fields_of,
    follow,
    join,
    link_of,
    pair,
    paste,
    play_out,
    play_turn,
    stored,
    table,
)
from tests.stand_in import BASE, Storage, Tab
from tests.workshop import FOXES, KEY, record

pytestmark = pytest.mark.usefixtures("seeded_keys")


@pytest.mark.parametrize("pace", [INSTANT, ""])
@pytest.mark.parametrize("setup", [CASTLES, GREED])
def test_two_devices_finish_a_game_and_each_is_told_all_of_it(setup, pace):
    first, second = pair(*setup, pace=pace)
    assert (first.page.state, second.page.state) == ("waiting", "turn")
    assert not first.document.values("data-move") + first.document.values("data-seat")
    play_out(second, first)
    assert first.page.state == second.page.state == "over"
    assert first.storage.games() == second.storage.games() == [first.moves]
    assert link_of(first) == link_of(second)
    for seat, tab in enumerate((first, second)):
        names, steps = tab.screen.frame().names, tab.match.steps[20:]
        story = (tab.match.game.narrate(event, names) for step in steps for event in step.events)
        told = " ".join(tab.announced)
        assert names.you == seat
        assert all(line in told for line in story)
    assert "Play on from here" in first.tap("replay").settle().document.text


def test_with_friends_makes_a_table_of_any_edition_and_any_mix():
    tab = device()
    tab.storage[KEY + "foxes"] = record("castles", FOXES)
    tab.app.refresh()
    tab.tap("open:new-table").tap("add-seat").tap("player:2:human").tap("choose-edition:foxes")
    assert "Give a seat to a friend" in tab.tap("player:1:easy").tap("start").front.text
    assert "look ahead" in tab.tap("player:1:friend").front.text
    fields = stored(tab.act("name:0:Anna").tap("start").settle())
    assert (fields["format"], fields["edition"]["name"], fields["here"]) == (3, "Foxes", [1, 3])
    assert [seat.get("bot") for seat in fields["seats"]] == [None, None, None, "normal"]
    assert len(fields["table"]) == 32
    tab.can_send = True
    tab.tap("open:invite").settle().tap("send:link")
    assert "svg" in [
        element["tag"] for element in tab.front.elements if "qr" in element.get("class", "")
    ]
    assert not {"here", "holders", "signer"} & set(fields_of(tab.sent[0]))
    guest = device(tab.sent[0].removeprefix(BASE))
    assert (guest.page.state, guest.document.values("data-seat")) == ("menu", ["1", "2", "3"])
    assert "Anna" in guest.front.text
    assert not guest.storage
    assert tab.tap("close").back().shell.settings.setup("castles").game.edition.name == ""


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("seats=human,friend", "needs 3 to 6 seats"),
        ("seats=human,friend,easy&live=yes", "`live` can only be 1 or 0"),
        ("seats=human,friend,easy&deal=abc", "cannot have a `deal`"),
    ],
)
def test_a_bad_address_makes_no_table(query, cause):
    tab = device(f"?game=castles&{query}")
    assert cause in tab.shell.notice
    assert not tab.storage


def test_live_is_passed_over_without_a_friend_as_it_always_was():
    assert device("?game=castles&live=perhaps").page.state == "turn"


def test_a_reload_or_back_makes_no_second_table():
    tab = table()
    assert tab.reloaded().settle().page.state == "turn"
    assert (len(tab.history.entries), len(tab.storage.games())) == (1, 1)


def test_the_address_bar_is_no_invitation_and_says_what_is():
    stranger = device(table().url)
    assert "the link from Invite" in stranger.shell.notice
    assert not stranger.storage


def test_a_roll_is_the_same_however_it_is_come_by():
    first, second = pair()
    twin = join(link_of(first), 2)
    rolled = list(second.tap("move:roll").settle().moves)
    assert "undo" not in second.document.values("data-do")
    assert twin.tap("move:roll").settle().moves == rolled
    assert follow(second, link_of(first)).moves == second.reloaded().settle().moves == rolled


def test_undo_passes_no_hand_over_and_no_link_that_was_shown():
    tab = table(*GREED).tap("move:roll").settle()
    before, move = list(tab.moves), tab.document.values("data-move")[0]
    assert tab.tap(f"move:{move}").tap("undo").settle().moves == stored(tab)["moves"] == before
    tab = Tab(tab.url.replace("pace=instant", ""), tab.storage).settle()
    tab.tap(f"move:{move}").tap("open:invite").tap("close").act("undo")
    assert stored(tab)["moves"][: len(before) + 1] == [*before, move]
    moves = list(play_turn(tab.settle()).moves)
    assert (tab.act("undo").settle().page.state, tab.moves) == ("waiting", moves)


def test_the_coach_is_silent_until_the_end():
    _, tab = pair()
    tab.tap("move:roll").settle()
    assert "hint" not in tab.document.values("data-do")
    for replay in (tab.tap("open:menu").tap("replay").settle(), tab.reloaded().settle()):
        assert "every-option" not in replay.document.values("data-do")
        assert "once it is over" in replay.tap("branch").shell.notice
    assert "open:share" not in tab.tap("open:menu").front.values("data-do")


def test_moves_are_acted_out_since_the_last_that_was_seen_even_after_a_reload():
    first, second = pair(pace="")
    seen, link, shown = len(first.moves), link_of(play_turn(second)), []
    Tab(link.removeprefix(BASE), first.storage)  # closed at once
    tab = Tab(first.url, first.storage, on_paint=lambda tab: shown.append(len(tab.moves))).settle()
    assert shown[0] == seen + 2  # the first thing to show is the dice after `roll`
    assert len(set(shown)) > (len(tab.moves) - seen) / 2
    assert tab.moves == second.moves


def test_an_old_or_doubled_link_changes_nothing_and_says_so():
    first, second = pair()
    old, new = link_of(first), link_of(play_turn(second))
    assert paste(first, new).shell.notice == ""
    assert "Bo has taken seat 2." in first.document.text
    kept = dict(first.storage)
    for link, sentence in ((new, arrival.NOTHING_NEW), (old, arrival.OLDER)):
        assert paste(first, link).shell.notice == follow(first, link).shell.notice == sentence
        assert first.storage == kept
    assert paste(device(), f"me: {old}\nBo: {new}").tap("just-watch").moves == second.moves


def test_crossed_links_settle_on_one_line_and_the_other_is_kept():
    first, second = pair()
    twin = join(link_of(second), 2)
    for tab, moves in ((second, ["roll", "stop"]), (twin, ["roll", "plus"])):
        for move in moves:
            tab.tap(f"move:{move}").settle()
    lines = {link_of(play_turn(tab)): list(tab.moves) for tab in (second, twin)}
    for tab, links in ((first, [*lines]), (second, [*lines]), (twin, [*lines][::-1])):
        for link in links * 2:
            paste(tab, link)
        assert sorted(tab.storage.games()) == sorted(lines.values())
        assert "kept as a copy" in tab.reloaded().settle().document.text
    assert (
        first.moves == second.moves == twin.moves == max(lines.values(), key=lambda m: (len(m), m))
    )
    assert "kept as a copy" not in first.tap("news-read").reloaded().settle().document.text
    assert "moves that crossed" not in first.tap("go:start-screen").document.text
    assert "moves that crossed" in first.tap("go:saved-games:0").document.text


def test_a_cut_or_altered_link_gets_one_sentence_and_changes_nothing():
    first, second = pair()
    link = link_of(play_turn(second))
    second.act("export:whole")
    whole, kept = json.loads(second.downloads[-1]), dict(first.storage)
    at = whole["moves"].index("roll", len(first.moves)) + 1
    other = "dice:6,6" if whole["moves"][at] != "dice:6,6" else "dice:6,5"
    bad = {
        link[:-9]: "damaged",
        link[:-30] + ("0" if link[-30] != "0" else "1") + link[-29:]: "damaged",
        link.replace("#G2", "#G3"): "newer version",
    }
    for change, cause in (
        ({"moves": [*whole["moves"][:at], other]}, "not what this table’s luck gave"),
        ({"moves": [*whole["moves"][: at - 1], "stop"]}, f"Cannot play move {at}"),
        ({"options": {"ties": "later"}}, "other rules"),
        ({"live": True}, "other rules"),
        ({"format": 4}, "newer version"),
    ):
        bad[f"{BASE}#{pack(json.dumps(whole | change))}"] = cause
    for link, cause in bad.items():
        assert cause in follow(first, link).shell.notice
        assert cause in paste(first, link).shell.notice
        assert (first.page.state, first.storage) == ("waiting", kept)


def test_an_old_tab_follows_and_never_writes_over_newer_moves():
    _, tab = pair()
    old = tab.twin().settle()
    moves = list(play_turn(tab).moves)
    assert old.tap("move:roll").settle().moves == moves
    assert (old.page.state, old.storage.games()) == ("waiting", [moves])


def test_a_table_that_a_newer_release_has_rewritten_is_left_as_it_is():
    _, tab = pair()
    (name,) = [name for name in tab.storage if ":game:" in name]
    newer = tab.storage[name] = json.dumps(stored(tab) | {"format": 4})
    assert "newer version" in tab.tap("move:roll").settle().shell.notice
    assert (tab.page.state, tab.storage[name], tab.looks_for_update) == ("menu", newer, 1)


def test_the_start_screen_lists_every_table_with_your_turn_first():
    first, tab = pair()
    for is_sent in (False, True, True, True):
        other = Tab(f"{INSTANT}&game=castles&seats=human,friend,easy", tab.storage).settle()
        play_turn(other).tap("copy:link" if is_sent else "go:start-screen")
    rows = tab.tap("go:start-screen").document.text.partition("In progress")[2].split("Castles &")
    assert ["Your turn" in row for row in rows[1:]] == [True] + [False] * 4
    assert "Send the link" in rows[2]
    assert all("Waiting for Player 2" in row for row in rows[3:])
    assert tab.document.by_id("continue-latest")["data-do"].endswith(first.shell.where.save_id)


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_a_game_goes_on_without_storage_and_says_so(trouble):
    first, second = pair()
    setattr(second.storage, trouble, True)
    if trouble == "blocked":
        second = Tab(INSTANT + link_of(first).removeprefix(BASE), second.storage).tap("take-seat:1")
    play_out(second.settle(), first)
    assert "Not saving" in second.document.text
    second.storage.full = second.storage.blocked = False
    second.app.refresh()
    assert second.storage.games() == first.storage.games()


def test_a_backup_brings_the_seat_and_never_sets_a_table_back():
    first, second = pair()
    early = write_backup(first.shell.store)
    paste(first, link_of(play_turn(second)))
    other = paste(paste(paste(device(), early), write_backup(first.shell.store)), early)
    assert other.storage.games() == first.storage.games()
    assert Tab(first.url, other.storage).settle().screen.sitting.here == [0]


def test_a_deleted_table_stays_deleted_until_its_link_is_opened():
    first, second = pair()
    id_, link = first.shell.where.save_id, link_of(play_turn(second))
    first.tap("go:start-screen").tap(f"open:confirm-delete:{id_}").tap("confirm").settle()
    assert first.storage.games() == []
    assert paste(first, link).tap("take-seat:0").settle().moves == second.moves


def test_a_name_stays_text_at_the_other_device():
    name = "<img src=x onerror=a()> `b` {seat}"
    first = play_turn(table())
    paste(first, link_of(join(link_of(first), 2, name)))
    for action in ("open:seats", "open:confirm-bot:1", "close", "go:start-screen"):
        assert name in first.document.text
        assert "img" not in [element["tag"] for element in first.tap(action).document.elements]


@pytest.mark.parametrize("way_in", ["link", "address"])
def test_a_post_offers_the_full_page_and_stores_no_table(way_in):
    url = (
        link_of(table()).removeprefix(BASE)
        if way_in == "link"
        else "?game=castles&seats=human,friend,easy"
    )
    tab = Tab(url, Storage(), embedded=True).settle()
    (href,) = [e["href"] for e in tab.front.elements if e["tag"] == "a"]
    assert "cannot keep your seat" in tab.front.text
    assert not tab.storage
    assert device(href.removeprefix(BASE)).page.state == ("menu" if way_in == "link" else "turn")
