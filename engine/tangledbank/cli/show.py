"""Print a saved game's position and log, as the whole table knows them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from tangledbank import Match, SaveError
from tangledbank.cli.problems import CommandError, write_file
from tangledbank.drawing.controls import Controls
from tangledbank.drawing.presenter import Cast, Table, Tone
from tangledbank.games import PRESENTERS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="a code, a link, or a message that holds one")
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also save a picture of the table")


def run(arguments: Namespace) -> None:
    try:
        match = Match.from_code(arguments.code)
    except SaveError as problem:
        raise CommandError(str(problem)) from None
    if arguments.svg:
        write_file(arguments.svg, match.svg(None).encode())
    cast = Cast(match.names, match.id)
    print(*_position(match, cast), *_log(match, cast), sep="\n")


def _position(match: Match, cast: Cast) -> Iterator[str]:
    presenter, view, moves = PRESENTERS[match.game], match.view(None), len(match.history)
    table: Table[object, object] = Table(
        view=view,
        secrets=False,
        peeking=False,
        cast=cast,
        selection=None,
        controls=Controls(),
        recent=(),
        beat=moves,
        narrow=False,
    )
    yield f"{match.rules.title}: {presenter.scene(table).status}"
    yield f"Seed {match.setup.seed}, moves made: {moves}"
    for seat, name in enumerate(match.names):
        # A score in mid-game may count what the rules keep hidden.
        score = "" if match.to_act else f": {match.scores[seat]}"
        state = " (to act)" if seat in match.to_act else " (wins)" if seat in match.winners else ""
        yield f"  {name}{score}{state}"
    yield f"\n{presenter.poster(view, cast).label}"


def _log(match: Match, cast: Cast) -> Iterator[str]:
    for event in match.events(None):
        if line := PRESENTERS[match.game].tell(event, cast):
            yield f"\n{line.text}" if line.tone is Tone.HEADING else f"  {line.text}"
