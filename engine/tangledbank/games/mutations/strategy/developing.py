"""Rules of thumb for Development. Passing rates 0."""

from tangledbank.core.ruleset import Move
from tangledbank.games.mutations.rules import attacks, climate, life
from tangledbank.games.mutations.rules.moves import AddAnimal, AddSpecies, Diverge, Mutate, Shed
from tangledbank.games.mutations.rules.species import Species
from tangledbank.games.mutations.rules.state import State, Step
from tangledbank.games.mutations.strategy.worth import POINT, Rating, trait_points

FOOD = 100
#: The food to leave over: for a poor roll, and in the last round for the traits to come.
_MARGIN, _LAST_MARGIN = FOOD, 2 * FOOD
#: About how many cards a player is dealt after a round.
_DEAL = 7
#: Traits that score this much are worth a second animal at the end.
_PRECIOUS = 3 * POINT
_KEEP_SECRET = Rating(-POINT, "Leave an Anglerfish alone, so that it can still strike.")


class Breeder:
    """Rates the cards of the seat that is asked."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._player = state.players[state.asked]
        self._last = state.round == state.last_round
        self._spare = spare_food(state, state.asked) - (_LAST_MARGIN if self._last else _MARGIN)

    def rate(self, move: Move) -> Rating:
        state = self._state
        if isinstance(move, Mutate):
            return self._mutation(state.species(state.asked, move.species))
        if isinstance(move, AddAnimal | Diverge):
            species = state.species(state.asked, move.species)
            return self._growth(species, isinstance(move, Diverge))
        if isinstance(move, AddSpecies):
            return self._founding()
        if state.step is Step.SHED:
            return self._shedding(isinstance(move, Shed))
        return Rating(0, "More mouths may go hungry, and kept cards can score in the last round.")

    def _founding(self) -> Rating:
        if self._spare >= 0:
            return Rating(150, "Your share of an average bank can feed another species.")
        if self._last:
            return Rating(10, "Cards score nothing in your deck, and a new species may find food.")
        return Rating(-POINT, "Your share of an average bank is already spoken for.")

    def _growth(self, species: Species, diverging: bool) -> Rating:
        if attacks.lurks(species):
            return _KEEP_SECRET
        traits, cost = trait_points(species), 1 + life.surcharge(species)
        if self._last and len(species.animals) == 1 and traits >= _PRECIOUS and self._closing():
            reason = "The traits of {species} score {points}, and a second animal insures them."
            return Rating(200 + traits // 10 + diverging, reason, species, points=traits)
        if self._spare < appetite(species) - FOOD:
            if self._last:
                reason = "Cards score nothing in your deck, and a spare animal shields {species}."
                return Rating(5 + traits // 50 // len(species.animals), reason, species)
            return Rating(-POINT, "Another animal of {species} would go hungry.", species)
        value = 110 + traits // len(species.animals) // 4 + 25 * diverging
        value -= POINT * (cost - 1) + 50 * (species.need - 1)
        kind = "an offshoot" if diverging else "another animal"
        return Rating(value, f"An average bank has food for {kind} of {{species}}.", species)

    def _closing(self) -> bool:
        """Whether the cards that are left are needed to insure the species that are worth it."""
        lone = [each for each in self._player.row if len(each.animals) == 1]
        wanted = sum([1 + life.surcharge(s) for s in lone if trait_points(s) >= _PRECIOUS])
        return len(self._player.deck) <= wanted

    def _mutation(self, species: Species) -> Rating:
        if attacks.lurks(species):
            return _KEEP_SECRET
        value = 120 - 12 * len(species.traits) - (appetite(species) - FOOD) // 2
        if self._last:
            reason = "This is the last round, and a trait on {species} should score a point or two."
            return Rating(max(20, value + 25), reason, species)
        # Only the final score counts, and no hunter or parasite can reach a card in a deck.
        if species.traits or len(self._state.deck) < _DEAL * len(self._state.players):
            return Rating(-POINT, "A trait is safer in the last round.")
        reason = "{species} has no trait to lose yet, and one could arm or protect it."
        return Rating(value, reason, species)

    def _shedding(self, shed: bool) -> Rating:
        assert self._state.afflicted is not None
        species = self._state.species(self._state.asked, self._state.afflicted)
        if not shed:
            reason = "The trait scores {points} on {species}, and another mouth would go hungry."
            return Rating(0, reason, species, points=trait_points(species))
        if species.need > 1:
            return Rating(POINT, "{species} would eat for two species, so make two.", species)
        value = POINT if self._spare >= FOOD else -POINT
        return Rating(value, "There is food for it as a species, which scores more than a trait.")


def appetite(species: Species) -> int:
    """What one animal is likely to ask of the bank."""
    need = FOOD * species.need
    return max(FOOD // 2, need - 3 * FOOD // 2) if species.hunts else need


def spare_food(state: State, seat: int) -> int:
    """A fair share of an average bank, less what the seat's animals will eat."""
    dice = climate.CLIMATE[len(state.players)][0]
    bank = 7 * FOOD * dice.number // 2 + FOOD * (dice.bonus + climate.built_food(state))
    eaten = sum([appetite(each) * len(each.animals) for each in state.players[seat].row])
    return bank // len(state.players) - eaten
