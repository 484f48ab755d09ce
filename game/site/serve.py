"""The `serve` command, which needs neither Node nor the checkout once installed."""

from game.core.errors import Refusal
from game.site.server import DEFAULT_PORT, SiteServer
from game.site.tools import DIST, PACKAGED


def serve(port: int | None) -> None:
    for folder in (PACKAGED, DIST):
        if (folder / "index.html").is_file():
            return SiteServer(folder, DEFAULT_PORT if port is None else port).run()
    raise Refusal("The site is not built yet: run `python build.py --serve`.")
