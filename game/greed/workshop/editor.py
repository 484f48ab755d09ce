"""The editor of boards."""

from collections.abc import Sequence

from game.core.errors import Flaw, Refusal
from game.core.words import counted
from game.greed.board import FOREST, PATH, STANDARD
from game.greed.edition import SIDES, read_rows, read_weapons
from game.greed.weapons import MASK
from game.greed.workshop import edits, view
from game.greed.workshop.painting import Rows, is_symmetric, painted, resized
from game.greed.workshop.survey import LABELS, WEAPONS, Survey, survey_of
from game.ui.markup import Html, h
from game.ui.workshop.editor import Edit, Editor, Outcome
from game.ui.workshop.lists import Fields


class BoardEditor(Editor):
    noun = "board"

    def __init__(self) -> None:
        self._rows: Rows = ()
        self._weapons: dict[str, str] = {}  # where the edition places them itself
        self._brush, self._cursor = PATH, "a1"
        self._is_symmetric = self._is_zoomed = False

    @property
    def _survey(self) -> Survey:
        return survey_of(self._rows)

    def load(self, fields: Fields) -> None:
        rows, given, weapons = read_rows(fields.get("board")), fields.get("weapons"), {}
        if given is not None:
            if not survey_of(rows).tiles_of("M"):
                raise Refusal("The edition gives `weapons`, but its board has no Mask.")
            weapons = read_weapons(given, survey_of(rows))
        if not self._rows:
            self._is_symmetric = is_symmetric(rows)
        self._rows, self._weapons = rows, weapons

    def fields(self) -> dict[str, object]:
        weapons = {weapon: tile for weapon, tile in self._weapons.items() if weapon != MASK}
        board = {} if self._rows == STANDARD.rows else {"board": list(self._rows)}
        return {**board, **({"weapons": weapons} if weapons else {})}

    def flaws(self) -> Sequence[Flaw]:
        return self._survey.flaws

    def summary(self) -> str:
        survey = self._survey
        return f"{survey.width} × {survey.height}, with {counted(len(survey.tiles), 'tile')}"

    def thumbnail(self) -> Html:
        return view.thumbnail(self._survey)

    def art(self) -> Html:
        return view.symbols()

    def markup(self) -> Html:
        survey, zoomed = self._survey, self._is_zoomed
        weapons = self._weapons or (STANDARD.weapons if self._rows == STANDARD.rows else {})
        return h(
            "div.mapping",
            view.brushes(survey, self._brush, is_zoomed=zoomed),
            view.board(survey, weapons, self._brush, self._cursor, is_zoomed=zoomed),
            h(
                "div.trays",
                view.shaping(survey, self._brush, is_symmetric=self._is_symmetric),
                view.distances(survey),
            ),
        )

    def change(self, edit: Edit) -> Outcome:
        match edit:
            case edits.Brush(letter):
                self._brush = letter
            case edits.Paint(tiles):
                return self._paint([one for one in tiles.split() if one in self._survey.position])
            case edits.Symmetry(switch):
                self._is_symmetric = switch == "on"
            case edits.ZoomBoard():
                self._is_zoomed = not self._is_zoomed
            case edits.Resize(side, by):
                size = {"columns": self._survey.width, "rows": self._survey.height}
                if self._is_symmetric and size[side] + 2 * by in SIDES:
                    by *= 2  # so that the middle stays in the middle
                if size[side] + by in SIDES:
                    size[side] += by
                    self._resize(*size.values())
                return Outcome(f"{size[side]} {side}.")
            case edits.ClearBoard():
                self._take(tuple(FOREST * len(row) for row in self._rows))
                self._brush = PATH
                return Outcome("The board is all forest.")
        return Outcome()

    def _paint(self, tiles: list[str]) -> Outcome:
        if not tiles:
            return Outcome()
        spots, self._cursor = [self._survey.position[tile] for tile in tiles], tiles[-1]
        self._take(painted(self._rows, spots, self._brush, symmetric=self._is_symmetric))
        return Outcome(f"{self._cursor}: {LABELS[self._survey.terrain[self._cursor]]}.")

    def _resize(self, width: int, height: int) -> None:
        """The weapons move with their tiles, unless one of those is cut off."""
        rows = resized(self._rows, width, height)
        old, new = (
            [tile for letter in WEAPONS for tile in survey.tiles_of(letter)]
            for survey in (self._survey, survey_of(rows))
        )
        places = self._weapons if len(old) == len(new) else {}
        self._weapons = {weapon: new[old.index(tile)] for weapon, tile in places.items()}
        self._rows = rows

    def _take(self, rows: Rows) -> None:
        """The edition's own places for the weapons last while their tiles do."""
        old, new = self._survey.terrain, survey_of(rows).terrain
        if any(new.get(tile) != old[tile] for tile in self._weapons.values()):
            self._weapons = {}
        self._rows = rows


EDITOR = BoardEditor
