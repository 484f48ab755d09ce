"""Everything that is stored, as one file. docs/record.md has the format."""

import json
import zlib
from typing import Literal

from game.app.host import MAX_FILE_BYTES
from game.app.keeping.editions import EDITION
from game.app.keeping.journal import JOURNAL
from game.app.keeping.members import facts_of
from game.app.keeping.saves import GAME
from game.app.keeping.settings import SETTINGS, SETUP
from game.app.keeping.store import PREFIX, Store
from game.core.errors import Refusal
from game.core.fields import shown, whole_number
from game.core.language import tr, trc, trn
from game.core.reading import read_fields
from game.core.words import sentences

MARK = "greed-and-glory-backup"
FORMAT = 1

Outcome = Literal["restored", "present", "refused", "unknown"]


def write_backup(store: Store) -> str:
    """With what storage has refused, and with saves that cannot be opened, as they are."""
    items = {name: store.open(name).text or "" for name in store.names(PREFIX)}
    return json.dumps({MARK: FORMAT, "items": items}, indent=1, sort_keys=True)


def restore(data: bytes, store: Store) -> str:
    """Adds what is missing, and replaces no game or edition. Tells what it did."""
    items = _read_items(data)
    names: dict[Outcome, list[str]] = {"restored": [], "present": [], "refused": [], "unknown": []}
    # Where room is short, the record goes first: it is small, and cannot be played again.
    for name in sorted(items, key=lambda name: not name.startswith(JOURNAL)):
        names[_restore(store, name, items[name])].append(name)
    restored, present, refused, unknown = names.values()
    if any(name.startswith(JOURNAL) for name in refused):
        restored = [name for name in restored if not name.startswith(JOURNAL)]
    # Translators: the things are such as "2 games and your record".
    told = [
        tr("Restored {things}.", things=store.described(restored))
        if restored
        else tr("Nothing was restored.")
    ]
    if not items:
        told.append(tr("The backup is empty."))
    if restored or refused:  # a part of the record is not worth naming beside the rest
        present = [name for name in present if name.startswith((GAME, EDITION))]
    if present:
        told.append(tr("Here already: {things}.", things=store.described(present)))
    if refused:
        things = store.described(refused)
        told.append(tr("Storage is blocked or full, and refused {things}.", things=things))
    ours, theirs = store.facts(SETTINGS), facts_of(items.get(SETTINGS, ""))
    if any(key.startswith(SETUP) and ours.get(key, one) != one for key, one in theirs.items()):
        told.append(tr("The players and options that you last chose here stay as they are."))
    if unknown:
        told.append(
            trn(
                "This version cannot use {count} other item in it.",
                "This version cannot use {count} other items in it.",
                len(unknown),
            )
        )
    return sentences(*told)


def _restore(store: Store, name: str, text: str) -> Outcome:
    if not (kind := store.kind_of(name)):
        return "unknown"
    item = store.open(name)
    merged = text if item.text is None else kind.merge(item.text, text, None)
    if merged is None:  # its new id is the same, if it is restored again
        item = store.open(f"{kind.prefix}{zlib.crc32(ascii(text).encode()):012x}")
        merged = text if item.text is None else item.text
    if merged == item.text:
        return "present"
    return "restored" if store.offer(item, merged) else "refused"


def _read_items(data: bytes) -> dict[str, str]:
    fields = read_fields(data, trc("what a file holds", "backup"), MAX_FILE_BYTES)
    format_, items = whole_number(fields.get(MARK)), fields.get("items")
    if format_ is not None and format_ > FORMAT:
        raise Refusal(tr("This backup was made by a newer version."))
    if format_ != FORMAT:
        raise Refusal(
            tr(
                "The backup’s version must be {version}, not {given}.",
                version=FORMAT,
                given=shown(fields.get(MARK)),
            )
        )
    if not isinstance(items, dict) or not all(isinstance(text, str) for text in items.values()):
        raise Refusal(tr("The backup is damaged: `items` must give the text of each stored key."))
    return items
