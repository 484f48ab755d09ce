"""Every hint is true, short, and agrees with the buttons beside it."""

import re
from functools import cache
from pathlib import Path
from statistics import median

import pytest

from game.coach.claims import Claim, Plain, weightiest
from game.coach.hint import Choices, hint, weighed
from game.core.match import Match
from game.core.reading import read_record
from game.core.thought import finish
from game.core.words import Names
from game.greed.bots import MIND as GREED_MIND
from game.greed.coach.plans import plan_of
from game.greed.coach.reasons import COACH as GREED_COACH
from game.greed.coach.walks import walk_parts
from game.greed.state import Duel
from game.registry import GAMES, coach_of
from tests.greed_tables import NAMES, table
from tests.reasons.castles import Say as Castles
from tests.reasons.reading import read
from tests.reasons.sample import CHECKS, check, checked, decisions
from tests.stand_in import Tab
from tests.support import FIRST_FALL, OPENING, link, reach, scripted

RECORDS = Path(__file__).parents[1] / "reasons"
GREED = GAMES["greed"]
both_games = pytest.mark.parametrize("game", GAMES)


def recorded(name):
    return Match(read_record((RECORDS / f"{name}.json").read_bytes(), GAMES))


def told(match, *in_question):
    assert check(match.game, match.state, *in_question).holds
    return finish(hint(coach_of(match.game), match.state, match.names, *in_question)).sentence


@cache
def sample(game):
    return list(checked(game, range(4), every={"castles": 3, "greed": 5}[game]))


@both_games
def test_every_claim_holds_and_few_are_bare(game):
    found = sample(game)
    kinds = [one.saying for one in found]
    assert [one.sentence for one in found if not one.holds] == []
    assert len(found) > 200 and len(set(kinds)) >= 15
    assert kinds.count(Plain.LIKELIEST) < 0.1 * len(found)
    assert sum(one.has_picture for one in found) > 50


@both_games
def test_a_hint_is_short_and_has_few_numbers(game):
    words = [len(one.sentence.split()) for one in sample(game)]
    assert median(words) <= 14 and max(words) <= 24
    for one in sample(game):
        claim = re.sub(r" in 3?6\b", "", one.sentence.partition(":")[2])
        assert len(re.findall(r"(?<![a-z\d.])\d", claim)) <= 2, one.sentence


@both_games
def test_the_check_notices_a_wrong_number_and_a_wrong_cell(game):
    checks, pictured = CHECKS[game], [one for one in sample(game) if one.has_picture]
    assert pictured
    for one in pictured[:12]:
        rules, state, best, other = one.moves
        _, sentence, picture = finish(hint(coach_of(rules), state, NAMES, other))
        miscounted = re.sub(r"\d+(?=%| rolls| times)", lambda n: str(int(n[0]) + 1), sentence)
        smudged = picture.replace(' class="marked"', "", 1)
        verdicts = [
            checks.holds(rules, state, best, other, read(*shown, [*Plain, *checks.Say]))
            for shown in ((sentence, picture), (miscounted, picture), (sentence, smudged))
        ]
        assert verdicts == [True, False, False]


def test_the_parts_of_a_gap_in_greed_add_up_to_it():
    states = [state for _, state in decisions("greed", 0)]
    assert {"turn", "move", "defend"} <= {state.phase for state in states}
    for state in states:
        (one, chance), (two, other), *_ = finish(weighed(GREED_MIND, state)).chances.items()
        plans = [finish(plan_of(state, move)) for move in (one, two)]
        gains = [plan.for_pool + plan.for_duel + plan.for_timing for plan in plans]
        walk = finish(walk_parts(state, one, two, NAMES)) if state.phase == "move" else []
        assert gains[0] - gains[1] + sum(gain for gain, _ in walk) == pytest.approx(chance - other)


def test_a_minor_part_is_never_given_as_the_reason():
    minor, major = Claim("minor"), Claim("major")
    assert weightiest([(3, None), (1, minor)]) is None
    assert weightiest([(3, None), (2, major), (-1, minor)]) is major
    assert weightiest([(1, minor), (3, major)]) is major


@pytest.mark.parametrize(
    ("best", "other", "is_fine"),
    [(0.299, 0.298, True), (0.299, 0.29, False), (0.004, 0.001, False), (0.999, 0.996, False)],
)
def test_half_a_point_is_nothing_unless_the_game_is_all_but_decided(best, other, is_fine):
    assert Choices("roll", {"roll": best, "stop": other}).is_fine("stop") == is_fine


def test_a_plan_of_two_potions_names_both_and_its_last_button_agrees():
    match = recorded("hint-needs-two-potions")
    assert told(match) == "Drink Back, then Plus: that wins the round, and first pick of the cards."
    assert told(match, "plus") == "Either is fine: drink Back, then Plus, or drink Plus, then Back."
    people = match.record._replace(seats=scripted("castles", people=range(3)).record.seats)
    tab = Tab(link(Match(people))).settle().tap("move:back").settle()
    assert re.search(r"Plus makes \d+: ?1st pick", tab.document.text)


