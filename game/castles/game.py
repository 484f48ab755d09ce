"""Castles & Potions behind the game protocol."""

from collections.abc import Mapping
from functools import partial

from game.castles import rules
from game.castles.deck import STANDARD, Deck
from game.castles.state import State
from game.castles.wording import narrate, why_not
from game.core.language import tr
from game.core.protocol import Game


def _trace(state: State) -> dict[str, object]:
    return {
        "table": list(state.table),
        "sums": state.sums,
        "cards": [list(hand) for hand in state.hands],
        "scores": state.scores,
    }


def _with_edition(name: str, fields: Mapping[str, object]) -> Game[State]:
    from game.castles.edition import read_deck

    return castles(read_deck(name, fields))


def castles(deck: Deck) -> Game[State]:
    return Game(
        id="castles",
        title=tr("Castles & Potions"),
        edition=deck,
        seat_counts=range(3, 7),  # C1
        options={"ties": ("earlier", "later")},
        edition_keys=("stacks", "hand", "points"),
        with_edition=_with_edition,
        start=partial(rules.start, deck),
        legal_moves=rules.legal_moves,
        choices=rules.legal_moves,
        effect=lambda state, move: move,
        odds=rules.odds,
        dealt=rules.dealt,
        apply=rules.apply,
        why_not=why_not,
        standing=lambda state: state.scores,
        trace=_trace,
        narrate=partial(narrate, deck),
    )


CASTLES = castles(STANDARD)
