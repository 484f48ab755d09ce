"""What Greed's choices say is at stake is what then happens."""

import re
from collections import Counter

import pytest

from game.greed import events as ev
from game.greed import rules
from game.greed.duels import win_chance
from game.greed.view import VIEW
from game.greed.view.stakes import pooling, stakes
from game.greed.view.topics import Arm, Rival
from game.greed.weapons import MASK, POWER, SPECIAL, duel_die
from game.ui.view import Frame
from tests.greed_games import decisions, offering, recorded, text
from tests.stand_in import Document, Tab
from tests.support import link, scripted

DUELS = ("duel", "defend", "rematch")


def label(markup, move):
    return text(re.search(f'<button[^>]*data-move="{move}".*?</button>', markup)[0])


def every_result(state, move):
    """For each answer to the move: the mover's win and loss, played out, and the win's chance."""
    named = rules.apply(state, move)[0]
    answers = rules.legal_moves(named) if named.phase == "defend" else ()
    for clash in [rules.apply(named, answer)[0] for answer in answers] or [named]:
        attack, defence = clash.duel.attack, clash.duel.defence
        rolls = f"dice:{duel_die(attack)},1", f"dice:1,{duel_die(defence)}"
        won, lost = (rules.apply(clash, dice) for dice in rolls)
        if state.to_act == clash.duel.attacker:
            yield won, lost, win_chance(attack, defence)
        else:
            yield lost, won, win_chance(defence, attack)


def weapons_meant(words):
    """The powers that a phrase allows, as "a +1 or +2", or else the number of weapons."""
    if words.startswith("a +"):
        return {("power", int(power)) for power in re.findall(r"\d", words)}
    count = int(number[0]) if (number := re.search(r"\d+", words)) else 0
    return {("mask", count)} if words.startswith("the Mask") else {("count", count)}


def as_meant(weapons):
    if MASK in weapons:
        return "mask", len(weapons) - 1
    return ("power", POWER[min(weapons)]) if len(weapons) == 1 else ("count", len(weapons))


def drops(results):
    return {as_meant(e.weapons) for _, events in results for e in events if type(e) is ev.Dropped}


def check_win(words, seat, wins):
    fell = {any(type(event) is ev.Eliminated for event in events) for _, events in wins}
    assert fell == {"knock" in words}
    for after, _ in wins:
        assert ("wins you the game" in words) == (after.winners == (seat,))
        assert ("share the win" in words) == (seat in after.winners and len(after.winners) > 1)
        assert ("loses you" in words) == bool(after.winners and seat not in after.winners)
    if dropped := re.search("they drop (.*)", words):
        assert weapons_meant(dropped[1]) == drops(wins)
    if "knock" not in words:
        taken = re.search("you take ([^,]*)", words)
        really = {as_meant(ev.picked_up(events)) for _, events in wins}
        assert weapons_meant(taken[1] if taken else "nothing") == really


def check_loss(words, seat, losses):
    fell = {after.tiles[seat] is None for after, _ in losses}
    meanings = {"you are knocked out": {True}, "you can be knocked out": {True, False}}
    assert fell == meanings.get(words, {False})
    if fell == {False}:
        assert weapons_meant(words.removeprefix("you drop ")) == drops(losses)


def test_a_duels_stakes_are_what_then_happens():
    said = Counter()
    for frame in decisions():
        state, seat = frame.state, frame.state.to_act
        for move in (move for move in frame.moves if move.startswith(DUELS)):
            chance, win, loss = stakes(state, move)
            wins, losses, chances = zip(*every_result(state, move), strict=True)
            assert chance == pytest.approx(min(chances))
            check_win(win.words, seat, wins)
            check_loss(loss.words, seat, losses)
            said.update((move.partition(":")[0], words) for words in (win.words, loss.words))
    assert {verb for verb, words in said if "knocked out" in words and "you" in words} == {*DUELS}
    assert {words for _, words in said} >= {
        "they are knocked out",
        "knock-out wins you the game",
        "knock-out loses you the game",
        "knock-out, you share the win",
        "they drop a +1 or +2",
        "you drop the Mask",
    }


def opened(frame):
    """The controls with each rival and each weapon chosen in turn."""
    duels = [Arm(move) for move in frame.moves if move.startswith(DUELS)]
    for topic in (None, *map(Rival, frame.state.on_board), *duels):
        frame.selected = topic
        yield VIEW.controls(frame)


