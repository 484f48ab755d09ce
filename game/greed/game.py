"""Mask of Greed behind the game protocol."""

from collections.abc import Mapping
from functools import partial

from game.core.language import tr
from game.core.protocol import Game
from game.greed import rules
from game.greed.board import STANDARD, Board
from game.greed.choices import choices, move_effect
from game.greed.events import Attacked, Eliminated, PickedUp
from game.greed.narration import narrate
from game.greed.refusals import why_not
from game.greed.state import SEATS, State


def _trace(state: State) -> dict[str, object]:
    tiles = (tile for tile in state.board.tiles if tile in state.ground)
    return {
        "tiles": list(state.tiles),
        "weapons": [sorted(held) for held in state.held],
        "partners": [None if seat is None else seat + 1 for seat in state.partners],
        "ground": {tile: sorted(state.ground[tile]) for tile in tiles},
        "resting": sorted(state.resting),
    }


def _spell(move: str) -> str:
    """Only the letters of a route are capitals."""
    move = move.lower()
    return "move:" + move.removeprefix("move:").upper() if move.startswith("move:") else move


def _with_edition(name: str, fields: Mapping[str, object]) -> Game[State]:
    from game.greed.edition import read_board

    return greed(read_board(name, fields))


def greed(board: Board) -> Game[State]:
    return Game(
        id="greed",
        title=tr("Mask of Greed"),
        edition=board,
        seat_counts=range(4, 5),  # G1
        options={
            "dice": (1, 2),
            "stakes": ("one", "all"),
            "rounds": range(1000),
            "ending": ("last", "first"),
            "ties": ("share", "duels"),
            "pickup": ("passing", "landing"),
            "rematch": ("defender", "either"),
        },
        edition_keys=("board", "weapons"),
        with_edition=_with_edition,
        start=partial(rules.start, board),
        legal_moves=rules.legal_moves,
        choices=choices,
        effect=move_effect,
        odds=rules.odds,
        dealt=rules.dealt,
        apply=rules.apply,
        why_not=why_not,
        standing=lambda state: [state.power(seat) for seat in SEATS],
        trace=_trace,
        narrate=narrate,
        spell=_spell,
        added_options=("ending", "ties", "pickup", "rematch"),
        excitements=(Attacked, PickedUp),
        eliminations=(Eliminated,),
    )


GREED = greed(STANDARD)
