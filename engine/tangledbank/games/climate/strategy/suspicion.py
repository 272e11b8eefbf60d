"""What `hard` expects of its rivals: the traits that they hide, and the hunts that they start."""

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move
from tangledbank.games.climate.rules import moves
from tangledbank.games.climate.rules.cards import FACES
from tangledbank.games.climate.rules.hunting import Hunt
from tangledbank.games.climate.rules.species import LARGEST_BODY, Species
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.strategy import instinct
from tangledbank.games.climate.strategy.fates import Build

#: How readily a good player gives each trait to a plant eater, and to a carnivore.
_FOR_GRAZERS = {
    **dict.fromkeys(Trait, 3),
    **dict.fromkeys((Trait.INTELLIGENCE, Trait.LONG_NECK, Trait.MIGRATORY), 10),
    **dict.fromkeys((Trait.CLIMBING, Trait.FORAGING, Trait.HARD_SHELL, Trait.HIBERNATION), 7),
    **dict.fromkeys((Trait.AMBUSH, Trait.CARNIVORE, Trait.PACK_HUNTING), 0),
}
_FOR_HUNTERS = {
    **dict.fromkeys(Trait, 2),
    **dict.fromkeys((Trait.CLIMBING, Trait.INTELLIGENCE, Trait.PACK_HUNTING, Trait.SCAVENGER), 15),
    **dict.fromkeys((Trait.FAT_TISSUE, Trait.HIBERNATION), 9),
    **dict.fromkeys((Trait.COOPERATION, Trait.FORAGING, Trait.LONG_NECK, Trait.MIGRATORY), 0),
}
#: Few players pay for a larger body unless they mean to hunt with it.
_FOR_THE_GROWN = _FOR_GRAZERS | {Trait.CARNIVORE: 25}
_MOST_GROWTH = 2


def guess_traits(state: State, seat: int, luck: Luck) -> None:
    """Exchange the rivals' face-down cards in a sampled state for likelier unseen ones."""
    unseen, in_deck = [*state.deck, *state.set_aside], len(state.deck)
    for species in state.all_species(0):
        if species.who.seat == seat:
            continue
        dealt, species.face_down = species.face_down, ()
        for at, card in enumerate(dealt):
            held = Build.of(species).traits
            liking = _liking(species, held)
            taken = {*held, *(FACES[later].trait for later in dealt[at + 1 :])}
            traits = (FACES[other].trait for other in unseen)
            place = _lot([0 if trait in taken else liking[trait] for trait in traits], luck)
            species.face_down += (card if place is None else unseen[place],)
            if place is not None:
                unseen[place] = card
    state.deck, state.set_aside = unseen[:in_deck], tuple(unseen[in_deck:])


def _liking(species: Species, held: tuple[Trait, ...]) -> dict[Trait, int]:
    if Trait.CARNIVORE in held:
        return _FOR_HUNTERS
    browses = Trait.LONG_NECK in held or Trait.FORAGING in held
    return _FOR_THE_GROWN if species.body > 1 and not browses else _FOR_GRAZERS


def _lot(weights: list[int], luck: Luck) -> int | None:
    """A place, drawn in proportion to its weight. None if all are 0."""
    left = luck.below(sum(weights))
    for place, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return place
    return None


def pounce(state: State, seat: int) -> list[Move]:
    """The cards that would give a player their first carnivore, if there is easy prey."""
    player = state.players[seat]
    fangs = [card for card in player.hand if FACES[card].trait is Trait.CARNIVORE][:1]
    if not fangs or any(Trait.CARNIVORE in Build.of(one).traits for one in player.row):
        return []
    fodder = [card for card in player.hand if card not in fangs][:_MOST_GROWTH]
    rivals = [other for other in state.players if other is not player]
    prey = [(one, *other.neighbours(one)) for other in rivals for one in other.row]
    for growth in range(len(fodder) + 1):
        for species in player.row:
            hunter, number = species.copy(), species.who.number
            hunter.body += growth
            build = Build.of(hunter)
            if hunter.body > LARGEST_BODY or not instinct.suits(state, build, Trait.CARNIVORE):
                continue
            meals = sum([each[0].population for each in prey if Hunt(hunter, *each).is_open()])
            if meals > hunter.population:
                grow = (moves.AddBody(card, number) for card in fodder[:growth])
                return [moves.AddTrait(fangs[0], number), *grow]
    return []