def test_a_roll_that_potions_make_safe_is_not_told_as_a_gamble():
    assert told(recorded("../chances/chance-ignores-a-second-potion")) == (
        "Roll again: 10 rolls in 36 do better, and potions can rescue any other."
    )


def test_stopping_last_is_not_bright_while_a_potion_can_be_drunk():
    match = recorded("hint-needs-two-potions")
    people = match.record._replace(seats=scripted("castles", people=range(3)).record.seats)
    assert "gold" not in Tab(link(Match(people))).settle().document.by_id("move-stop").get(
        "class", ""
    )


def test_a_lesser_weapon_is_set_against_the_strongest():
    chances = {"defend:throwing-knife": 0.3, "defend:golden-shuriken": 0.3, "defend:spear": 0.2}
    assert (
        GREED_COACH.contrast(Choices("defend:throwing-knife", chances)) == "defend:golden-shuriken"
    )
    assert GREED_COACH.contrast(Choices("defend:golden-shuriken", chances)) == "defend:spear"


def test_a_potion_that_would_gain_a_place_is_not_said_to_gain_nothing():
    assert told(recorded("hint-says-no-gain")) == (
        "Drink the Plus Potion: better to save the Back Potion for a later round."
    )


def test_a_roll_for_second_place_says_so():
    assert told(recorded("hint-wants-second-place")) == Castles.NOT_FIRST.format(
        advice="Roll again"
    )


def test_a_castle_is_not_counted_twice():
    match = recorded("hint-counts-a-castle-twice")
    assert "to come" not in told(match) + told(match, "take:castle-sun")


def test_a_wasted_potion_is_explained_against_the_move_played():
    match = scripted("castles", f"{OPENING} roll dice:6,6")
    assert told(match, "plus") == "Stop on 12: better to save the Plus Potion for a later round."
    assert told(match, "roll") == "Stop on 12: another roll would be lower 35 times in 36."


def test_the_table_shows_the_picture_until_every_option_needs_the_room():
    tab = Tab(link(scripted("castles", f"{OPENING} roll dice:5,5"))).settle().tap("hint").settle()
    assert "lower 30 times in 36" in tab.document.text and "83% risk of lower" in tab.document.text
    assert tab.document.markup.count('<g class="marked">') == 30
    assert "outcomes" not in tab.tap("every-option").settle().document.markup


def test_a_duels_odds_are_those_on_the_button_of_the_weapon_named():
    def is_attacking(state):
        if state.to_act != 0 or state.phase != "turn":
            return False
        return bool(re.match("Attack.*%", finish(hint(GREED_COACH, state, NAMES)).sentence))

    tab = Tab(link(reach("greed", is_attacking, **FIRST_FALL))).settle().tap("hint").settle()
    sentence = tab.screen.hint.sentence.replace(" for a quicker win", "")
    order, odds = re.match(r"(.*):\D*(\d+%)", sentence).groups()
    assert f"{order}: {odds} to win." in tab.document.text


def test_a_bots_decision_is_not_told_as_the_readers():
    players = "a1 spear energy-sword", "c1 dynamite ice-spear dragon-sword", "k11 iron-axe"
    state = table(*players, steps=1, duelled=True)
    names = Names(["Ada", "Bram", "Cleo", "Dov"], you=1)
    assert finish(hint(GREED_COACH, state, names)).sentence == (
        "Connect to you: sharing weapons raises Ada’s power from 3 to 4.5."
    )


def test_a_quicker_move_is_said_to_be_less_likely():
    state = table("a1 spear", "c1 dynamite", steps=1)
    (best, chances), sentence, _ = finish(hint(GREED_COACH, state, NAMES))
    assert best == "duel:2:spear" and chances["end"] > chances[best]
    assert sentence == (
        "Attack Bram with the Spear for a quicker win, or end the turn for a likelier one."
    )


def test_a_duel_for_the_game_counts_at_its_odds_and_no_more():
    """A quick win must not weigh more than a slow one."""
    state = table("a1 ice-spear", "c1", steps=1)
    clash = state._replace(phase="clash", duel=Duel(0, 1, "ice-spear", "steel-sword"), duelled=True)
    lost = GREED.apply(clash, "dice:1,6")[0]
    odds, otherwise = 26 / 32, finish(GREED_MIND.chances(lost))[0]
    found = finish(weighed(GREED_MIND, state))
    assert found.chances["duel:2:ice-spear"] == pytest.approx(odds + (1 - odds) * otherwise)


def test_a_twin_is_explained_as_its_choice():
    state = table("a1 spear", "c1 dynamite", phase="defend", duel=Duel(0, 1, "spear"))
    assert finish(hint(GREED_COACH, state, NAMES, "defend:steel-sword")).sentence == (
        "Defend with the Dynamite: 68% to win, against 32% with the Steel Shuriken."
    )
