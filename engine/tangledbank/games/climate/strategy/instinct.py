"""Playing cards without a forecast: how `easy` plays, and how `hard` imagines that others will."""

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move
from tangledbank.games.climate.rules import moves
from tangledbank.games.climate.rules.cards import FACES
from tangledbank.games.climate.rules.species import LARGEST_BODY, MOST_POPULATION
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.strategy.fates import Build

_FINDS_PLANTS = (Trait.LONG_NECK, Trait.FORAGING, Trait.MIGRATORY, Trait.INTELLIGENCE)
_FINDS_PREY = (Trait.PACK_HUNTING, Trait.AMBUSH, Trait.INTELLIGENCE)
_DEFENDS = (Trait.CLIMBING, Trait.HARD_SHELL, Trait.HORNS, Trait.DEFENSIVE_HERDING)
_USUAL_SPECIES = 3


def suits(state: State, build: Build, trait: Trait) -> bool:
    """Whether the species has room for the trait, and could ever use it."""
    if len(build.traits) >= state.most_traits or trait in build.traits:
        return False
    if trait is Trait.CARNIVORE:
        return build.body > 1 and not any(held in _FINDS_PLANTS[:2] for held in build.traits)
    return trait not in (_FINDS_PLANTS[:2] if Trait.CARNIVORE in build.traits else _FINDS_PREY[:2])


def habit(state: State, seat: int, luck: Luck) -> Move:
    """Useful traits, then mouths to fill, then species, then whatever fits."""
    player = state.players[seat]
    if not player.hand:
        return moves.EndTurn()
    spare = luck.choice(player.hand)
    if player.owes_food_card:
        return moves.ChooseFood(max(spare, luck.choice(player.hand), key=lambda c: FACES[c].food))
    row = [(species.who.number, Build.of(species)) for species in player.row]
    others = [one for other in state.players if other is not player for one in other.row]
    hunted = any(Trait.CARNIVORE in one.traits for one in others)
    smallest = min([one.body for one in others], default=1)
    fallback: Move = moves.EndTurn()
    for number, build in row:
        hunts = Trait.CARNIVORE in build.traits
        wanted = _FINDS_PREY if hunts else _FINDS_PLANTS + _DEFENDS * hunted
        for card in player.hand if len(build.traits) < state.most_traits else ():
            trait = FACES[card].trait
            if suits(state, build, trait):
                if trait in wanted or (trait is Trait.CARNIVORE and build.body > smallest):
                    return moves.AddTrait(card, number)
                fallback = moves.AddTrait(card, number)
        if hunts and build.body <= min(smallest + 1, LARGEST_BODY - 1):
            return moves.AddBody(spare, number)
    for number, build in row:
        if build.population < 2 + sum([trait in _FINDS_PLANTS for trait in build.traits]):
            return moves.AddPopulation(spare, number)
    return moves.AddSpecies(spare) if len(row) < _USUAL_SPECIES else fallback


def fancy(state: State, seat: int, luck: Luck) -> Move:
    """Any card on any species, so long as it does something."""
    player = state.players[seat]
    card, species = luck.choice(player.hand), luck.choice(player.row)
    build, number = Build.of(species), species.who.number
    if player.owes_food_card:
        return moves.ChooseFood(card)
    uses: list[Move] = []
    if suits(state, build, FACES[card].trait):
        uses.append(moves.AddTrait(card, number))
    if build.body < LARGEST_BODY:
        uses.append(moves.AddBody(card, number))
    if build.population < MOST_POPULATION:
        uses.append(moves.AddPopulation(card, number))
    return luck.choice(uses) if uses else moves.AddSpecies(card)
