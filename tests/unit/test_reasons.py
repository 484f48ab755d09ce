"""Every reason is the real one."""

from pathlib import Path

import pytest
from game.castles.coach.card_grounds import spare_matches
from game.castles.coach.grounds import ground

from game.castles.coach import claims as castles
from game.castles.coach.reasons import COACH
from game.coach.claims import Ground, Likelier, weightiest
from game.coach.hint import hint, weighed
from game.core.match import Match
from game.core.reading import read_record
from game.core.thought import finish
from game.core.words import Names
from game.greed.bots import MIND as GREED_MIND
from game.greed.bots.expert import study
from game.greed.coach import grounds
from game.greed.coach.reasons import COACH as GREED_COACH
from game.greed.state import Duel
from game.registry import GAMES, coach_of, mind_of
from tests.greed_tables import NAMES, table
from tests.reasons.sample import checked, decisions
from tests.support import OPENING, scripted

RECORDS = Path(__file__).parents[1] / "reasons"
MIND = mind_of(GAMES["castles"])


def recorded(name):
    return Match(read_record((RECORDS / f"{name}.json").read_bytes(), GAMES))


def hinted(match):
    return finish(hint(coach_of(match.game), match.state, match.names))


@pytest.mark.parametrize(("game", "every"), [("castles", 3), ("greed", 5)])
def test_every_claim_holds_and_few_are_bare(game, every):
    found = list(checked(game, range(4), every))
    kinds = [type(one.claim) for one in found]
    assert len(found) > 200 and len(set(kinds)) >= 8
    assert kinds.count(Likelier) < 0.1 * len(found)


def test_the_parts_of_a_gap_in_greed_add_up_to_it():
    states = [state for _, state in decisions("greed", 0)]
    assert {"turn", "move", "defend"} <= {state.phase for state in states}
    for state in states:
        seat, (_, lines) = state.to_act, finish(study(state))
        pair = [finish(grounds._stages(state, seat, *item)) for item in list(lines.items())[:2]]
        gains = [part.gain for part in finish(grounds._parts(state, seat, *pair))]
        assert sum(gains) == pytest.approx(pair[0].chance - pair[1].chance)


def test_a_minor_part_is_never_given_as_the_reason():
    assert weightiest([Ground(3, None), Ground(1, "minor")]).claim is None
    assert (
        weightiest([Ground(3, None), Ground(2, "enough"), Ground(-1, "against")]).claim == "enough"
    )
    assert weightiest([Ground(1, "minor"), Ground(3, "major")]) == (3, "major")


def test_a_roll_for_second_place_says_so():
    assert hinted(recorded("hint-wants-second-place")).sentence == (
        "Roll again: coming second is better here than coming first, since the first must open "
        "the next round, and your odds of coming second are then 86%, against 0% by stopping."
    )


def test_a_castle_is_not_counted_twice():
    match = recorded("hint-counts-a-castle-twice")
    assert spare_matches(match.state, "princess-sun") == 0
    claim = finish(ground(match.state, "take:princess-sun", "take:castle-sun")).claim
    assert isinstance(claim, castles.Denies)
    assert "to come" not in hinted(match).sentence


def test_a_wasted_potion_is_explained_against_the_move_played():
    match = scripted("castles", f"{OPENING} roll dice:6,6")
    wasted, rolled = (
        finish(hint(COACH, match.state, match.names, other)).sentence for other in ("plus", "roll")
    )
    assert wasted.startswith("Stop: it keeps the Plus Potion, which is worth more than taking")
    assert "roll" not in wasted and rolled.endswith("by rolling again.")


def test_a_bots_decision_is_not_told_as_the_readers():
    match = scripted("castles", f"{OPENING} roll dice:1,2")
    names = Names(["Ada", "Bram", "Cleo"], you=2)
    assert finish(hint(COACH, match.state, names)).sentence.startswith("Roll again: Ada’s ")


def test_a_quicker_move_is_said_to_be_less_likely():
    state = table("a1 spear", "c1 dynamite", steps=1)
    (best, chances), sentence = finish(hint(GREED_COACH, state, NAMES))
    assert best == "duel:2:spear" and chances["end"] > chances[best]
    assert sentence.endswith(
        "The expert prefers the quicker win, though ending the turn is likelier to win, "
        f"{chances['end']:.1%} against {chances[best]:.1%}."
    )


def test_a_duel_for_the_game_counts_at_its_odds_and_no_more():
    """A quick win must not weigh more than a slow one."""
    state = table("a1 ice-spear", "c1", steps=1)
    clash = state._replace(phase="clash", duel=Duel(0, 1, "ice-spear", "steel-sword"), duelled=True)
    lost = GAMES["greed"].apply(clash, "dice:1,6")[0]
    odds, otherwise = 26 / 32, finish(GREED_MIND.chances(lost))[0]
    found = finish(weighed(GREED_MIND, state))
    assert found.chances["duel:2:ice-spear"] == pytest.approx(odds + (1 - odds) * otherwise)


def test_a_twin_is_explained_as_its_choice():
    state = table("a1 spear", "c1 dynamite", phase="defend", duel=Duel(0, 1, "spear"))
    assert finish(hint(GREED_COACH, state, NAMES, "defend:steel-sword")).sentence == (
        "Defend with the Dynamite: your odds of beating Ada are then 68%, "
        "against 32% with the Steel Sword."
    )
