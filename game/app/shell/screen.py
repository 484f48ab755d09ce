"""The one kind of screen, and the shell that it is handed."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from game.app.host import Host, PageState
from game.app.keeping.editions import Editions
from game.app.keeping.journal import Journal
from game.app.keeping.saves import Saves
from game.app.keeping.settings import SETTINGS, Settings
from game.app.keeping.store import Store
from game.app.keeping.tries import Tries
from game.app.shell import places as at
from game.app.shell.actions import Close, Go, Open
from game.app.shell.downloads import Downloads
from game.app.shell.notices import alert
from game.core.chance import Random
from game.core.language import tr
from game.core.match import Match
from game.core.protocol import Games, State
from game.core.record import Record
from game.core.seats import EMBLEMS
from game.core.words import quoted
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import tool

T = TypeVar("T")


class Screen:
    """Whatever is on show at a place: a whole screen, or a sheet in front of one."""

    title = ""  # for the browser's tab
    emblems: tuple[str, ...] = EMBLEMS  # of the seats on show
    usual: Mapping[str, str] = {}  # what it has chosen at first
    is_detour = False  # whether closing it leads back to wherever the person came from

    def __init__(self, shell: "Shell", place: at.Place, behind: "Screen | None") -> None:
        self.shell, self.host = shell, shell.host
        self.place = place  # which changes if its subject has to take another id
        self.behind = behind  # the screen behind a sheet
        self.choices = dict(self.usual)  # the history keeps them through Back and a reload

    def open(self) -> None:
        """Reads what the place names, and starts nothing. Raises a `Refusal` if that is gone."""

    def enter(self) -> None:
        """It has come on show, or a sheet in front of it has opened or closed."""

    def leave(self) -> None:
        """Stops whatever it has running."""

    def act(self, action: Action) -> None:
        """What is not its own goes on to the screen behind, and at last to the shell."""
        if isinstance(action, Choose):
            self.choices[action.name] = action.value
        else:
            (self.behind or self.shell).act(action)

    def sync(self) -> None:
        """Before each painting: stores its work, and follows what another tab has stored."""

    def markup(self) -> Html:
        raise NotImplementedError

    def bar(self) -> Html | None:
        """A notice of its own."""
        return None

    def state(self) -> PageState:
        return "menu"

    def art(self) -> Mapping[str, Html]:
        """Sets of symbols that take the place of those drawn by the build."""
        return {}

    def offer(self, name: str, labels: Mapping[str, Child]) -> tuple[dict[Choose, Child], Choose]:
        """One of its choices, as `segments` takes it."""
        offers = {Choose(name, value): label for value, label in labels.items()}
        return offers, Choose(name, self.choices[name])

    def dialog(
        self, title: Child, body: Child, foot: Child = None, game: str | None = None
    ) -> Html:
        """A sheet's frame. The foot stays in view, and the body has the styles of `game`."""
        close = tool(Close(), "close", tr("Close"), id="close-sheet")
        sheet = h(
            "div.sheet",
            h("div.head", h("h2", title, id="sheet-title"), close),
            alert(self.shell.notice) if self.shell.notice else None,
            h("div.body", body, tabindex=0, role="group", aria_labelledby="sheet-title"),
            h("div.foot", foot) if foot else None,
            id=f"sheet-{self.place.name}",
            role="dialog",
            aria_modal="true",
            aria_labelledby="sheet-title",
            tabindex=-1,
            data_game=game,
        )
        # The screen behind may have a button for the same action, whose id must stay its own.
        sheet = Html(sheet.replace(' id="do-', ' id="sheet-do-'))
        return h("div.overlay", h("div.backdrop", data_do=Close()), sheet, id="overlay")


class Shell:
    """The model: what is on show, and all that a screen may use."""

    def __init__(
        self,
        host: Host,
        games: Games,
        random: Random,
        act: Callable[[Action], None],
        changed: Callable[[], None],
    ) -> None:
        self.host, self.games, self.random = host, games, random
        self.act = act
        self.changed = changed  # asks for a new painting, outside an action
        self.store = store = Store(host.storage)
        self.saves = Saves(store, games)
        self.journal, self.tries = Journal(store, host), Tries(store, self.saves, host)
        self.settings = Settings(store, games, self.journal)
        self.editions = Editions(store, self.settings)
        self.downloads = Downloads(host, changed)
        self.screen = Screen(self, at.ScreenPlace(), None)  # until the address has been read
        self.sheet: Screen | None = None
        self.notice = ""
        self.followers: list[Callable[[], None]] = []  # sync before the screen, whichever it is
        self._memory: dict[str, object] = {}

    @property
    def where(self) -> at.Where:
        sheet = at.SheetPlace(self.sheet.place) if self.sheet else None
        return at.Where(at.ScreenPlace(self.screen.place), sheet)

    @property
    def choices(self) -> list[dict[str, str]]:
        """Of the screen, and of any sheet."""
        return [dict(shown.choices) for shown in (self.screen, self.sheet) if shown]

    @property
    def base(self) -> str:
        """The site's address, with which every link begins."""
        return self.host.history.address().base

    @property
    def at_risk(self) -> list[str]:
        """The names of the unsaved work that leaving the page would lose."""
        return [name for name in self.store.unsaved if name != SETTINGS]

    def is_new_to(self, game_id: str) -> bool:
        """Whether nobody here has begun or declined its guide, or got past a first round."""
        return not (
            at.GUIDE(game_id) in self.settings.seen
            or any(played.game == game_id for played in self.journal.played())
            or self.saves.has_played(game_id)
        )

    def miss_language(self, code: str) -> None:
        name = self.host.languages.get(code)
        if name and self.host.offline == "update":
            self.notice = tr("{language} needs the new version: update first.", language=name)
        elif name:
            self.host.look_for_update()  # an old release's files may be gone from the site
            self.notice = tr(
                "{language} could not be loaded: connect to the internet and try again.",
                language=name,
            )
        else:
            self.notice = tr(
                "The address asks for the language {code}, which these games do not speak yet.",
                code=quoted(code),
            )

    def go(self, place: at.ScreenPlace | at.SheetPlace) -> None:
        self.act(Go(place) if isinstance(place, at.ScreenPlace) else Open(place))

    def begin(self, record: Record[State], source: str = "") -> None:
        self.go(at.PLAYING(self.saves.new(Match(record), source).id))

    def recall(self, key: str, make: Callable[[], T]) -> T:
        """Made once, for work that outlasts its screen but not the page."""
        if key not in self._memory:
            self._memory[key] = make()
        return cast(T, self._memory[key])
