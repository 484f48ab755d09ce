"""What players must know at a table with nobody to keep the rules for them."""

from game.greed.board import FAR_GAP
from game.greed.state import Rules
from game.greed.view.ending import goal
from game.greed.weapons import MASK, POWER, SPECIAL, duel_die
from game.ui.markup import Html, h
from game.ui.workshop.printing import topic

_ALL = len(SPECIAL)


def aid(rules: Rules) -> Html:
    topics = _set_up(), _turn(rules), _duel(rules), _connection(), _mask(), _end(rules)
    return h("div.print-topics", topics)


def _set_up() -> Html:
    return topic(
        "Set-up",
        "Lay each weapon on the tile that shows it, and the lock on the Mask.",
        "Each player takes a mat and the two basic weapons, and puts their piece on its start.",
    )


def _turn(rules: Rules) -> Html:
    return topic(
        "A turn, from player 1 on",
        f"Roll {'one die' if rules.dice == 1 else 'two dice'} and move. A dead end stops you. "
        "Pieces block neither a move nor sight.",
        "Before the roll or after the move you may duel once, and connect once.",
        "You see your own tile, and along your row and column as far as forest or onto a hilltop. "
        f"With {FAR_GAP} or more tiles between, a piece is far.",
    )


def _duel(rules: Rules) -> Html:
    drop = (
        "The loser drops all but their basic weapons on their tile."
        if rules.all_at_stake
        else "The loser drops the weapon that they used on their tile. After a basic one, they "
        "drop one of their strongest: that with the highest number in its corner."
    )
    taking = (
        "Lay what is dropped sideways: the next to end a move on the tile takes it."
        if rules.takes_on_landing
        else "Lay what is dropped sideways: the next to step onto the tile takes it."
    )
    helping = (
        "The partner of a beaten attacker or defender may step in, once: they are placed on that "
        "tile, and attack the winner."
        if rules.either_steps_in
        else "A beaten defender’s partner may step in: they are placed on that tile, and attack "
        "the winner."
    )
    return topic(
        "A duel",
        "The attacker names a weapon first. The defender may use either range.",
        "Each rolls a die and adds their weapon’s power. A tie is rolled again.",
        "Mark each special weapon used as resting, until the next turn is over.",
        f"{drop} {taking}",
        f"{helping} If they win, they take what lies there.",
    )


def _connection() -> Html:
    return topic(
        "A connection",
        "Both must be in sight, without a partner, and hold more than basic weapons. The other’s "
        "weakest must be no stronger than your strongest.",
        "Take a pair of markers, and pool your special weapons. Partners cannot duel each other.",
        f"It ends when a partner takes the Mask, the pool holds all {_ALL}, or only two players "
        "remain. Deal the pool alternately by the numbers in the corners: first to the partner "
        "without the Mask, or else to whoever plays sooner.",
    )


def _mask() -> Html:
    return topic(
        "The Mask",
        f"Take its lock off once each of the {_ALL} special weapons has been picked up.",
        f"Its holder uses no other weapon, rolls a {duel_die(MASK)}-sided die +{POWER[MASK]}, and "
        "cannot attack from far. It never rests and is never shared.",
    )


def _end(rules: Rules) -> Html:
    power = (
        "Only players still on the board can win. A partner counts half the pool’s power, and "
        f"the Mask counts {POWER[MASK]}."
    )
    ties = (
        "Tally the duels that each wins: they break a tie. Any still tied share the win."
        if rules.duels_break_ties
        else "Equals share the win."
    )
    return topic(
        "The end",
        goal(rules),
        f"{power} {ties}" if rules.is_won_on_power else None,
        "Move the round marker whenever play passes to a lower number." if rules.rounds else None,
    )
