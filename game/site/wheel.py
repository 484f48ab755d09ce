"""Hatchling's hook, which builds the site into the wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # it serves the checkout's dist/
        sys.path.insert(0, self.root)  # Hatchling loads this file by its path, outside the package
        from game.core.errors import Refusal
        from game.site.folder import write_site
        from game.site.release import build_site
        from game.site.tools import PACKAGED, ROOT

        self._scratch = tempfile.TemporaryDirectory()  # lasts until the wheel is written
        try:
            write_site(build_site(), Path(self._scratch.name))
        except Refusal as refusal:
            sys.exit(str(refusal))
        build_data["force_include"][self._scratch.name] = PACKAGED.relative_to(ROOT).as_posix()
