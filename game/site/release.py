"""Puts the whole site together, in memory."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Sequence
from html import escape
from string import Template

from game.core.language import Language
from game.site import first_page, pictures, qr, rule_pages
from game.site.bundles import bundle
from game.site.bytecode import compile_all
from game.site.credits import credits_page
from game.site.languages import translations
from game.site.relays import DEFAULT_RELAYS, connect_sources
from game.site.runtime import pyscript_sources, runtime_files
from game.site.sounds import mix_sounds
from game.site.tools import ROOT, STATIC, Files, digest_of, hashed, install_packages

FETCHED_BY_PYODIDE = ("pyodide.asm.wasm", "python_stdlib.zip.gzip", "pyodide-lock.json")
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval' '{loader}'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def build_site(address: str = "", relays: Sequence[str] = DEFAULT_RELAYS) -> Files:
    """`address`, if known, is where the site will stand: a link preview needs it in full."""
    address = escape(address and address.rstrip("/") + "/")
    install_packages()
    archives = compile_all(qr.encoder_files(), pyscript_sources())
    runtime, files = runtime_files(archives.library)
    bundles, sounds = bundle(runtime), mix_sounds()

    def asset(name: str, contents: bytes) -> str:
        path = hashed(name, contents)
        files[path] = contents
        return path

    game = asset("game.zip.gzip", archives.game)
    app = asset("app.js", bundles.app)
    relay_code = asset("relays.js", bundles.relays)
    style = asset("style.css", bundles.style)
    late = {name: asset(f"{name}.zip.gzip", archive) for name, archive in archives.late.items()}
    needs = {name: [late[one] for one in needed] for name, needed in archives.needs.items()}
    downloads = [*(f"{runtime}/{name}" for name in FETCHED_BY_PYODIDE), game]
    offered: dict[str, dict[str, object]] = {"en": {"name": Language.name}}
    of_language: dict[str, list[str]] = {}
    for code, one in (translated := translations()).items():
        paths = {
            "early": asset(f"{code}.gzip", one.first),
            "later": asset(f"{code}-later.gzip", one.later),
        }
        offered[code], of_language[code] = one.facts | paths, [*one.rule_pages, *paths.values()]
        files |= rule_pages.filled(one.rule_pages, style, bundles.font_faces, _policy)
    for_loader = {
        "texts": {code: one.loader_texts for code, one in translated.items()},
        "app": app,
        "pyodide": [f"{runtime}/pyodide.mjs", f"{runtime}/pyodide.asm.js"],
        "pyscript": [path for path in files if re.search(r"/(core|error)[^/]*\.js$", path)],
        "downloads": {path: len(files[path]) for path in downloads},
    }
    manifest = (STATIC / "manifest.webmanifest").read_bytes()
    config = _filled("pyscript.toml", runtime=runtime, app=app, game=game.removesuffix(".gzip"))
    files["index.html"] = _filled(
        "index.html",
        address=address,
        og_url=address and f'<meta property="og:url" content="{address}">',
        description=escape(json.loads(manifest)["description"]),
        boot_style=bundles.boot_style,
        config=escape(json.dumps(tomllib.loads(config))),
        release=json.dumps(for_loader, ensure_ascii=False).replace("<", "\\u003c"),
        loader=bundles.loader,
        policy=f"{_policy(bundles.loader)}; {connect_sources(relays)}",
        relays=" ".join(relays),
        relay_code=relay_code,
        pdf_code=asset("pdf.js", bundles.pdf),
        downloads=escape(json.dumps(needs)),
        sprite=pictures.sprite() + pictures.faces(),
        icons=asset("icons.svg", pictures.sprite("x").encode()),
        sounds=escape(json.dumps({"file": asset("sounds.mp3", sounds.mp3), "takes": sounds.takes})),
        style=bundles.style.decode(),
        drawn=first_page.drawn(),
        languages=escape(json.dumps(offered, ensure_ascii=False)),
        rule_links=first_page.rule_links(),
    ).encode()
    files["credits.html"] = credits_page(style, bundles.font_faces, _policy)
    files |= rule_pages.filled(rule_pages.contents(), style, bundles.font_faces, _policy)
    files |= {"manifest.webmanifest": manifest} | bundles.media | pictures.app_icons()
    # These three stay out of the offline cache, as does the code that only live play fetches.
    offline = {path: files[path] for path in files if path != relay_code}
    return files | {
        "sw.js": _service_worker(offline, of_language),
        "preview.png": pictures.link_preview(),
        ".nojekyll": b"",
    }


def _service_worker(files: Files, of_language: dict[str, list[str]]) -> bytes:
    source = (STATIC / "js" / "sw.js").read_bytes()
    hashes = {path: integrity(files[path]) for path in sorted(files)}
    hashes["./"] = hashes.pop("index.html")  # some hosts redirect to this, the usual address
    release = {
        "id": digest_of(files | {"sw.js": source}),
        "files": hashes,
        "languages": of_language,
    }
    return f"const RELEASE = {json.dumps(release, indent=2)};\n\n".encode() + source


def _filled(template: str, **values: str) -> str:
    return Template((ROOT / template).read_text("utf-8")).substitute(values)


def _policy(script: str) -> str:
    return POLICY.format(loader=integrity(script.encode()))


def integrity(contents: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(contents).digest()).decode()
