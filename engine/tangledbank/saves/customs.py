"""How a table likes to play. This travels beside the history, and the rules never see it."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from tangledbank.core.names import text_problem
from tangledbank.core.strategy import Orders

LONGEST_TITLE = 80
MOST_ALIASES = 200


@dataclass(frozen=True, slots=True)
class Seating:
    """Who makes one seat's moves."""

    steward: Orders | None = None
    #: A bot's level, or empty for a person.
    bot: str = ""
    #: Counts changes, so that of two copies the later can be told.
    edits: int = 0


@dataclass(frozen=True, slots=True)
class Alias:
    """A host's replacement for something that a player typed."""

    typed: str
    shown: str


@dataclass(frozen=True, slots=True)
class Customs:
    #: No cover screens.
    open_hands: bool = False
    #: Each player has a device of their own.
    by_link: bool = False
    title: str = ""
    aliases: tuple[Alias, ...] = ()
    #: Counts changes to the fields above.
    edits: int = 0
    seats: tuple[Seating, ...] = ()

    def seat(self, seat: int) -> Seating:
        return self.seats[seat] if seat < len(self.seats) else Seating()

    def changed(self, **changes: Any) -> "Customs":
        return replace(self, **changes, edits=self.edits + 1)

    def reseated(self, seat: int, **changes: Any) -> "Customs":
        seats = [self.seat(each) for each in range(max(seat + 1, len(self.seats)))]
        seats[seat] = replace(seats[seat], **changes, edits=seats[seat].edits + 1)
        return replace(self, seats=tuple(seats))

    @property
    def is_edited(self) -> bool:
        """Whether they may differ from those that the game was set up with."""
        return bool(self.edits) or any(seating.edits for seating in self.seats)

    def merged(self, other: "Customs") -> "Customs":
        """The later of each part. The order of the two makes no difference."""
        pairs = zip_longest(self.seats, other.seats, fillvalue=Seating())
        seats = tuple(max(pair, key=_age) for pair in pairs)
        return max(replace(self, seats=seats), replace(other, seats=seats), key=_age)

    def problem(self) -> str | None:
        if len(self.aliases) > MOST_ALIASES:
            return f"A game can have at most {MOST_ALIASES} replaced names."
        problems = [text_problem(alias.shown, "A name") for alias in self.aliases]
        problems.append(self.title and text_problem(self.title, "A title", LONGEST_TITLE))
        return next(filter(None, problems), None)


def _age(part: Seating | Customs) -> tuple[int, str]:
    return part.edits, ascii(part)
