"""The rules of the game that is being played: on one screen, and each when it first matters."""

from collections.abc import Iterator

from game.core.language import tr, trn
from game.core.words import sentences
from game.greed.state import Rules, State
from game.greed.view.art import token
from game.greed.view.ending import TIE_BREAK, goal, in_the_lead, rounds_left
from game.greed.view.targets import chosen, targets
from game.greed.weapons import MASK, POWER, SPECIAL, duel_die, plus
from game.ui.markup import Html, h
from game.ui.view import Frame, Tip
from game.ui.widgets import die, emblem, icon, step

NEARLY_ALL_FOUND = 6  # weapons left; a round of moves can find that many


def tips(frame: Frame[State]) -> Iterator[Tip]:
    """A tip whose words depend on the house rules has a key for each wording."""
    state, rules = frame.state, frame.state.rules
    if frame.selected or chosen(frame):  # the choice needs the room
        return
    if state.phase == "move":
        if rules.takes_on_landing:
            yield Tip(
                "greed-landing", tr("You take only the weapons where you land. A sack counts them.")
            )
        else:
            yield Tip("greed-move", tr("You take every weapon that you pass. A sack counts them."))
        yield Tip("greed-peek", tr("Hold a marked tile, or point at it, to see its route."))
        yield Tip("greed-danger", tr("A triangle marks a tile where a rival has you at bad odds."))
        yield Tip("greed-tokens", tr("A weapon adds its number in a duel; round ones reach far."))
    elif state.phase == "defend":
        yield Tip("greed-defend", tr("Die plus weapon decides. A used weapon rests for a turn."))
    elif state.phase == "rematch":
        yield Tip("greed-rematch", tr("Step in, and you move to your partner’s tile and attack."))
    else:
        ending = f"{'first' if rules.first_out_ends else 'last'}-{'rounds' if rules.rounds else 0}"
        yield Tip(f"greed-goal-{ending}", goal(rules))
        yield from _turn_tips(frame)


def _turn_tips(frame: Frame[State]) -> Iterator[Tip]:
    state, rules = frame.state, frame.state.rules
    signs = {target.sign for target in targets(frame).values()}
    if rounds_left(state):
        yield Tip(
            "greed-closing",
            tr("The game ends after round {round}: most power wins.", round=rules.rounds),
        )
    if len(state.untouched) <= NEARLY_ALL_FOUND:
        yield Tip(
            "greed-fall",
            tr("Once the keys are gone, losing a duel unarmed can knock you out."),
        )
    if in_the_lead(state):
        yield Tip("greed-power", tr("Your weapons add up to your power. A crown marks the lead."))
    if "duel" in signs:
        yield Tip("greed-duel", tr("You may duel once a turn. What the loser drops is anyone’s."))
    if any(target.connection for target in targets(frame).values()):
        yield Tip(
            "greed-connect", tr("A rival cannot refuse to connect, and partners cannot duel.")
        )
    if state.partners[state.seat] is not None:
        yield Tip("greed-allies" if rules.is_won_on_power else "greed-partner", _partners(rules))
    if rules.can_be_won_on_duels and any(state.duels_won):
        yield Tip("greed-ties", TIE_BREAK)
    if MASK in state.held[state.seat]:
        yield Tip(
            "greed-mask",
            trn(
                "With the Mask you roll a {count}-sided die {bonus}, and use no other weapon.",
                "With the Mask you roll a {count}-sided die {bonus}, and use no other weapon.",
                duel_die(MASK),
                bonus=plus(POWER[MASK]),
            ),
        )
    yield Tip("greed-tap", tr("Tap any weapon, piece or tile to learn about it."))


def _partners(rules: Rules) -> str:
    if rules.can_be_won_on_duels:
        return tr("Partners each count half of their pool’s power. Duels won break a tie.")
    if rules.is_won_on_power:
        return tr("Partners each count half of their pool’s power, and can share the win.")
    return tr("Partners share their weapons, but only one of them can win.")


def summary(state: State) -> Html:
    rules = state.rules
    dice = (die(face) for face in (4, 3)[: rules.dice])
    walk = (
        tr(
            "Walk exactly what you roll, never straight back, "
            "and take only the weapons where you land."
        )
        if rules.takes_on_landing
        else tr(
            "Walk exactly what you roll, never straight back, and take every weapon on the way."
        )
    )
    if any(len(ways) == 1 for ways in state.board.neighbours.values()):
        walk = sentences(walk, tr("A dead end stops you early."))
    duel = (
        tr("Die plus weapon: the higher sum wins, and the loser drops everything.")
        if rules.all_at_stake
        else tr("Die plus weapon: the higher sum wins, and the loser drops a weapon.")
    )
    if rules.either_steps_in:
        duel = sentences(duel, tr("Whichever side loses, their partner may step in."))
    knock_out = trn(
        "Once all {count} weapons are found the Mask is free, and whoever loses "
        "to a special weapon with nothing to drop is knocked out.",
        "Once all {count} weapons are found the Mask is free, and whoever loses "
        "to a special weapon with nothing to drop is knocked out.",
        len(SPECIAL),
    )
    if rules.is_won_on_power:
        power = tr("Your power is your weapons’ numbers added up.")
        if rules.duels_break_ties:
            power = sentences(power, TIE_BREAK)
        ending = step(
            (token(MASK), icon("crown")),
            tr("Hold the most power"),
            sentences(goal(rules), power, knock_out),
        )
    else:
        ending = step((token(MASK), icon("fallen")), tr("Be the last one standing"), knock_out)
    return h(
        "ol.summary",
        step(
            (dice, token("wooden-bow"), token("dragon-sword") if rules.dice == 1 else None),
            tr("Roll, walk and gather"),
            walk,
        ),
        step(
            (emblem(0), icon("duel"), emblem(1)),
            tr("Duel anyone in sight"),
            sentences(duel, tr("Only round, long-range weapons attack from afar.")),
        ),
        step(
            (emblem(2), icon("bond"), emblem(3)),
            tr("Force an alliance"),
            sentences(
                tr("Connect to a rival, who cannot refuse, to pool your weapons and your losses."),
                _partners(rules),
            ),
        ),
        ending,
    )
