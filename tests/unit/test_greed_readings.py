"""G36 and G37: the table, the bots and the coach follow the other readings of the sheet."""

import json
import re
from itertools import islice
from pathlib import Path

import pytest

from game.app.rulebook.book import rulebook
from game.app.shell.address import fragment_of, new_game_link
from game.cli import main
from game.core.deal import dealt
from game.core.match import Match
from game.core.protocol import CHANCE
from game.core.reading import read_record
from game.core.record import write_record
from game.core.seats import BOTS
from game.greed import events as ev
from game.greed.coach.fights import against_duel
from game.greed.coach.plans import Step
from game.greed.friends import orders
from game.greed.game import GREED
from game.greed.rulebook.book import book
from game.greed.state import Duel
from game.greed.view import VIEW
from game.greed.view.landscape import centre
from game.greed.view.routes import route
from game.greed.view.stakes import stakes
from game.greed.view.topics import Tile
from game.greed.weapons import NOTHING
from game.registry import GAMES
from game.ui.view import Frame
from tests.editions import EXTREMES
from tests.greed_games import EVERYONE, offering, text
from tests.greed_tables import LEVELS, NAMES, move_of, play, table
from tests.reasons.greed import Say
from tests.reasons.sample import check, decisions
from tests.stand_in import Tab
from tests.support import OTHER_READINGS, QUICK, link, scripted

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLE = (FORMATS / "record-1-greed-readings.json").read_text("utf-8").strip()
# Dara, on f6, has attacked Cleo with the Dragon Sword and lost. Her partner is in seat 1.
LOST_ATTACK = """roll dice:5,6 move:EESSEEESSSW end  roll dice:2,1 move:SSW end
    roll dice:2,6 move:WWNNNNNW end  roll dice:4,6 move:NNEEEEENNN connect:1
    duel:3:dragon-sword defend:poison-bone-sword dice:3,6"""
on_and_off = pytest.mark.parametrize("is_on", [False, True])


def lost_attack(moves=""):
    return scripted("greed", f"{LOST_ATTACK} {moves}", people=EVERYONE, dice=2, rematch="either")


def position(*players, **changes):
    state = table(*players, **changes)
    return state._replace(rules=scripted("greed", **OTHER_READINGS).state.rules)


def beaten(*players, **changes):
    """Seat 1, whose partner is seat 3, has attacked seat 2 with the Spear and lost."""
    duel = Duel(0, 1, "spear", "steel-sword")
    clash = position(*players, partners=(2, None, 0, None), phase="clash", duel=duel, **changes)
    return GREED.apply(clash._replace(duelled=True), "dice:1,6")[0]


def test_the_samples_open_and_keep_their_readings_and_their_luck():
    record = read_record(SAMPLE.encode(), GAMES)
    match = Match(record._replace(moves=()))
    for move in record.moves:
        assert match.state.to_act != CHANCE or dealt(match, match.deal) == move
        match.play(move)
    assert match.state.winners and write_record(record) == SAMPLE
    linked = Tab((FORMATS / "link-1-greed-readings.txt").read_text("utf-8").strip())
    assert write_record(linked.match.record) == SAMPLE
    assert Tab(new_game_link("", record)).match.options == record.options


def test_the_defaults_are_left_out():
    record = scripted("greed", pickup="passing", rematch="defender").record
    for written in (write_record(record), new_game_link("", record)):
        assert "pickup" not in written and "rematch" not in written


def test_the_set_up_a_trial_and_the_command_line_take_both(capsys):
    tab = Tab().tap("open:setup:greed").tap("option:pickup:landing").tap("option:rematch:either")
    record = tab.tap("start").match.record
    trial = Tab().act(f"go:trying:{fragment_of(record._replace(moves=()))}")
    assert "On landing" in trial.document.text and "Either side" in trial.document.text
    asked = [f"--option={name}={value}" for name, value in OTHER_READINGS.items()]
    assert main(["simulate", "greed", "--games=1", "--jobs=1", "--json", *asked]) == 0
    reported = json.loads(capsys.readouterr().out)["options"]
    for options in (record.options, trial.screen.sides[0].even.plan.options, reported):
        assert options.items() >= OTHER_READINGS.items()


@on_and_off
def test_the_table_the_book_and_the_aid_teach_the_readings_in_force(is_on):
    match = scripted("greed", "roll dice:4", **OTHER_READINGS if is_on else {})
    tips = " ".join(tip.text for tip in VIEW.tips(offering(match)))
    aid = Tab("?print=1" + link(match)).tap("choose:rules:off").document.text
    for words in (tips, text(VIEW.summary(match.state)), aid):
        assert ("where you land" in words) == is_on != ("every weapon" in words)
    assert ("end a move on the tile" in aid) == ("beaten attacker" in aid) == is_on
    assert ("End a move here" in VIEW.explain(offering(match, selected=Tile("c1")))) == is_on
    figures = book(match.state).figures
    assert ("leaves the Wooden Bow" in figures["move"]) == ("G37" in figures["step-in"]) == is_on


def test_a_route_is_offered_once_for_each_tile_and_finds_only_what_lies_there():
    state = scripted("greed", "roll dice:6,6", dice=2, pickup="landing").state
    paths = state.board.routes("a1", 12)
    assert sorted(paths[move][-1] for move in GREED.choices(state)) == sorted(
        {path[-1] for path in paths.values()}
    )
    for move, path in paths.items():
        lying = state.ground.get(path[-1], NOTHING) - {"mask"}
        assert route(state, move).finds == lying == GREED.apply(state, move)[0].held[0]


