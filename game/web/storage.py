"""localStorage. Where it is blocked, even naming it throws."""

from contextlib import suppress

import js
from pyodide.ffi import JsException


class LocalStorage:
    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            return list(js.Object.keys(js.localStorage))
        return []

    def read(self, name: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = js.localStorage.getItem(name)
            return text if isinstance(text, str) else None
        return None

    def write(self, name: str, text: str) -> None:
        try:
            js.localStorage.setItem(name, text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None

    def remove(self, name: str) -> None:
        with suppress(JsException, AttributeError):
            js.localStorage.removeItem(name)
