"""What a designer needs to know of a board that is being made."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from game.core.errors import Flaw
from game.core.words import listed
from game.greed.board import FOREST, PATH, STANDARD, STARTS, Paths
from game.greed.edition import NEEDED, path_flaws
from game.greed.weapons import CATALOGUE
from game.greed.workshop.painting import Rows

# The weapons that start on each letter, in catalogue order.
WEAPONS = {
    letter: [weapon for weapon, facts in CATALOGUE.items() if facts.terrain == letter]
    for letter in "lsgwM"
}
_KINDS = {letter: CATALOGUE[weapons[0]] for letter, weapons in WEAPONS.items()}
LABELS = {
    PATH: "Path",
    FOREST: "Forest",
    **{seat: f"Start {seat}" for seat in STARTS},
    **{letter: f"+{kind.power} {kind.range}" for letter, kind in _KINDS.items()},
    "M": "Mask",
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
                missing.append(LABELS[letter] if needed == 1 else f"{lack} of “{LABELS[letter]}”")
            elif len(tiles) > needed:
                words = f"There are {len(tiles)} tiles for {meaning}, but there must be {needed}."
                extra.append(Flaw(words, *tiles))
        to_place = [Flaw(f"Still to be placed: {listed(missing)}.")] if missing else []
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
