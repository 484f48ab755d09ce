"""How a text is filled in, and how each language writes figures, lists and names."""

from datetime import date

import pytest
from babel.messages import Catalog

from game.core import language, seats
from game.core.language import addressed, in_form, number, phrase, spoken, tr, trc, trn
from game.core.seats import Seat, shown_name
from game.core.words import YOU, decimal, isolated, listed, percent, sentences, signed
from game.site.catalogues import compiled
from game.site.translator import InBuild
from game.ui.markup import filled, h

GAMES = "{count} game", "{count} games"


@pytest.fixture
def speak(monkeypatch):
    """For this test alone. Constants stay English."""

    def speak(code, texts=()):
        catalogue, chosen = Catalog(code), InBuild(code)
        for english, translated in dict(texts).items():
            catalogue.add(english, translated)
        catalogue.add("Back", "Rückseite", context="of a card")
        chosen.learn(compiled(filter(lambda one: one.id, catalogue), catalogue))
        monkeypatch.setattr(language, "_spoken", chosen)

    return speak


def apart(text):
    return f"\u2068{text}\u2069"


@pytest.mark.parametrize(
    ("english", "said"),
    [
        ("{who} rolled {face}.", "You rolled {face}."),
        ("{whom} attacked {who}.", "{whom} attacked you."),
        ("{who}’s turn", "Your turn"),
        ("It is {who}’s turn.", "It is your turn."),
        ("Out! {who} lost. {who}’s go? {who} won.", "Out! You lost. Your go? You won."),
        ("Then: {who} lost.", "Then: you lost."),
    ],
)
def test_a_sentence_is_turned_to_the_reader(english, said):
    assert addressed(english, "who") == said


def test_the_reader_gets_a_sentence_of_their_own_but_a_player_called_you_does_not(speak):
    speak("de", {"{who} won.": "{who} hat gewonnen.", "You won.": "Du hast gewonnen."})
    assert tr("{who} won.", who=YOU) == "Du hast gewonnen."
    assert tr("{who} won.", who="You") == "You hat gewonnen."
    assert tr("{who} lost.", who=YOU) == "You lost."


def test_a_context_tells_like_words_apart(speak):
    speak("de", {"Back": "Zurück"})
    assert (tr("Back"), trc("of a card", "Back")) == ("Zurück", "Rückseite")
    assert trc("a potion", "Back") == "Back"


def test_a_translation_asks_for_a_form_which_a_players_own_words_lack(speak):
    texts = {
        "the {kind} spear": "der {kind}speer | acc: den {kind}speer",
        "Take {weapon}.": "Nimm {weapon:acc}.",
        "{weapon} it is.": "{weapon:Acc} also, mit {weapon:dat}.",
    }
    speak("de", texts)
    spear = tr("the {kind} spear", kind="Eis")
    assert spear == "der Eisspeer"
    assert tr("Take {weapon}.", weapon=spear) == "Nimm den Eisspeer."
    assert tr("{weapon} it is.", weapon=spear) == "Den Eisspeer also, mit der Eisspeer."
    assert tr("Take {weapon}.", weapon="a | acc: b") == "Nimm a | acc: b."


def test_a_list_has_the_forms_of_its_items(speak):
    speak("de")
    spear = phrase("der Speer", {"acc": "den Speer"})
    both = listed([spear, "die Maske", 1.5], "or")
    assert both == "der Speer, die Maske oder 1,5"
    assert in_form(both, "acc") == "den Speer, die Maske oder 1,5"
    assert in_form(listed([spear]), "acc") == "den Speer"


def test_neither_a_translation_nor_a_name_is_run(speak):
    speak("de", {"{who} won.": "<i>{who}</i> {who.__class__} {0} %s"})
    assert tr("{who} won.", who="{who}") == "<i>{who}</i> {who.__class__} {0} %s"
    markup = filled(tr("{who} won."), who=h("b", "Ann"))
    assert markup == "&lt;i&gt;<b>Ann</b>&lt;/i&gt; {who.__class__} {0} %s"


@pytest.mark.parametrize(
    ("code", "plurals"),
    [
        ("de", {0: 1, 1: 0, -1: 0, 1.5: 1, 2: 1}),
        ("fr", {0: 0, 1: 0, 2: 2, 2.5: 2, 1_000_000: 1}),
        ("ja", {0: 0, 1: 0, 2: 0, 0.5: 0}),
        ("ar", {0: 0, 1: 1, 2: 2, -2: 2, 3: 3, 10: 3, 11: 4, 99: 4, 100: 5, 103: 3, 2.5: 5}),
    ],
)
def test_a_count_chooses_its_plural(speak, code, plurals):
    speak(code, {GAMES: tuple(map(str, range(Catalog(code).num_plurals)))})
    assert {count: int(trn(*GAMES, count)) for count in plurals} == plurals


