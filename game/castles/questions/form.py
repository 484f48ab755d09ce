"""The form in which an author describes a position."""

from collections.abc import Mapping

from game.castles.cards import POTIONS
from game.castles.game import CASTLES
from game.castles.questions.sketch import Sketch, moves_to
from game.castles.state import State
from game.core.language import tr, trc
from game.core.seats import nameless
from game.core.words import number, whole_letters
from game.ui.actions import Choose
from game.ui.markup import Html, group, h
from game.ui.widgets import button, select, sentence, text_field

MOST_HELD = 4  # of one potion, beyond the first hand
FIRST_TURNS = {0: "9", 1: "7"}
# Translators: what stands in backticks is typed so in every language. Say what its words mean.
HOW = tr(
    "Type each turn so far, such as `5 8`, `9 6 back` or `4 copy 1 plus`. The last player who has "
    "rolled is asked. To ask for the first pick, end the last turn with `stop`."
)


class Form:
    def __init__(self, start: State, choices: Mapping[str, str]) -> None:
        self._start, self._deck, chosen = start, start.deck, choices.get
        self.seats = int(chosen("players", len(start.hands)))
        seats = range(self.seats)

        def held(seat: int, potion: str) -> list[str]:
            return [potion] * int(chosen(f"{potion}-{seat}", start.deck.hand.count(potion)))

        self._sketch = Sketch(
            round=int(chosen("round", (start.deck.rounds + 1) // 2)),
            offer=tuple(chosen(f"card-{n}", stack[0]) for n, stack in enumerate(start.stacks)),
            turns=tuple(whole_letters(chosen(f"turn-{n}", FIRST_TURNS.get(n, ""))) for n in seats),
            potions=tuple(
                tuple(card for one in sorted(POTIONS) for card in held(n, one)) for n in seats
            ),
            seed=int(chosen("seed", 0)),
        )

    def moves(self) -> list[str]:
        return moves_to(self._sketch, self._start)

    def is_like(self, one: State, other: State) -> bool:
        return one.round == other.round and set(other.table) <= set(one.table)

    def markup(self) -> Html:
        sketch, deck = self._sketch, self._deck
        cards = (
            _select(
                tr("Card {number}", number=n + 1),
                f"card-{n}",
                card,
                {c: deck.title(c) for c in deck.stacks[n]},
            )
            for n, card in enumerate(sketch.offer)
        )
        return group(
            h(
                "div.fields",
                _select(tr("Players"), "players", self.seats, _numbers(CASTLES.seat_counts)),
                _select(
                    trc("of a game", "Round"),
                    "round",
                    sketch.round,
                    _numbers(range(1, deck.rounds + 1)),
                ),
            ),
            h("div.fields", cards),
            h("p", sentence(HOW)),
            map(self._player, range(self.seats)),
            h("p", tr("The earlier rounds are made up to fit, and they decide the points.")),
            button(Choose("seed", str(sketch.seed + 1)), tr("Make up other rounds"), id="anew"),
        )

    def _player(self, seat: int) -> Html:
        turn = text_field(
            Choose(f"turn-{seat}", self._sketch.turns[seat]),
            f"turn-{seat}",
            80,
            placeholder=tr("has not rolled yet"),
            autocapitalize="off",
        )
        held = (
            _select(
                self._deck.emblem_name(potion),
                f"{potion}-{seat}",
                self._sketch.potions[seat].count(potion),
                _numbers(range(self._deck.hand.count(potion) + MOST_HELD + 1)),
            )
            for potion in POTIONS
        )
        legend = h("legend", tr("{player}: rolls, and potions left", player=nameless(seat)))
        return h(
            "fieldset",
            legend,
            h("label", h("span.sr-only", trc("a player’s rolls so far", "Rolls")), turn),
            held,
        )


def _numbers(numbers: range) -> dict[str, str]:
    return {str(one): number(one) for one in numbers}


def _select(label: str, name: str, chosen: object, labels: Mapping[str, str]) -> Html:
    menu = select(labels, str(chosen), data_field=f"choose:{name}", id=f"choose-{name}")
    return h("label", label, menu)
