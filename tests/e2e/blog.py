"""Somebody else's site, with a game in a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from tests.e2e.harness import Host

PLAIN, SANDBOXED = "", 'sandbox="allow-scripts"'


@contextmanager
def blog_post(folder: Path, source: str, attributes: str, lead_in: int = 0) -> Iterator[str]:
    """Serves a post whose frame comes after `lead_in` pixels of prose, and gives its address."""
    (folder / "index.html").write_text(f"""<!doctype html>
        <title>A post</title><link rel="icon" href="data:,">
        <input id="comment" autofocus><p style="height: {lead_in}px">Prose.</p>
        <iframe src="{escape(source)}" {attributes} width="680" height="780"></iframe>
        <p style="height: 3000px">More prose.</p>""")
    with Host(folder) as host:
        yield host.address.replace("127.0.0.1", "localhost")  # to a browser, another site
