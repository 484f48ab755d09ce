"""The Castles table: how moves are acted out, what choices say, and its sentences."""

import re
from collections import Counter

import pytest

from game.app.presets import first_setup
from game.castles.deck import STANDARD
from game.castles.events import Drank, Stopped, Took
from game.castles.state import PLUS
from game.castles.view import VIEW
from game.castles.view.beats import landing
from game.castles.view.controls import WhomToCopy
from game.castles.view.table import places
from game.castles.view.teaching import about
from game.castles.view.tray import standing_dice
from game.registry import GAMES
from game.ui.view import Frame
from tests.bench import waiting
from tests.stand_in import Document, Tab
from tests.support import OPENING, finished, link, scripted

EVERYONE = range(6)


def rolls(*dice):
    return "".join(f" roll dice:{pair} stop" for pair in dice)


# Seat 1 wins a Copy and seat 3 a Minus. Then two Plus potions are on offer, and seat 1 starts.
TWINS = (
    f"card:copy card:minus card:defeat-troll{rolls('6,6', '1,1', '1,2')} take:copy take:minus"
    " card:plus card:plus card:defeat-troll"
)
# Seat 1 holds the Rose Princess, and starts a round that offers her castle.
COURTING = (
    f"card:princess-rose card:castle-oak card:defeat-troll{rolls('6,6', '1,1', '1,2')}"
    " take:princess-rose take:castle-oak card:princess-sun card:castle-rose card:defeat-troll"
)
# Seat 2 has 9 and seat 3, who holds a Minus, has rolled 7. Seat 1, with a Copy, is still to roll.
CHASING = (
    f"{TWINS}{rolls('2,2', '5,4', '3,3')} take:plus take:plus"
    f" card:princess-sun card:castle-oak card:defeat-witch{rolls('5,4')} roll dice:4,3"
)


def at(moves, people=EVERYONE, **setup):
    return Tab(link(scripted("castles", moves, people, **setup))).settle()


def last_frame(moves, people=EVERYONE, **setup):
    match = scripted("castles", moves, people, **setup)
    match.names.you = people[0] if len(people) == 1 else None
    return Frame(match, len(match.moves))


def acted(frame):
    return [Frame(frame.match, frame.index, beat=beat) for beat in VIEW.beats(frame)]


def film(tab, action):
    """The markup of each beat that follows a tap, with the beat's name."""
    shots = []
    tab.on_paint = lambda tab: shots.append((tab.screen.flow.beat, tab.page.markup))
    tab.tap(action).settle()
    return [(beat.name, markup) for beat, markup in dict.fromkeys(shots) if beat]


def text(markup):
    return Document(markup).text


def control(markup, move):
    return re.search(f'<button[^>]* data-move="{move}".*?</button>', markup)[0]


def label(markup, move):
    """As a screen reader says it."""
    button = control(markup, move)
    unheard = r'<(span|strong|b)\b[^>]* aria-hidden="true"[^>]*>.*?</\1>'
    return Document(button).elements[0].get("aria-label") or text(re.sub(unheard, "", button))


def pictured(markup):
    return re.findall(r'"#card-([\w-]+)"', markup)


def laid_out(markup):
    """The first hand, a set at a time. A gap is in brackets."""
    hand = re.search(r'<span class="hand".*?<span class="sr-only">', markup)[0]
    sets = (re.findall(r'"#(mini|gap)-([\w-]+)"', part) for part in hand.split("<span")[2:-1])
    return [[card if how == "mini" else f"({card})" for how, card in one] for one in sets if one]


def standings(frame):
    return re.findall(r"place \d, with \d+", text(VIEW.stage(frame)))


def keys(tab):
    keyed = (one for one in tab.document.elements if "aria-keyshortcuts" in one)
    return {one["aria-keyshortcuts"]: one.get("data-do") or one["data-move"] for one in keyed}


