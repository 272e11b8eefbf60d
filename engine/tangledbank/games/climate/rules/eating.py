"""Taking food, with the traits that any taking sets off."""

from tangledbank.core.ruleset import Event
from tangledbank.games.climate.rules.events import Ate, Source
from tangledbank.games.climate.rules.species import Species
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait


def take(
    state: State,
    species: Species,
    amount: int,
    source: Source,
    log: list[Event],
    *by: Trait,
    may_store: bool = True,
) -> None:
    """Take as much of `amount` as there is room for, then Foraging's extra, then Cooperation."""
    plants = source is not Source.MEAT
    if plants and Trait.CARNIVORE in species.traits:
        return
    limit = species.room if may_store else species.hunger
    if source is Source.HOLE:
        limit = min(limit, state.hole)
    if plants and Trait.FORAGING in species.traits and limit > amount:
        amount, by = amount + 1, (*by, Trait.FORAGING)
    amount = min(amount, limit)
    if not amount:
        return
    if source is Source.HOLE:
        state.hole -= amount
    eaten = min(amount, species.hunger)
    species.food += eaten
    species.fat += amount - eaten
    log.append(Ate(species.who, amount, source, (*by, Trait.FAT_TISSUE) if amount > eaten else by))
    if Trait.COOPERATION in species.traits:
        _, right = state.players[species.who.seat].neighbours(species)
        if right:
            take(state, right, 1, source, log, Trait.COOPERATION, may_store=may_store)
