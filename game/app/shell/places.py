"""Every place where a person can be, and the `Screen` that shows it.

The history holds their names, so a name stays as it is.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

from game.app.keeping.saves import TABLE


class Place(str):
    """A name, and perhaps what it is about, as in "editing:1f0c"."""

    @property
    def name(self) -> str:
        return self.partition(":")[0]

    @property
    def subject(self) -> str:
        return self.partition(":")[2]

    def about(self, subject: object) -> Self:
        return type(self)(f"{self}:{subject}")


class ScreenPlace(Place):
    @property
    def parent(self) -> "ScreenPlace | None":
        """Where closing it leads."""
        parent = _PARENTS[self.name]
        return parent(self.subject.partition(":")[0]) if callable(parent) else parent


class SheetPlace(Place):
    """In front of a screen."""


Parent = ScreenPlace | Callable[[str], ScreenPlace] | None
CLASSES: dict[str, str] = {}  # by a place's name, within game.app; each begins with its folder
_PARENTS: dict[str, Parent] = {}


def _screen(name: str, shown_by: str, parent: Parent = None) -> ScreenPlace:
    CLASSES[name], _PARENTS[name] = shown_by, parent
    return ScreenPlace(name)


def _sheet(name: str, shown_by: str) -> SheetPlace:
    CLASSES[name] = shown_by
    return SheetPlace(name)


START = _screen("start-screen", "home.start.StartScreen")
SAVED_GAMES = _screen("saved-games", "home.saved.SavedGames", START).about  # a page's number
FAMILY = _sheet("family", "home.further.Family")
MORE = _sheet("more", "home.further.More")
LANGUAGES = _sheet("languages", "home.languages.Languages")
IMPORT = _sheet("import", "home.sheets.Import")
CONFIRM_DELETE = _sheet("confirm-delete", "home.sheets.ConfirmDelete").about  # a save's id
CONFIRM_CLEAR = _sheet("confirm-clear", "home.sheets.ConfirmClear")
CONFIRM_LEAVE = _sheet("confirm-leave", "home.sheets.ConfirmLeave").about  # an `Exit`
OFFER = _sheet("offer", "home.offer.Offer").about  # a game's id
SETTINGS = _sheet("settings", "shell.switches.Switches")

PLAYING = _screen("playing", "table.playing.Table").about  # a save's id
MENU = _sheet("menu", "table.sheets.Menu")
HOLDINGS = _sheet("holdings", "table.sheets.Holdings").about  # a seat
LOG = _sheet("log", "table.log.Log")
DICE = _sheet("dice", "table.sheets.Dice")

NEW_TABLE = _sheet("new-table", "friends.making.NewTable")
MAKING = _sheet("making", "friends.joining.Making").about  # an address's query
JOINING = _sheet("joining", "friends.joining.Joining").about  # a link's fragment
INVITE = _sheet("invite", "friends.invite.Invite")
SEATS = _sheet("seats", "friends.seats.Seats")
CONFIRM_BOT = _sheet("confirm-bot", "friends.seats.ConfirmBot").about  # a seat
CONFIRM_SEAT = _sheet("confirm-seat", "friends.seats.ConfirmSeat").about  # the same

GUIDE = _screen("guide", "guide.screen.Guide").about  # a game's id
SETUP = _sheet("setup", "setup.sheet.Setup").about  # a game's id
RULES = _sheet("rules", "rulebook.book.Rules").about  # a game's id
REPLAY = _screen("studying", "review.replay.Replay", PLAYING).about  # a save's id

SHARE = _sheet("share", "sharing.share.Share")
EMBED = _sheet("embed", "sharing.embed.Embed")

LADDER = _sheet("ladder", "rivals.sheet.Ladder").about  # a game's id

YOUR_RECORD = _sheet("your-record", "daily.record.YourRecord")
CONFIRM_RESET = _sheet("confirm-reset", "daily.record.ConfirmReset")
CHALLENGE = _sheet("challenge", "daily.challenge.Challenge")
CALENDAR = _sheet("calendar", "daily.calendar.Calendar").about  # a game's id
SIDE_BY_SIDE = _sheet("side-by-side", "daily.beside.SideBySide").about  # a rival game's key

QUESTIONS = _screen("questions", "questions.quiz.Quiz", START)
ASKING = _screen("asking", "questions.sources.Linked").about  # a link's fragment
SOLVING = _screen("solving", "questions.sources.Solving", QUESTIONS).about  # "game:id"
LEARNING = _screen("learning", "questions.sources.Lesson", REPLAY).about  # "id:number:12,40"
COMPOSING = _screen("composing", "questions.composing.Composing", QUESTIONS).about  # a fragment

WORKSHOP = _screen("workshop", "workshop.shelf.Shelf", START)
EDITING = _screen("editing", "workshop.editing.Editing", WORKSHOP).about  # an edition's key
EDITOR_DETAIL = _sheet("editor-sheet", "workshop.editing.Detail").about  # as its editor names it
EDITION_MENU = _sheet("edition-menu", "workshop.sheets.EditionMenu").about  # an edition's key
SHARE_EDITION = _sheet("share-edition", "workshop.sheets.ShareEdition").about  # the same
DELETE_EDITION = _sheet("delete-edition", "workshop.sheets.DeleteEdition").about  # the same
IMPORT_EDITION = _sheet("import-edition", "workshop.importing.Importing").about  # a game's id
TRYING = _screen("trying", "workshop.trial.screen.Trying", WORKSHOP).about  # a fragment
TRIAL_SIDE = _sheet("trial-side", "workshop.trial.screen.SideSheet").about  # 0 for A, 1 for B
PRINTING = _screen("printing", "workshop.printing.screen.Printing", WORKSHOP).about  # a fragment


def shown_by(place: Place) -> str:
    is_table = place.startswith(PLAYING(TABLE))
    return "friends.screen.FriendsTable" if is_table else CLASSES[place.name]


class Where(NamedTuple):
    screen: ScreenPlace
    sheet: SheetPlace | None = None

    @property
    def beneath(self) -> "Where | None":
        """What is left when the topmost thing is closed."""
        screen = self.screen if self.sheet else self.screen.parent
        return Where(screen) if screen else None

    @property
    def save_id(self) -> str | None:
        """Of the game that is being played or replayed."""
        id_ = self.screen.subject
        return id_ if self.screen in (PLAYING(id_), REPLAY(id_)) else None
