"""What players must know at a table with nobody to keep the rules for them."""

from game.core.language import tr, trn
from game.core.words import sentences, signed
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
        tr("Set-up"),
        tr("Lay each weapon on the tile that shows it, and the lock on the Mask."),
        tr("Each player takes a mat and the two basic weapons, and puts their piece on its start."),
    )


def _turn(rules: Rules) -> Html:
    return topic(
        tr("A turn, from player 1 on"),
        sentences(
            tr("Roll one die and move.") if rules.dice == 1 else tr("Roll two dice and move."),
            tr("A dead end stops you. Pieces block neither a move nor sight."),
        ),
        tr("Before the roll or after the move you may duel once, and connect once."),
        sentences(
            tr(
                "You see your own tile, and along your row and column as far as forest or onto a "
                "hilltop."
            ),
            trn(
                "With {count} or more tiles between, a piece is far.",
                "With {count} or more tiles between, a piece is far.",
                FAR_GAP,
            ),
        ),
    )


def _duel(rules: Rules) -> Html:
    drop = (
        tr("The loser drops all but their basic weapons on their tile.")
        if rules.all_at_stake
        else tr(
            "The loser drops the weapon that they used on their tile. After a basic one, they "
            "drop one of their strongest: of equals, that with the highest small number."
        )
    )
    taking = (
        tr("Lay what is dropped sideways: the next to end a move on the tile takes it.")
        if rules.takes_on_landing
        else tr("Lay what is dropped sideways: the next to step onto the tile takes it.")
    )
    helping = (
        tr(
            "The partner of a beaten attacker or defender may step in, once: they are placed on "
            "that tile, and attack the winner."
        )
        if rules.either_steps_in
        else tr(
            "A beaten defender’s partner may step in: they are placed on that tile, and attack "
            "the winner."
        )
    )
    return topic(
        tr("A duel"),
        tr("The attacker names a weapon first. The defender may use either range."),
        tr("Each rolls a die and adds their weapon’s power. A tie is rolled again."),
        tr("Mark each special weapon used as resting, until the next turn is over."),
        sentences(drop, taking),
        sentences(helping, tr("If they win, they take what lies there.")),
    )


def _connection() -> Html:
    return topic(
        tr("A connection"),
        tr(
            "Both must be in sight, without a partner, and hold more than basic weapons. The "
            "other’s weakest must be no stronger than your strongest."
        ),
        tr(
            "Take a pair of markers, and pool your special weapons. Partners cannot duel each "
            "other."
        ),
        tr(
            "It ends when a partner takes the Mask, the pool holds all {total}, or only two "
            "players remain. Deal the pool alternately by the numbers in the corners: first to the "
            "partner without the Mask, or else to whoever plays sooner.",
            total=_ALL,
        ),
    )


def _mask() -> Html:
    return topic(
        tr("The Mask"),
        trn(
            "Take its lock off once the {count} special weapon has been picked up.",
            "Take its lock off once each of the {count} special weapons has been picked up.",
            _ALL,
        ),
        tr(
            "Its holder uses no other weapon, rolls a {sides}-sided die {power}, and "
            "cannot attack from far. It never rests and is never shared.",
            sides=duel_die(MASK),
            power=signed(POWER[MASK]),
        ),
    )


def _end(rules: Rules) -> Html:
    power = tr(
        "Only players still on the board can win. A partner counts half the pool’s power, and "
        "the Mask counts {power}.",
        power=POWER[MASK],
    )
    ties = (
        tr("Tally the duels that each wins: they break a tie. Any still tied share the win.")
        if rules.duels_break_ties
        else tr("Equals share the win.")
    )
    return topic(
        tr("The end"),
        goal(rules),
        sentences(power, ties) if rules.is_won_on_power else None,
        tr("Move the round marker whenever play passes to a lower number.")
        if rules.rounds
        else None,
    )
