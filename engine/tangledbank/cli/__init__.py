"""The `tangledbank` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from collections.abc import Sequence

from tangledbank.cli import export, lab, play, show
from tangledbank.cli.problems import CommandError

COMMANDS = {"play": play, "export": export, "show": show, "lab": lab}


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("tangledbank", description="Evolution tabletop games.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        about = command.__doc__
        command.add_arguments(commands.add_parser(name, help=about, description=about))
    arguments = parser.parse_args(words)
    if hasattr(sys.stdout, "reconfigure"):
        # Players' names may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        COMMANDS[arguments.command].run(arguments)
        sys.stdout.flush()
    except CommandError as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
