"""The Climate phase: dice fill the bank."""

from typing import NamedTuple

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Event
from tangledbank.games.mutations.rules.cards import boxes
from tangledbank.games.mutations.rules.events import ClimateRolled, Roll, Weather
from tangledbank.games.mutations.rules.state import State
from tangledbank.games.mutations.rules.traits import Trait

PARASITES_PER_BOX = 10
FOOD_PER_AEDIFICATOR = 2


class Dice(NamedTuple):
    number: int
    bonus: int = 0

    def roll(self, luck: Luck) -> Roll:
        return Roll(tuple([luck.roll(6) for _ in range(self.number)]), self.bonus)


#: Food, parasites and shelters by number of players. Five do get more food than six, as printed.
CLIMATE = {
    2: (Dice(2, 2), Dice(1), Dice(1)),
    3: (Dice(3, 2), Dice(1), Dice(1)),
    4: (Dice(3, 4), Dice(1), Dice(1)),
    5: (Dice(5, 2), Dice(1), Dice(1)),
    6: (Dice(4, 4), Dice(1), Dice(2, 1)),
    7: (Dice(5, 2), Dice(1), Dice(2, 1)),
    8: (Dice(5, 4), Dice(1), Dice(2, 1)),
}


def built_food(state: State) -> int:
    builders = [each for each in state.all_species() if Trait.AEDIFICATOR in each.traits]
    return FOOD_PER_AEDIFICATOR * sum(len(species.animals) for species in builders)


def roll(state: State, log: list[Event]) -> None:
    luck, players = Luck(state.seed, "climate", state.round), len(state.players)
    food, parasites, shelters = (dice.roll(luck) for dice in CLIMATE[players])
    in_play = state.parasites + sum(species.parasites for species in state.all_species())
    in_box = PARASITES_PER_BOX * boxes(players) - in_play
    state.weather = weather = Weather(
        food._replace(change=built_food(state)),
        parasites._replace(change=min(0, in_box - parasites.total)),
        shelters,
    )
    state.food, state.shelters = weather.food.total, weather.shelters.total
    state.parasites += weather.parasites.total
    log.append(ClimateRolled(weather))
