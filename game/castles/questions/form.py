"""The form in which an author describes a position."""

import json
from collections.abc import Mapping
from typing import assert_never, cast

from game.castles.cards import POTIONS
from game.castles.game import CASTLES
from game.castles.questions.sketch import Sketch, moves_to
from game.castles.state import State
from game.core.protocol import replaced
from game.core.words import whole_letters
from game.ui.markup import Html, group, h
from game.ui.questions.composer import Describe
from game.ui.widgets import button, field, sentence

MOST_HELD = 4  # of one potion, beyond the first hand
HOW = (
    "Type each turn so far, such as `5 8`, `9 6 back` or `4 copy 1 plus`. The last player who has "
    "rolled is asked. To ask for the first pick, end the last turn with `stop`."
)


class SketchPlayers(Describe):
    count: int


class SketchRound(Describe):
    round: int


class SketchCard(Describe):
    stack: int
    card: str


class SketchTurn(Describe):
    seat: int
    text: str


class SketchPotion(Describe):
    seat: int
    potion: str
    count: int


class SketchAnew(Describe):
    """Makes up other earlier rounds."""


Sketching = SketchPlayers | SketchRound | SketchCard | SketchTurn | SketchPotion | SketchAnew


class Form:
    def __init__(self, start: State) -> None:
        self._start, self._deck, seats = start, start.deck, len(start.hands)
        self._sketch = Sketch(
            round=(self._deck.rounds + 1) // 2,
            offer=tuple(stack[0] for stack in start.stacks),
            turns=("9", "7", *[""] * (seats - 2)),
            potions=start.hands,
        )

    @property
    def seats(self) -> int:
        return len(self._sketch.turns)

    def moves(self) -> list[str]:
        return moves_to(self._sketch, self._start)

    def write(self) -> str:
        return json.dumps(self._sketch)

    def read(self, text: str) -> None:
        round_, offer, turns, potions, seed = json.loads(text)
        self._sketch = Sketch(round_, tuple(offer), tuple(turns), tuple(map(tuple, potions)), seed)

    def is_like(self, one: State, other: State) -> bool:
        return one.round == other.round and set(other.table) <= set(one.table)

    def act(self, action: Describe) -> None:
        sketch = self._sketch
        match change := cast(Sketching, action):
            case SketchPlayers(count):
                turns = (*sketch.turns, *[""] * count)[:count]
                potions = (*sketch.potions, *[self._deck.hand] * count)[:count]
                self._sketch = sketch._replace(turns=turns, potions=potions)
            case SketchRound(round_):
                self._sketch = sketch._replace(round=round_)
            case SketchCard(stack, card):
                self._sketch = sketch._replace(offer=replaced(sketch.offer, stack, card))
            case SketchTurn(seat, text):
                text = whole_letters(text)
                self._sketch = sketch._replace(turns=replaced(sketch.turns, seat, text))
            case SketchPotion(seat, potion, count):
                hand = (*(one for one in sketch.potions[seat] if one != potion), *[potion] * count)
                self._sketch = sketch._replace(potions=replaced(sketch.potions, seat, hand))
            case SketchAnew():
                self._sketch = sketch._replace(seed=sketch.seed + 1)
            case _:
                assert_never(change)

    def markup(self) -> Html:
        sketch, deck = self._sketch, self._deck
        cards = (
            _select(
                f"Card {n + 1}", SketchCard(n, card), {c: deck.title(c) for c in deck.stacks[n]}
            )
            for n, card in enumerate(sketch.offer)
        )
        return group(
            h(
                "div.fields",
                _select("Players", SketchPlayers(self.seats), _numbers(CASTLES.seat_counts)),
                _select("Round", SketchRound(sketch.round), _numbers(range(1, deck.rounds + 1))),
            ),
            h("div.fields", cards),
            h("p", sentence(HOW)),
            map(self._player, range(self.seats)),
            h("p", "The earlier rounds are made up to fit, and they decide the points."),
            button(SketchAnew(), "Make up other rounds"),
        )

    def _player(self, seat: int) -> Html:
        turn = field(
            SketchTurn(seat, self._sketch.turns[seat]),
            type="text",
            id=f"turn-{seat}",
            maxlength=80,
            placeholder="has not rolled yet",
            autocomplete="off",
            autocapitalize="off",
        )
        held = (
            _select(
                potion.capitalize(),
                SketchPotion(seat, potion, self._sketch.potions[seat].count(potion)),
                _numbers(range(self._deck.hand.count(potion) + MOST_HELD + 1)),
            )
            for potion in POTIONS
        )
        legend = h("legend", f"Player {seat + 1}: rolls, and potions left")
        return h("fieldset", legend, h("label", h("span.sr-only", "Rolls"), turn), held)


def _numbers(numbers: range) -> dict[str, str]:
    return {str(number): str(number) for number in numbers}


def _select(name: str, action: Describe, labels: Mapping[str, str]) -> Html:
    """For the action's last value, like a `field`."""
    fixed, _, chosen = str(action).rpartition(":")
    rows = (h("option", text, value=key, selected=key == chosen) for key, text in labels.items())
    return h("label", name, h("select", rows, data_field=fixed, id=fixed))
