"""Write the whole game as one HTML file, which needs no network."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tangledbank.cli import built
from tangledbank.cli.problems import write_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.html")
    parser.add_argument(
        "--public-address",
        type=built.public_address,
        metavar="URL",
        help="a hosted copy of the game, for the file's links to point to",
    )


def run(arguments: Namespace) -> None:
    page = (built.site() / built.SINGLE_FILE).read_bytes()
    if arguments.public_address:
        page = built.addressed(page, arguments.public_address)
    write_file(arguments.file, page)
    print(f"Wrote {arguments.file} ({len(page) / 1e6:.1f} MB). Double-click it to play.")
