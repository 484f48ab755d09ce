"""localStorage. Where it is blocked, even naming it throws."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js
from pyscript.js_modules import page as script


class LocalStorage:
    def names(self) -> list[str]:
        with suppress(JsException, AttributeError):
            return list(window.Object.keys(window.localStorage))
        return []

    def read(self, name: str) -> str | None:
        try:
            text = window.localStorage.getItem(name)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        try:
            window.localStorage.setItem(name, text)
        except (JsException, AttributeError) as error:
            raise OSError(str(error)) from None

    def remove(self, name: str) -> None:
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(name)

    def skim(self, prefix: str, keys: Sequence[str]) -> Mapping[str, Sequence[object]]:
        found: dict[str, list[object]] = {}
        with suppress(JsException):
            found = json.loads(script.skim(prefix, to_js(list(keys))))
        return found
