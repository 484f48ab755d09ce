"""The game that the rule book's diagrams are taken from, on the standard board."""

from collections.abc import Iterator

from game.core.match import Match, Step
from game.core.reading import read_options
from game.core.record import Record
from game.greed.game import GREED
from game.greed.state import State
from game.ui.book import PLAYERS

# Each scene, with the moves from the one before it. Capitals are a roll and its route.
SCRIPT = {
    "move": "roll dice:4",
    "sight": """move:EESS end  WWW end  NNNNN end  NNNNN end
        N end  E end  WWNNN end  EE end
        N end  WW end  WWW end  N end""",
    "range": "W end  E end  SS end  NN end  E",
    "connected": "connect:4",
    "lost": """end  W end  SS end  EE end
        W end  WW duel:1:iron-scythe defend:dragon-sword dice:5,2""",
    "stepped in": "rematch:wooden-bow",
    "won back": "defend:steel-sword dice:4,3",
}


def scenes() -> dict[str, Step[State]]:
    """A match refuses any move that the rules do not allow."""
    found, match = {}, Match(Record(GREED, PLAYERS, read_options(GREED, ())))
    for name, script in SCRIPT.items():
        for move in _moves(script):
            match.play(move)
        found[name] = match.steps[-1]
    return found


def _moves(script: str) -> Iterator[str]:
    for word in script.split():
        yield from ("roll", f"dice:{len(word)}", f"move:{word}") if word.isupper() else (word,)
