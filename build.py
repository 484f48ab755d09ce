"""Builds the site: `python build.py --help`. The steps are in game/site/."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far)
        sys.stderr.write("The build needs Python 3.11 or newer.\n")
        sys.exit(2)

    from game.site.command import main

    sys.exit(main())