def test_english_plurals():
    counted = [trn(*GAMES, count) for count in (0, 1, -1, 1.5)]
    assert counted == ["0 games", "1 game", "−1 game", "1.5 games"]
    assert trn(*GAMES, 1000, count=decimal(1000)) == "1,000 games"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["−2.5", "12345", "12,345.7", "42%", "99.9%", "1, 2 and 3"]),
        ("de", ["−2,5", "12345", "12.345,7", "42\xa0%", "99,9\xa0%", "1, 2 und 3"]),
        ("es", ["−2,5", "12345", "12.345,7", "42\xa0%", "99,9\xa0%", "1, 2 y 3"]),
        ("fr", ["−2,5", "12345", "12\u202f345,7", "42\xa0%", "99,9\xa0%", "1, 2 et 3"]),
        ("ja", ["−2.5", "12345", "12,345.7", "42%", "99.9%", "1、2、3"]),
        ("ar", [apart("−2.5"), "12345", "12,345.7", "42%", "99.9%", "1 و2 و3"]),
    ],
)
def test_figures_and_lists(speak, code, written):
    if code != "en":
        speak(code)
    figures = number(-2.5), number(12345), decimal(12345.67, 1), percent(0.42), percent(0.99999, 1)
    assert [*figures, listed([1, 2, 3])] == written


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["Fri", "25 December", "December 2026", "25 December 2026"]),
        ("de", ["Fr", "25. Dezember", "Dezember 2026", "25. Dezember 2026"]),
        ("es", ["vie", "25 de diciembre", "diciembre de 2026", "25 de diciembre de 2026"]),
        ("fr", ["ven.", "25 décembre", "décembre 2026", "25 décembre 2026"]),
        ("ja", ["金", "12月25日", "2026年12月", "2026年12月25日"]),
        ("ar", ["الجمعة", "25 ديسمبر", "ديسمبر 2026", "25 ديسمبر 2026"]),
    ],
)
def test_dates(speak, code, written):
    if code != "en":
        speak(code)
    shapes = "weekday", "day", "month", "full"
    assert [spoken().date(date(2026, 12, 25), shape) for shape in shapes] == written


def test_japanese_sentences_have_no_space_between():
    assert sentences("勝ち！", None, "次へ。", "Ann won.", "Next.") == "勝ち！次へ。Ann won. Next."


def test_from_right_to_left_names_and_signed_numbers_are_kept_apart(speak):
    speak("ar", {"{who} got {points}.": "نال {who} {points}."})
    assert tr("{who} got {points}.", who="Ann!", points=-3) == f"نال {apart('Ann!')} {apart('−3')}."
    assert tr("{who} got {points}.", who="ليلى", points=3) == "نال ليلى 3."
    assert [signed(2), signed(0), decimal(0.5, 1, is_signed=True)] == [
        apart("+2"),
        "0",
        apart("+0.5"),
    ]
    assert isolated("Ann\u2069\u202e\nLee") == apart("Ann Lee")


def test_from_left_to_right_only_a_name_that_runs_the_other_way_is_kept_apart():
    assert [isolated("Ann"), isolated("ليلى"), signed(2)] == ["Ann", apart("ليلى"), "+2"]


@pytest.mark.parametrize(
    ("seat", "shown"),
    [
        (Seat("Player 1"), "プレイヤー1"),
        (Seat(" "), "プレイヤー1"),
        (Seat("Player 2"), "Player 2"),
        (Seat("Ada", "easy"), "エイダ"),
        (Seat("Ada"), "Ada"),
        (Seat("Owl", "owl", "owl"), "フクロウ"),
        (Seat("Owl"), "Owl"),
        (Seat("Robbie", "easy"), "Robbie"),
    ],
)
def test_only_a_name_that_we_gave_is_translated(speak, monkeypatch, seat, shown):
    speak("ja", {"Player {number}": "プレイヤー{number}"})
    monkeypatch.setitem(seats.BEASTS, "owl", "フクロウ")
    monkeypatch.setattr(seats, "_BOTS_CALLED", ("エイダ",))
    assert shown_name((seat,), 0) == shown
