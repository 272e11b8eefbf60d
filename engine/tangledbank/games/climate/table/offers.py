"""What the seat at the controls is offered: which things light up, and what pressing them does."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

import htpy as h

from tangledbank.core.ruleset import Move
from tangledbank.drawing.controls import Attributes
from tangledbank.drawing.presenter import Table
from tangledbank.games.climate.rules.cards import Card
from tangledbank.games.climate.rules.ruleset import RULESET
from tangledbank.games.climate.rules.species import Who
from tangledbank.games.climate.rules.state import State


@dataclass(frozen=True, slots=True)
class Held:
    """What has been picked up: a card, or a species of one's own and then perhaps its prey."""

    card: Card | None = None
    species: int | None = None
    prey: Who | None = None


ClimateTable: TypeAlias = Table[State, Held]


class Offer(NamedTuple):
    control: Attributes
    #: What pressing it would do.
    caption: str = ""
    chosen: bool = False

    @property
    def is_live(self) -> bool:
        return "data-play" in self.control


@dataclass(slots=True)
class Offers:
    """Things without an offer explain themselves when pressed."""

    prompt: str = ""
    hand: dict[Card, Offer] = field(default_factory=dict)
    species: dict[Who, Offer] = field(default_factory=dict)
    population: dict[Who, Offer] = field(default_factory=dict)
    body: dict[Who, Offer] = field(default_factory=dict)
    #: A new species, by whether it goes on the left.
    gaps: dict[bool, Offer] = field(default_factory=dict)
    hole: Offer | None = None
    buttons: list[h.Node] = field(default_factory=list)
    detail: h.Node = None


def attempt(table: ClimateTable, seat: int, move: Move, caption: str = "") -> Offer:
    """A move if it is legal, and otherwise the rules' reason against it."""
    if refusal := RULESET.refusal(table.view.known, seat, move):
        return Offer(table.controls.refuse("Not allowed", refusal))
    return Offer(table.controls.play(move), caption)
