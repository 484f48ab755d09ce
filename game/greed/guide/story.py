"""The story of the guided game: Bram is the bully, Cleo the friend, and Dara keeps out of it.

Whichever way the person takes, it must stay legal and true: tests/unit/test_guide.py tries all.
"""

from collections.abc import Sequence

from game.core.language import tr, trc
from game.greed import rules
from game.greed.choices import choices
from game.greed.state import State
from game.greed.view.art import token
from game.greed.weapons import MASK
from game.ui.guide.script import Script, Step
from game.ui.markup import h
from game.ui.widgets import icon

_SHIELD = "M12 2l9 3v6c0 6-4 10-9 12-5-2-9-6-9-12V5z"
# Translators: the six chapters of the guided game. Each has room for about eight letters.
_MOVE = trc("a chapter of the guide", "Move")
_TAKE = trc("a chapter of the guide", "Take")
_ATTACK = trc("a chapter of the guide", "Attack")
_DEFEND = trc("a chapter of the guide", "Defend")
_PARTNER = trc("a chapter of the guide", "Partner")
_MASK = trc("a chapter of the guide", "Mask")
IDEAS = {
    _MOVE: icon("dice"),
    _TAKE: token("wooden-bow"),
    _ATTACK: icon("duel"),
    _DEFEND: h("svg.icon", h("path", d=_SHIELD), viewBox="0 0 24 24", aria_hidden="true"),
    _PARTNER: icon("bond"),
    _MASK: token(MASK),
}

STEPS = (
    Step(_MOVE, tr("You are the fox, in a race for the Mask. Roll!"), "roll", then="dice:1,2"),
    Step(
        _MOVE,
        tr("Walk three steps: tap any marked tile."),
        "d1 c2 a4",
        then="""end
            roll dice:3,4 move:SSWWWWW end
            roll dice:6,2 move:WWNNWWWN end
            roll dice:2,1 move:EEE end""",
    ),
    Step(
        _TAKE,
        tr("You found a weapon! Its number is power, and power wins. Roll again."),
        "roll",
        then="dice:5,3",
        covers="greed-power",
    ),
    Step(
        _TAKE,
        tr("You take every weapon that you pass. Tap a marked tile."),
        "d3 f1 f5",
        covers="greed-move",
    ),
    Step(
        _ATTACK,
        tr("Bram is in sight. Attack! The higher die plus weapon wins."),
        "duel:2:",
        then="""defend: dice:6,2 end
            duel:1:crossbow""",
        covers="greed-duel",
    ),
    Step(
        _DEFEND,
        tr("Bram dropped a weapon, and strikes back! Defend with any of yours."),
        "defend:",
        then="""dice:2,5 roll dice:2,2 move:NNEE end
            roll dice:1,4 move:NNNNN end
            roll dice:4,6 move:WWWNNNNNNN end""",
        covers="greed-defend",
    ),
    Step(
        _PARTNER,
        tr("Cleo grabbed what Bram dropped. Connect: partners share their weapons."),
        "connect:3",
        covers="greed-connect",
    ),
    Step(
        _PARTNER,
        tr("Partners cannot duel, and each counts half of the power. Roll on."),
        "roll",
        then="dice:4,5",
        covers="greed-allies",
    ),
    Step(
        _PARTNER,
        tr("What one partner finds, both can use. Fetch the Ice Spear."),
        "h6",
        then="""end
            roll dice:5,5 move:WWSSEEESSS duel:1:iron-scythe""",
    ),
    Step(
        _PARTNER,
        tr("Bram again! Defend. If you lose, your partner may step in."),
        "defend:",
        then="""dice:6,1 rematch: defend: dice:4,2 end
            roll dice:3,2 move:EEESS end
            roll dice:6,5 move:NNNEESSSSSE end""",
    ),
    Step(
        _MASK,
        tr("Cleo won your weapon back! One last weapon locks the Mask. Roll."),
        "roll",
        then="dice:6,3",
    ),
    Step(
        _MASK,
        tr("Once all 16 weapons are found, the Mask unlocks. Take the last!"),
        "b9 c8 d9",
        then="""end
            roll dice:1,1 move:WW end
            roll dice:1,2 move:SSS end
            roll dice:3,1 move:WWWS end""",
    ),
    Step(
        _MASK, tr("The Mask is free, and Bram is one step from it. Roll!"), "roll", then="dice:3,4"
    ),
    Step(_MASK, tr("Take the Mask! It adds 3, but partners must part."), "f6"),
    Step(
        _MASK,
        tr("Bram has nothing left to drop. Knock him out, and most power wins!"),
        "duel:2:",
        then="defend: dice:4,3",
        covers="greed-fall",
    ),
)


def meant(state: State, cues: Sequence[str]) -> list[str]:
    """A cue is how a move begins, or else a tile, which stands for the richest way there."""
    if cues[0] not in state.board.tiles:
        moves = choices(state) if cues[0].endswith(":") else rules.legal_moves(state)
        return [move for move in moves if move.startswith(tuple(cues))]
    routes, ways = rules.open_routes(state), dict[str, str]()
    for move in sorted(choices(state), key=lambda move: -_power_after(state, move)):
        ways.setdefault(routes[move][-1], move)
    return [move for tile, move in ways.items() if tile in cues]


def _power_after(state: State, move: str) -> float:
    return rules.apply(state, move)[0].power(state.seat)


SCRIPT = Script(
    IDEAS,
    STEPS,
    moral=tr("You are ready. From now on, the luck is real!"),
    meant=meant,
)
