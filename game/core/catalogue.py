"""A language other than English, whose texts are in compiled catalogues."""

import io
from gettext import GNUTranslations, NullTranslations

from game.core.language import Language, apart


class Catalogued(Language):
    """A text that it lacks stays English."""

    def __init__(self, code: str, name: str, is_rtl: bool, first_weekday: int) -> None:
        self.code, self.name, self.is_rtl, self.first_weekday = code, name, is_rtl, first_weekday
        self._texts = NullTranslations()

    def learn(self, catalogue: bytes) -> None:
        self._texts.add_fallback(GNUTranslations(io.BytesIO(catalogue)))

    def text(self, english: str, context: str) -> str:
        found = self._texts.pgettext(context, english) if context else self._texts.gettext(english)
        return self._untranslated(found) if found is english else found

    def plural(self, one: str, many: str, count: int) -> str:
        found = self._texts.ngettext(one, many, count)
        return self._untranslated(found) if found is one or found is many else found

    def _untranslated(self, english: str) -> str:
        return apart(english) if self.is_rtl else english
