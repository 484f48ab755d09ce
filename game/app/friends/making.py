"""The sheet that makes a table: the usual set-up, with friends among its players."""

from game.app.friends.live import contacts
from game.app.friends.tables import tables_of
from game.app.presets import first_setup
from game.app.setup.form import Form
from game.app.setup.sheet import LEVELS, Setup, Start
from game.app.shell import actions as do
from game.app.shell import places as at
from game.app.shell.screen import Screen
from game.core.language import tr, trc
from game.core.seats import FRIEND, PERSON, default_name, stock_seat
from game.core.words import sentences
from game.ui.actions import Action, Choose
from game.ui.markup import Child, Html, h
from game.ui.widgets import button, icon, labelled, segments

TITLE = tr("With friends")
BY_LINKS = tr("After your move you send a link, to one chat for the whole table.")
MADE_FOR_FRIENDS = tr("A table is for friends: whoever has its link could look ahead at the dice.")
IN_A_POST = tr("A post cannot keep your seat at a table, so a table needs a page of its own.")


class NeedsPage(Screen):
    """A frame in a post has no storage, or not the one where the next link will open."""

    full_page = ""

    def markup(self) -> Html:
        if not self.host.embedded:
            return self.on_own_page()
        link = {"href": self.full_page or self.shell.base, "target": "_blank", "rel": "noopener"}
        full = h("a.button.primary", icon("open"), tr("Open the full page"), **link)
        address = h("textarea", link["href"], readonly=True, rows=2, aria_label=tr("Its address"))
        return self.dialog(TITLE, (h("p", IN_A_POST), full, address))

    def on_own_page(self) -> Html:
        raise NotImplementedError


class NewTable(NeedsPage, Setup):
    usual = {"game": "castles", "way": "links", "emblem": ""}
    players = {PERSON: trc("a player at this device", "Here"), FRIEND: tr("Friend")} | LEVELS
    own_name = tr("Your name")

    def open(self) -> None:
        """With one friend, and the fewest bots."""
        settings, game = self.shell.settings, self.shell.games[self.choices["game"]]
        own, _, *bots = first_setup(game, settings.own_name).seats
        setup = settings.setup(game.id)._replace(seats=(own, stock_seat(1, FRIEND), *bots))
        self.form = Form(setup, self.shell.editions, None)

    def remember(self) -> None:
        """Play on the start screen is for this device, and stays as it is."""

    def act(self, action: Action) -> None:
        shell, setup = self.shell, self.form.record
        match action:
            case Choose("game", game_id) if game_id != setup.game.id:
                self.choices |= {"game": game_id, "emblem": ""}
                self.open()
            case Start() if self.why_not():
                self.host.announce(self.why_not())
            case Start():
                is_live = self.choices["way"] == "live"
                table = tables_of(shell).make(setup, is_live=is_live)
                if not setup.seats[0].bot and setup.seats[0].name != default_name(0):
                    shell.settings.remember_name(setup.seats[0].name)
                shell.go(at.PLAYING(table.id))
                if is_live:  # friends can come in while the first move is made
                    shell.go(at.INVITE)
            case _:
                super().act(action)

    def why_not(self) -> str:
        has_friend = any(seat.bot == FRIEND for seat in self.form.record.seats)
        return super().why_not() or ("" if has_friend else tr("Give a seat to a friend first"))

    def on_own_page(self) -> Html:
        games = {id_: game.title for id_, game in self.shell.games.items()}
        paste = button(do.Open(at.IMPORT), tr("Paste a link"))
        body = (
            segments(tr("Game"), *self.offer("game", games)),
            self.seats(),
            self._ways(),
            self.rules(),
        )
        return self.dialog(TITLE, body, (paste, self.start(tr("Make the table"))))

    def _ways(self) -> Child:
        # Translators: a setting, whose answers are “By links” and “Live”.
        ways = labelled(
            tr("Moves travel"),
            *self.offer(
                "way",
                {
                    "links": trc("how moves travel", "By links"),
                    "live": trc("how moves travel", "Live"),
                },
            ),
        )
        how = contacts(self.shell) if self.choices["way"] == "live" else BY_LINKS
        return ways if self.host.relays else None, h("p", sentences(how, MADE_FOR_FRIENDS))
