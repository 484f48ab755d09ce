"""Texts in the reader's language. docs/translating.md says how to write and translate one.

A process speaks one language, which is chosen before any other module of ours is imported.
So a text may be a constant. The command line never chooses, and speaks English.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:  # it is slow to import
    from datetime import date

DateShape = Literal["weekday", "day", "month", "full"]

PEOPLE = ("who", "whom", "third")  # the blanks that may hold the reader
BLANK = re.compile(r"\{([a-z_]+)(?::([A-Za-z]+))?\}")  # and perhaps the form that is wanted
FORMS = " | "  # in a translation, comes before each further form, as in "Speer | acc: den Speer"
FRACTION = 100  # gettext counts in whole numbers: a fraction takes this one's plural
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class Language:
    """English. Any other has a catalogue, and is told by the platform how to write figures."""

    code, name = "en", "English"
    is_rtl = False
    first_weekday = 0  # Monday
    books: Mapping[str, str] = {}  # the rule books that it has, by the names of their files

    def text(self, english: str, context: str) -> str:
        return english

    def plural(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def decimal(self, size: float, places: int, is_grouped: bool) -> str:
        return f"{size:{',' if is_grouped else ''}.{places}f}"

    def percent(self, share: float, places: int) -> str:
        return f"{share:.{places}%}"

    def listed(self, items: Sequence[str], last: Literal["and", "or"]) -> str:
        return f"{', '.join(items[:-1])} {last} {items[-1]}"

    def date(self, day: "date", shape: DateShape) -> str:
        shapes = {"weekday": "%a", "day": "{} %B", "month": "%B %Y", "full": "{} %B %Y"}
        return day.strftime(shapes[shape].format(day.day))


_spoken = Language()


def speak(language: Language) -> None:
    global _spoken
    _spoken = language


def spoken() -> Language:
    return _spoken


class You(str):
    """The reader. In a blank it turns the whole sentence into one that is said to them."""

    __slots__ = ()


class Phrase(str):
    """A translation with further forms, such as its cases, for other translations to ask for."""

    forms: Mapping[str, str]


def tr(english: str, /, **blanks: object) -> str:
    """Given no blanks, it leaves them open."""
    return trc("", english, **blanks)


def trc(context: str, english: str, /, **blanks: object) -> str:
    """For English words that mean something else elsewhere."""
    for blank in blanks:
        if type(blanks[blank]) is You:
            english = addressed(english, blank)
    return _filled(_spoken.text(english, context), blanks)


def trn(one: str, many: str, count: float, /, **blanks: object) -> str:
    """The count is also the blank `count`, unless that is given."""
    for blank in blanks:
        if type(blanks[blank]) is You:
            one, many = addressed(one, blank), addressed(many, blank)
    whole = abs(int(count)) if count == int(count) else FRACTION
    return _filled(_spoken.plural(one, many, whole), {"count": count, **blanks})


def deferred(*english: str) -> tuple[str, ...]:
    """Only marks a text, or one and its plural, which `tr` or `trn` will be given later."""
    return english


def addressed(english: str, blank: str) -> str:
    """As said to the person in this blank: "{who} rolled" becomes "You rolled"."""
    text = f". {english}"
    for named, said in ((f"{{{blank}}}’s", "your"), (f"{{{blank}}}", "you")):
        for stop in (". ", "! ", "? "):
            text = text.replace(stop + named, stop + said.title())
        text = text.replace(named, said)
    return text[2:]


def phrase(plain: str, forms: Mapping[str, str]) -> str:
    if not forms:
        return plain
    made = Phrase(plain)
    made.forms = forms
    return made


def in_form(text: str, form: str) -> str:
    """A player's own words have but one. A form asked for with a capital gets one."""
    if isinstance(text, Phrase):
        text = text.forms.get(form.lower(), text)
    return text[:1].upper() + text[1:] if form[:1].isupper() else text


def _filled(text: str, blanks: Mapping[str, object]) -> str:
    if FORMS in text:
        plain, *others = text.split(FORMS)
        forms = (other.partition(": ") for other in others)
        return phrase(_filled(plain, blanks), {name: _filled(it, blanks) for name, _, it in forms})
    if not blanks:
        return text
    filled, *gaps = pieces(text)
    for index in range(0, len(gaps), 3):
        blank, form, after = gaps[index : index + 3]
        filled += _written(blanks[blank], form) + after
    return filled


def _written(value: object, form: str) -> str:
    if isinstance(value, int | float):
        return number(value)
    text = in_form(value, form) if isinstance(value, str) else str(value)
    return apart(text) if _spoken.is_rtl and not has_rtl(text) else text


@cache
def pieces(text: str) -> list[str]:
    """The words before the first blank, and then for each its name, its form and what follows."""
    return [piece or "" for piece in BLANK.split(text)]


def number(value: float) -> str:
    """With as many places as it needs."""
    places = 0 if value == int(value) else len(f"{value:g}".partition(".")[2])
    return with_sign(_spoken.decimal(abs(value), places, False), "−" if value < 0 else "")


def with_sign(digits: str, sign: str) -> str:
    """Among words that run from right to left, a sign would slip behind its digits."""
    return apart(sign + digits) if sign and _spoken.is_rtl else sign + digits


def has_rtl(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)


def apart(text: str) -> str:
    """So that it runs in its own direction, and cannot reorder the sentence around it."""
    return text and f"{_ISOLATE}{text}{_END_ISOLATE}"
