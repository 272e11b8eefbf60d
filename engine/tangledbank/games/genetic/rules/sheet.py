"""A team's secret orders for one turn, each worked out against the turn's opening position."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tangledbank.games.genetic.rules.foraging import Niche
from tangledbank.games.genetic.rules.moves import Convert, Evolve, Merge, Migrate, Order, Spread
from tangledbank.games.genetic.rules.species import Species


class Arrival(NamedTuple):
    #: Negative for a species that evolves on this sheet.
    species: int
    source: int
    target: int
    bd: int
    #: The niche that a Spread is aiming at.
    niche: Niche | None = None


class Line(NamedTuple):
    order: Order
    cost: int = 0
    #: The species that it makes, with a negative id, and where: the origin first.
    child: Species | None = None
    places: tuple[int, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    #: The species whose biodiversity it raises, and the points gained.
    raised: tuple[int, int] | None = None

    @property
    def replaces(self) -> bool:
        """Whether the child takes its parent's place."""
        order = self.order
        return isinstance(order, Merge) or (isinstance(order, Evolve) and not order.speciate)


@dataclass(frozen=True, slots=True)
class Sheet:
    #: In the order in which they are carried out.
    lines: tuple[Line, ...] = ()
    spent: int = 0
    #: The sheets that one more order has been found to give, so that playing an order does not
    #: repeat the work of checking it. A sheet lasts for one turn of one team.
    sequels: dict[Order, "Sheet"] = field(default_factory=dict, compare=False, repr=False)

    @property
    def orders(self) -> tuple[Order, ...]:
        return tuple(line.order for line in self.lines)

    @property
    def orders_used(self) -> int:
        """Towards a preset's limit: each evolution, and each species that travels."""
        orders = self.orders
        travellers = {order.species for order in orders if isinstance(order, Migrate | Spread)}
        return len(travellers) + sum(isinstance(o, Evolve | Merge | Convert) for o in orders)

    def evolutions(self, species: int) -> dict[int, Line]:
        """By biome, the line in which that species' population there evolves."""
        return {
            biome: line
            for line in self.lines
            if line.child and line.child.parent == species
            for biome in line.places
        }

    def arrivals(self) -> list[Arrival]:
        return [arrival for line in self.lines for arrival in line.arrivals]

    def plus(self, line: Line) -> "Sheet":
        return Sheet((*self.lines, line), self.spent + line.cost)
