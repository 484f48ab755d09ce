"""What a designer needs to know of a board that is being made."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.core.errors import Flaw
from game.core.language import tr, trn
from game.core.words import listed, signed
from game.greed.board import FOREST, PATH, STANDARD, STARTS, Paths
from game.greed.edition import NEEDED, path_flaws
from game.greed.weapons import CATALOGUE
from game.greed.workshop.painting import Rows

# The weapons that start on each letter, in catalogue order.
WEAPONS = {
    letter: [weapon for weapon, facts in CATALOGUE.items() if facts.terrain == letter]
    for letter in "lsgwM"
}
LABELS = {
    PATH: tr("Path"),
    FOREST: tr("Forest"),
    **{seat: tr("Start {seat}", seat=int(seat)) for seat in STARTS},
    # Translators: tight labels for weapons, of long or short range.
    "l": tr("{power} long", power=signed(1)),
    "s": tr("{power} short", power=signed(1)),
    "g": tr("{power} long", power=signed(2)),
    "w": tr("{power} short", power=signed(2)),
    "M": tr("Mask"),
}


class Survey(Paths):
    @cached_property
    def flaws(self) -> list[Flaw]:
        """Their places are tiles. Unlike a record's, they speak of no letters."""
        missing, extra = [], []
        for letter, (needed, meaning) in NEEDED.items():
            tiles = self.tiles_of(letter)
            if len(tiles) < needed:
                lack = needed - len(tiles)
                some = tr("{number} of “{brush}”", number=lack, brush=LABELS[letter])
                missing.append(LABELS[letter] if needed == 1 else some)
            elif len(tiles) > needed:
                words = trn(
                    "There is {count} tile for {purpose}, but there must be {needed}.",
                    "There are {count} tiles for {purpose}, but there must be {needed}.",
                    len(tiles),
                    purpose=meaning,
                    needed=needed,
                )
                extra.append(Flaw(words, *tiles))
        to_place = (
            [Flaw(tr("Still to be placed: {things}.", things=listed(missing)))] if missing else []
        )
        return [*extra, *path_flaws(self), *to_place]

    @cached_property
    def steps(self) -> list[list[int | None]]:
        """For each seat, to the nearest tile of each kind of weapon."""
        table = []
        for seat in STARTS:
            starts = self.tiles_of(seat)
            reach = self.distances(starts[0]) if starts else {}
            ways = ([reach[t] for t in self.tiles_of(letter) if t in reach] for letter in WEAPONS)
            table.append([min(way, default=None) for way in ways])
        return table

    def placed(self, before: Mapping[str, str]) -> dict[str, str]:
        """The tile of each special weapon that has one.

        Each stays where it was, if that tile is still of its kind. The rest go in reading order.
        """
        places: dict[str, str] = {}
        for letter in "lsgw":
            kind, tiles = WEAPONS[letter], self.tiles_of(letter)
            places |= {one: before[one] for one in kind if before.get(one) in tiles}
            free = [tile for tile in tiles if tile not in places.values()]
            places |= dict(zip([one for one in kind if one not in places], free, strict=False))
        return places

    @cached_property
    def usual_places(self) -> dict[str, str]:
        """Those of a record without `weapons`."""
        return self.placed(STANDARD.weapons if self.rows == STANDARD.rows else {})


@lru_cache(maxsize=8)
def survey_of(rows: Rows) -> Survey:
    return Survey(rows)