@pytest.mark.parametrize(
    ("moves", "names", "cry"),
    [
        (f"{OPENING} roll dice:4,4 roll dice:1,2", ["tumble", "bust"], "Bust! Lower than 8"),
        (f"{OPENING}{rolls('4,4')} roll dice:5,4", ["tumble", "overtake"], "Ahead of you!"),
        (f"{OPENING}{rolls('4,4')} roll dice:5,3", ["tumble", "land"], "The tie goes to you"),
        (f"{OPENING}{rolls('4,4')} roll dice:1,3", ["tumble", "land"], "Sum: 4"),
        (f"{CHASING} plus", ["drink", "plus"], "Plus! 7 becomes 9"),
        (f"{CHASING} minus", ["drink", "minus"], "Minus! Others −1"),
        (f"{CHASING} roll dice:1,1 back", ["drink", "back"], "Back to 7!"),
        (f"{CHASING} stop roll dice:1,1 copy:2", ["drink", "copy"], "Copied from Bram!"),
    ],
)
def test_each_moment_has_its_own_beat_and_words_and_is_not_given_away(moves, names, cry):
    build_up, outcome = frames = acted(last_frame(moves, people=(0,)))
    assert [frame.beat.name for frame in frames] == names
    assert f'data-moment="{names[1]}"' in VIEW.stage(outcome)
    assert cry in text(VIEW.stage(outcome))
    assert standings(build_up) == standings(outcome.before()) != standings(outcome)


def test_a_tie_is_an_overtaking_where_the_later_roll_wins_it():
    frame = last_frame(f"{OPENING}{rolls('4,4')} roll dice:5,3", ties="later")
    assert [beat.name for beat in VIEW.beats(frame)] == ["tumble", "overtake"]


def test_the_round_and_the_podium_stand_until_the_last_card_has_landed():
    tab = at(f"{OPENING}{rolls('6,6', '5,4', '3,3')} take:princess-rose")
    (_, take), (_, leftover), (_, deal), *_ = shots = film(tab, "move:take:castle-rose")
    assert [name for name, _ in shots[:3]] == ["take", "leftover", "deal"]
    assert Document(take).values("data-fly-from") == ["slot-1"]
    assert Document(leftover).values("data-fly-from") == ["slot-1", "slot-2"]
    for markup in (take, leftover):
        assert "Round 2" not in text(markup)
        assert "place 1, with 12" in text(markup)
    assert "Round 2 of 12" in text(deal)


def test_a_card_counts_at_its_place_only_once_it_flies_there():
    frame = last_frame(f"{OPENING}{rolls('6,6', '5,4', '3,3')} take:princess-rose take:castle-rose")
    take, leftover = map(VIEW.aside, acted(frame))
    assert re.findall(r"Score: (\d+)", text(take)) == ["5", "4", "2"]
    assert re.findall(r"Score: (\d+)", text(leftover)) == ["5", "4", "1"]
    assert "#mini-defeat-troll" in leftover and "#mini-defeat-troll" not in take


def test_the_last_cards_of_a_game_fly_too():
    match = finished("castles")
    dealt, (take, leftover) = match.steps[-3].state.table, acted(Frame(match, len(match.moves)))
    for shot in (take, leftover):
        table = Document(VIEW.aside(shot) + VIEW.stage(shot))
        sources = table.values("data-fly-from")
        assert f"slot-{dealt.index(landing(shot).card)}" in sources
        assert set(sources) <= set(table.values("id"))


@pytest.mark.parametrize("tapped", [0, 1])
def test_of_two_like_cards_the_tapped_one_leaves(tapped):
    tab = at(TWINS + rolls("6,6", "5,4", "3,3"))
    ((_, take),) = film(tab, f"move-from:{tapped}:take:plus")
    assert Document(take).values("data-fly-from") == [f"slot-{tapped}"]
    other = f"move-from:{1 - tapped}:take:plus"
    assert [do for do in tab.document.values("data-do") if do.endswith(":take:plus")] == [other]
    assert Document(film(tab, other)[0][1]).values("data-fly-from") == [f"slot-{1 - tapped}"]


@pytest.mark.parametrize(("ties", "place"), [("earlier", "2nd pick"), ("later", "1st pick")])
def test_a_potion_shows_the_place_that_it_would_earn(ties, place):
    markup = at(f"{OPENING}{rolls('4,4', '3,4')} roll dice:3,3", ties=ties).page.markup
    assert label(markup, "stop") == "Stop on 6: last card, perhaps the Troll"
    assert label(markup, "plus") == f"Plus makes 8: {place}"


