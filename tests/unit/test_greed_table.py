"""Whatever Greed's table says around the board is true, under every house rule."""

import re
from collections import Counter
from itertools import product

import pytest

from game.core.words import Names
from game.greed import events as ev
from game.greed import rules
from game.greed.narration import narrate, weapons_named
from game.greed.view import VIEW
from game.greed.view.topics import Tile
from game.greed.weapons import MASK
from game.ui.view import Beat, Frame
from tests.greed_games import EVERYONE, decisions, games, offering, recorded, text
from tests.stand_in import Tab
from tests.support import link, scripted

HOUSE_RULES = [
    dict(zip(("ending", "rounds", "stakes", "dice"), values, strict=True))
    for values in product(("last", "first"), (0, 9), ("one", "all"), (1, 2))
]


@pytest.mark.parametrize(
    ("moves", "keys", "move"),
    [
        ("", "R", "roll"),
        ("roll dice:2 move:EE", "E", "end"),
        ("roll dice:2 move:EE end", "AA", "duel:1:steel-shuriken"),
        ("roll dice:2 move:EE end duel:1:steel-shuriken", "D", "defend:wooden-bow"),
        ("roll dice:2 move:EE end duel:1:steel-shuriken", "2D", "defend:steel-shuriken"),
        ("roll dice:2 move:EE end roll dice:3 move:WWW", "CC", "connect:1"),
    ],
)
def test_the_usual_moves_have_keys(moves, keys, move):
    tab = Tab("?pace=instant" + link(scripted("greed", moves, people=EVERYONE))).settle()
    for key in keys:
        elements = tab.document.elements
        [control] = [one for one in elements if key in one.get("aria-keyshortcuts", "").split()]
        tab.act(control.get("data-do") or f"move:{control['data-move']}")
    assert tab.moves[len(moves.split())] == move


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_the_table_teaches_the_game_that_is_played(options):
    match = scripted("greed", "roll dice:2 move:EE end roll dice:3 move:WWW connect:1")
    state = rules.start(match.state.board, 4, match.options | options)
    match.steps[-1] = match.steps[-1]._replace(state=match.state._replace(rules=state.rules))
    frame, summary = offering(match), VIEW.summary(state)
    is_on_power = options["ending"] == "first" or options["rounds"] > 0
    tips = " ".join(tip.text for tip in VIEW.tips(frame))
    for words in (text(summary), tips, text(VIEW.holdings(frame, 0))):
        assert ("most power wins" in words.lower()) == is_on_power
        assert ("last one standing" in words) != is_on_power
        assert ("first knock-out" in words) == (options["ending"] == "first")
        assert ("after round 9" in words) == (options["rounds"] == 9)
    for words in (text(summary), tips):
        assert ("only one of them can win" in words) != is_on_power
        assert ("can share the win" in words) == is_on_power
    assert ("drops everything" in summary) == (options["stakes"] == "all")
    assert summary.count('class="die"') == options["dice"]


def test_plates_show_power_and_the_lead_where_it_decides():
    for frame in list(decisions())[::20]:
        state = frame.state
        plates = re.findall('<button[^>]*"inspect:.*?</button>', VIEW.aside(frame))
        is_level = len({state.power(seat) for seat in state.on_board}) == 1
        for seat in state.on_board:
            assert f"Power {state.power(seat):g}." in text(plates[seat])
            leads = state.rules.is_won_on_power and seat in state.leaders and not is_level
            assert ("In the lead" in plates[seat]) == leads


def test_the_last_rounds_are_flagged():
    state = scripted("greed", rounds=9).state
    assert [VIEW.progress(state._replace(round=round_)) for round_ in (6, 7, 8, 9)] == [
        "Round 6 of 9",
        "3 rounds left",
        "2 rounds left",
        "Last round",
    ]
    assert " last turn" in VIEW.prompt(offering(scripted("greed", rounds=1)))


