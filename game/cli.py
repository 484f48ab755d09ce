"""The command line. A bad input exits 2 with one sentence on standard error."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Sequence

from game.arguments import Parser, exit_status
from game.core.errors import Refusal
from game.core.friends.shared import read_shared
from game.core.match import Match, trace
from game.core.protocol import CHANCE, Game, Options, State
from game.core.reading import is_table, read_edition, read_fields, read_game, read_record, record_of
from game.core.record import EDITION_FORMAT, MAX_BYTES, written_options
from game.core.seats import BOTS
from game.core.thought import finish
from game.core.words import ROUGH, fine_percent, listed, printable
from game.registry import GAMES, coach_of, lists_of, mind_of


def main(arguments: Sequence[str] | None = None) -> int:
    def run() -> None:
        command = _parser().parse_args(arguments)
        command.run(command)

    return exit_status(run)


def _parser() -> argparse.ArgumentParser:
    installed = os.path.basename(sys.argv[0]).startswith("greed-and-glory")
    parser = Parser(
        prog="greed-and-glory" if installed else "python -m game",
        description="Castles & Potions and Mask of Greed.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    replay = commands.add_parser("replay", help="tell a recorded game in words")
    replay.add_argument("file", metavar="FILE")
    replay.add_argument("--trace", action="store_true", help="print each position as JSON instead")
    replay.set_defaults(run=_replay)

    advise = commands.add_parser("advise", help="weigh each choice in a record's last position")
    advise.add_argument("file", metavar="FILE")
    advise.add_argument("--json", action="store_true", help="print the advice as JSON")
    advise.set_defaults(run=_advise)

    simulate = commands.add_parser("simulate", help="play bots against each other, and report")
    simulate.add_argument("game", metavar="GAME", help=listed(GAMES, "or"))
    simulate.add_argument("--edition", metavar="FILE", help="a record, a card list or a board")
    simulate.add_argument("--seats", metavar="LEVELS", help=f"from {', '.join(BOTS)}")
    simulate.add_argument("--games", metavar="N", default="1000", help="default: 1000")
    simulate.add_argument("--seed", metavar="N", default="1", help="default: 1")
    simulate.add_argument("--option", metavar="NAME=VALUE", action="append", default=[])
    simulate.add_argument("--jobs", metavar="N", help="processes to use; default: one a core")
    simulate.add_argument("--json", action="store_true", help="print the report as JSON")
    simulate.set_defaults(run=_simulate)

    import_ = commands.add_parser("import", help="print a card list or a board as a record")
    import_.add_argument("game", metavar="GAME", help=listed(GAMES, "or"))
    import_.add_argument("file", metavar="FILE")
    import_.set_defaults(run=_import)

    serve = commands.add_parser("serve", help="serve the built site on 127.0.0.1")
    serve.add_argument("--port", metavar="N", type=int, help="default: 8374")
    serve.set_defaults(run=_serve)
    return parser


def _serve(command: argparse.Namespace) -> None:
    from game.site.server import serve  # only this command needs a web server

    serve(command.port)


def _simulate(command: argparse.Namespace) -> None:
    from game.simulate.command import simulate  # only this command needs bots and processes

    game = read_game(command.game, GAMES)
    if command.edition is None:
        simulate(command, game, {})
    else:
        simulate(command, *_edition_in(_contents(command.edition), game))


def _import(command: argparse.Namespace) -> None:
    game, options = _edition_in(_contents(command.file), read_game(command.game, GAMES))
    record = {"format": EDITION_FORMAT, "game": game.id, "edition": game.edition.fields()}
    print(json.dumps(record | ({"options": written_options(game, options)} if options else {})))


def _edition_in(data: bytes, game: Game[State]) -> tuple[Game[State], Options]:
    """Of a record, a card list or a board. Where the page would ask, it is refused."""
    from game.app.workshop.lists import Import, is_list, text_of

    if is_list(data):
        found = Import(game, text_of(data, lists_of(game).noun))
        for note in found.notes():
            print(printable(note), file=sys.stderr)
        if doubts := " ".join(found.doubts()):
            raise Refusal(doubts)
        return read_edition(game, found.edition()), found.options()
    record = read_record(data, GAMES)
    if record.game.id != game.id:
        raise Refusal(f"That record is of {record.game.title}, not of {game.title}.")
    return record.game, record.options


def _contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read `{path}`: {str(error.strerror).lower()}.") from None


def _match_in(path: str) -> Match[State]:
    fields = read_fields(_contents(path))
    return Match(
        read_shared(fields, GAMES).record if is_table(fields) else record_of(fields, GAMES)
    )


def _replay(command: argparse.Namespace) -> None:
    match = _match_in(command.file)
    if command.trace:
        for step in match.steps:
            print(json.dumps(trace(match, step.state)))
    else:
        for line in _story(match):
            print(printable(line))


def _advise(command: argparse.Namespace) -> None:
    from game.coach.hint import hint  # only this command needs the coach

    match = _match_in(command.file)
    state, mind = match.state, mind_of(match.game)
    if state.to_act is None:
        raise Refusal("That game is over, so there is no move to advise on.")
    if state.to_act == CHANCE:
        raise Refusal("A roll or a card comes next in that game, so there is no move to advise on.")
    (best, chances), reason, _ = finish(hint(coach_of(match.game), state, match.names))
    if command.json:
        print(json.dumps({"best": best, "reason": reason, "chances": chances}))
        return
    print(
        printable(f"{match.game.title}, round {state.round}: {match.names[state.to_act]} to move.")
    )
    print(printable(reason))
    for move, chance in chances.items():
        print(f"{fine_percent(chance):>7}  {move}{'  (best)' if move == best else ''}")
    if mind.is_rough(state):
        print(ROUGH)


def _story(match: Match[State]) -> Iterator[str]:
    yield f"{match.game.title}, with {match.names.everyone()}."
    for step in match.steps:
        yield from filter(None, (match.game.narrate(event, match.names) for event in step.events))
    scores = enumerate(match.game.standing(match.state))
    standing = ", ".join(f"{match.names[seat]} {score:g}" for seat, score in scores)
    yield f"{'Final standing' if match.state.winners else 'Unfinished, standing at'}: {standing}."