@pytest.mark.parametrize(("seats", "ties"), [(3, "later"), (4, "earlier"), (6, "earlier")])
def test_in_a_whole_game_stakes_and_dice_are_true(seats, ties):
    match = finished("castles", seats=seats, ties=ties)
    for index, (state, _) in enumerate(match.steps):
        moves, seat = match.game.choices(state), state.seat
        if "stop" not in moves:
            continue
        own, frame = state.attempts[seat], Frame(match, index, moves=moves)
        pluses = own.roll - sum(standing_dice(frame, seat))
        assert pluses == 0 or (own.replaced_by == "copy" and pluses > 0 and pluses % PLUS == 0)
        choosing = Frame(match, index, moves=moves, selected=WhomToCopy())
        markup = VIEW.controls(frame) + VIEW.controls(choosing)
        for move in set(moves) - {"roll"}:
            after = match.game.apply(state, move)[0]
            first, *others = after.ranking
            is_final = seat == state.order[-1]
            if seat == first:
                stake = "1st pick" if is_final else "1st so far"
            elif seat == others[0]:
                stake = "2nd pick" if is_final else "2nd so far"
            elif seat == others[-1]:
                stake = "last card" if is_final else "last so far"
            else:
                stake = "no card" if is_final else "no card so far"
            assert label(markup, move).partition(": ")[2].partition(",")[0] == stake
            shown = pictured(control(markup, move))
            assert len(shown) == {"1st": 3, "2nd": 2, "las": 1, "no ": 0}[stake[:3]]
            assert not Counter(shown) - Counter(state.table)
            is_sure = is_final and stake != "last card"
            assert ("?" in text(control(markup, move))) != is_sure
            if stake[0] in "12":
                gains = sorted((after.gain(seat, card) for card in state.table), reverse=True)
                assert [after.gain(seat, card) for card in shown] == gains[: len(shown)]


def test_the_last_is_shown_the_card_that_the_pickers_gain_least_by():
    kind_ogres = {"points": {"defeat": 9}}
    moves = f"{OPENING}{rolls('6,6', '5,4')} roll dice:1,2"
    for edition, left in ((None, "defeat-troll"), (kind_ogres, "castle-rose")):
        assert pictured(control(at(moves, edition=edition).page.markup, "stop")) == [left]


@pytest.mark.parametrize(
    ("before", "dice", "bright", "risk"),
    [
        ((), "3,4", ["roll"], 15),
        ((), "4,4", ["stop"], 21),
        ((), "5,6", ["stop"], 33),
        (("1,1", "1,2"), "2,2", ["stop"], 3),  # nothing more is to be won
        (("6,6", "6,6"), "5,6", [], 33),  # both are bad
        (("6,6", "6,6"), "1,1", ["roll"], 0),
    ],
)
def test_the_bright_button_and_the_bar_follow_the_risk(before, dice, bright, risk):
    tab = at(f"{OPENING}{rolls(*before)} roll dice:{dice}")
    for odds in ("on", "off"):
        tab.act(f"set:odds:{odds}")
        moves = [one for one in tab.document.elements if "data-move" in one]
        assert [one["data-move"] for one in moves if "gold" in one.get("class", "")] == bright
        roll = control(tab.page.markup, "roll")
        assert f"--risk:{risk / 36:.0%}" in roll
        assert ("%" in text(roll)) == (odds == "on")


def test_the_doubt_is_the_chance_that_a_first_roll_still_to_come_is_higher():
    def doubt(moves):
        return float(re.search(r"--doubt:([\d.]+)", control(at(moves).page.markup, "stop"))[1])

    assert doubt(f"{OPENING} roll dice:3,4") == round(1 - (21 / 36) ** 2, 2)
    assert doubt(f"{OPENING}{rolls('1,1')} roll dice:5,5") == round(3 / 36, 2)


def holding(*hand, edition=None):
    match = scripted("castles", edition=edition)
    state = match.state._replace(hands=(tuple(sorted(hand)), (), ()))
    match.steps[0] = match.steps[0]._replace(state=state)
    return laid_out(VIEW.aside(Frame(match, 0)))


