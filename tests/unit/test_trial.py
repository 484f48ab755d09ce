"""“Try it out”, through the stand-in: how it runs, what it says, and that the command agrees."""

import json
import re
from pathlib import Path

import pytest

from game.app.keeping.editions import built_in
from game.app.shell.address import fragment_of
from game.app.workshop.trial import sides
from game.app.workshop.trial.measures import NONE, SAME, TOO_FEW
from game.cli import main
from game.core.reading import read_options
from game.core.words import percent
from game.registry import GAMES
from game.simulate.play import Plan, edition_of, play
from tests.stand_in import Document, Storage, Tab
from tests.support import FIRST_FALL, scripted
from tests.workshop import KEY, record

SHORT = {
    "name": "<b>Short</b>",
    "stacks": [{"princess-fox": 2}, {"castle-fox": 1, "minus": 1}, {"defeat-ogre": 2}],
    "hand": {"plus": 1},
    "looks": {"monster-ogre": {"title": "<i>Ogre"}},
}


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(sides, "FIRST", 3)
    monkeypatch.setattr(sides, "BATCH", 6)


def trying(game="castles", edition=SHORT, **options):
    link = fragment_of(scripted(game, edition=edition, **options).record)
    return Tab().act(f"go:trying:{link}")


def until(tab, is_enough):
    while not is_enough(tab.screen.sides):
        tab.tick()
    return tab


def panel(tab, id_):
    return Document(re.search(f'id="{id_}".*?</section>', tab.page.markup)[0].partition(">")[2])


def test_the_screen_shows_before_any_game_and_skill_follows_the_first_games():
    tab = trying()
    assert "Playing: 0 of 12" in tab.document.text
    until(tab, lambda both: both[0].uneven.games)
    assert tab.screen.sides[0].even.games > sides.FIRST
    assert "Played 12 games" in tab.settle().document.text
    assert tab.announced == ["All 12 games are played."]
    assert "Played 24 games" in tab.tap("trial:go-on:0").settle().document.text


def test_stopping_in_the_middle_of_a_game_changes_no_figure():
    tab = until(trying(), lambda both: both[0].even.games == 2)
    tab.tick()
    assert "Stopped at 2 of 12" in tab.tap("trial:stop:0").settle().document.text
    assert tab.tap("trial:go-on:0").settle().page.markup == trying().settle().page.markup


def test_nothing_runs_once_the_screen_is_left():
    tab = until(trying(), lambda both: both[0].even.games)
    trial = tab.screen
    tab.tap("close").settle()
    assert (tab.screen.place, trial.runner.played) == ("start-screen", 1)


def test_a_game_is_played_in_slices_and_painted_seldom(monkeypatch):
    monkeypatch.setattr(sides, "BATCH", 40)
    tab, paintings, slices = trying(), [], 0
    tab.on_paint = lambda _: paintings.append(tab.clock)
    while tab.timers:
        tab.tick()
        slices += 1
    assert slices > 2 * 80
    assert 1 < len(paintings) <= tab.clock / sides.REPAINT + 1


