"""With Babel: finds the texts in the code, and checks and compiles their translations."""

import ast
import io
import re
from collections.abc import Iterable, Iterator
from gettext import c2py
from pathlib import Path
from typing import Any, BinaryIO

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.core.errors import Refusal
from game.core.language import BLANK, FORMS, PEOPLE, addressed
from game.site.tools import ROOT, STATIC, digest

KEYWORDS: dict[str, Any] = {
    "tr": None,
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
    "deferred": {1: None, 2: (1, 2)},
}
NOTE = "Translators:"  # begins a comment that they see beside the next text
END_OF_BOOK = "<!-- The players' book ends here. -->"
_IDLE_HEADER = re.compile(rb'^"(Report|PO|Last-Translator|Language-Team|Generated).*\n', re.M)
UNDATED = "2000-01-01 00:00+0000"  # so that builds repeat
COUNTS = range(200)  # enough to meet every plural of any language


def extracted() -> Catalog:
    """A sentence about any player is also there as it is said to the reader."""
    texts = Catalog()
    sources: list[tuple[Any, Iterable[Path]]] = [
        (_calls, ROOT.glob("game/**/*.py")),
        ("javascript", STATIC.glob("js/*.js")),
    ]
    for method, paths in sources:
        for path in sorted(paths):
            found = extract_from_file(method, path, KEYWORDS, [NOTE], None, True)
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            for _, english, comments, context in found:
                for variant in (english, *_to_the_reader(english)):
                    added = texts.add(variant, None, place, (), comments, context=context)
                    added.flags.clear()  # our blanks are not Python's
    return texts


def _calls(
    file: BinaryIO, *_: object, **__: object
) -> Iterator[tuple[int, str, list[str], list[str]]]:
    """In place of Babel's own reader of Python, which misses some calls within calls."""
    source = file.read().decode()
    notes = {
        source.count("\n", 0, note.end()): " ".join(note[1].replace("#", "").split())
        for note in re.finditer(rf"# {NOTE}(.*(?:\n *#.*)*)", source)
    }
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        texts = [str(one.value) for one in call.args if isinstance(one, ast.Constant)]
        if texts and (name := getattr(call.func, "id", "")) in KEYWORDS:
            above = [notes.pop(line) for line in list(notes) if line < call.lineno]
            yield call.lineno, name, texts, above


def _to_the_reader(english: str | tuple[str, ...]) -> Iterator[str | tuple[str, ...]]:
    for blank in PEOPLE:
        if f"{{{blank}}}" in "".join(english):
            said = tuple(addressed(one, blank) for one in _each(english))
            yield said[0] if isinstance(english, str) else said


def read(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        c2py(catalogue.plural_expr)
    except (PoFileError, ValueError) as error:
        raise Refusal(f"`{path}` cannot be read: {error}.") from None
    return catalogue


def written(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    for message in catalogue:
        message.flags &= {"fuzzy"}
    write_po(file, catalogue, 0, ignore_obsolete=True, include_previous=True, include_lineno=False)
    return _IDLE_HEADER.sub(b"", file.getvalue())


def usable(template: Catalog, catalogue: Catalog) -> tuple[list[Message], list[str]]:
    """The translations that can be shown, each with its places of today, and why others cannot."""
    good, lacking = [], []
    for text in filter(lambda message: message.id, template):
        found = catalogue.get(text.id, text.context)
        if not found or found.id != text.id or found.fuzzy or not all(_each(found.string)):
            lacking.append(f"not translated, or changed since: {_each(text.id)[0]}")
        elif wrong := fault(found, catalogue):
            lacking.append(f"{wrong}: {_each(text.id)[0]}")
        else:
            good.append(Message(text.id, found.string, text.locations, context=text.context))
    return good, lacking


def fault(message: Message, catalogue: Catalog) -> str:
    """A plural that is for one number alone, such as Arabic's for two, may leave the count out."""
    wanted = _blanks(" ".join(_each(message.id)))
    plurals = list(map(c2py(catalogue.plural_expr), COUNTS)) if message.pluralizable else []
    for index, translated in enumerate(_each(message.string)):
        allowed = wanted | {"count"} if plurals else wanted
        needed = wanted - {"count"} if plurals.count(index) == 1 else wanted
        for form in translated.split(FORMS):
            if dropped := needed - _blanks(form):
                return f"its translation drops {{{min(dropped)}}}"
            if added := _blanks(form) - allowed:
                return f"its translation adds {{{min(added)}}}"
            if re.search("[{}]", BLANK.sub("", form)):
                return "its translation has a brace that is no blank"
    return ""


def compiled(messages: Iterable[Message], like: Catalog) -> bytes:
    catalogue = Catalog()
    catalogue.mime_headers = [*like.mime_headers, ("POT-Creation-Date", UNDATED)]
    for message in messages:
        catalogue[message.id] = message
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def english_book(name: str) -> str:
    return (ROOT / "docs" / "rules" / name).read_text("utf-8").partition(END_OF_BOOK)[0]


def book_mark(name: str) -> str:
    """The last line of a translated rule book, which ties it to the English of its day."""
    return f"<!-- Translated from {digest(english_book(name).encode())}. -->"


def _blanks(text: str) -> set[str]:
    return {blank for blank, _ in BLANK.findall(text)}


def _each(texts: str | Iterable[str] | None) -> tuple[str, ...]:
    return (texts or "",) if isinstance(texts, str | None) else tuple(texts)
