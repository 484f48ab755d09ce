"""Castles & Potions on the page."""

from functools import partial

from game.castles import wording
from game.castles.state import State
from game.castles.view import art, beats, controls, ending, table, teaching
from game.castles.view.voices import VOICES
from game.core.language import tr, trc, trn
from game.ui.view import Box, OptionField, Preset, View

MINUTES_A_ROUND = 5 / 12  # as tests/bench/waiting.py measures it


def _box(state: State) -> Box:
    rounds = state.deck.rounds
    minutes = max(round(rounds * MINUTES_A_ROUND), 1)
    answers = {
        "earlier": trc("the roll that wins a tie", "Earlier"),
        "later": trc("the roll that wins a tie", "Later"),
    }
    # Translators: a setting, whose answers are “Earlier” and “Later”.
    ties = OptionField(tr("A tie goes to the roll that came"), answers)
    length = trn("{count} round", "{count} rounds", rounds)
    return Box(
        blurb=tr(
            "Push your luck with two dice. Win princesses and castles, and never roll lowest."
        ),
        cover=partial(art.cover, state.deck),
        presets=[Preset(length, minutes, tr("3 to 6 players"), {})],
        options={"ties": ties},
    )


VIEW = View(
    box=_box,
    art=lambda state: state.deck.derived(art.symbols),
    summary=teaching.summary,
    progress=lambda state: tr(
        "Round {round} of {rounds}", round=state.round, rounds=state.deck.rounds
    ),
    stage=table.stage,
    aside=table.aside,
    prompt=controls.prompt,
    controls=controls.controls,
    holdings=teaching.holdings,
    tally=ending.tally,
    verdict=ending.verdict,
    glimpse=ending.glimpse,
    standing=tr("Points"),
    scored=lambda points: trn("{count} point", "{count} points", points),
    is_out=lambda state, seat: False,
    explain=teaching.explain,
    tips=teaching.tips,
    recap=wording.recap,
    describe=wording.describe,
    beats=beats.beats,
    voices=VOICES,
)
