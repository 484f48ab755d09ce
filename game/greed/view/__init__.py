"""Mask of Greed on the page."""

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
    blurb="Race for weapons, bind rivals in alliances, and duel for the upper hand.",
    cover=art.cover,
    # The minutes are from tests/bench/waiting.py, allowing a person four seconds a decision.
    presets=[
        Preset(
            "First Fall (house rule)",
            7,
            "nobody sits out",
            {"dice": 2, "rounds": 15, "ending": "first", "ties": "duels"},
        ),
        Preset("Classic", 17, "to the last one standing", {}),
        Preset("Fast", 11, "Classic with two dice", {"dice": 2}),
        Preset("Quick (house rule)", 2, "a loser drops everything", {"dice": 2, "stakes": "all"}),
    ],
    options={
        "dice": OptionField("Dice to move with", {"1": "One", "2": "Two"}),
        "stakes": OptionField(
            "A duel’s loser drops", {"one": "One weapon", "all": "All (house rule)"}
        ),
        "ending": OptionField(
            "The game ends with", {"last": "One left", "first": "One out (house rule)"}
        ),
        "rounds": OptionField("Limit of rounds (house rule)", {}),
        "ties": OptionField(
            "On equal power", {"share": "Share the win", "duels": "Most duels win (house rule)"}
        ),
        "pickup": OptionField(
            "Weapons are taken", {"passing": "In passing", "landing": "On landing"}
        ),
        "rematch": OptionField(
            "A partner may step in for", {"defender": "A defender", "either": "Either side"}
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
    standing="Power in hand",
    scored=lambda power: f"{power:g} power",
    is_out=lambda state, seat: state.tiles[seat] is None,
    explain=explaining.explain,
    tips=teaching.tips,
    recap=lambda _, turn, names: telling.recap(turn, names),
    describe=telling.describe,
    beats=beats.beats,
    voices=VOICES,
)
