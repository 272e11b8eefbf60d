"""How a subcommand gives up."""

from pathlib import Path


class CommandError(Exception):
    """Its message is for the person at the terminal, who sees no traceback."""


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as problem:
        raise CommandError(f"Cannot write {path}: {problem.strerror}.") from None
