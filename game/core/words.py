"""Names, lists and figures as they stand in a sentence, and what both games say alike."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from game.core.events import Event, GameEnded, Rolled, RoundBegan
from game.core.language import (
    Phrase,
    You,
    apart,
    has_rtl,
    in_form,
    phrase,
    spoken,
    tr,
    trc,
    with_sign,
)
from game.core.language import number as number

QUOTE_LIMIT = 40
ROUGH = tr("In this variant the chances are only rough.")
YOU = You(trc("the label of the reader’s own seat", "You"))
_STEERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Names:
    """What to call each seat. The seat `you` is addressed directly.

    Narration is in the past tense, whose English verbs suit "you" and a name alike.
    """

    def __init__(self, names: Sequence[str], you: int | None = None) -> None:
        self._names = names
        self.you = you

    def __getitem__(self, seat: int) -> str:
        """For a label, or for one of the blanks of `PEOPLE`."""
        return YOU if seat == self.you else self._names[seat]

    def __len__(self) -> int:
        return len(self._names)

    def everyone(self) -> str:
        return listed(self._names)

    def several(self, seats: Sequence[int], *, opens: bool = True) -> str:
        """A list of names, which `opens` its sentence or else stands within it."""
        within = trc("within a list of players", "you")
        names = [within if seat == self.you else self._names[seat] for seat in seats]
        return listed([self[seats[0]], *names[1:]] if opens else names)


def listed(items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
    """It has whatever forms its items have."""
    texts = list(map(_text_of, items))
    if len(texts) == 1:
        return texts[0]
    forms = {form for text in texts if isinstance(text, Phrase) for form in text.forms}
    lists = {form: spoken().listed([in_form(one, form) for one in texts], last) for form in forms}
    return phrase(spoken().listed(texts, last), lists)


def _text_of(value: object) -> str:
    if isinstance(value, str):
        return value  # with its forms, which `str` would lose
    return number(value) if isinstance(value, int | float) else str(value)


def sentences(*whole: str | None) -> str:
    """One after the other. Japanese marks bring their own space."""
    text = " ".join(filter(None, whole))
    return text.replace("。 ", "。").replace("！ ", "！").replace("？ ", "？")


def decimal(value: float, places: int = 0, *, is_signed: bool = False) -> str:
    """To so many places, with its thousands marked."""
    rounded = round(value, places)
    sign = "−" if rounded < 0 else "+" if rounded and is_signed else ""
    return with_sign(spoken().decimal(abs(value), places, True), sign)


def amount(value: float) -> str:
    """To a tenth, unless it is whole."""
    return decimal(value, 1 if round(value, 1) % 1 else 0)


def signed(value: float) -> str:
    return with_sign(number(value), "+") if value > 0 else number(value)


def percent(chance: float, places: int = 0) -> str:
    """Rounds, but never to a certainty that is not one."""
    if not 1e-9 < chance < 1 - 1e-9:
        return spoken().percent(round(chance, 2) or 0, 0)
    steps = 100 * 10**places
    return spoken().percent(min(max(round(chance * steps), 1), steps - 1) / steps, places)


def fine_percent(chance: float) -> str:
    """For chances that lie close together."""
    return percent(chance, 1)


def isolated(name: str) -> str:
    """So that a name that runs the other way cannot reorder the sentence around it."""
    name = " ".join(_STEERING.sub("", name).split())  # a line break would end the isolation
    return apart(name) if spoken().is_rtl or has_rtl(name) else name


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
            return tr("Round {round}.", round=event.round)
        case Rolled(seat, (face,)):
            return tr("{who} rolled {face}.", who=names[seat], face=face)
        case Rolled(seat, faces):
            return tr(
                "{who} rolled {faces}: {sum}.", who=names[seat], faces=listed(faces), sum=sum(faces)
            )
        case GameEnded((winner,)):
            return tr("{who} won the game.", who=names[winner])
        case GameEnded(winners):
            return tr("{players} shared the win.", players=names.several(winners))
    return ""