def test_a_hand_lies_by_crest_with_a_gap_for_each_missing_half():
    trolls, rose = ["defeat-troll"] * 3, ["princess-rose", "castle-rose", "castle-rose"]
    assert holding("plus", *trolls, "princess-oak", *rose) == [
        ["princess-rose", "castle-rose"],
        ["(princess-rose)", "castle-rose"],
        ["princess-oak", "(castle-oak)"],
        ["defeat-troll", "defeat-troll"],
        ["defeat-troll", "(defeat-troll)"],
        ["plus"],
    ]


def test_no_gap_is_drawn_for_a_card_that_the_deck_lacks():
    lonely = {"stacks": [{"princess-fox": 1}, {"castle-owl": 1}, {"defeat-imp": 1}]}
    hand = holding("princess-fox", "defeat-imp", edition=lonely)
    assert hand == [["defeat-imp"], ["princess-fox"]]


@pytest.mark.parametrize("edition", [None, {"points": {"match": 0, "defeats": 0}}])
def test_every_pair_has_its_beat_and_every_hand_shows_all_its_cards(edition):
    match, seen = finished("castles", edition=edition), 0
    for index, (state, events) in enumerate(match.steps):
        frame = Frame(match, index)
        drawn = [card for one in laid_out(places(frame)) for card in one if "(" not in card]
        assert sorted(drawn) == list(state.hands[0])
        takes = [event for event in events if isinstance(event, Took)]
        for took, shot in zip(takes, acted(frame) if takes else [], strict=True):
            held = Counter(state.hands[took.seat])
            sort, _, mark = took.card.partition("-")
            other = f"{'castle' if sort == 'princess' else 'princess'}-{mark}"
            is_pair = (
                held[took.card] % 2 == 0 if sort == "defeat" else held[took.card] <= held[other]
            )
            assert ('class="pairing' in VIEW.stage(shot)) == is_pair
            assert (shot.beat.sound == "pair") == (is_pair and sort != "defeat")
            seen += is_pair
    assert seen > 3


def picked(dice):
    """A lone person has just picked, against bots."""
    tab = at(OPENING + rolls(*dice), people=(0,))
    return tab, list(tab.moves), tab.tap("move:" + tab.document.values("data-move")[-1]).clock


def last_call(tab):
    while "take-back" not in tab.document.values("id"):
        tab.tick()
    return tab


@pytest.mark.parametrize("dice", [("6,6", "5,4", "1,2"), ("5,4", "6,6", "1,2")])
def test_a_pick_can_be_taken_back_until_the_next_cards_turn_up(dice):
    tab, before, tapped = picked(dice)
    while not tab.moves[-1].startswith("card:"):
        assert "undo" in tab.document.values("data-do")
        tab.tick()
    assert tab.clock - tapped > 3.4
    assert "undo" not in tab.document.values("data-do")
    assert tab.settle().page.state == "turn"

    tab, before, _ = picked(dice)
    assert last_call(tab).tap("undo").settle().moves == before


def test_the_last_call_outlasts_a_sheet_and_a_reload_but_not_a_tap():
    tab, before, _ = picked(("6,6", "5,4", "1,2"))
    last_call(tab).tap("inspect:0").settle().tap("close")
    tab = last_call(last_call(tab).reloaded())
    assert len(tab.moves) == len(before) + 2
    assert tab.tap("nudge").moves[len(before) + 2].startswith("card:")


def test_nobody_waits_to_take_back_a_pick_that_was_not_theirs():
    tab = at(f"{OPENING} roll dice:1,1", people=(0,))
    shots = film(tab, "move:stop")
    assert "leftover" in [name for name, _ in shots]
    assert not any("take-back" in markup for _, markup in shots)


def test_a_first_pick_of_the_last_round_can_be_taken_back_before_a_bot_ends_the_game():
    short = {"stacks": [{"princess-rose": 1}, {"castle-rose": 1}, {"defeat-troll": 1}]}
    tab = at(OPENING + rolls("6,6", "5,4", "1,2"), people=(0,), edition=short)
    before = list(tab.moves)
    assert last_call(tab.tap("move:take:defeat-troll")).tap("undo").settle().moves == before


