"""Playing, through the app's own markup."""

import random
from collections import Counter

import pytest

from game.app.table.sheets import tally
from game.core.chance import dice_odds, draw, entropy
from game.core.record import write_record
from game.core.seats import Seat
from game.greed.view import VIEW as GREED_VIEW
from game.greed.view.routes import destinations
from game.ui.markup import h
from game.ui.view import Frame
from tests.stand_in import Tab
from tests.support import OPENING, QUICK, finished, link, reach, scripted

HOSTILE = '"><img src=x onerror=alert(1)>'
EVERYONE = range(6)


def at(game, moves="", query="", **setup):
    return Tab(query + link(scripted(game, moves, **setup)))


def reachable_moves(tab):
    """All that can be played, with the choosers opened."""
    topics = ("fork", "more-routes", "rival", "arm", "whom-to-copy")
    choosers = tuple(f"select:{topic}" for topic in topics)
    moves, found = set(), ["nudge"]
    for action in found:  # a chooser may lead to its next page
        page = tab.act("nudge").act(action).document
        moves |= set(page.values("data-move"))
        found += {one for one in page.values("data-do") if one.startswith(choosers)} - {*found}
    tab.act("nudge")
    return moves


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        ("castles", {"seats": 6, "people": EVERYONE}),
        ("castles", {"ties": "later"}),
        ("greed", {"people": EVERYONE, "dice": 2, "rounds": 12}),
        ("greed", {"people": (1, 2), **QUICK, "rounds": 15}),
    ],
)
def test_a_whole_game_offers_exactly_the_legal_choices(game, setup):
    record = scripted(game, **setup).record
    seats = tuple(Seat(HOSTILE, seat.bot) for seat in record.seats)
    tab, rng = Tab("?pace=instant"), random.Random(0)
    tab.app.import_file(write_record(record._replace(seats=seats)).encode())
    match = tab.match
    while tab.settle().page.state == "turn":
        assert tab.document.values("data-move"), "the page contract wants a move on show"
        choices = match.game.choices(match.state)
        assert reachable_moves(tab) == set(choices)
        assert len(choices) > 1 or choices == ["roll"], "a tap without a decision"
        tab.act(rng.choice([a for a in tab.document.values("data-do") if "select" in a]))
        document = tab.document
        assert "img" not in {element["tag"] for element in document.elements}
        assert max(Counter(document.values("id")).values()) == 1
        tab.act(f"move:{rng.choice(choices)}")
    assert tab.page.state == "over"
    for action in ("nudge", "open:log", "open:dice", "inspect:1", "replay"):
        tab.act(action)
        assert HOSTILE in tab.document.text
        assert "<img" not in tab.page.markup


def test_markup_escapes_whatever_it_did_not_make():
    inner = h("b", "<")
    assert h("p", inner, f"{inner}", title='"') == (
        '<p title="&quot;"><b>&lt;</b>&lt;b&gt;&amp;lt;&lt;/b&gt;</p>'
    )


@pytest.mark.parametrize("query", ["?game=castles", "?game=greed&dice=2&stakes=all"])
@pytest.mark.parametrize("pace", ["", "&pace=instant"])
def test_nothing_is_shown_before_it_is_saved(query, pace):
    painted = []

    def check(tab):
        painted.append(len(tab.moves))
        assert tab.storage.games() == [tab.moves]

    tab = Tab(query + pace, on_paint=check)
    for _ in range(12):
        if tab.settle().page.state == "turn":
            tab.tap("move:" + tab.document.values("data-move")[-1])
    assert painted[-1] > 20
    assert tab.settle().reloaded().moves == tab.moves


def test_a_move_that_is_not_on_offer_does_nothing():
    tab = at("castles", OPENING)
    tab.act("move:dice:6,6")
    assert tab.moves == OPENING.split()


def test_a_lone_move_plays_itself_after_a_beat():
    tab = at("castles", f"{OPENING} roll dice:4,4 plus", people=EVERYONE)
    assert (tab.page.state, tab.moves[-1]) == ("busy", "plus")
    assert (tab.settle().page.state, tab.moves[-1]) == ("turn", "stop")


def test_nothing_gives_a_duel_away_while_its_dice_tumble():
    moves = "roll dice:2 move:EE duel:2:wooden-bow defend:steel-sword dice:1,6"
    match = scripted("greed", moves)
    first = GREED_VIEW.beats(Frame(match, len(match.moves)))[0]
    tumbling, landed = (Frame(match, len(match.moves), beat=beat) for beat in (first, None))
    assert "Wooden Bow" in GREED_VIEW.aside(tumbling)
    assert "Wooden Bow" not in GREED_VIEW.aside(landed)


