"""The words for what one walk has over another."""

from typing import assert_never

from game.coach.claims import contrast
from game.core.words import Names, counted, percent
from game.greed.coach import claims
from game.greed.coach.claims import ForWalk
from game.greed.narration import weapons_named
from game.greed.weapons import Weapons, total_power

BLOWS = {
    "kills": "knocking {} out next turn",
    "beats": "reaching and beating {} next turn",
    "ambushes": "beating {} even before rolling",
    "charges": "beating {} after a move",
    "plunders": "beating {} and then picking up what drops",
}


def few_named(weapons: Weapons) -> str:
    return weapons_named(weapons, most=2)


def for_walk(claim: ForWalk, seat: int, names: Names, by: str) -> str:
    """`by` names the other walk."""
    whose = names.whose(seat)
    match claim:
        case claims.Finds(weapons, other):
            own, less = total_power(weapons), total_power(other)
            if not other:
                return f"it picks up {few_named(weapons)}, for {own} more power than {by}"
            if own == less:
                edge = "more weapons" if len(weapons) > len(other) else "longer range"
                return f"it picks up {few_named(weapons)}, for {edge} than {few_named(other)} {by}"
            return (
                f"it picks up {few_named(weapons)}, of power {own}, "
                f"against {few_named(other)}, of power {less}, {by}"
            )
        case claims.Forestalls(weapons, left, odds, other_odds):
            return (
                f"it takes {few_named(weapons)}, which a rival’s next roll would reach "
                f"{percent(odds)} of the time, against {percent(other_odds)} for {few_named(left)}"
            )
        case claims.Reaches(tile, weapons, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"{whose} next roll then reaches {few_named(weapons)} on {tile} {now} of the "
                f"time, against {otherwise} {by}"
            )
        case claims.Nears(tile, weapons, steps, more):
            near = counted(steps, "step")
            return f"it ends {near} from {few_named(weapons)} on {tile}, against {more} {by}"
        case claims.Shelters(rival, blow, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            threat = f"{names.whose(rival)} odds of {BLOWS[blow].format(names.whom(seat))}"
            if not odds:
                return f"it avoids a danger, since {threat} would be {otherwise} {by}"
            return f"{threat} are then {now}, against {otherwise} {by}"
        case claims.Dares(rival, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"the expert welcomes a duel with {names.whom(rival)}, whose odds of coming "
                f"into sight are then {now}, against {otherwise} {by}"
            )
        case claims.Hides(rival, odds, other_odds):
            now, otherwise = contrast(odds, other_odds)
            return (
                f"{names.whose(rival)} odds of coming into sight, to connect and share "
                f"{whose} weapons, are then {now}, against {otherwise} {by}"
            )
        case claims.Stands(rival, arms, steps, other_steps):
            aim = "closes in on" if arms == "weaker" else "keeps away from"
            return (
                f"it {aim} {names.whom(rival)}, whose best weapon is {arms}, ending "
                f"{counted(steps, 'step')} away, against {other_steps} {by}"
            )
        case claims.Keeps(steps, other_steps):
            aim = "stays near the others" if steps < other_steps else "keeps clear of the others"
            away = counted(steps, "step")
            return f"it {aim}, with the nearest rival {away} away, against {other_steps} {by}"
    assert_never(claim)
