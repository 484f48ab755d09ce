"""Imports a download's modules from one file, which game/site/bytecode.py has written.

Pyodide's file system is slow: to unpack and then find each module took a tenth of the start.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

BUNDLE = "modules.marshal"


class Bundle:
    def __init__(self) -> None:
        self._folder = os.getcwd()
        with open(BUNDLE, "rb") as file:
            self._modules: dict[str, tuple[str, bytes]] = marshal.loads(file.read())

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        # Each has its place on disk all the same, for its data.
        path = f"{self._folder}/{self._modules[name][0]}"
        spec = ModuleSpec(name, self, origin=path)  # type: ignore[arg-type]
        spec.has_location, spec.cached = True, path
        if path.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(path)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), module.__dict__)


def install() -> None:
    """The bundle that has been unpacked last."""
    sys.meta_path.insert(0, Bundle())