def test_undo_goes_back_to_the_last_roll_and_survives_a_reload():
    tab = at("castles", f"{OPENING} roll dice:4,4 roll dice:1,2", people=EVERYONE)
    assert "undo" not in tab.document.values("data-do")
    tab = tab.tap("move:back").settle().tap("move:plus").settle().reloaded()
    assert tab.moves[-3:] == ["back", "plus", "stop"]
    assert tab.tap("undo").settle().moves[-1] == "back"
    assert tab.tap("undo").settle().reloaded().moves[-1] == "dice:1,2"
    assert "undo" not in tab.document.values("data-do")


def test_an_answer_for_an_undone_position_is_discarded():
    tab = Tab("?game=castles&seats=human,expert,expert&pace=instant").settle()
    before = list(tab.tap("move:roll").settle().moves)
    tab.tap("hint").tap("move:stop")
    assert tab.page.state == "busy"
    assert tab.tap("undo").settle().moves == before
    assert "note-hint" not in tab.document.values("id")


@pytest.mark.parametrize(
    "way", [("dismiss",), ("escape",), ("open:menu", "close"), ("open:menu", "replay", "close")]
)
def test_a_hint_that_was_left_neither_lingers_nor_comes_back(way):
    tab = at("castles", f"{OPENING} roll dice:4,4").tap("hint")
    assert "Thinking…" in tab.document.text
    for action in way:
        tab.act(action)
    assert "note-hint" not in tab.settle().document.values("id")
    assert "Play it" in tab.tap("hint").settle().document.text


@pytest.mark.parametrize("way", [("go:start-screen",), ("open:menu",), ("open:menu", "replay")])
def test_no_bot_moves_out_of_sight(way):
    tab = Tab("?game=greed&seats=easy,easy,easy,easy")
    tab.tick()
    for action in way:
        tab.tap(action)
    before = tab.storage.games()
    assert tab.settle().storage.games() == before


def test_a_review_stops_with_its_screen():
    tab = Tab(link(finished("castles"))).tap("replay")
    tab.tick()
    review = tab.screen.review
    tab.tap("close").settle()
    assert review.progress < 0.5


def test_a_hint_is_a_legal_move_with_its_number():
    tab = at("castles", f"{OPENING} roll dice:6,6").tap("hint").settle()
    assert tab.screen.hint.move == "stop"
    assert any(char.isdigit() for char in tab.screen.hint.sentence)
    assert tab.screen.hint.sentence in tab.document.text


def test_bots_are_paced_and_can_be_skipped():
    def seconds_until_my_turn(speed, skip=False):
        tab = at("castles", f"{OPENING} roll dice:6,6")
        tab.act(f"set:pace:{speed}")
        tab.tap("move:stop")
        if skip:
            tab.tap("skip")
        while tab.page.state == "busy":
            tab.tick()
        return tab.clock

    skipped = seconds_until_my_turn("slow", skip=True)
    assert skipped < 1 < seconds_until_my_turn("fast") < seconds_until_my_turn("slow")


def test_an_eliminated_person_can_skip_to_the_end():
    tab = Tab(link(reach("greed", lambda s: not s.tiles[0] and not s.winners, **QUICK)))
    while tab.screen.frame().unspoilt().state.tiles[0]:  # their last duel is shown first
        tab.tick()
    assert "set:pace:fast" in tab.document.values("data-do")
    assert tab.tap("skip").settle().page.state == "over"
    tab.tap("rematch")
    assert (tab.moves, len(tab.storage.games())) == ([], 2)


def test_each_event_is_announced_once():
    tab = Tab("?game=greed&seats=normal,normal,normal,normal&dice=2&stakes=all").settle()
    match = tab.match
    story = [match.game.narrate(e, match.names) for step in match.steps[1:] for e in step.events]
    assert " ".join(tab.announced) == " ".join(filter(None, story))


def test_the_opening_deal_keeps_nobody_waiting():
    tab = Tab("?game=castles").settle()
    assert (tab.page.state, len(tab.moves)) == ("turn", 3)
    assert tab.clock < 0.1  # the stand-in's clock, which only pauses move far


def test_a_tip_is_shown_once():
    tab = at("castles", OPENING)
    first = tab.screen.tip().text
    assert first in tab.document.text
    assert first not in tab.tap("dismiss").reloaded().document.text


