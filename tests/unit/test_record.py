import json
import zlib
from base64 import b32hexencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.errors import Refusal
from game.core.link import pack, unpack
from game.core.match import Match
from game.core.reading import read_record
from game.core.record import MAX_BYTES, MAX_MOVES, write_record
from game.core.seats import Seat
from game.registry import GAMES
from tests.support import finished, record_bytes, scripted

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)
GREED = {
    "format": 1,
    "game": "greed",
    "seats": [{"name": "Ада 🎲"}, {"name": "Bram", "bot": "expert"}, {}, {"bot": None}],
    "options": {"dice": 2, "stakes": "all"},
    "moves": ["roll", "dice:1,1", "move:EE"],
}
TEXT = json.dumps(GREED, ensure_ascii=False, indent=1)


def read(data):
    return Match(read_record(data, GAMES)).record


def changed(**changes):
    return json.dumps(GREED | changes).encode()


def test_defaults_are_filled_in():
    record = read(TEXT.encode())
    assert record.seats[1:] == (Seat("Bram", "expert"), Seat("Player 3"), Seat("Player 4"))
    assert record.options == {
        "dice": 2,
        "stakes": "all",
        "rounds": 0,
        "ending": "last",
        "ties": "share",
        "pickup": "passing",
        "rematch": "defender",
    }
    assert read(record_bytes(options=None)).options == {"ties": "earlier"}


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        json.dumps(dict(reversed(GREED.items()))).encode(),
        changed(note={"by": ["anyone", True]}),
        changed(format="1", game=" Greed "),
        changed(options={" DICE": " 2 ", "Stakes": "ALL", "rounds": 0.0}),
        changed(moves=[" ROLL ", "Dice:1,1", "MOVE:ee\n"]),
        changed(seats=[{"name": "Ада 🎲", "hat": 1}, {"name": "Bram", "bot": " Expert"}, {}, {}]),
    ],
)
def test_generous_reading_gives_the_same_game(data):
    assert read(data) == read(TEXT.encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x80abc", "not text"),
        (TEXT.encode()[:-9], "cut short"),
        (b"[]", "JSON object"),
        (b"[" * 100_000, "nested"),
        (b'{"format": NaN}', "NaN"),
        (b'{"format": 1, "format": 1}', "`format` is given twice"),
        (b'{"format": ' + b"9" * 5000 + b"}", "`format` must be 1"),
        (changed(format=4), "saved by a newer version"),
        (changed(format=True), "`format` must be 1"),
        (changed(game="chess"), "no game `chess`"),
        (changed(seats=[{}] * 3), "needs 4 seats, not 3"),
        (changed(seats=["Ada"] * 4), "Seat 1 must be an object"),
        (changed(seats=[{"name": "x" * 41}] * 4), "40 characters"),
        (changed(seats=[{"name": "\ud800"}] * 4), "not text"),
        (changed(seats=[{"bot": "genius"}] * 4), "unknown bot `genius`"),
        (changed(options={"ties": "later"}), "`ties` must be share or duels"),
        (changed(options={"dice": 2, "Dice": 2}), "`dice` is given twice"),
        (changed(options={"dice": True}), "must be 1 or 2, not `true`"),
        (changed(options={"dice": 1.5}), "must be 1 or 2, not `1.5`"),
        (changed(options={"rounds": 1000}), "0 to 999"),
        (changed(options=[]), "`options` must be an object"),
        (changed(moves=None), "no `moves`"),
        (changed(moves=["roll", 4]), "move 2"),
        (changed(moves=["roll", "dice: 1,1"]), "move 2"),
        (changed(moves=["roll"] * (MAX_MOVES + 1)), "100,000 moves"),
        (changed(note=" " * MAX_BYTES), "2 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_gets_a_sentence_that_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


def test_a_record_at_the_limits_is_read():
    ties = ["duel:2:steel-shuriken", "defend:steel-sword"] + ["dice:1,1"] * (MAX_MOVES - 2)
    data = changed(moves=ties, seats=[{"name": "🎲" * 40}] * 4).ljust(MAX_BYTES)
    assert len(read(data).moves) == MAX_MOVES


def a_game_or_one_sentence(data):
    try:
        record = read(data)
    except Refusal as refusal:
        sentence = str(refusal)
        assert sentence.endswith(".")
        assert len(sentence.splitlines()) == 1
        assert len(sentence.encode()) < 800
    else:
        assert read(write_record(record).encode()) == record


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=50),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@seeded
@given(st.binary())
def test_any_bytes(data):
    a_game_or_one_sentence(data)


@seeded
@given(st.integers(0, len(TEXT)), st.integers(0, 6), st.binary(max_size=4))
def test_any_damage(start, length, noise):
    data = TEXT.encode()
    a_game_or_one_sentence(data[:start] + noise + data[start + length :])


@seeded
@given(st.sampled_from([*GREED, "name", "bot", "dice", "move"]), JSON)
def test_any_value_in_any_place(place, value):
    changes = {
        "name": {"seats": [{"name": value}] * 4},
        "bot": {"seats": [{"bot": value}] * 4},
        "dice": {"options": {"dice": value}},
        "move": {"moves": [value]},
    }
    a_game_or_one_sentence(changed(**changes.get(place, {place: value})))


@pytest.mark.parametrize("tail", ["", ".", ").", "%29", "!?"])
def test_a_link_survives_a_chat_app(tail):
    fragment = pack(TEXT)
    assert fragment.isalnum()
    assert unpack(fragment + tail) == unpack(fragment.lower()) == TEXT.encode()


def test_a_damaged_link_is_never_another_game():
    text = write_record(finished("castles").record)
    fragment = pack(text)
    cuts = [fragment[:end] for end in range(len(fragment))]
    typos = [fragment[:n] + "7" + fragment[n + 1 :] for n in range(len(fragment))]
    for damaged in [*cuts, *typos, fragment + "AB"]:
        try:
            assert unpack(damaged) == text.encode()
        except Refusal as refusal:
            assert "damaged" in str(refusal)


def test_a_link_is_not_unpacked_past_the_limit():
    body = zlib.compress(b" " * (20 * MAX_BYTES), 9, -15)
    bomb = "G1" + b32hexencode(zlib.crc32(body).to_bytes(4) + body).decode().rstrip("=")
    with pytest.raises(Refusal, match="2 MiB"):
        unpack(bomb)


@pytest.mark.parametrize(("ending", "written"), [("last", {}), ("first", {"ending": "first"})])
def test_a_record_leaves_out_the_default_of_an_option_that_the_first_release_lacks(ending, written):
    options = json.loads(write_record(scripted("greed", ending=ending).record))["options"]
    assert options == {"dice": 1, "stakes": "one", "rounds": 0} | written
