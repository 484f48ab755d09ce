"""A link as a QR code. Whoever shows one fetches the download "qr"."""

import re
from functools import lru_cache

from game.app.shell.screen import Shell
from game.core.language import tr
from game.ui.markup import Html, h

QR_MOST = 2400  # characters; a denser code cannot be read off a screen
QUIET_ZONE = 4


def qr_code(shell: Shell, link: str) -> Html:
    status = shell.downloads.status("qr")
    if len(link) > QR_MOST:
        return h("p.qr", tr("This game is too long for a QR code: send the link or the file."))
    if status == "lost":
        return h("p.qr", tr("The QR code could not be loaded, but the link works."))
    return _qr(link) if status == "loaded" else h("p.qr", tr("Drawing the QR code…"))


@lru_cache(maxsize=1)
def _qr(link: str) -> Html:
    from segno import encoder  # a download of its own

    # On their own the fragment's capitals and digits fit QR's denser alphanumeric mode.
    base, _, fragment = link.rpartition("#")
    matrix = encoder.encode([f"{base}#", fragment], error="L", micro=False, mask=2).matrix  # type: ignore[no-untyped-call]
    bars = "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    size = len(matrix) + 2 * QUIET_ZONE
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}"
    return h(
        "svg.qr", h("path", d=bars), viewBox=box, role="img", aria_label=tr("QR code of the link")
    )