def test_odds_are_exact_and_have_a_switch():
    tab = at("castles", f"{OPENING} roll dice:4,4")
    assert "58% risk of lower" in tab.document.text  # 21 of 36
    tab.act("set:odds:off")
    assert "58%" not in tab.document.text


def test_what_cannot_be_done_says_why():
    tab = at("greed", "roll dice:3 move:SSS")
    tab.tap("select:rival:3").tap("select:why:duel:4:iron-axe")
    assert "too far for a short-range weapon" in tab.document.text
    assert "duel:4:steel-shuriken" in tab.document.values("data-move")


def test_cards_can_be_asked_about_while_picking():
    tab = at("castles", OPENING + " roll dice:4,4 stop" * 3).tap("select:offer")
    assert "Rose Castle: +2 alone, or +8 together with the Rose Princess." in tab.document.text


def test_a_game_at_the_limit_of_moves_stops_and_says_so(monkeypatch):
    monkeypatch.setattr("game.app.table.flow.MAX_MOVES", 20)
    tab = Tab("?game=greed&seats=easy,easy,easy,easy").settle()
    assert len(tab.moves) == 20
    assert "reached the limit" in tab.document.text


def test_routes_are_a_choice_only_where_their_finds_differ():
    table = at("greed", "roll dice:6,6", dice=2).screen
    ends = destinations(table.frame())
    assert any(len(routes) > 1 for routes in ends.values())
    assert all(len({way.finds for way in routes}) == len(routes) for routes in ends.values())
    assert len(table.flow.offered) < len(
        table.sitting.match.game.legal_moves(table.sitting.match.state)
    )


def test_the_dice_panel_counts_each_seats_faces():
    counts = tally(
        scripted("greed", "duel:2:steel-shuriken defend:steel-sword dice:5,2 roll dice:5")
    )
    assert (counts[0, 6], counts[1, 6]) == ([0, 0, 0, 0, 2, 0], [0, 1, 0, 0, 0, 0])


def test_entropy_reaches_every_outcome_alike():
    counts = Counter(draw(dice_odds(6), entropy) for _ in range(30_000))
    assert len(counts) == 6
    assert all(abs(count - 5000) < 520 for count in counts.values())  # eight standard deviations


@pytest.mark.parametrize(("game", "setup"), [("castles", {}), ("greed", QUICK)])
def test_every_position_can_be_replayed_and_played_on_from(game, setup):
    match = finished(game, **setup)
    tab = Tab(link(match)).tap("replay")
    for index in range(len(match.moves), -1, -1):
        tab.act(f"seek:{index}")
        assert tab.screen.frame().state == match.steps[index].state
    tab.act("seek:9")
    tab.tap("branch")
    assert tab.moves[:9] == match.moves[:9]
    assert tab.storage.games() == [match.moves, tab.moves]


@pytest.mark.parametrize("seed", range(6))
def test_any_tap_at_any_moment_leaves_a_sound_page_and_sound_saves(seed):
    """Two tabs, tapped at random on whatever they show, also while bots are moving."""
    rng, first = random.Random(seed), Tab()
    tabs = [first, Tab(storage=first.storage)]
    for _ in range(300):
        tab = rng.choice(tabs)
        document = tab.front
        actions = [*document.values("data-do"), "escape"]
        moves = [f"move:{move}" for move in document.values("data-move")]
        kind = rng.choice([a.partition(":")[0] for a in dict.fromkeys(actions) if ":tile" not in a])
        alike = [action for action in actions if action.startswith(kind)]
        tab.act(rng.choice(moves if moves and rng.random() < 0.6 else alike))
        match rng.randrange(12):
            case 0:
                tab.app.refresh()
            case 1 if tab.history.index:
                tab.back()
            case 2 if tab.history.index + 1 < len(tab.history.entries):
                tab.forward()
            case 3:
                tab.storage.full = not tab.storage.full and rng.random() < 0.3
        for _ in range(rng.randrange(8)):
            if tab.timers:
                tab.tick()
        is_apart = (tab.shell.where.save_id or "").startswith("table")
        assert tab.page.state in ("menu", "turn", "busy", "over", *["waiting"] * is_apart)
        assert tab.page.state != "turn" or tab.document.values("data-move")
    for tab in tabs:
        tab.storage.full = False
        tab.act("go:start-screen").app.refresh()
        saves = tab.shell.saves
        assert all(saves.summary(id_).is_saved for id_ in saves.ids())
