"""python -m game.site.translator extract | translate TEMPLATE FOLDER | update TEMPLATE FOLDER

game/site/languages.py runs it with Babel at hand, and reads its output. No module with texts may
be imported at the top, or its constants would be English.
"""

import gzip
import json
import pickle
import sys
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

from babel import Locale, UnknownLocaleError, dates, lists, numbers
from babel.core import get_global
from babel.messages import Catalog, Message

from game.core.catalogue import Catalogued
from game.core.errors import Refusal
from game.core.language import DateShape, speak
from game.site import catalogues
from game.site.bytecode import download_of
from game.site.languages import CATALOGUE, Translation
from game.site.tools import ROOT

BOOKS = sorted(path.name for path in ROOT.glob("docs/rules/*.md"))
HEADER: dict[str, Any] = {
    "header_comment": "# docs/translating.md says how to correct a text.",
    "project": "Greed & Glory",
    "fuzzy": False,
}


class InBuild(Catalogued):
    """It writes as game/web/speaking.py does, for the pages that the build draws."""

    def __init__(self, code: str) -> None:
        try:
            self.locale = locale = Locale.parse(code, sep="-")
        except (ValueError, UnknownLocaleError):
            raise Refusal(f"`{code}` is not the code of a language, such as it or pt-BR.") from None
        name = locale.display_name or code
        is_rtl = locale.text_direction == "rtl"
        homeland = Locale.parse(get_global("likely_subtags").get(str(locale), locale))
        super().__init__(code, name[0].upper() + name[1:], is_rtl, homeland.first_week_day)

    def decimal(self, size: float, places: int, is_grouped: bool) -> str:
        pattern = f"{'#,##' if is_grouped else ''}0.{'0' * places}".rstrip(".")
        return numbers.format_decimal(size, pattern, self.locale)

    def percent(self, share: float, places: int) -> str:
        pattern = self.locale.percent_formats[None].pattern
        exact = pattern.replace("0", f"0.{'0' * places}".rstrip("."), 1)
        return numbers.format_percent(share, exact, self.locale)

    def listed(self, items: Sequence[str], last: Literal["and", "or"]) -> str:
        return lists.format_list(items, "standard" if last == "and" else "or", self.locale)

    def date(self, day: date, shape: DateShape) -> str:
        if shape == "full":
            return dates.format_date(day, "long", self.locale)
        skeleton = {"weekday": "E", "day": "MMMMd", "month": "yMMMM"}[shape]
        return dates.format_skeleton(skeleton, day, locale=self.locale)


def translated(template: Catalog, folder: Path) -> Translation:
    language, catalogue = InBuild(folder.name), catalogues.read(folder / CATALOGUE)
    messages, untranslated = catalogues.usable(template, catalogue)
    first = catalogues.compiled((one for one in messages if "" in _downloads(one)), catalogue)
    later = catalogues.compiled((one for one in messages if "" not in _downloads(one)), catalogue)
    books, stale = books_in(folder)
    language.learn(first)
    language.learn(later)
    language.books = books
    speak(language)

    from game.site import first_page, rule_pages

    stale += _withdraw_broken(books)
    return Translation(
        facts={key: getattr(language, key) for key in ("name", "is_rtl", "first_weekday")},
        loader_texts={str(one.id): str(one.string) for one in messages if _is_in_loader(one)},
        first=_packed(first_page.worded_parts(), first),
        later=_packed(books, later),
        rule_pages=rule_pages.contents(),
        untranslated=untranslated + stale,
    )


def _packed(texts: Mapping[str, str], catalogue: bytes) -> bytes:
    plain = json.dumps(texts, ensure_ascii=False).encode() + b"\0" + catalogue
    return gzip.compress(plain, mtime=0)


def _downloads(message: Message) -> set[str]:
    return {download_of(path) for path, _ in message.locations}


def _is_in_loader(message: Message) -> bool:
    return any(path.endswith(".js") for path, _ in message.locations)


def books_in(folder: Path) -> tuple[dict[str, str], list[str]]:
    """Those that are up to date, and a sentence on each that is not."""
    books, stale = {}, []
    for name in BOOKS:
        text = (folder / name).read_text("utf-8-sig") if (folder / name).exists() else ""
        book, mark, _ = text.partition(catalogues.book_mark(name))
        if mark:
            books[name] = book
        else:
            stale.append(f"translate {name}, and end it with {catalogues.book_mark(name)}")
    return books, stale


def _withdraw_broken(books: dict[str, str]) -> Iterator[str]:
    """Takes out each book that would crash the page, and yields a sentence on it."""
    from game.app.presets import opening
    from game.app.rulebook.book import rulebook
    from game.registry import GAMES

    for game in GAMES.values():
        try:
            rulebook(game, opening(game))
        except (LookupError, ValueError) as error:
            del books[name := f"{game.id}.md"]
            yield f"{name} has a rule, code span, blank or figure unlike the English: {error}"


def updated(template: Catalog, folder: Path) -> str:
    path, locale = folder / CATALOGUE, InBuild(folder.name).locale
    if folder.name != (code := str(locale).replace("_", "-")):
        raise Refusal(f"Write that language's code as `{code}`.")
    if locale.language == "en":
        raise Refusal("English needs no catalogue: its texts are in the code.")
    catalogue = catalogues.read(path) if path.exists() else Catalog(locale, **HEADER)
    catalogue.update(template, update_creation_date=False)
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(catalogues.written(catalogue))
    count = len(catalogues.usable(template, catalogue)[1])
    return "\n".join([f"{path} is up to date. Texts to translate: {count}.", *books_in(folder)[1]])


def output(command: str, *paths: str) -> bytes:
    if command == "extract":
        return catalogues.written(catalogues.extracted())
    template, folder = catalogues.read(Path(paths[0])), Path(paths[1])
    if command == "update":
        return updated(template, folder).encode()
    return pickle.dumps(tuple(translated(template, folder)))


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(output(*sys.argv[1:]))
    except Refusal as refusal:
        sys.exit(str(refusal))
