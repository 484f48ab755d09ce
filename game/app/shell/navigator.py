"""From an address, or the browser's Back and Forward, to a place; and from a place to both."""

import zlib

from game.app.host import Address
from game.app.keeping.challenges import deal_key, keep_challenge
from game.app.keeping.saves import TABLE, Save
from game.app.keeping.settings import SETTINGS
from game.app.shell import places as at
from game.app.shell.address import (
    ASK,
    BEAT,
    SAVED,
    asked_setup,
    fragment_of,
    is_instant,
    is_live,
    is_question,
    linked_record,
    parameters,
)
from game.app.shell.opening import show
from game.app.shell.screen import Shell
from game.app.shell.trail import Trail
from game.core.errors import Refusal
from game.core.fields import whole_number
from game.core.language import spoken, tr
from game.core.link import pack, unpack
from game.core.match import Match
from game.core.protocol import State
from game.core.reading import decoded, is_table, read_fields, record_of
from game.core.record import EDITION_FORMAT, Record
from game.core.seats import FRIEND, stock_seats

GONE = tr("That game is no longer here: it was deleted, or could not be saved.")
NO_GAME = tr("That link holds no game: ask for one made with Share.")
BEGUN_AGAIN = tr("That game is not saved in this browser, so it has begun again.")
DEALT_ANEW = tr(
    "That game is not saved in this browser, so this is a new one with the same set-up."
)
HOW_TO_KEEP = tr(
    "This game has an edition of its own. To keep it, choose Keep edition in the menu."
)

Arrival = tuple[at.ScreenPlace | at.SheetPlace, str]  # and what there is to say of it


