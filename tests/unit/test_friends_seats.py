"""Who has a seat at a table: contested, moved, given to a bot, and kept for a rematch."""

import pytest

from tests.friends import (
    GREED,
    device,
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
from tests.stand_in import BASE

pytestmark = pytest.mark.usefixtures("seeded_keys")

BOT_MEANWHILE = "A bot has played for you meanwhile. It stops once the others hear from you."


def test_of_two_who_take_one_seat_one_is_told_and_can_take_another():
    first, bo = pair(seats="human,friend,friend")
    cy = join(link_of(first), 2, "Cy").tap("move:roll").settle()
    paste(cy, link_of(play_turn(bo)))
    ousted = "Bo has seat 2 already. Under Seats you can take another, or say that it is you."
    assert ousted in cy.document.text
    assert cy.tap("open:seats").tap("take-seat:2").settle().page.state == "turn"
    assert [seat["name"] for seat in stored(cy)["seats"]] == ["Player 1", "Bo", "Cy"]


def test_of_two_who_sit_down_in_one_seat_the_first_keeps_it(monkeypatch):
    host, sitters = table(), []
    early, later = link_of(host), link_of(play_turn(host))
    for second, (name, link) in enumerate([("Mo", early), ("Al", early), ("Zed", later)]):
        monkeypatch.setattr("time.time", lambda second=second: 1_800_000_000 + second)
        sitters.append(join(link, 2, name))
    for late in sitters[1:]:
        assert stored(paste(sitters[0], link_of(late)))["here"] == [2]
        assert stored(paste(late, link_of(sitters[0])))["here"] == []
        assert "You are watching" in late.document.text


def test_a_friends_seat_is_taken_beside_ones_own_only_after_a_question():
    first, second = pair()
    assert not paste(first, link_of(second)).tap("open:seats").front.values("data-seat")
    assert first.tap("open:confirm-seat:1").tap("confirm").settle().page.state == "turn"


def test_a_player_whose_move_crossed_with_their_bots_is_told_of_the_bot():
    first, bo = pair()
    paste(first, link_of(bo)).tap("open:seats").tap("open:confirm-bot:1").tap("confirm").settle()
    for _ in range(8):
        first.tap(f"move:{first.document.values('data-move')[0]}").settle()
    play_turn(bo.tap("move:roll").settle().tap("move:plus").settle())
    assert BOT_MEANWHILE in paste(bo, link_of(first)).document.text


def test_a_player_who_took_their_seat_back_unheard_is_told_what_the_bot_did():
    first, bo = pair()
    paste(first, link_of(bo)).tap("open:seats").tap("open:confirm-bot:1").tap("confirm").settle()
    paste(bo, link_of(first)).tap("open:seats").tap("take-seat:1").settle()
    while first.match.state.round < 5:
        first.tap(f"move:{first.document.values('data-move')[0]}").settle()
    assert BOT_MEANWHILE in paste(bo, link_of(first)).document.text
    assert "primary" in bo.document.by_id("send-link")["class"]


def test_a_rematch_gives_a_seat_back_from_its_bot_and_tells_of_an_end_that_was_missed():
    first, bo = pair()
    paste(first, link_of(bo)).tap("open:seats").tap("open:confirm-bot:1").tap("confirm").settle()
    play_turn(play_turn(first).tap("rematch").settle())
    assert "ask for its final link" in paste(bo, link_of(first)).shell.notice
    assert (first.page.state, bo.page.state) == ("waiting", "turn")


def test_a_seat_that_another_tab_knows_to_be_taken_is_not_sat_in():
    first, bo = pair()
    stale = device(link_of(first).removeprefix(BASE))
    follow(stale, link_of(bo)).tap("just-watch")
    assert "has been taken" in stale.tap("take-seat:1").shell.notice
    assert "Bo" in stale.front.text


def test_a_seat_moves_to_another_device_in_the_middle_of_a_turn():
    _, phone = pair()
    tablet = join(link_of(phone.tap("move:roll").settle()), 2)
    assert (tablet.page.state, tablet.moves) == ("turn", phone.moves)
    assert (
        phone.tap("open:seats").tap("release-seat:1").tap("close").settle().page.state == "waiting"
    )
    assert stored(paste(phone, link_of(play_turn(tablet))))["moves"] == tablet.moves


def test_an_absent_players_seat_goes_to_a_bot_and_can_be_taken_back():
    first, bo = pair(seats="human,friend,friend")
    cy = join(link_of(play_turn(bo)), 3, "Cy")
    paste(first, link_of(cy))
    watcher = join(link_of(first), None)
    assert "open:confirm-bot:2" not in watcher.tap("open:seats").front.values("data-do")
    before = len(first.moves)
    first.tap("open:seats").tap("open:confirm-bot:2").tap("confirm").settle()
    link = link_of(play_turn(first))
    assert first.moves[before] == "roll"
    assert "A bot now plays for Cy." in paste(bo, link).document.text
    ours = "A bot now plays your seat. You can take it back under Seats."
    assert ours in paste(cy, link).document.text
    cy.tap("open:seats").tap("take-seat:2").settle()
    assert "Cy has seat 3 again" in paste(bo, link_of(cy)).document.text


def test_the_last_person_can_leave_the_game_to_the_bots():
    tab = play_turn(table(*GREED))
    for seat in (1, 0):
        tab.tap("open:seats").tap(f"open:confirm-bot:{seat}").tap("confirm").settle()
    assert tab.page.state == "over"
    assert join(link_of(tab), None).moves == tab.moves


def test_a_rematch_brings_everybody_to_one_new_table():
    first, second = pair()
    play_out(second, first)
    last = stored(first)["table"]
    link = link_of(play_turn(first.tap("rematch").settle()))
    assert stored(first.back().settle().tap("rematch").settle())["table"] != last
    assert (paste(second, link).page.state, second.moves) == ("turn", first.moves)
    assert "rematch" in second.shell.notice
    assert len(second.storage.games()) == 2
