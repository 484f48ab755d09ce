"""The page's address: what its parameters ask for, and the links that the app hands out."""

import zlib
from collections.abc import Mapping
from itertools import chain

from game.app.host import Address
from game.app.presets import house_rules
from game.core.errors import Refusal
from game.core.language import tr
from game.core.link import pack, unpack
from game.core.protocol import Games, State
from game.core.reading import deal_code, read_game, read_options, read_record, read_seats
from game.core.record import Record, write_record
from game.core.seats import BOTS, FRIEND, PERSON, Seat, stock_seats
from game.core.words import listed, quoted

SAVED = "saved-"  # a fragment that names a game in this browser's storage
ASK = "ask", "1"
DEAL_LENGTH = 8  # of the codes that the app makes, and of a date
DEAL_SUM = "dealsum"  # comes first in a challenge, whose end may be cut off on its way
BEAT = "beat"  # comes last in one, and holds the sender's game
CUT = tr("This link has been cut short or changed, so it would deal other luck: ask for it again.")
_NOT_OPTIONS = ("game", "seats", "pace", "deal", "ask", DEAL_SUM, BEAT)


def parameters(address: Address, games: Games) -> dict[str, str]:
    """Our own parameters. Any other is somebody's tracking, and is passed over."""
    found: dict[str, str] = {}
    for key, value in address.query:
        name = key.strip().lower()
        if name in found:
            raise Refusal(tr("The address gives `{key}` twice.", key=name))
        # The game that is named is asked first, so that no other need be imported.
        asked = chain([games[id_] for id_ in games if id_ == found.get("game")], games.values())
        if name in _NOT_OPTIONS or any(name in game.options for game in asked):
            found[name] = value
    return found


def is_instant(given: Mapping[str, str]) -> bool:
    if given.get("pace", "instant").strip().lower() != "instant":
        raise _only("pace", ["instant"], given["pace"])
    return "pace" in given


def is_question(given: Mapping[str, str], fragment: str) -> bool:
    if given.get("ask", "1").strip() != "1":
        raise _only("ask", ["1"], given["ask"])
    if "ask" in given and (not fragment or fragment.startswith(SAVED)):
        raise Refusal(tr("The address gives `ask` but no position: it goes before a share link."))
    return "ask" in given


def is_live(address: Address) -> bool:
    """Asked only of an address with a friend's seat. In any other, `live` is not ours."""
    values = [value.strip() for key, value in address.query if key.strip().lower() == "live"]
    if wrong := [value for value in values if value not in ("0", "1")]:
        raise _only("live", ["1", "0"], wrong[0])
    return "1" in values


def _only(key: str, allowed: list[str], given: str) -> Refusal:
    return Refusal(
        tr(
            "In the address, `{key}` can only be {allowed}, not {given}.",
            key=key,
            allowed=listed(allowed, "or"),
            given=quoted(given),
        )
    )


def asked_setup(
    given: Mapping[str, str], games: Games, own_name: str | None, today: str
) -> Record[State] | None:
    if DEAL_SUM in given and given[DEAL_SUM].lower() != _sum(deal_code(given.get("deal"))):
        raise Refusal(CUT)
    if "game" not in given:
        if stray := [name for name in given if name not in ("pace", "deal", "ask", BEAT)]:
            raise Refusal(tr("The address gives `{key}` but no `game`.", key=stray[0]))
        return None
    game = read_game(given["game"], games)
    usual = ",".join([PERSON] + ["normal"] * (game.seat_counts[0] - 1))
    players = [player.strip().lower() for player in given.get("seats", usual).split(",")]
    for player in players:
        if player not in (PERSON, FRIEND, *BOTS):
            raise Refusal(
                tr(
                    "In the address, a seat must be {allowed}, not {given}.",
                    allowed=listed((PERSON, FRIEND, *BOTS), "or"),
                    given=quoted(player),
                )
            )
    if FRIEND in players and "deal" in given:
        raise Refusal(tr("A table with a friend has luck of its own, so it cannot have a `deal`."))
    read_seats(game, [{}] * len(players))
    seats = list(stock_seats(None if one == PERSON else one for one in players))
    if own_name and players.count(PERSON) == 1:
        seats[players.index(PERSON)] = Seat(own_name)
    options = read_options(game, (pair for pair in given.items() if pair[0] not in _NOT_OPTIONS))
    return Record(game, tuple(seats), options, (), _deal(given, today))


def _deal(given: Mapping[str, str], today: str) -> str:
    code = deal_code(given.get("deal"))
    if "deal" in given and not code:
        raise Refusal(
            tr(
                "In the address, `deal` must be 1 to 24 letters and digits, not {given}.",
                given=quoted(given["deal"]),
            )
        )
    return today if code == "today" else code


def _sum(deal: str) -> str:
    return f"{zlib.crc32(f'deal {deal}'.encode()):08x}"[:6]


def share_link(base: str, record: Record[State], query: str = "") -> str:
    return f"{base}{query}#{fragment_of(record)}"


def fragment_of(record: Record[State]) -> str:
    return pack(write_record(record))


def linked_record(fragment: str, games: Games) -> Record[State]:
    return read_record(unpack(fragment), games)


def new_game_link(base: str, record: Record[State], *, poster: bool = False, beat: str = "") -> str:
    """To a game like this one, from its beginning."""
    extras = {"poster": int(poster), BEAT: beat}
    if record.game.edition.fields():  # only a fragment can hold an edition
        return share_link(base, record._replace(moves=()), _query(extras))
    seats = ",".join(seat.bot or PERSON for seat in record.seats)
    query = {
        DEAL_SUM: record.deal and _sum(record.deal),
        "game": record.game.id,
        "seats": seats,
        **house_rules(record.game, record.options),
        "deal": record.deal,
    }
    return base + _query(query | extras)


def _query(given: Mapping[str, object]) -> str:
    pairs = "&".join(f"{name}={value}" for name, value in given.items() if value)
    return pairs and f"?{pairs}"