def test_the_table_offers_to_step_in_for_an_attacker():
    match = lost_attack()
    waiting = Frame(match, len(match.moves))
    assert "may step in for Player 4," in VIEW.prompt(waiting)
    leap = VIEW.stage(offering(match)).partition("leap")[2].partition("</g>")[0]
    assert ' {} {}"'.format(*centre(match.state.board, "f6")) in leap
    assert (
        stakes(match.state, "rematch:dynamite").win.words == "you take a +2, they drop a +1 or +2"
    )


def test_a_partner_who_wins_for_an_attacker_takes_the_drop_and_the_turn_goes_on():
    match = lost_attack("rematch:dynamite defend:spear dice:6,1")
    state, events = match.state, [event for step in match.steps[-7:] for event in step.events]
    assert (state.to_act, state.tile(0), GREED.legal_moves(state)) == (3, "f6", ["end"])
    assert "dragon-sword" in state.held[3] and state.ground["h6"] == {"spear"}
    lines = [line for _, line in VIEW.recap(state, events, NAMES)]
    assert "Ada stepped in for Dov, against Cleo." in lines


def test_nobody_steps_in_after_a_rematch_or_for_an_attacker_who_is_out():
    assert lost_attack("rematch:dynamite defend:spear dice:1,6").state.phase == "turn"
    duel = Duel(0, 1, "steel-sword", "spear")
    clash = position("a1", "c1 spear", "k11", "k1", partners=(2, None, 0, None), duel=duel)
    state, events = GREED.apply(clash._replace(phase="clash"), "dice:1,6")
    assert ev.Eliminated(0) in events and (state.phase, state.to_act) == ("turn", 1)


def test_range_is_measured_from_the_beaten_attackers_tile():
    state = beaten("a1 spear dragon-sword", "k1 iron-axe", "k2 spear dragon-sword")
    assert GREED.legal_moves(state) == ["rematch:steel-shuriken", "decline"]
    assert "too far" in GREED.why_not(state, "rematch:dragon-sword", NAMES)


@pytest.mark.parametrize(
    ("pool", "winners", "move"),
    [("dynamite", "iron-axe", "rematch:dynamite"), ("iron-axe", "dynamite", "decline")],
)
def test_bots_and_standing_orders_weigh_a_step_in_against_the_winner(pool, winners, move):
    state = beaten(f"a1 spear {pool}", f"c1 {winners}", f"k11 spear {pool}", "k1")
    assert move_of("normal", state) == orders.move(state, {"step-in": "50"}) == move
    assert check(GREED, state).holds


def test_a_step_in_that_wins_back_a_weapon_is_not_said_to_win_nothing():
    state = beaten("a1 spear iron-axe", "c1", "k11 spear iron-axe", untouched={"dynamite"})
    claim = against_duel(Step(state, "rematch:iron-axe"), NAMES)
    assert claim.words == Say.TOO_DEAR


def test_the_coachs_claims_hold():
    found = [check(*one) for one in islice(decisions("greed", 2, **OTHER_READINGS), 60)]
    assert [one.sentence for one in found if not one.holds] == []
    assert {Say.FINDS, Say.REACHES} <= {one.saying for one in found}


@pytest.mark.parametrize("bot", [bot for bot in BOTS if bot != "owl"])  # who is the expert
def test_games_among_bots_end(bot):
    """Two dice cannot roll the one step to a weapon, and the nooks are dead ends."""
    start = scripted("greed", edition=EXTREMES["greed"]["nooks"], **QUICK, **OTHER_READINGS).state
    assert play(start, [bot] * 4, seed=1)[-1].winners


@pytest.mark.parametrize(
    ("options", "round_"),
    [
        ({"pickup": "landing"}, 1),
        ({"pickup": "landing", "dice": 2}, 1),
        ({"rematch": "either"}, 101),
        ({}, 101),
    ],
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_a_weapon_however_far_off_the_next_one_is(level, options, round_):
    corridor = scripted("greed", edition=EXTREMES["greed"]["corridor"], **options).state
    ground = {"h3": frozenset({"spear"}), "h11": frozenset({"crossbow"})}
    start = table("f3 dynamite", "f11 ice-spear", ground=ground, round=round_)
    end = play(start._replace(board=corridor.board, rules=corridor.rules), [level] * 2, 0)[-1]
    assert end.winners and end.round < round_ + 50


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({}, {}),
        ({"pickup": "landing"}, {"G8": "G36", "G10": "G36", "G36": "force"}),
        ({"rematch": "either", "ties": "duels"}, {"G27": "G37", "G37": "force"}),
        ({"rounds": 9, "ending": "first"}, {"G32": "G34 and G35", "G34": "force", "G35": "force"}),
    ],
)
def test_the_rule_book_marks_what_the_options_change(options, marked):
    match = scripted("greed", **options)
    rules = re.findall(r'<li id="(G\d+)">(.*?)</li>', rulebook(match.game, match.state))
    remarks = {rule: text.partition('<b class="ruling">')[2] for rule, text in rules}
    assert {rule for rule, remark in remarks.items() if remark} == marked.keys()
    assert all(words in remarks[rule] for rule, words in marked.items())
