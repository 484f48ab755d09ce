"""Another language for tests: its folder, and a process that speaks it.

As in game/site/translator.py, no module with texts may be imported at the top.
"""

import gc
import os
import pickle
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from string import ascii_letters

from babel.messages import Catalog

from game.core.language import BLANK, speak
from game.site import catalogues, translator
from game.site.languages import CATALOGUE
from game.site.tools import ROOT

# A pseudo-language is English in another script, so a Latin letter shows what was never marked.
# It borrows the plurals, lists and dates of the language whose code it has.
_CYRILLIC, _ARABIC = "абцдефгхийклмнопярстувшжыз", "ابتثجحخدذرزسشصضطظعغفقكلمنه"
SCRIPTS = {"ru": _CYRILLIC + _CYRILLIC.upper(), "ar": _ARABIC * 2}
_UNTOUCHED = re.compile(rf"{BLANK.pattern}|`.*?`|<!--.*?-->|\*\*[CG]\d+\*\*|([A-Za-z])")

template = cache(catalogues.extracted)


def disguised(english, code):
    letters = dict(zip(ascii_letters, SCRIPTS[code], strict=True))
    return _UNTOUCHED.sub(lambda found: letters.get(found[3], found[0]), english)


def pseudo(code, ending="", without=None):
    """What `run` takes. Each text, and each rule of the books, has this ending."""
    catalogue = Catalog(code)
    for text in filter(lambda message: message.id, template()):
        if text.pluralizable:
            catalogue.add(text.id, [disguised(text.id[1], code) + ending] * catalogue.num_plurals)
        elif text.id != without:
            catalogue.add(text.id, disguised(text.id, code) + ending, context=text.context)
    books = {
        name: disguised(catalogues.english_book(name), code).replace(".\n", f".{ending}\n")
        for name in translator.BOOKS
    }
    return code, compiled(catalogue), books


def real(folder):
    """The same for a language's folder."""
    return (
        folder.name,
        compiled(catalogues.read(folder / CATALOGUE)),
        translator.books_in(folder)[0],
    )


def compiled(catalogue):
    return catalogues.compiled(catalogues.usable(template(), catalogue)[0], catalogue)


def run(language, *calls):
    """Each call is a function of tests/tour.py and its arguments. None stands for English."""
    done = subprocess.run(
        (sys.executable, "-m", "tests.speaking"),
        input=pickle.dumps((language, calls)),
        capture_output=True,
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "0"},
    )
    assert not done.returncode, done.stderr.decode()
    return pickle.loads(done.stdout)


def _main():
    gc.disable()  # it is soon over
    chosen, calls = pickle.load(sys.stdin.buffer)
    if chosen:
        code, catalogue, books = chosen
        language = translator.InBuild(code)
        language.learn(catalogue)
        language.books = books
        speak(language)
    tour = import_module("tests.tour")
    pickle.dump([getattr(tour, name)(*given) for name, *given in calls], sys.stdout.buffer)


if __name__ == "__main__":
    _main()
