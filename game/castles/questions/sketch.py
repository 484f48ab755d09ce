"""A position as an author describes it, and the legal game that leads there."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.castles import rules
from game.castles.cards import POTIONS
from game.castles.deck import Cards
from game.castles.questions.past import Goal, Line, past, then
from game.castles.state import Attempt, State
from game.castles.wording import why_not
from game.core.chance import dice_move
from game.core.errors import Refusal
from game.core.language import tr
from game.core.seats import nameless
from game.core.words import Names, quoted

TOTALS = {str(total): total for total in range(2, 13)}


class Sketch(NamedTuple):
    """Its players are in the order in which they roll in this round."""

    round: int
    offer: Cards
    turns: tuple[str, ...]  # each one's rolls and potions so far, as "5 8 plus"
    potions: tuple[Cards, ...]  # still in hand
    seed: int = 0  # of the earlier rounds


def moves_to(sketch: Sketch, opening: State) -> list[str]:
    """The last who has rolled is asked, unless that turn ends in `stop`."""
    turns = [re.findall(r"copy[\s:]*\d|[^\s,;]+", turn.lower()) for turn in sketch.turns]
    if not any(turns):
        raise Refusal(tr("Type at least one roll."))
    drunk = [[one for word in turn for one in POTIONS if word.startswith(one)] for turn in turns]
    potions = tuple((*held, *gone) for held, gone in zip(sketch.potions, drunk, strict=True))
    seats = len(turns)
    start = opening._replace(hands=(opening.deck.hand,) * seats, attempts=(Attempt(),) * seats)
    line = past(start, Goal(sketch.round, sketch.offer, potions), sketch.seed)
    line = then(line, *(f"card:{card}" for card in sketch.offer))
    asked = max(seat for seat, turn in enumerate(turns) if turn)
    for seat, turn in enumerate(turns[: asked + 1]):
        if not turn:
            raise Refusal(
                tr(
                    "{player} rolls before {other}, and needs a roll.",
                    player=nameless(seat),
                    other=nameless(asked),
                )
            )
        line = _turn(line, seat, turn if seat == asked or "stop" in turn else [*turn, "stop"])
    return line[1]


def _turn(line: Line, seat: int, words: list[str]) -> Line:
    names = Names([nameless(index) for index in range(len(line[0].hands))])
    if "stop" in words[:-1]:
        raise Refusal(tr("{player} cannot go on after `stop`.", player=names[seat]))
    for word in words:
        move, *dice = _moves(word)
        if move not in rules.legal_moves(line[0]):
            blanks = {
                "player": names[seat],
                "word": quoted(word),
                "reason": why_not(line[0], move, names),
            }
            if dice:
                raise Refusal(tr("{player} cannot roll {word}: {reason}.", **blanks))
            raise Refusal(tr("{player} cannot play {word}: {reason}.", **blanks))
        line = then(line, move, *dice)
    return line


def _moves(word: str) -> Iterator[str]:
    if total := TOTALS.get(word):
        yield from ("roll", dice_move((total // 2, total - total // 2)))
    elif re.fullmatch(r"copy[\s:]*\d", word):
        yield f"copy:{word[-1]}"
    elif word in ("plus", "minus", "back", "stop"):
        yield word
    else:
        raise Refusal(
            # Translators: what stands in backticks is typed so in every language.
            tr(
                "{word} is neither a roll from 2 to 12, nor `plus`, `minus`, `back`, "
                "`stop`, or `copy` with a player’s number.",
                word=quoted(word),
            )
        )