def test_nothing_beside_the_board_gives_tumbling_dice_away():
    moves = "roll dice:2 move:EE duel:2:wooden-bow defend:steel-sword dice:1,6"
    match, topic = scripted("greed", moves, rounds=9), Tile("c1")
    tumbling = Frame(match, len(match.moves), beat=Beat("strike", 1, hides=True), selected=topic)
    for part in (VIEW.aside, VIEW.explain):
        assert part(tumbling) == part(tumbling.before())
        assert part(tumbling) != part(Frame(match, len(match.moves), selected=topic))


def test_the_recap_tells_every_turn_of_events():
    told = {
        ev.Connected: " a partner.",
        ev.Severed: "parted and split",
        ev.MaskFreed: "the Mask is free",
        ev.Declined: "step in",
        ev.Eliminated: " out, ",
    }
    totals = Counter()
    for match in games():
        events = [event for step in match.steps for event in step.events]
        recap = " ".join(words for _, words in VIEW.recap(match.state, events, match.names))
        counts = Counter(told[type(event)] for event in events if type(event) in told)
        counts["stepped in for"] = sum(type(e) is ev.Attacked and e.duel.is_rematch for e in events)
        assert {words: recap.count(words) for words in counts} == counts
        assert not re.search(r"\b[a-k]\d+\b", recap), "it names no tile"
        totals += counts
    assert len(totals) == len(told) + 1


def test_the_table_shows_the_logs_latest_line_which_opens_the_rest():
    moves = "roll dice:3 move:EEE end roll dice:1 move:S end"
    tab = Tab(link(scripted("greed", moves, people=EVERYONE))).settle()
    assert "Player 2 walked 1 step." in tab.document.text
    assert "Wooden Bow." not in tab.document.text.partition("Log:")[2]
    log = "Round 1.Player 1 took the Wooden Bow.Player 2 walked 1 step."
    assert tab.tap("open:log").front.text.endswith(log)


def test_a_tile_tapped_while_the_die_tumbles_is_not_called_out_of_reach():
    tab = Tab(link(scripted("greed"))).tap("move:roll")
    while tab.match.state.phase != "move":
        tab.tick()
    state = tab.match.state
    for tile in {path[-1] for path in rules.open_routes(state).values()}:
        assert "No route" not in tab.act(f"select:tile:{tile}").settle().document.text
    assert "No route of exactly" in tab.act("select:tile:k11").document.text


def test_nobody_is_told_to_step_where_they_stand():
    match = recorded("four-on-a-pile")
    tile = match.state.tile(0)
    assert "must leave and come back" in VIEW.explain(offering(match, selected=Tile(tile)))
    assert "Step here" not in VIEW.explain(offering(match, selected=Tile(tile)))
    assert "Step here" in VIEW.explain(offering(scripted("greed"), selected=Tile("c1")))
    assert "Step here" not in VIEW.explain(offering(scripted("greed"), selected=Tile("f6")))


def test_the_mask_is_never_counted_among_the_weapons():
    match = recorded("many-weapons")
    seat = next(seat for seat, held in enumerate(match.state.held) if MASK in held)
    held = match.state.held[seat]
    words = VIEW.explain(offering(match, selected=Tile(match.state.tile(seat))))
    assert f"with the Mask and {len(held) - 1} special weapons" in words
    assert weapons_named(held) == f"the Mask and {len(held) - 1} weapons"
    assert weapons_named({MASK, "spear"}, most=1) == "the Mask and 1 weapon"


def test_a_partner_who_cannot_step_in_is_given_the_reason():
    match = recorded("fatal-step-in")
    state, names = match.state, Names("ABCD")
    assert "chose not to" in narrate(rules.apply(state, "decline")[1][0], names)
    tiles = list(state.tiles)
    tiles[state.duel.attacker], tiles[state.duel.defender] = "a1", "k1"
    held = tuple(frozenset({MASK} if seat == state.to_act else ()) for seat in EVERYONE)
    state = state._replace(tiles=tuple(tiles), held=held)
    match.steps[-1] = match.steps[-1]._replace(state=state)
    assert rules.legal_moves(state) == ["decline"]
    assert "cannot step in: the Mask" in VIEW.prompt(Frame(match, len(match.moves)))
    assert "could not step in: the Mask" in narrate(rules.apply(state, "decline")[1][0], names)
