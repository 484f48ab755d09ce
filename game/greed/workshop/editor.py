"""The editor of boards."""

from collections.abc import Sequence

from game.core.errors import Flaw
from game.core.language import tr, trn
from game.greed.board import FOREST, PATH, STANDARD, tile_at
from game.greed.edition import SIDES, read_rows, read_weapons
from game.greed.workshop import edits, view
from game.greed.workshop.painting import Rows, is_symmetric, margins, painted, resized
from game.greed.workshop.survey import LABELS, Survey, survey_of
from game.ui.markup import Html, h
from game.ui.workshop.editor import Edit, Editor, Outcome, Wording
from game.ui.workshop.lists import Fields


class BoardEditor(Editor):
    wording = Wording(
        tr("New board"),
        tr("My board"),
        tr("Edit a board"),
        tr("The board’s name"),
        tr("It replaces the board in the editor, which keeps its name and options."),
    )

    def __init__(self) -> None:
        self._rows: Rows = ()
        self._weapons: dict[str, str] = {}  # the tile of each
        self._brush, self._cursor = PATH, "a1"
        self._is_symmetric = self._is_zoomed = False

    @property
    def _survey(self) -> Survey:
        return survey_of(self._rows)

    def load(self, fields: Fields) -> None:
        rows, given = read_rows(fields.get("board")), fields.get("weapons")
        survey = survey_of(rows)
        weapons = survey.usual_places if given is None else read_weapons(given, survey)
        if not self._rows:
            self._is_symmetric = is_symmetric(rows)
        self._rows, self._weapons = rows, survey.placed(weapons)

    def fields(self) -> dict[str, object]:
        board = {} if self._rows == STANDARD.rows else {"board": list(self._rows)}
        is_usual = self._weapons == self._survey.usual_places
        return {**board, **({} if is_usual else {"weapons": self._weapons})}

    def flaws(self) -> Sequence[Flaw]:
        return self._survey.flaws

    def summary(self) -> str:
        survey = self._survey
        return trn(
            "{width} × {height}, with {count} tile",
            "{width} × {height}, with {count} tiles",
            len(survey.tiles),
            width=survey.width,
            height=survey.height,
        )

    def thumbnail(self) -> Html:
        return view.thumbnail(self._survey)

    def preview(self) -> Html:
        return view.preview(self._survey, self._weapons)

    def art(self) -> Html:
        return view.symbols()

    def markup(self) -> Html:
        survey, zoomed = self._survey, self._is_zoomed
        return h(
            "div.mapping",
            view.brushes(survey, self._brush, is_zoomed=zoomed),
            view.board(survey, self._weapons, self._brush, self._cursor, is_zoomed=zoomed),
            h(
                "div.trays",
                view.shaping(
                    survey, self._brush, is_symmetric=self._is_symmetric, is_zoomed=zoomed
                ),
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
                if side == "rows":
                    return Outcome(trn("{count} row.", "{count} rows.", size[side]))
                return Outcome(trn("{count} column.", "{count} columns.", size[side]))
            case edits.ClearBoard():
                self._take(tuple(FOREST * len(row) for row in self._rows))
                self._brush = PATH
                return Outcome(tr("The board is all forest."))
        return Outcome()

    def _paint(self, tiles: list[str]) -> Outcome:
        if not tiles:
            return Outcome()
        spots, self._cursor = [self._survey.position[tile] for tile in tiles], tiles[-1]
        self._take(painted(self._rows, spots, self._brush, symmetric=self._is_symmetric))
        terrain = LABELS[self._survey.terrain[self._cursor]]
        return Outcome(tr("{label}: {value}.", label=self._cursor, value=terrain))

    def _resize(self, width: int, height: int) -> None:
        """The weapons move with their tiles."""
        left, top = margins(self._rows, width, height)
        spots = {weapon: self._survey.position[tile] for weapon, tile in self._weapons.items()}
        self._weapons = {weapon: tile_at(x + left, y + top) for weapon, (x, y) in spots.items()}
        self._take(resized(self._rows, width, height))

    def _take(self, rows: Rows) -> None:
        self._rows, self._weapons = rows, survey_of(rows).placed(self._weapons)


EDITOR = BoardEditor
