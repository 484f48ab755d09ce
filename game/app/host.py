"""All that the app needs from a browser. game/web provides it, and tests stand in for it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, Protocol

from game.core.value import Value
from game.ui.markup import Html

MAX_FILE_BYTES = 32 * 1024 * 1024  # of a file to import, which may be a backup

# The page's data-state. It is "waiting" while a seat at another device is to move.
PageState = Literal["loading", "menu", "turn", "busy", "waiting", "over", "error"]
# "ready" once this release is cached, and "update" when a newer one is too.
Offline = Literal["", "ready", "update"]
Exit = Literal["credits", "update", "language"]
# It is "sent" only once a relay has said that it has the text.
Delivery = Literal["sent", "sending", "refused", "unreached"]


class Address(Value):
    base: str  # up to the query
    query: tuple[tuple[str, str], ...] = ()
    fragment: str = ""


class Moment(Value):
    day: str  # the reader's date, as "20261225"
    time: float  # Unix time
    zone: float  # hours east of Greenwich


class Page(Value):
    markup: Html
    state: PageState
    title: str
    theme: str
    art: Mapping[str, Html]  # sets of symbols that take the place of those drawn by the build
    holds_unsaved: bool = False  # so the browser should ask before it is closed
    is_calling: bool = False  # a live table waits for this device, which the tab's icon shows


class Booklet(Value):
    """What a PDF is made from, and who is told of it."""

    file_name: str
    title: str
    paper: tuple[float, float]  # its width and height, in millimetres
    pages: Sequence[Html]  # each of that size; the type of a `data-fitted` shrinks to fit it
    reached: Callable[[int], None]  # gets the number of pages that are drawn
    made: Callable[[Callable[[], object] | None], None]  # gets what saves it, or None if it failed


class Storage(Protocol):
    """Text by key. `read` raises OSError when it is blocked, and `write` also when it is full."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...

    def skim(self, prefix: str, keys: Sequence[str]) -> Mapping[str, Sequence[object]]:
        """Of each JSON object under a name with this prefix, the values of these keys, or None."""


class History(Protocol):
    """The tab's history. Each entry has an address, and a note that outlasts a reload."""

    def address(self) -> Address: ...
    def note(self) -> str: ...
    def push(self, address: Address, note: str) -> None: ...
    def replace(self, address: Address, note: str) -> None: ...

    def back(self) -> None:
        """Takes effect later, when `App.arrive` is called."""


class Channel(Protocol):
    """One table's way through the relays: see static/js/relays.js."""

    def offer(self, text: str, is_urgent: bool) -> None: ...
    def status(self) -> Delivery: ...
    def isConnected(self) -> bool: ...
    def close(self) -> None: ...


class Host(Protocol):
    relays: Sequence[str]  # their addresses, which the build has named
    languages: Mapping[str, str]  # each one's own name, by its code
    lacked_language: str  # one that the page was asked for and does not speak, or ""
    embedded: bool
    installs_by_hand: bool  # an iPad or iPhone, where no prompt will offer to install the app
    is_installed: bool
    can_send: bool  # whether the system has a share sheet
    can_vibrate: bool

    @property
    def storage(self) -> Storage: ...

    @property
    def history(self) -> History: ...

    @property
    def offline(self) -> Offline: ...

    def send(self, link: str, words: str, then: Callable[[bool], None]) -> None:
        """Tells whether the share sheet took it, and nothing if the person cancels."""

    def paint(self, page: Page) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, name: str, gain: float) -> None: ...
    def vibrate(self, pattern: Sequence[int]) -> None: ...
    def moment(self) -> Moment: ...
    def now(self) -> float: ...
    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...
    def download(self, name: str, contents: str | bytes) -> None: ...
    def save_picture(self, name: str, markup: Html, then: Callable[[bool], None]) -> None: ...
    def pick_file(self) -> None: ...
    def copy(self, text: str, then: Callable[[bool], None]) -> None: ...
    def load(self, download: str, then: Callable[[bool], None]) -> None: ...
    def look_for_update(self) -> None: ...

    def fetch_language(self, code: str, then: Callable[[bool], None]) -> None:
        """It is the one that `leave("language")` leads to."""

    def make_pdf(self, booklet: Booklet) -> Callable[[], object]:
        """Returns what stops it, after which the booklet is told nothing more."""

    def tune(
        self,
        key: str,
        signer: str,
        heard: Callable[[str], None],
        changed: Callable[[], None],
        then: Callable[[Channel | None], None],
    ) -> None:
        """The first to contact another host. There is no channel if its code cannot be had."""

    def leave(self, exit_: Exit) -> None:
        """Leaves the page without asking."""
