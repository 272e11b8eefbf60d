"""Rating the moves of the feeding phase, and the order of the traits that act before it."""

from tangledbank.core.ruleset import Move
from tangledbank.games.climate.rules import feeding
from tangledbank.games.climate.rules.moves import Attack, Feed, Pay, Think, Trigger
from tangledbank.games.climate.rules.species import Species
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.strategy.forecast import ONE, card_price
from tangledbank.games.climate.strategy.planning import keeping

#: Puts Nocturnal's free feeding before every move that ends the turn.
_FREE = 20 * ONE


def rating(state: State, seat: int, move: Move) -> int:
    """Passing rates 0."""
    match move:
        case Feed() | Attack():
            if isinstance(move, Feed):
                value = _grazing(state, seat, move)
            else:
                value = _hunt(state, seat, move)
            return value + _FREE * (move.free and value > 0)
        case Think(number) if not state.hole:
            species = state.players[seat].species(number)
            return _meal(species, feeding.PLANTS_BY_INTELLIGENCE) - card_price(state)
        case Think():
            return -ONE
        case Pay(card):
            return -keeping(card)[0]
        case Trigger(_, trait):
            # Fertile makes room for more food, and Fat Tissue can fill what is left.
            return (Trait.FAT_TISSUE, Trait.LONG_NECK, Trait.FERTILE).index(trait)
    return 0


def is_scarce(state: State) -> bool:
    """Whether the hole will run dry."""
    grazers = (one for player in state.players for one in player.row)
    return state.hole <= sum([one.room for one in grazers if Trait.CARNIVORE not in one.traits])


def is_doomed(species: Species) -> bool:
    """Whether it dies out unless it eats."""
    return species.starving == species.population


def bites(state: State, seat: int, number: int) -> list[tuple[Species, int]]:
    """Who eats how many plants when this species feeds, along its chain of Cooperation."""
    player, hole, found = state.players[seat], state.hole, []
    species: Species | None = player.species(number)
    while species and hole and species.room and Trait.CARNIVORE not in species.traits:
        amount = min(1 + (Trait.FORAGING in species.traits), species.room, hole)
        found.append((species, amount))
        hole -= amount
        species = player.neighbours(species)[1] if Trait.COOPERATION in species.traits else None
    return found


def _existence(species: Species) -> int:
    return ONE + ONE // 2 * len(species.traits)


def _meal(species: Species, amount: int) -> int:
    amount = min(amount, species.room)
    saved = min(amount, species.starving)
    return ONE * (amount + saved) + _existence(species) * is_doomed(species)


def _grazing(state: State, seat: int, move: Feed) -> int:
    value = 0
    for species, amount in bites(state, seat, move.species):
        traits = species.traits
        provided = (Trait.MIGRATORY in traits and species.hunger <= 2) or (
            Trait.INTELLIGENCE in traits and bool(state.players[seat].hand)
        )
        # Plants may be gone by the next turn, which prey will not.
        value += ONE * amount + (0 if provided else _meal(species, amount))
    return value


def _hunt(state: State, seat: int, move: Attack) -> int:
    hunt = feeding.hunt_of(state, seat, move)
    hunter, prey = hunt.attacker, hunt.prey
    value = _meal(hunter, prey.body) - card_price(state) * hunt.cost(move.ignore)
    if Trait.HORNS in prey.traits and Trait.HORNS not in move.ignore:
        value -= ONE * (2 if hunter.starving <= prey.body else 1)
        value -= (2 * ONE + _existence(hunter)) * (hunter.population == 1)
    starves_anyway = prey.starving and not state.hole and Trait.MIGRATORY not in prey.traits
    loss = ONE // 5 if starves_anyway else 2 * ONE + _existence(prey) * (prey.population == 1)
    return value - 2 * loss if move.owner == seat else value + loss // len(state.players)