def test_keys_play_the_turn_and_the_cards():
    tab = at(f"{OPENING}{rolls('6,6', '5,4', '3,3')}")
    assert keys(tab)["2"] == "move-from:1:take:castle-rose"
    tab = at(f"{CHASING} stop roll dice:1,1")
    usual = {"R": "roll", "S": "stop", "P": "plus", "C": "select:whom-to-copy"}
    assert keys(tab).items() >= (usual | {"B": "select:why:back"}).items()
    assert keys(tab.tap(usual["C"])).items() >= {"1": "copy:2", "2": "copy:3"}.items()


def test_no_control_takes_the_place_of_another_within_a_turn():
    def rows(tab):
        controls = VIEW.controls(tab.screen.frame())
        return [Document(row).values("aria-keyshortcuts") for row in controls.split("</div>")[:-1]]

    assert rows(at(f"{CHASING} stop")) == [["R", "S"]]
    tab = at(f"{CHASING} stop roll dice:1,1")
    assert rows(tab) == [["P", "C", "B"], ["R", "S"]]
    assert rows(tab.tap("select:whom-to-copy")) == [["P", "C", "B"], ["1", "2"]]
    assert rows(tab.tap("move:copy:2").settle()) == [["P", "C", "B"], ["R", "S"]]


def test_a_card_cannot_be_asked_about_just_before_a_tap_would_take_it():
    tab = at(f"{OPENING}{rolls('1,1', '5,4')} roll dice:6,6")
    assert "select:card:castle-rose" in tab.document.values("data-do")
    ((_, ranked),) = film(tab, "move:stop")
    assert "select:card" not in ranked
    assert "data-move" not in VIEW.controls(tab.screen.frame()), "under the finger on Stop"


def test_a_cards_sentence_adds_up_to_the_figure_beside_it():
    tab = at(COURTING + rolls("6,6", "1,1", "1,2"), people=(0,)).tap("select:offer")
    assert "+5 for you" in label(tab.page.markup, "take:castle-rose")
    assert (
        "Rose Castle: +2 alone, or +8 together with the Rose Princess."
        " It would complete your pair, so +5 for you."
    ) in tab.document.text
    assert "Troll: −1 alone, or −4 for two alike." in tab.document.text
    held = text(VIEW.holdings(last_frame(" ".join(tab.moves) + " take:castle-rose"), 0))
    assert "+3 and +2 for the cards, and +3 for the pair.+8" in held


def test_no_article_depends_on_the_name_of_a_crest_or_a_monster():
    names = "|".join(STANDARD.crests + STANDARD.monsters)
    match = finished("castles")
    sentences = [about(STANDARD, card) for card in STANDARD.cards]
    sentences += [Frame(match, index).story() for index in range(len(match.steps))]
    assert not re.findall(rf"\ban? (?:{names})\b", " ".join(sentences), re.IGNORECASE)


def test_a_sum_below_nought_has_a_true_minus_sign():
    names = scripted("castles").names
    assert GAMES["castles"].narrate(Stopped(1, -1), names).endswith("stopped on −1.")
    assert GAMES["castles"].narrate(Drank(1, "back", -2, None), names).endswith("making −2.")


def test_the_tip_about_a_lower_roll_needs_one():
    def tips(moves):
        match = scripted("castles", moves)
        frame = Frame(match, len(match.moves), moves=match.game.choices(match.state))
        return [tip.key for tip in VIEW.tips(frame)]

    assert tips(f"{OPENING} roll dice:4,4 roll dice:1,1") == ["castles-back"]
    assert tips(f"{OPENING} roll dice:1,1 roll dice:4,4 plus") == []


def test_a_round_keeps_a_person_waiting_for_nine_seconds_at_most():
    """By the stand-in's clock, over the benchmark's games."""
    assert waiting.timed(first_setup(GAMES["castles"])).seconds_a_round <= 9


@pytest.mark.parametrize(("dice", "can_lift"), [("3,4", True), ("1,1", False)])
def test_the_potions_tip_comes_only_when_one_would_lift_the_place(dice, can_lift):
    match = scripted("castles", f"{OPENING} roll dice:4,4 stop roll dice:{dice}", people=range(3))
    frame = Frame(match, len(match.moves), moves=match.game.choices(match.state))
    frame.moves = [move for move in frame.moves if move != "copy:1"]
    assert ("castles-potion" in [tip.key for tip in VIEW.tips(frame)]) == can_lift