class Navigator:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._history = shell, shell.host.history
        self._trail = Trail(self._history, may_grow=not shell.host.embedded)
        # The address by which the person came, and the game or screen that it opened.
        self._address, self._subject = self._history.address(), ""
        self._passing_over = ""  # why, while the history steps over an entry that leads nowhere

    def close(self) -> None:
        shell, here = self._shell, self._trail.entry()
        if shell.screen.is_detour and not shell.sheet and here and here.behind:
            self._history.back()
        elif beneath := shell.where.beneath:
            show(shell, beneath)

    def follow_link(self, address: Address) -> None:
        """One that was pasted. Unlike the page's own address, it changes nothing if it is bad."""
        place, notice = self._arrival(address, embedded=False)
        if place == at.START:
            raise Refusal(NO_GAME)
        self._show(place, notice)

    def open_record(self, data: bytes) -> None:
        self._show(*self._adopted(data, ""))

    def arrive(self) -> None:
        """The page has opened, gone back or forward, or had a link pasted into it."""
        if not self._trail.arrive():
            return
        shell, entry = self._shell, self._trail.entry()
        self._address, self._subject = self._history.address(), ""
        why, self._passing_over = self._passing_over, ""
        # On the first start screen, the address may have something to say.
        if entry and (entry.behind or entry.where != at.Where(at.START)):
            try:
                self._set_pace()
                id_ = entry.where.save_id
                if id_ and id_ != shell.where.save_id and not shell.saves.text(id_):
                    raise Refusal(GONE)
                show(shell, entry.where, *entry.choices)
            except Refusal as refusal:
                why = str(refusal)
                if entry.behind:
                    if not shell.screen.place:  # something must show until the step is taken
                        show(shell, at.Where(at.START))
                    self._passing_over = why
                    self._history.back()
                    return
            else:
                self._subject, shell.notice = self._on_show(), why or shell.notice
                return
        self._follow_address(why)

    def update_history(self) -> None:
        """A game keeps the address that began it, and names its save once there is one."""
        if self._passing_over:
            return
        shell, where, base = self._shell, self._shell.where, self._address.base
        if self._on_show() != self._subject:
            pace = (("pace", "instant"),) if shell.settings["pace"] == "instant" else ()
            query = *pace, *filter(_is_lang, self._address.query)  # which a reload must find
            self._address, self._subject = Address(base, query), self._on_show()
            if where.screen == at.ASKING(link := where.screen.subject):
                self._address = Address(base, (*query, ASK), link)
        if where.save_id and shell.saves.was_stored(where.save_id):
            self._address = Address(base, self._address.query, SAVED + where.save_id)
        if shell.settings.language == spoken().code and SETTINGS not in shell.store.unsaved:
            # Or Back would undo the next switch.
            query = tuple(pair for pair in self._address.query if not _is_lang(pair))
            self._address = Address(base, query, self._address.fragment)
        self._trail.follow(where, shell.choices, self._address)

    def _on_show(self) -> str:
        return self._shell.where.save_id or self._shell.screen.place

    def _show(self, place: at.ScreenPlace | at.SheetPlace, notice: str) -> None:
        shell = self._shell
        if isinstance(place, at.SheetPlace):
            show(shell, at.Where(shell.where.screen or at.START, place))
        else:
            show(shell, at.Where(place))
        shell.notice = notice or shell.notice

    def _follow_address(self, why: str) -> None:
        """`why` tells what became of the place that the history had noted, if it had one."""
        self._trail.forget()
        try:
            self._set_pace()
            place, notice = self._arrival(self._address, embedded=self._shell.host.embedded)
            self._show(
                place,
                notice or (BEGUN_AGAIN if why and place == at.PLAYING(place.subject) else why),
            )
        except Refusal as refusal:
            self._show(at.START, str(refusal))
        self._subject = self._on_show()

    def _set_pace(self) -> None:
        if is_instant(parameters(self._address, self._shell.games)):
            self._shell.settings.overrides["pace"] = "instant"

    def _arrival(self, address: Address, *, embedded: bool) -> Arrival:
        shell, given = self._shell, parameters(address, self._shell.games)
        setup = asked_setup(given, shell.games, shell.settings.own_name, shell.host.moment().day)
        if is_question(given, address.fragment):
            Match(linked_record(address.fragment, shell.games))  # refused before any download
            return at.ASKING(address.fragment), ""
        if BEAT in given and not address.fragment.startswith(SAVED):
            is_linked = address.fragment[:1].isalnum()
            sent = linked_record(address.fragment, shell.games) if is_linked else setup
            if sent and sent.deal and (id_ := self._challenged(sent, given[BEAT])):
                return at.PLAYING(id_), ""
        place, notice = self._game_at(address, setup, _source(address) if embedded else "")
        if place == at.PLAYING(place.subject) and ("print", "1") in address.query:
            record = shell.saves.open(place.subject).match.record
            return at.PRINTING(fragment_of(record._replace(moves=()))), ""
        return place, notice

    def _challenged(self, setup: Record[State], sent: str) -> str | None:
        """Keeps a friend's game. Gives the id of the person's own: their first try, if any."""
        shell, key = self._shell, deal_key(setup)
        keep_challenge(shell.store, setup, sent)
        ours = [one.id for one in shell.saves.of_deal(setup.deal) if deal_key(one.setup) == key]
        first = shell.tries.saved_as(setup.game.id, setup.deal)
        return first if first in ours else next(iter(ours), None)

    def _game_at(self, address: Address, setup: Record[State] | None, source: str) -> Arrival:
        saves, fragment, notice = self._shell.saves, address.fragment, ""
        if fragment.startswith(SAVED):
            id_ = fragment.removeprefix(SAVED)
            if saves.text(id_) is not None or not setup or id_.startswith(TABLE):
                return at.PLAYING(id_), ""
            fragment, notice = "", DEALT_ANEW
        # A reloaded post gives its frame the first address again, which must not lose the game.
        if source and (ours := saves.of_embed(source)) and not _is_stale(saves.open(ours), setup):
            return at.PLAYING(ours), ""
        if fragment[:1].isalnum():
            return self._adopted(unpack(fragment), source)
        if setup and any(seat.bot == FRIEND for seat in setup.seats):
            given = parameters(address, self._shell.games) | {"live": str(int(is_live(address)))}
            return at.MAKING("&".join(map("=".join, given.items()))), ""
        return at.PLAYING(saves.new(Match(setup), source).id) if setup else at.START, notice

    def _adopted(self, data: bytes, source: str) -> Arrival:
        fields, shell = read_fields(data), self._shell
        if is_table(fields):
            return at.JOINING(pack(decoded(data))), ""
        record = record_of(fields, shell.games)
        if fields.get("seats") is None:
            record = record._replace(seats=stock_seats(seat.bot for seat in record.seats))
        id_ = shell.saves.adopt(Match(record), source)
        # A record that is only an edition has been sent to be kept.
        has_edition = whole_number(fields["format"]) == EDITION_FORMAT and fields.get("edition")
        is_gift = has_edition and not (fields.get("seats") or fields.get("moves") or source)
        return at.PLAYING(id_), HOW_TO_KEEP if is_gift else ""


def _is_lang(parameter: tuple[str, str]) -> bool:
    return parameter[0].strip().lower() == "lang"


def _is_stale(save: Save, setup: Record[State] | None) -> bool:
    """An earlier day's deal, which the reader of a post with `deal=today` never touched."""
    match = save.match
    if not (setup and setup.deal and match.deal) or setup.deal == match.deal:
        return False
    return not any(step.state.to_act in save.here for step in match.steps[:-1])


def _source(address: Address) -> str:
    """Saves hold this, so it must stay the same for an address in every release."""
    text = f"Address(base={address.base!a}, query={address.query!a}, fragment={address.fragment!a})"
    return f"{zlib.crc32(text.encode()):08x}"
