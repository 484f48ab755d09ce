"""What the command line and the build share: their arguments, and how they end."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from game.core.errors import Refusal
from game.core.words import printable


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message[0].upper()}{message[1:]} (see `{self.prog} --help`).")


class Breakdown(Exception):
    """The machine has let a command down. The message is one sentence."""


def exit_status(command: Callable[[], object]) -> int:
    """Runs a command. Only a fault of our own gets a traceback."""
    if sys.stderr is None:  # closed; `print` would fall back on standard output
        sys.stderr = io.StringIO()
    if sys.stdout is None:
        return _complain("There is nowhere to print: standard output is closed.", 1)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # any name, on any console
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except Refusal as refusal:
        return _complain(str(refusal), 2)
    except Breakdown as breakdown:
        return _complain(str(breakdown), 1)
    except BrokenPipeError:  # the reader has had enough, as with `| head`
        return 0
    except OSError as error:
        place = f" at `{error.filename}`" if error.filename else ""
        return _complain(f"The command stopped{place}: {str(error.strerror or error).lower()}.", 1)
    except KeyboardInterrupt:
        return 130
    finally:
        _drop_what_cannot_be_written()
    return 0


def _complain(sentence: str, status: int) -> int:
    with suppress(OSError):
        print(printable(sentence), file=sys.stderr)
    return status


def _drop_what_cannot_be_written() -> None:
    """Or Python's own last flush would fail too, and say so."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
