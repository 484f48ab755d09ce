"""Castles & Potions on the page."""

from game.castles.state import ROUNDS
from game.castles.view import art, controls, table, teaching, telling
from game.ui.view import Box, Preset, View

VIEW = View(
    box=Box(
        blurb="Push your luck with two dice. Win princesses and castles, and never roll lowest.",
        cover=art.cover,
        presets=[Preset("Twelve rounds", "about 10 minutes, 3 to 6 players", {})],
        options={
            "ties": ("A tie goes to the roll that came", {"earlier": "Earlier", "later": "Later"})
        },
    ),
    art=art.symbols,
    summary=teaching.summary,
    progress=lambda state: f"Round {state.round} of {ROUNDS}",
    stage=table.stage,
    aside=table.dice_tray,
    prompt=controls.prompt,
    controls=controls.controls,
    holdings=teaching.holdings,
    verdict=telling.verdict,
    standing="Points",
    is_out=lambda state, seat: False,
    explain=teaching.explain,
    tips=teaching.tips,
    recap=telling.recap,
    describe=telling.describe,
    cue=telling.cue,
)
