"""Our translations are sound, and what is missing or faulty stays English and is listed."""

import ast
import gzip
import json
import re
from collections import Counter
from functools import cache
from gettext import c2py
from string import Formatter

import pytest
from babel.messages import Catalog

from game.app.rulebook.markdown import BLANK
from game.core.catalogue import Catalogued
from game.core.errors import Refusal
from game.site import catalogues, command, languages
from game.site.tools import ROOT
from game.site.translator import BOOKS, books_in

each_language = pytest.mark.parametrize("folder", languages.folders(), ids=lambda one: one.name)


def fields(text):
    """Each blank and its form, as Python reads them, which raises at a stray brace."""
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def blanks(*texts):
    return {name for text in texts for name, _ in fields(text)}


def each(texts):
    return [texts] if isinstance(texts, str) else list(texts)


@cache
def catalogue_in(folder):
    return catalogues.read(folder / languages.CATALOGUE)


def translations_in(folder):
    """The English, the number of the plural, and its translation."""
    for message in catalogue_in(folder):
        if message.id and not message.fuzzy:
            for index, text in enumerate(each(message.string)):
                if text:
                    yield each(message.id), index, text


def changed_blanks(english, text, is_for_one_number=False):
    wanted, is_plural = blanks(*english), len(english) > 1
    is_free = is_plural and (is_for_one_number or "count" not in wanted)
    changed = {name for form in text.split(" | ") for name in blanks(form) ^ wanted}
    return changed - {"count"} if is_free else changed


def test_a_changed_blank_is_noticed():
    assert not changed_blanks(["{who} took {card}."], "{card:Acc} nahm {who}.")
    assert changed_blanks(["{who} took {card}."], "{wer} nahm {card}.") == {"who", "wer"}
    assert changed_blanks(["{crest} Castle"], "{crest}burg | dat: der Burg") == {"crest"}
    assert changed_blanks(["{count} game", "{count} games"], "Partien") == {"count"}


@each_language
def test_no_translation_drops_or_adds_a_blank(folder):
    numbers = Counter(map(c2py(catalogue_in(folder).plural_expr), range(1000)))
    assert not [
        text
        for english, index, text in translations_in(folder)
        if changed_blanks(english, text, numbers[index] == 1)
    ]


@each_language
def test_only_forms_that_are_defined_are_asked_for(folder):
    texts = [text for _, _, text in translations_in(folder)]
    defined = {form.partition(": ")[0] for text in texts for form in text.split(" | ")[1:]}
    asked = {form for text in texts for _, form in fields(text)}
    for book in books_in(folder)[0].values():
        asked.update(re.findall(r"(?:`|<!--)[\w-]+:(\w+)(?:`|-->)", book))
    assert all(re.fullmatch("[a-z]+", form) for form in defined)
    only_a_capital = {"Capital", "Plain"}
    assert {form.lower() for form in asked - only_a_capital if form} <= defined


@each_language
def test_a_catalogue_says_that_a_model_translated_it(folder):
    assert "model" in catalogue_in(folder).header_comment.lower()


def skeleton(book):
    """Tables and what stands in a blank are not shown. Within a rule, order is free."""
    parts = []
    for line in map(str.strip, BLANK.sub(r"<!--\1-->", book).splitlines()):
        if start := re.match(r"#+ |- \*\*\w+\*\*|<!-- figure: \S+ -->", line):
            parts.append((start[0], set()))
        if not line.startswith("|"):
            named = re.findall(r"`.+?`|<!--[\w:-]+-->", line)
            parts[-1][1].update(re.sub(r":\w+(?=`|-->)", "", one) for one in named)
    return parts


@each_language
@pytest.mark.parametrize("name", BOOKS)
def test_a_book_that_is_up_to_date_is_built_like_the_english(folder, name):
    if name not in (books := books_in(folder)[0]):
        pytest.skip("It is out of date, so the English is shown.")
    assert skeleton(books[name]) == skeleton(catalogues.english_book(name))


def test_each_text_is_a_literal_and_is_given_exactly_its_blanks():
    faults, calls = [], 0
    passing_on = ROOT / "game/core/language.py", ROOT / "game/coach/claims.py"
    for path in sorted(set(ROOT.glob("game/**/*.py")) - set(passing_on)):
        for call in ast.walk(ast.parse(path.read_bytes())):
            match call:
                case ast.Call(ast.Name("tr" | "trn" | "trc" as name), arguments, keywords):
                    calls += 1
                    texts = arguments[name == "trc" : 1 if name == "tr" else 2]
                    wanted = blanks(*map(ast.literal_eval, texts))
                    given = {one.arg for one in keywords}
                    if name == "trn":
                        wanted, given = wanted | {"count"}, given | {"count"}
                    # With none they stay open for `filled`, and `**blanks` cannot be read here.
                    if given and None not in given and given != wanted:
                        faults.append(f"{path}:{call.lineno}")
    assert calls > 1000 and not faults


# A small language of our own

