"""The language that static/js/language.js has fetched, with the browser's figures and lists."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Literal

from pyscript import window
from pyscript.ffi import to_js

from game.core.catalogue import Catalogued
from game.core.language import DateShape, speak

if TYPE_CHECKING:
    from datetime import date

SHAPES: dict[DateShape, dict[str, str]] = {
    "weekday": {"weekday": "short"},
    "day": {"day": "numeric", "month": "long"},
    "month": {"month": "long", "year": "numeric"},
    "full": {"day": "numeric", "month": "long", "year": "numeric"},
}


class InBrowser(Catalogued):
    def decimal(self, size: float, places: int, is_grouped: bool) -> str:
        return _figure(self.code, size, "decimal", places, is_grouped and "auto")

    def percent(self, share: float, places: int) -> str:
        return _figure(self.code, share, "percent", places, "auto")

    def listed(self, items: Sequence[str], last: Literal["and", "or"]) -> str:
        kind = "conjunction" if last == "and" else "disjunction"
        return str(_writer("ListFormat", self.code, type=kind).format(to_js(list(map(str, items)))))

    def date(self, day: "date", shape: DateShape) -> str:
        writer = _writer("DateTimeFormat", self.code, timeZone="UTC", **SHAPES[shape])
        return str(writer.format(window.Date.parse(day.isoformat())))


def speak_as_the_page() -> None:
    """Before any module with texts is imported."""
    page = window.ggLanguage
    language = InBrowser(page.code, page.name, page.is_rtl, page.first_weekday)
    language.learn(page.catalogue.to_bytes())
    speak(language)


@lru_cache(maxsize=1024)  # a frame shows much the same figures as the last
def _figure(code: str, value: float, style: str, places: int, grouping: object) -> str:
    digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
    writer = _writer("NumberFormat", code, style=style, useGrouping=grouping, **digits)
    return str(writer.format(value))


@cache
def _writer(kind: str, code: str, /, **options: object) -> Any:
    """Digits are those on the cards and the board, and days those of the daily deal."""
    return getattr(window.Intl, kind).new(f"{code}-u-ca-gregory-nu-latn", to_js(options))
