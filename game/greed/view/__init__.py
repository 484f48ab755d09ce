"""Mask of Greed on the page."""

from game.core.language import tr, trc, trn
from game.greed.state import State
from game.greed.view import (
    art,
    beats,
    board,
    controls,
    duel,
    ending,
    explaining,
    players,
    teaching,
    telling,
)
from game.greed.view.voices import VOICES
from game.ui.view import Box, OptionField, Preset, View

_BOX = Box(
    blurb=tr("Race for weapons, bind rivals in alliances, and duel for the upper hand."),
    cover=art.cover,
    # The minutes are from tests/bench/waiting.py, allowing a person four seconds a decision.
    presets=[
        Preset(
            tr("First Fall (house rule)"),
            7,
            # Translators: this and the other notes on a way to play may follow "about 7 minutes,".
            tr("nobody sits out"),
            {"dice": 2, "rounds": 15, "ending": "first", "ties": "duels"},
        ),
        Preset(trc("a way to play", "Classic"), 17, tr("to the last one standing"), {}),
        Preset(trc("a way to play", "Fast"), 11, tr("Classic with two dice"), {"dice": 2}),
        Preset(
            tr("Quick (house rule)"),
            2,
            tr("a loser drops everything"),
            {"dice": 2, "stakes": "all"},
        ),
    ],
    options={
        # Translators: each option is a heading, and the answers that complete it.
        "dice": OptionField(
            tr("Dice to move with"),
            {"1": trc("how many dice", "One"), "2": trc("how many dice", "Two")},
        ),
        "stakes": OptionField(
            tr("A duel’s loser drops"), {"one": tr("One weapon"), "all": tr("All (house rule)")}
        ),
        "ending": OptionField(
            tr("The game ends with"), {"last": tr("One left"), "first": tr("One out (house rule)")}
        ),
        "rounds": OptionField(tr("Limit of rounds (house rule)"), {}),
        "ties": OptionField(
            tr("On equal power"),
            {"share": tr("Share the win"), "duels": tr("Most duels win (house rule)")},
        ),
        "pickup": OptionField(
            tr("Weapons are taken"), {"passing": tr("In passing"), "landing": tr("On landing")}
        ),
        "rematch": OptionField(
            tr("A partner may step in for"),
            {"defender": tr("A defender"), "either": tr("Either side")},
        ),
    },
)

VIEW: View[State] = View(
    box=lambda state: _BOX,
    art=lambda state: state.board.derived(art.symbols),
    summary=teaching.summary,
    progress=ending.progress,
    stage=board.stage,
    aside=players.aside,
    prompt=controls.prompt,
    controls=controls.controls,
    holdings=explaining.holdings,
    tally=ending.tally,
    verdict=ending.verdict,
    glimpse=duel.glimpse,
    standing=tr("Power in hand"),
    scored=lambda power: trn("{count} power", "{count} power", power),
    is_out=lambda state, seat: state.tiles[seat] is None,
    explain=explaining.explain,
    tips=teaching.tips,
    recap=lambda _, turn, names: telling.recap(turn, names),
    describe=telling.describe,
    beats=beats.beats,
    voices=VOICES,
)