ENGLISH = "Undo", "Hint", "Menu", "Round {round}.", "{who} won.", "{who} lost.", "Close it"
GAMES = "{count} game", "{count} games"
ITALIAN = """
msgid ""
msgstr ""
"Language: it\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Undo"
msgstr "Annulla"

#, fuzzy
msgid "Hint"
msgstr "Aiuto"

msgid "Menu"
msgstr "Menu {name}"

msgid "Round {round}."
msgstr "Turno."

msgid "{who} won."
msgstr "{who} vince, {who.__class__}."

msgid "Close"
msgstr "Chiudi"

msgid "{count} game"
msgid_plural "{count} games"
msgstr[0] "una partita"
msgstr[1] "partite"
"""


@pytest.fixture
def italian(tmp_path, monkeypatch):
    """The only folder of a build that has few texts, and takes Babel from where the tests do."""
    template = Catalog()
    for english in (*ENGLISH, GAMES):
        template.add(english, locations=[("game/core/words.py", 0)])
    (tmp_path / "texts.pot").write_bytes(catalogues.written(template))
    monkeypatch.setattr("game.site.tools.CACHE", tmp_path)
    monkeypatch.setattr(command, "install_packages", lambda: None)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    monkeypatch.setattr(languages, "template", lambda: tmp_path / "texts.pot")
    monkeypatch.setattr(languages, "wheel", lambda _: tmp_path)
    return tmp_path / "it"


def write(folder, catalogue=ITALIAN, **books):
    folder.mkdir()
    (folder / languages.CATALOGUE).write_bytes(catalogue.encode(errors="surrogateescape"))
    for game, text in books.items():
        (folder / f"{game}.md").write_text(text, "utf-8")


def book(game, text):
    return f"# Regole\n\n{text}\n{catalogues.book_mark(f'{game}.md')}\n"


def unpacked(download):
    texts, _, catalogue = gzip.decompress(download).partition(b"\0")
    return json.loads(texts), catalogue


def test_what_is_changed_fuzzy_faulty_or_outdated_stays_english_and_is_listed(italian, capfd):
    outdated = "# Regole\n\nVecchio.\n<!-- Translated from 0123456789ab. -->"
    write(italian, castles=book("castles", "- **C1** Due dadi."), greed=outdated)
    built = languages.translations()["it"]
    language = Catalogued("it", "Italiano", False, 0)
    language.learn(unpacked(built.first)[1])
    assert [language.text(one, "") for one in ENGLISH] == ["Annulla", *ENGLISH[1:]]
    assert language.plural(*GAMES, 2) == "{count} games"
    assert list(unpacked(built.later)[0]) == ["castles.md"]
    assert "Due dadi." in built.rule_pages["rules/castles.it.html"]["body"]
    assert 'class="rulebook" lang="en"' in built.rule_pages["rules/greed.it.html"]["body"]
    assert capfd.readouterr().err.splitlines() == [
        "it: not translated, or changed since: Hint",
        "it: its translation adds {name}: Menu",
        "it: its translation drops {round}: Round {round}.",
        "it: its translation has a brace that is no blank: {who} won.",
        "it: not translated, or changed since: {who} lost.",
        "it: not translated, or changed since: Close it",
        "it: its translation drops {count}: {count} game",
        f"it: translate greed.md, and end it with {catalogues.book_mark('greed.md')}",
    ]


def test_a_book_that_would_crash_the_page_stays_english_and_is_listed(italian):
    write(italian, castles=book("castles", "Un `più`."), greed=book("greed", "<!-- figure: x -->"))
    built = languages.translation(italian)
    assert not unpacked(built.later)[0]
    assert all('class="rulebook" lang="en"' in page["body"] for page in built.rule_pages.values())
    castles, greed = built.untranslated[-2:]
    assert re.fullmatch("castles.md .*'più'", castles) and re.fullmatch("greed.md .*'x'", greed)


@pytest.mark.parametrize(
    "broken",
    [
        ITALIAN + "Annulla\n",
        ITALIAN.replace("Annulla", "Pi\udcf9"),
        ITALIAN.replace("n != 1", "n !! 1"),
    ],
    ids=["a stray line", "not UTF-8", "plurals"],
)
def test_a_broken_catalogue_gets_one_sentence(italian, capfd, broken):
    write(italian, broken)
    with pytest.raises(Refusal, match="about a language"):
        languages.translations()
    (sentence,) = capfd.readouterr().err.splitlines()
    assert sentence.startswith(f"`{italian / languages.CATALOGUE}` cannot be read: ")


def begin(code, monkeypatch):
    monkeypatch.setattr("sys.argv", ["build.py", "--language", code])
    return command.main()


def test_an_unknown_code_gets_one_sentence(italian, monkeypatch, capfd):
    assert begin("elvish", monkeypatch)
    said = capfd.readouterr().err.splitlines()[0]
    assert said == "`elvish` is not the code of a language, such as it or pt-BR."
    assert not italian.with_name("elvish").exists()


def test_a_new_language_needs_no_code(italian, monkeypatch, capfd):
    assert not begin("it", monkeypatch)
    assert "Texts to translate: 8." in capfd.readouterr().out
    path = italian / languages.CATALOGUE
    begun = path.read_text("utf-8")
    path.write_text(begun.replace('"Undo"\nmsgstr ""', '"Undo"\nmsgstr "Annulla"'), "utf-8")
    built = languages.translations()["it"]
    assert built.facts == {"name": "Italiano", "is_rtl": False, "first_weekday": 0}
    assert b"Annulla" in unpacked(built.first)[1]
