"""Rules, bots and views take their sizes and numbers from the state's edition."""

import gc
import random
import weakref

import pytest

from game.castles.deck import STANDARD, Deck, Points
from game.castles.game import castles
from game.core.seats import LEVELS
from game.greed.board import Board
from game.greed.game import greed
from tests.stand_in import Tab

POINTS = Points(princess=5, castle=4, potion=2, defeat=-3, match=7, defeats=-1)
ROWS = """
    1.l...s.2
    .###.###.
    .#w...w#.
    s#.#g#.#l
    .#.#.#.#.
    .#.#.#.#.
    ..g.M.g..
    .#.#.#.#.
    .#.#.#.#.
    l#.#g#.#s
    .#w...w#.
    .###.###.
    4.s...l.3
"""


def six_rounds():
    stacks = (
        ("princess-rose", "princess-sun") * 2 + ("plus", "copy"),
        ("castle-rose", "castle-sun") * 2 + ("minus", "back"),
        ("defeat-troll", "defeat-witch") * 3,
    )
    return Deck(stacks, ("minus",), POINTS)


def other_games():
    return {"castles": castles(six_rounds()), "greed": greed(Board(ROWS.split()))}


def play_to_the_end(tab):
    rng = random.Random(0)
    while tab.settle().page.state == "turn":
        tab.act(rng.choice([a for a in tab.document.values("data-do") if "select" in a]))
        if rng.random() < 0.1:
            assert "Play it" in tab.tap("hint").settle().document.text
        tab.act(f"move:{rng.choice(tab.screen.flow.offered)}")
    assert tab.page.state == "over"
    assert tab.reloaded().moves == tab.moves
    assert tab.tap("replay").settle().screen.review.progress == 1
    return tab.match.state


@pytest.mark.parametrize("level", LEVELS)
def test_a_six_round_deck(level):
    tab = Tab(f"?game=castles&seats=human,{level},{level}&pace=instant", games=other_games())
    assert "Round 1 of 6" in tab.settle().document.text
    state = play_to_the_end(tab)
    assert (state.round, state.stacks) == (6, ((), (), ()))


@pytest.mark.parametrize("level", LEVELS)
def test_a_board_of_9_by_13(level):
    seats = ",".join(["human"] + [level] * 3)
    tab = Tab(f"?game=greed&seats={seats}&dice=2&rounds=10&pace=instant", games=other_games())
    assert "--columns:9;--rows:13;" in tab.page.markup
    assert 'viewBox="0 0 900 1300"' in tab.page.art["greed"]
    assert {"tile-i13", "tile-e7"} <= set(tab.document.values("id"))
    assert play_to_the_end(tab).winners


def test_sentences_and_cards_bear_the_decks_numbers():
    tab = Tab(games=other_games())
    assert "· 6 rounds" in tab.document.text
    summary = tab.tap("open:rules:castles").front.text
    for words in ("scores 5 and a castle 4", "two score 16", "−3, or −7", "after 6 rounds"):
        assert words in summary
    tab.tap("close").tap("play:castles").settle().act("select:card:castle-sun")
    assert ">+5<" in tab.page.art["castles"]
    assert "Sun Castle: +4 alone, or +16 together" in tab.document.text


def test_an_edition_is_a_value_that_owns_its_caches():
    deck, hands = six_rounds(), (("castle-rose", "princess-rose"),) * 3
    assert (deck == six_rounds(), deck == STANDARD) == (True, False)
    states = [castles(one).start(3, {"ties": "earlier"}) for one in (STANDARD, deck)]
    assert [state._replace(hands=hands).scores[0] for state in states] == [8, 16]
    alive = weakref.ref(deck)
    del deck, states
    gc.collect()
    assert alive() is None
