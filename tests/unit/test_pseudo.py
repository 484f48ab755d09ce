"""The app in other languages: none of it stays English, and nothing that it keeps is translated."""

import re
from functools import cache

import pytest

from game.app.shell.places import CLASSES
from game.app.workshop.lists import write_list
from game.castles.cards import POTIONS
from game.castles.deck import Points
from game.core.seats import BOTS, FRIEND, PERSON
from game.registry import GAMES, lists_of
from game.site.languages import FOLDER, folders
from game.site.translator import InBuild
from tests import friends, tour
from tests.speaking import disguised, pseudo, real, run

MAY_BE_LATIN = {
    "the brand": r"Greed & Glory|^Greed$|^Glory$",
    "each language's own name": r"^English$|Deutsch",
    "the numbers of tiles, rules and paper": r"(?<![A-Za-z])[a-zACG]\d+\b",
    "keys": r"\([A-Z]\)",
    "the board's columns and letters": rf"^[A-Za-z]$|{re.escape(lists_of(GAMES['greed']).example)}",
    "a trial's sides, and the markers of partners": r"\b[AB]\b",
    "the sign of a resting weapon": r"^Zz$",
    "code spans": r"`.*?`",
    "links, hosts and files": r"https://\S+|\w+\.example\.\w+|[\w-]+\.json",
}
# What the refusal of an address or a record lists, for its writer to choose from.
FORMAT_WORDS = {
    *(*BOTS, PERSON, FRIEND, *POTIONS, *Points._fields, *GAMES, "instant", "X"),
    *(name for game in GAMES.values() for name in game.options),
}
MARKUP = '<ж ж="ж">'
KEEPING = "at_home", "guide", "daily", "questions", "with_friends", "workshop", "trials", "books"
BRIEF = "guide", "workshop", "books"


def unmarked(chapters):
    allowed = re.compile("|".join(MAY_BE_LATIN.values()))
    return sorted(
        text
        for name, notes in chapters.items()
        for text in notes.texts
        if set(re.findall("[A-Za-z]+", allowed.sub("", re.sub("[\u2068\u2069]", "", text))))
        - (FORMAT_WORDS if name == "refusals" else set())
    )


@cache
def in_english():
    return run(None, ("tour", *KEEPING))[0]


def assert_keeps_what_english_does(chapters):
    for name in chapters.keys() & KEEPING:
        assert chapters[name].kept == in_english()[name].kept != []


def test_every_screen_is_translated_and_a_translation_stays_text():
    (chapters,) = run(pseudo("ru", ending=MARKUP), ("tour",))
    assert {place for notes in chapters.values() for place in notes.places} == set(CLASSES)
    assert unmarked(chapters) == []
    for notes in chapters.values():
        assert any(MARKUP in text for text in notes.texts) and "ж" not in notes.tags
    assert_keeps_what_english_does(chapters)


def test_a_sentence_to_the_reader_that_the_catalogue_lacks_is_noticed():
    (chapters,) = run(pseudo("ru", without="You rolled {face}."), ("tour", "guide"))
    assert unmarked(chapters) and all("You rolled" in text for text in unmarked(chapters))


def played_beside_english(language, chapters):
    """It takes a turn at an English table, and imports what English has exported."""
    host = friends.play_turn(friends.table())
    editions = {id_: edition for id_, (edition, _) in tour.EDITIONS.items()}
    files = {id_: write_list(GAMES[id_], tour.NAME, editions[id_], {}) for id_ in GAMES}
    calls = ("join", friends.link_of(host)), ("imports", files), ("tour", *chapters)
    answer, imported, notes = run(language, *calls)

    assert host.page.state == "waiting"
    assert friends.paste(host, answer).page.state == "turn"
    assert f"{tour.NAME} rolled" in host.tap("open:log").front.text

    english = tour.imports(files)
    assert imported["greed"] == english["greed"]
    (deck, example), (english_deck, english_example) = imported["castles"], english["castles"]
    assert deck == english_deck
    assert example["stacks"][:2] == english_example["stacks"][:2]
    assert [(card[:7], n) for card, n in example["stacks"][2].items()] == [("defeat-", 2)]

    assert_keeps_what_english_does(notes)
    return notes


def test_a_language_that_runs_from_right_to_left(seeded_keys):
    chapters = played_beside_english(pseudo("ar"), (*BRIEF, "with_friends", "questions"))
    assert unmarked(chapters) == []
    assert disguised("The full rules", "ar") in chapters["books"].texts
    assert any(f"\u2068{tour.NAME}\u2069" in text for text in chapters["with_friends"].texts)


@pytest.mark.parametrize("folder", folders(), ids=lambda folder: folder.name)
def test_each_of_our_languages(folder, seeded_keys):
    chapters = played_beside_english(real(folder), BRIEF)
    assert {"C24", "G24"} <= chapters["books"].texts
    assert not [text for notes in chapters.values() for text in notes.texts if "{" in text]


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "Stapel;Karte;Anzahl\n1;Fuchsprinzessin;2\n2;Fuchsburg;2\n3;Trollniederlage;2"),
        (
            "ja",
            "山札、カード、枚数\n１、キツネの姫、２\n２、キツネの城、２\n３、トロールの敗北、２",
        ),
        ("ar", "الكومة، البطاقة، العدد\n١، أميرة الثعلب، ٢\n٢، قلعة الثعلب، ٢\n٣، troll، ٢"),
    ],
    ids=["de", "ja", "ar"],
)
def test_a_list_imports_as_the_languages_keyboard_types_it(code, typed):
    files = {"castles": typed.encode(), "greed": lists_of(GAMES["greed"]).example}
    (imported,) = run(real(FOLDER / code), ("imports", files))
    stacks = [{"princess-fox": 2}, {"castle-fox": 2}, {"defeat-troll": 2}]
    assert imported["castles"][0]["stacks"] == stacks


def test_a_text_that_stays_english_keeps_its_direction():
    assert InBuild("ar").text("Your turn.", "") == "\u2068Your turn.\u2069"
    assert InBuild("de").text("Your turn.", "") == "Your turn."
