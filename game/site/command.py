"""The command line of build.py."""

import argparse
from pathlib import Path

from game.arguments import Parser, exit_status
from game.core.errors import Refusal
from game.site.folder import check_folder, write_site
from game.site.languages import update
from game.site.relays import chosen_relays
from game.site.release import build_site
from game.site.server import DEFAULT_PORT, SiteServer
from game.site.tools import DIST, install_packages


def main() -> int:
    parser = Parser(prog="python build.py", description="Builds the Greed & Glory site.")
    add = parser.add_argument
    add("--out", type=Path, default=DIST, metavar="DIR", help="where (default: dist)")
    add("--serve", action="store_true", help="then serve it on 127.0.0.1")
    add("--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    add("--url", default="", help="the site's public address, which link previews need")
    add(
        "--relay",
        action="append",
        default=[],
        metavar="URL",
        help="a relay for live play, once for each, in place of the defaults; or `none`",
    )
    add("--language", metavar="CODE", help="only begin or update that language's catalogue")
    return exit_status(lambda: _build(parser.parse_args()))


def _build(options: argparse.Namespace) -> None:
    if options.language:
        install_packages()
        print(update(options.language))
        return
    # Whatever can be refused is refused before the slow part.
    if options.url and not options.url.startswith(("https://", "http://")):
        raise Refusal("--url must be a whole address, such as https://example.org/games/.")
    relays = chosen_relays(options.relay)
    check_folder(options.out)
    server = SiteServer(options.out, options.port) if options.serve else None
    write_site(build_site(options.url, relays), options.out)
    print(f"Built the site in {options.out}.")
    if server:
        server.run()
