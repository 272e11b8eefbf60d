"""What every map promises, so that no team is boxed in and every way of life has a home."""

from collections.abc import Callable

from tangledbank.games.genetic.rules.world.biomes import Band, Biome, Kind, World
from tangledbank.games.genetic.rules.world.crust import SLIVER

_NEEDED = (Kind.OCEAN, Kind.DEEP_SEA, Kind.LAND, Kind.MOUNTAIN, Kind.RIVER)
_BANDED = (Kind.SHELF, Kind.OCEAN, Kind.LAND)


def is_sound(world: World) -> bool:
    """The promises that can fail. The survey itself keeps identical biomes from touching."""
    kinds = [biome.kind for biome in world.biomes]
    bands = {biome.band for biome in world.biomes if biome.kind in _BANDED}
    return (
        _cradle_has_exits(world)
        and all(kind in kinds for kind in _NEEDED)
        and any(biome.insular for biome in world.biomes)
        and len(bands) == 3
    )


def _cradle_has_exits(world: World) -> bool:
    if world.cradle not in world:
        return False
    cradle = world[world.cradle]
    shelves = [biome for biome in world.around(cradle.id) if biome.kind is Kind.SHELF]
    shelves = [shelf for shelf in shelves if shelf.size >= SLIVER]
    return (
        cradle.coastal
        and cradle.band == Band.TEMPERATE + world.climate
        and len(shelves) >= 3
        and sum(shelf.temperature <= cradle.temperature for shelf in shelves) >= 2
    )


def shelves_are_linked(world: World) -> bool:
    """Whether a plant could spread from the Cradle to every shelf. Every coast has a shelf."""
    shelves = [biome for biome in world.biomes if biome.kind is Kind.SHELF]
    return len(reach(world, world.cradle, shelves.__contains__)) == len(shelves)


def reach(world: World, start: int, passable: Callable[[Biome], bool]) -> list[int]:
    """The biomes that can be reached from `start` through passable ones alone."""
    found = [start]
    for biome in found:
        found += [b.id for b in world.around(biome) if b.id not in found and passable(b)]
    return found
