"""Setting up a question of Castles & Potions by hand."""

from collections import Counter
from random import Random

import pytest

from game.castles.cards import POTIONS
from game.castles.deck import STANDARD
from game.castles.questions.past import NOT_FOUND
from game.castles.questions.sketch import Sketch, moves_to
from game.core.errors import Refusal
from game.core.match import Match
from tests.stand_in import Tab
from tests.support import scripted

OFFER = "princess-rose", "castle-sun", "defeat-troll"
HAND = STANDARD.hand


def built(sketch, ties="earlier"):
    blank = scripted("castles", seats=len(sketch.turns), ties=ties)
    return Match(blank.record._replace(moves=moves_to(sketch, blank.state))).state


def potions_of(hand):
    return sorted(card for card in hand if card in POTIONS)


@pytest.mark.parametrize("seed", range(60))
def test_whatever_a_real_game_has_reached_can_be_set_up(seed):
    random = Random(seed)
    seats, round_, ties = random.randint(3, 6), seed % 12 + 1, random.choice(["earlier", "later"])
    match = scripted("castles", seats=seats, ties=ties)
    while (match.state.round, match.state.phase) != (round_, "turn"):
        moves = match.game.legal_moves(match.state)
        match.play("stop" if "stop" in moves and random.random() < 0.7 else random.choice(moves))
    real = match.state
    potions = tuple(tuple(potions_of(real.hands[seat])) for seat in real.order)
    state = built(Sketch(round_, real.table, ("9", "4, 8", *[""] * (seats - 2)), potions), ties)
    assert (state.round, state.table, state.to_act) == (round_, real.table, 1)
    assert state.sums[:3] == [9, 8, None]
    assert tuple(tuple(potions_of(hand)) for hand in state.hands) == potions


def test_potions_can_be_drunk_and_the_pick_can_be_asked():
    state = built(Sketch(7, OFFER, ("9 6 back", "4 Copy 1 plus", "10 stop"), ((), (), HAND)))
    assert (state.phase, state.sums, state.to_act) == ("pick", [9, 11, 10], 1)
    assert Counter(potions_of(sum(state.hands, ()))) == Counter(HAND)


@pytest.mark.parametrize(
    ("round_", "turns", "first_hand", "words"),
    [
        (1, ("7", "", ""), (), "Round 1 begins with the same hand"),
        (
            9,
            ("7", "", ""),
            ("copy",) * 3,
            "Copy Potion: that takes 3 from the stacks, which have 2",
        ),
        (2, ("7", "", ""), ("copy", "minus"), "cannot have won 2 potions in 1 round"),
        (5, ("8 5 9", "", ""), HAND, "cannot roll `9`: a lower roll must be kept"),
        (5, ("8 back", "", ""), HAND, "no earlier roll"),
        (5, ("8 copy 3", "", ""), HAND, "who has already rolled"),
        (5, ("13", "", ""), HAND, "`13` is neither a roll"),
        (5, ("", "7", ""), HAND, "Player 1 rolls before Player 2"),
        (5, ("7 stop 8", "", ""), HAND, "cannot go on after"),
        (5, ("", " ", ""), HAND, "at least one roll"),
    ],
)
def test_a_sentence_says_why_no_game_leads_there(round_, turns, first_hand, words):
    with pytest.raises(Refusal, match=words):
        built(Sketch(round_, OFFER, turns, (first_hand, HAND, HAND)))


def test_three_potions_cannot_come_from_the_two_cards_of_one_round():
    potions = tuple((*HAND, potion) for potion in ("copy", "minus", "plus"))
    with pytest.raises(Refusal, match=NOT_FOUND):
        built(Sketch(2, OFFER, ("7", "", ""), potions))


def test_the_form_leads_to_a_trial_and_an_embed():
    tab = Tab().tap("go:questions")
    tab.tap(tab.document.by_id("by-hand-castles")["data-do"])
    assert "neither a roll" in tab.act("choose:turn-0:x").document.text
    assert "open:embed" not in tab.document.values("data-do")
    for change in ("players:4", "round:11", "turn-0:10", "minus-1:1", "card-1:copy", "seed:1"):
        tab.act(f"choose:{change}")
    tab.tap("try-composed").tap("move:minus").settle().tap("try-composed")
    reader = Tab(tab.tap("open:embed").act("choose:caption:Minus?").tap("copy:link").copied[-1])
    state = reader.screen.frame().state
    assert (state.round, state.table[1], state.sums) == (11, "copy", [10, 7, None, None])
    assert "Minus?" in reader.document.text
    assert "minus" in reader.document.values("data-move")
    assert not tab.storage


def test_neither_back_nor_closing_the_sheet_loses_an_authors_work():
    tab = Tab().tap("go:questions")
    by_hand = tab.document.by_id("by-hand-castles")["data-do"]
    tab.tap(by_hand).act("choose:round:3").tap("try-composed").back().tap(by_hand)
    assert tab.match.state.round == 3
    tab.tap("try-composed").act("escape")
    tab.tap("open:embed").act("choose:caption:Stop?").tap("close").act("choose:round:4")
    assert tab.tap("open:embed").front.by_id("caption")["value"] == "Stop?"
    again = tab.reloaded()
    assert (again.front.by_id("caption")["value"], again.match.record) == (
        "Stop?",
        tab.match.record,
    )
    assert again.tap("close").reloaded().match.record == tab.match.record
    tab = again.back().tap(by_hand).tap("open:embed")
    assert tab.front.by_id("caption")["value"] == "Stop?"
