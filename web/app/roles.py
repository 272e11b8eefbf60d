"""Who is at this screen."""

from enum import StrEnum
from typing import TypeAlias


class Onlooker(StrEnum):
    #: All the players, passing the screen round.
    EVERYONE = "everyone"
    WATCHER = "watcher"
    HOST = "host"
    #: A link has just been opened, and nobody has said yet.
    UNKNOWN = "unknown"


#: A seat's number, on that player's own device.
Role: TypeAlias = int | Onlooker


def read(text: str, seats: int) -> Role:
    """A role from its text. Anything unreadable means asking again."""
    if text in map(str, range(seats)):
        return int(text)
    return Onlooker(text) if text in tuple(Onlooker) else Onlooker.UNKNOWN