@pytest.mark.parametrize(
    ("game", "edition", "options"), [("castles", SHORT, {}), ("greed", None, FIRST_FALL)]
)
def test_the_commands_on_the_page_give_its_figures(
    game, edition, options, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(sides, "BATCH", 4)
    monkeypatch.chdir(tmp_path)
    tab = trying(game, edition, **options).tap("trial:reseed:0").settle()
    if edition:
        Path("castles-a.json").write_text(tab.tap("trial:download:0").downloads[0], "utf-8")
    reports = []
    for command in tab.tap("copy:0").copied[0].split("\n"):
        assert command in tab.document.text
        assert main([*command.split()[3:], "--json", "--jobs", "1"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    even, uneven = reports

    def shown(share):
        return "{} {} to {}".format(*map(percent, share.values()))

    for seat, share in enumerate(even["seat_shares"], 1):
        assert f"Seat {seat}{shown(share)}" in panel(tab, "finding-seats").text
    assert shown(uneven["shares"][0]) in panel(tab, "finding-skill").text
    for key in even["intervals"].keys() & {"turns", "lead_changes", "longest_lull"}:
        mean = re.search(r"Average([\d.]+)", panel(tab, f"finding-{key}").text)[1]
        assert float(mean) == pytest.approx(even[key]["mean"], abs=0.051)


def test_what_is_never_used_is_named_and_an_editions_text_stays_text():
    tab = trying().settle()
    assert "Never chosen in 6 games: <i>Ogre." in panel(tab, "finding-cards").text
    assert "<b>Short</b>" in tab.document.text
    assert "<b>Short" not in tab.tap("open:trial-side:0").page.markup


def test_tiles_that_nobody_reaches_are_crossed_out():
    tab = trying("greed", None, rounds=1).settle()
    side = tab.screen.sides[0]
    never = [
        tile for tile, share in side.even.usage(side.even.supplies[1]).items() if not share.hits
    ]
    tiles = panel(tab, "finding-tiles")
    crosses = next(one for one in tiles.elements if one.get("class") == "heat-cross")
    assert "f6" in never and crosses["d"].count("M") == len(never)
    assert f"and {len(never) - 12} more." in tiles.text
    assert panel(tab.tap("choose:weapons:all"), "finding-weapons").text.count(" to ") == 18


def test_games_that_do_not_end_are_said(monkeypatch):
    monkeypatch.setattr(sides, "Plan", lambda *given, **named: Plan(*given, 9, **named))
    text = trying().settle().document.text
    assert "12 of 12 games did not end within 9 moves." in text
    assert text.count("No game has had a winner.") == 2


def test_a_second_side_is_set_beside_the_first(monkeypatch):
    monkeypatch.setattr(sides, "BATCH", 30)
    tab = trying().tap("trial:compare:0")
    assert TOO_FEW in tab.document.text
    own = [action for action in tab.front.values("data-do") if "choose-edition" in action][-1]
    assert SAME in tab.tap(own).document.text
    assert NONE in tab.tap("option:ties:later").settle().document.text
    tab.tap("choose:seats:5").tap("close").settle()
    said = panel(tab, "differences").text
    assert "Games are longer in B: 10 turns on average, against 6." in said and "Seat" not in said
    assert "5 seats · A tie goes to the roll that came: Later" in panel(tab, "side-B").text
    tab.tap("trial:remove:0")
    assert "5 seats" in panel(tab, "side-A").text and not tab.screen.runner.is_running


def test_a_bad_option_is_said_and_changes_nothing():
    tab = trying("greed", None, **FIRST_FALL).tap("open:trial-side:0")
    assert "must be 0 to 999" in tab.act("option:rounds:soon").front.text
    assert tab.screen.sides[0].setup.options["rounds"] == 15
    assert "must be" not in tab.tap("preset:1").front.text
    assert tab.screen.sides[0].even.plan.options["rounds"] == 0


def test_a_reload_keeps_both_sides_and_the_choices():
    tab = trying().tap("choose:contest:expert").tap("trial:reseed:0").tap("trial:compare:0")
    plans = [side.uneven.plan for side in tab.tap("choose:seats:4").screen.sides]
    assert [side.uneven.plan for side in tab.reloaded().screen.sides] == plans
    assert "What to try as B" in tab.reloaded().front.text


def test_the_history_may_recall_the_sheet_of_a_side_that_has_gone():
    tab = trying().tap("trial:compare:0").tap("close").tap("trial:remove:1").forward()
    assert "choose:seats:4" in tab.front.values("data-do")


def test_back_and_forward_keep_a_finished_trial():
    tab = trying().tap("trial:compare:0").tap("choose:seats:4").tap("close").settle()
    finished = tab.page.markup
    assert tab.tap("trial:play:1").back().page.markup == finished
    assert tab.back().forward().page.markup == finished


def test_the_expert_can_measure_skill():
    tab = trying().tap("choose:contest:expert")
    assert tab.screen.sides[0].uneven.plan.levels == ("expert", "normal", "normal")
    assert "One expert bot among normal ones." in tab.document.text


def test_any_playable_edition_can_be_chosen_and_brings_the_options_that_it_suggests():
    unplayable = record("greed", {"name": "Unplayable", "board": ["....."] * 5})
    storage = Storage({KEY + "mine": record("greed", {"name": "Mine"}), KEY + "no": unplayable})
    link = fragment_of(scripted("greed", rounds=7).record)
    tab = Tab(storage=storage).act(f"go:trying:{link}").tap("trial:compare:0")
    assert "EditionStandardThe ThicketWildwoodMineRules" in tab.front.text
    for key, name, rounds in (
        ("mine", "Mine", 15),
        ("greed-wildwood", "Wildwood", 25),
        ("greed-standard", "Standard", 7),
    ):
        side = tab.tap(f"choose-edition:{key}").screen.sides[1]
        assert (side.name, side.even.plan.options["rounds"]) == (name, rounds)


@pytest.mark.parametrize("game", GAMES)
def test_two_further_editions_are_shipped_and_their_games_end(game):
    _, *shipped = built_in(game)
    assert len(shipped) == 2
    for entry in shipped:
        assert entry.name and entry.note
        levels = ("normal",) * entry.game.seat_counts[0]
        options = entry.options or read_options(entry.game, ())
        assert play(Plan(game, levels, options, 1, 1, edition=edition_of(entry.game)), 0).winners


def test_the_childrens_deck_has_six_rounds_and_takes_no_point_away():
    deck = next(one for one in built_in("castles") if one.name == "Little Meadow").game.edition
    assert (deck.rounds, deck.hand, min(deck.points)) == (6, (), 0)
