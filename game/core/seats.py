"""Who plays: a seat, its emblem, and what it is called."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.language import tr, trc
from game.core.words import YOU, Names, isolated

EMBLEMS = ("fox", "wolf", "stag", "owl", "bear", "raven")  # of each seat, unless it chooses
BOT_NAMES = ("Ada", "Bram", "Cleo", "Dara", "Edwin", "Freya")
# Where an address or the set-up otherwise names a bot's level: a person here, and one elsewhere.
PERSON, FRIEND = "human", "friend"
LEVELS = ("random", "easy", "normal", "expert")
# From the gentlest, each with the level that plays for it in a release that knows no rivals.
RIVALS = {
    "stag": "easy",
    "bear": "easy",
    "wolf": "normal",
    "fox": "normal",
    "raven": "expert",
    "owl": "expert",
}
BOTS = (*LEVELS, *RIVALS)

# A record has the stock names in English. These are what the page calls them.
BEASTS = {
    "fox": tr("Fox"),
    "wolf": tr("Wolf"),
    "stag": tr("Stag"),
    "owl": tr("Owl"),
    "bear": tr("Bear"),
    "raven": tr("Raven"),
}
# Translators: the names of bots. Write them in your script.
_BOTS_CALLED = tr("Ada"), tr("Bram"), tr("Cleo"), tr("Dara"), tr("Edwin"), tr("Freya")
_BOT_LABELS = {
    "random": tr("random bot"),
    "easy": tr("easy bot"),
    "normal": tr("normal bot"),
    "expert": tr("expert bot"),
}
LEVEL_NAMES = {
    "random": trc("a bot’s level", "random"),
    "easy": trc("a bot’s level", "easy"),
    "normal": trc("a bot’s level", "normal"),
    "expert": trc("a bot’s level", "expert"),
}


class Seat(NamedTuple):
    name: str
    bot: str | None = None
    emblem: str | None = None

    def fields(self) -> dict[str, object]:
        """As a record has it."""
        fields = self._asdict()
        if self.bot in RIVALS:
            fields |= {"bot": RIVALS[self.bot], "rival": self.bot}
        return {key: value for key, value in fields.items() if value}


def default_name(seat: int) -> str:
    """As a record has it."""
    return f"Player {seat + 1}"


def nameless(seat: int) -> str:
    """As the page has it."""
    return tr("Player {number}", number=seat + 1)


def bot_label(bot: str) -> str:
    """Of a level or a rival, as in "easy bot" and "Fox bot"."""
    return _BOT_LABELS.get(bot) or tr("{rival} bot", rival=BEASTS[bot])


def shown_name(seats: tuple[Seat, ...], index: int) -> str:
    """A name that we gave is translated, and one that a player gave is not."""
    name, bot, _ = seats[index]
    emblem = emblems_of(seats)[index]
    if name == emblem.title():
        return BEASTS[emblem]
    if bot and name in BOT_NAMES:
        return _BOTS_CALLED[BOT_NAMES.index(name)]
    return nameless(index) if name == default_name(index) else isolated(name) or nameless(index)


def stock_seat(index: int, bot: str | None) -> Seat:
    return Seat(BOT_NAMES[index] if bot and bot != FRIEND else default_name(index), bot)


def stock_seats(bots: Iterable[str | None]) -> tuple[Seat, ...]:
    seats = [stock_seat(index, bot) for index, bot in enumerate(bots)]
    for index, rival in rivals_of(seats).items():
        seats[index] = Seat(rival.title(), rival, rival)
    return tuple(seats)


def rivals_of(seats: Sequence[Seat]) -> dict[int, str]:
    """By seat. Each is there once: any further seat of that name only plays like it."""
    bots = [seat.bot for seat in seats]
    return {bots.index(rival): rival for rival in RIVALS if rival in bots}


@lru_cache(maxsize=8)
def emblems_of(seats: tuple[Seat, ...]) -> tuple[str, ...]:
    """All different: a rival has its own, and the first to choose any other has that.

    The rest take their seat's, or a free one.
    """
    given = rivals_of(seats)
    chosen = [seat.emblem for seat in seats]
    for wishes in (chosen, EMBLEMS, *([emblem] * len(seats) for emblem in EMBLEMS)):
        for index, wish in enumerate(wishes[: len(seats)]):
            if wish and index not in given and wish not in given.values():
                given[index] = wish
    return tuple(given[index] for index in range(len(seats)))


def told_apart(seats: tuple[Seat, ...], names: Sequence[str]) -> list[str]:
    """Names that look alike get their emblems, as in "Sam the Fox"."""
    titled = [
        tr("{name} the {beast}", name=name, beast=BEASTS[emblem])
        for name, emblem in zip(names, emblems_of(seats), strict=True)
    ]
    looks = [*map(_look, names), _look(YOU)]  # that is for the sentences alone
    apart = [titled[n] if looks.count(looks[n]) > 1 else name for n, name in enumerate(names)]
    return apart if len(set(map(_look, apart))) == len(apart) else titled


def people_of(seats: tuple[Seat, ...]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.bot is None]


def names_of(seats: tuple[Seat, ...], here: Sequence[int]) -> Names:
    """As the page calls them.

    A lone person at this device is "you" if they have given no name, or only for those elsewhere.
    """
    names = [shown_name(seats, index) for index in range(len(seats))]
    is_apart = len(people_of(seats)) > len(here)
    is_you = len(here) == 1 and (is_apart or names[here[0]] in (nameless(here[0]), YOU))
    return Names(told_apart(seats, names), here[0] if is_you else None)


def _look(name: str) -> str:
    """The same for names that differ only in case, spacing or what cannot be seen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(one for one in letters if unicodedata.category(one)[0] not in "CZ")
