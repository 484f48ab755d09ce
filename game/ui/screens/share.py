"""The sheets for sharing and embedding."""

import re
from collections.abc import Sequence

from game.ui.markup import Html, group, h
from game.ui.sharing import Sharing
from game.ui.widgets import button, icon, labelled

QUIET_ZONE = 4


def share_form(sharing: Sharing) -> Html:
    return group(
        h("p", "The link holds the whole game. Open it on another device to play on there."),
        _qr(sharing.qr) if sharing.qr else h("p.qr", sharing.qr_status),
        h("textarea", sharing.link, id="link", readonly=True, rows=2, aria_label="Link"),
        h(
            "div.row",
            button("export", icon("file"), "Export a file"),
            button("copy:link", "Copy the link", kind="primary"),
        ),
        h("p.status", sharing.status),
    )


def embed_form(sharing: Sharing) -> Html:
    shows = {"new": "A new game", "position": "This position"}
    return group(
        labelled("Show", "embeds", shows, sharing.embeds),
        labelled("Load", "poster", {"off": "At once", "on": "When tapped"}, sharing.poster),
        h("p", "Paste this into your post’s HTML."),
        h("textarea", sharing.snippet, id="snippet", readonly=True, rows=6, aria_label="Snippet"),
        h("div.row", button("copy:snippet", "Copy the snippet", kind="primary")),
        h("p.status", sharing.status),
    )


def _qr(matrix: Sequence[Sequence[int]]) -> Html:
    bars = "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    size = len(matrix) + 2 * QUIET_ZONE
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {size} {size}"
    return h("svg.qr", h("path", d=bars), viewBox=box, role="img", aria_label="QR code of the link")
