"""What a player's table should still score, at the start of a round."""

from collections.abc import Iterator

from tangledbank.games.climate.rules.board import TRACK, Zone
from tangledbank.games.climate.rules.environment import climate_loss
from tangledbank.games.climate.rules.hunting import Hunt
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.strategy import forecast
from tangledbank.games.climate.strategy.forecast import ONE

#: Hundredths of a point for each asset: in the last round, and more for each round that counts
#: after it. `benchmarks/climate_fit.py` fits them to the outcomes of games, and prints this table.
WORTH: dict[str, tuple[int, int]] = {
    "Ambush": (128, 85),
    "Burrowing": (32, 41),
    "Climbing": (27, 64),
    "Cooling Frills": (-30, 7),
    "Cooperation": (80, 47),
    "Defensive Herding": (57, -20),
    "Fat Tissue": (81, 51),
    "Fertile": (-39, 56),
    "Foraging": (19, 13),
    "Hard Shell": (19, 39),
    "Heavy Fur": (3, 7),
    "Hibernation": (25, 84),
    "Horns": (22, 21),
    "Intelligence": (100, -59),
    "Long Neck": (55, 107),
    "Migratory": (96, 183),
    "Mud Wallowing": (38, 123),
    "Nocturnal": (7, -22),
    "Pack Hunting": (130, 185),
    "Scavenger": (59, -24),
    "Symbiosis": (39, 104),
    "Warning Call": (42, 117),
    "card": (74, 91),
    "crowding": (47, -150),
    "exposure": (-44, -11),
    "food multiplied": (85, -9),
    "grazer": (79, 152),
    "grazer's body": (6, 44),
    "grazer's population": (135, 0),
    "grazing in plenty": (4, 5),
    "hunter": (42, 99),
    "hunter's body": (34, 66),
    "hunter's population": (117, 36),
    "prey": (-120, 57),
    "trait": (72, 16),
}
#: How many of the later rounds count, by their number, in hundredths.
_COUNTING = (0, 100, 170, 220, 250)
_PROVIDERS = {Trait.INTELLIGENCE, Trait.LONG_NECK, Trait.MIGRATORY}
_PLANT_TRAITS = {Trait.COOPERATION, Trait.FORAGING, *_PROVIDERS}
_ROOMY, _PLENTY = 3, 6


def standing(state: State, seat: int) -> int:
    """Its food so far, and what its assets should add."""
    now = later = 0
    for asset, count in assets(state, seat):
        at_once, each_round = WORTH.get(asset, (0, 0))
        now += count * at_once
        later += count * each_round
    return ONE * banked(state, seat) + now + later * rounds_that_count(state) // ONE


def banked(state: State, seat: int) -> int:
    player = state.players[seat]
    return player.bag + sum([species.fat for species in player.row])


def rounds_that_count(state: State) -> int:
    return _COUNTING[min(forecast.rounds_left(state), len(_COUNTING) - 1)]


def assets(state: State, seat: int) -> Iterator[tuple[str, int]]:
    """All that counts for or against a player, with how much of it there is."""
    player = state.players[seat]
    rivals = (one for other in state.players if other is not player for one in other.row)
    hunters = [one for one in rivals if Trait.CARNIVORE in one.traits]
    zones = [max(Zone.ICE_AGE, min(Zone.SCORCHING, state.zone + step)) for step in (-1, 0, 1)]
    weathers = [TRACK[Zone(zone)].weather for zone in zones]
    growth = 0 if state.meteorite else _PLENTY + TRACK[state.zone].food_for_few
    plenty = state.hole + growth >= _PLENTY
    yield "card", len(player.hand)
    yield "crowding", max(0, len(player.row) - _ROOMY)
    for species in player.row:
        traits, population = species.traits, species.population
        hunts = Trait.CARNIVORE in traits
        kind = "hunter" if hunts else "grazer"
        yield kind, 1
        yield f"{kind}'s population", population - 1
        yield f"{kind}'s body", species.body - 1
        yield "trait", len(traits)
        for trait in traits:
            if trait is not Trait.CARNIVORE and not (hunts and trait in _PLANT_TRAITS):
                yield trait, 1
        if not hunts:
            yield "grazing in plenty", population * plenty
            if not _PROVIDERS.isdisjoint(traits):
                shares = Trait.COOPERATION in traits and species is not player.row[-1]
                yield "food multiplied", shares + (Trait.FORAGING in traits)
        if hunters:
            sides = player.neighbours(species)
            yield "prey", any(Hunt(hunter, species, *sides).is_open() for hunter in hunters)
        yield "exposure", sum([min(population, climate_loss(species, one)) for one in weathers])
