"""Small pieces of English that both games use."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from game.core.events import Event, GameEnded, Rolled, RoundBegan

QUOTE_LIMIT = 40
ROUGH = "In this variant the chances are only rough."
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Names:
    """What to call each seat in a sentence. The seat `you` is addressed directly.

    Narration is in the past tense, whose verbs suit "you" and a name alike.
    """

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self._names = names
        self.you = you

    def __getitem__(self, seat: int) -> str:
        """The name that opens a sentence or labels a seat."""
        return "You" if seat == self.you else self._names[seat]

    def __len__(self) -> int:
        return len(self._names)

    def everyone(self) -> str:
        return listed(self._names)

    def whom(self, seat: int) -> str:
        return "you" if seat == self.you else self._names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.you else f"{self._names[seat]}’s"

    def several(self, seats: Sequence[int]) -> str:
        return listed([self[seats[0]], *map(self.whom, seats[1:])])


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def number(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def amount(value: float) -> str:
    """To a tenth, unless it is whole."""
    return f"{value:,.1f}".removesuffix(".0")


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value or 0)


def percent(chance: float) -> str:
    """Rounds, but never to a certainty that is not one."""
    whole = round(chance * 100)
    return f"{min(max(whole, 1), 99) if 1e-9 < chance < 1 - 1e-9 else whole}%"


def fine_percent(chance: float) -> str:
    """The same to a tenth, for chances that lie close together."""
    if 1e-9 < chance < 1 - 1e-9:
        return f"{min(max(chance, 0.001), 0.999):.1%}"
    return percent(chance)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def isolated(name: str) -> str:
    """So that a name written from right to left cannot reorder the sentence around it."""
    name = " ".join(_STEERING.sub("", name).split())  # a line break would end the isolation
    turns = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in name)
    return f"{_ISOLATE}{name}{_END_ISOLATE}" if turns else name


def printable(text: str) -> str:
    """Spells out whatever could steer a terminal or break a line."""
    return "".join(ascii(char)[1:-1] if _steers(char) else char for char in text)


def _steers(char: str) -> bool:
    return (
        char < " "
        or "\x7f" <= char <= "\x9f"
        or "\u2028" <= char <= "\u202e"
        or "\u2066" <= char <= "\u2069"
        or "\ud800" <= char <= "\udfff"
    )


def whole_letters(typed: str) -> str:
    """A field cuts its text at the limit, perhaps in the middle of an emoji."""
    return typed.encode(errors="ignore").decode()


def quoted(value: object) -> str:
    """Somebody's input, short and safe enough to stand in a sentence."""
    text = str(value)
    return f"`{printable(text[:QUOTE_LIMIT])}{'…' if len(text) > QUOTE_LIMIT else ''}`"


def narrate_common(event: Event, names: Names) -> str:
    match event:
        case RoundBegan():
            return f"Round {event.round}."
        case Rolled(seat, (face,)):
            return f"{names[seat]} rolled {face}."
        case Rolled(seat, faces):
            return f"{names[seat]} rolled {listed(faces)}: {sum(faces)}."
        case GameEnded((winner,)):
            return f"{names[winner]} won the game."
        case GameEnded(winners):
            return f"{names.several(winners)} shared the win."
    return ""
