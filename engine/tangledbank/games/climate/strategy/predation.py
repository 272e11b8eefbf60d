"""What a species can expect to catch, and to lose to carnivores, before the traits turn over."""

from typing import NamedTuple

from tangledbank.games.climate.rules.hunting import Hunt
from tangledbank.games.climate.rules.species import Species
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.strategy.forecast import ONE

#: The chance that prey stays within reach: past each face-down trait, and past a whole turn.
_PAST_A_TRAIT, _PAST_A_TURN = 75, 60
#: The chance that a plant eater is made a carnivore in a turn to come, and that one with a grown
#: body and a face-down trait is one already.
_TURNS_HUNTER, _HIDES_HUNTER = 30, 60


class Haul(NamedTuple):
    meat: int
    #: What the attacks cost the rivals, in points.
    harm: int
    #: What they cost the hunter's owner, in Horns and cards.
    toll: int


class FoodChain:
    """The rivals of one seat, as hunters and as prey."""

    def __init__(self, state: State, seat: int) -> None:
        #: Each with the chance that it is so.
        self._hunters: list[tuple[int, Species]] = []
        self._prey: list[tuple[int, Species, Species | None, Species | None]] = []
        self.carnivores = sum(Trait.CARNIVORE in one.traits for one in state.all_species(0))
        #: How many of a hunter's attacks fall on any one species that is open to them.
        self._share = 2 * ONE // (len(state.players) + 1)
        suspects = []
        for owner, player in enumerate(state.players):
            for species in player.row if owner != seat else ():
                reach = ONE if player.done else _PAST_A_TURN
                for _ in species.face_down:
                    reach = reach * _PAST_A_TRAIT // ONE
                self._prey.append((reach, species, *player.neighbours(species)))
                grown = species.copy()
                grown.body += 0 if player.done else 2
                if Trait.CARNIVORE in species.traits:
                    self._hunters += [(ONE // 2, species), (ONE // 2, grown)]
                elif not player.done or (species.face_down and species.body > 1):
                    suspects.append(grown)
        if suspects:
            largest = max(suspects, key=lambda species: species.body)
            self._hunters.append((_HIDES_HUNTER if largest.face_down else _TURNS_HUNTER, largest))
        self._prey.sort(key=lambda prey: (-prey[1].body, -prey[0]))

    def losses(self, species: Species, *, warned: bool) -> int:
        """The population that it can expect to lose."""
        lost = 0
        for chance, hunter in self._hunters:
            if Hunt(hunter, species).is_open() and (not warned or Trait.AMBUSH in hunter.traits):
                attacks = min(species.population, -(-hunter.population // species.body))
                deterred = Trait.HORNS in species.traits or Trait.MUD_WALLOWING in species.traits
                lost += chance * attacks // (3 if deterred else 1)
        return lost * self._share // ONE

    def haul(self, hunter: Species, appetite: int) -> Haul:
        meat = harm = toll = 0
        clever = Trait.INTELLIGENCE in hunter.traits
        for reach, prey, left, right in self._prey:
            if meat >= appetite:
                break
            hunt = Hunt(hunter, prey, left, right)
            barred = not hunt.is_open()
            if barred and not (clever and next(hunt.ways(1), None)):
                continue
            attacks = min(ONE * prey.population, max(ONE, (appetite - meat) // prey.body))
            attacks = attacks * reach // ONE
            meat += min(attacks * prey.body, (appetite - meat) * reach // ONE)
            harm += attacks * (3 if prey.population == 1 else 2) * 3 // 4
            toll += attacks * (barred + (Trait.MUD_WALLOWING in prey.traits))
            toll += attacks * 3 * (Trait.HORNS in prey.traits)
        return Haul(meat, harm, toll)