def test_one_duel_is_on_offer_at_a_time_with_its_stakes_and_every_key_has_one_control():
    for frame in list(decisions())[::9]:
        for markup in opened(frame):
            document = Document(markup)
            keys = " ".join(document.values("aria-keyshortcuts")).split()
            assert len(keys) == len(set(keys))
            duels = [move for move in document.values("data-move") if move.startswith(DUELS)]
            assert len(duels) <= 1
            for move in duels:
                _, win, loss = stakes(frame.state, move)
                assert f"Win: {win.words}. Lose: {loss.words}." in label(markup, move)


def check_picture(picture, results, seat):
    """The symbols of one stake, against what each answer brings."""
    events = [event for _, events in results for event in events]
    fallen = {f"seat-{event.seat}" for event in events if type(event) is ev.Eliminated}
    taken = ev.picked_up(one for one in events if getattr(one, "seat", None) == seat)
    moved = ev.dropped(events) | taken
    assert bool(fallen) == ("i-fallen" in picture) and fallen <= set(picture)
    assert any(after.winners for after, _ in results) == ("i-crown" in picture)
    weapons = {weapon for weapon in POWER if f"weapon-{weapon}" in picture}
    assert weapons <= moved
    if not fallen:
        is_pile = len(ev.dropped(results[0][1])) > 1 or len(taken) > 1
        assert ("haul" in picture) <= is_pile and bool(weapons or "haul" in picture) == bool(moved)
        assert ("takes" in picture) == bool(taken)
        assert ("mask" in weapons) == ("mask" in moved)
        if "haul" not in picture:
            assert max(map(POWER.get, weapons), default=0) == max(map(POWER.get, moved), default=0)


def test_the_pictures_of_the_stakes_are_what_then_happens():
    for frame in list(decisions())[::3]:
        for move in (move for move in frame.moves if move.startswith(DUELS)):
            frame.selected = Arm(move)
            halves = VIEW.controls(frame).partition("</small>")[2].partition("</button>")[0]
            win, loss = (re.findall('href="#([^"]*)"', half) for half in halves.split("</small>"))
            wins, losses, _ = zip(*every_result(frame.state, move), strict=True)
            check_picture(win, wins, frame.state.to_act)
            check_picture(loss, losses, frame.state.to_act)


def test_an_attack_is_tucked_away_only_where_winning_changes_no_weapon_or_piece():
    tucked = set()
    for frame in list(decisions())[::3]:
        state, shown = frame.state, VIEW.controls(frame)
        for move in (move for move in frame.moves if move.startswith("duel")):
            foe = int(move.split(":")[1]) - 1
            rival = re.search(f'"select:rival:{foe}".*?</button>', shown)
            is_tucked = not (rival and "i-duel" in rival[0])
            for (won, _), _, _ in every_result(state, move) if is_tucked else ():
                assert (won.held, won.tiles) == (state.held, state.tiles)
            tucked.add(is_tucked)
    assert tucked == {True, False}


def test_a_tap_on_a_rivals_piece_leads_to_an_attack_that_is_tucked_away():
    tab = Tab(link(scripted("greed")))
    assert tab.document.values("data-move") == ["roll"]
    assert tab.document.by_id("tile-k1")["data-do"] == "select:rival:1"
    assert "duel:2:steel-shuriken" in tab.tap("select:rival:1").document.values("data-move")


def test_the_ways_to_step_in_are_one_button_and_a_row_of_weapons():
    frame = offering(recorded("ways-to-step-in"))
    ways = [move for move in frame.moves if move != "decline"]
    document = Document(VIEW.controls(frame))
    assert len(ways) > 2 and document.values("data-move") == [ways[0], "decline"]
    assert {f"select:arm:{move}" for move in ways[1:]} <= set(document.values("data-do"))


def test_a_fatal_step_in_says_so():
    frame = offering(recorded("fatal-step-in"))
    assert "Lose: you can be knocked out" in label(VIEW.controls(frame), frame.moves[0])


def test_a_defender_with_no_choice_is_warned_by_the_prompt():
    warned = set()
    for frame in (frame for frame in decisions() if frame.state.phase == "defend"):
        is_fatal = stakes(frame.state, frame.moves[0]).loss.weight == "ruin"
        assert ("knocks" in VIEW.prompt(Frame(frame.match, frame.index))) == is_fatal
        warned.add(is_fatal)
    assert warned == {True, False}


def test_a_connection_says_what_is_shared():
    kinds = set()
    for frame in decisions():
        for move in (move for move in frame.moves if move.startswith("connect")):
            words, power = pooling(frame.state, move)
            after, seat = rules.apply(frame.state, move)[0], frame.state.seat
            assert power == after.power(seat)
            assert ("losses too" in words) == (after.partners[seat] is not None)
            assert int(re.search(r"\d+", words.replace("one", "1"))[0]) == len(
                after.held[seat] & SPECIAL
            )
            kinds.add("losses too" in words)
    assert kinds == {True, False}
