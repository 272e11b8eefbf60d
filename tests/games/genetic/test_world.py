"""Biomes: what they ask for, who may live in them, and how they are read off the ground."""

import pytest

from tangledbank.core.luck import Luck
from tangledbank.games.genetic.rules.world import (
    Band,
    Biome,
    Fate,
    Habit,
    Kind,
    Soil,
    World,
    demands,
    drift,
    insular,
)
from tangledbank.games.genetic.rules.world.changes import compare
from tangledbank.games.genetic.rules.world.crust import NEW, Crust, humidity_of
from tangledbank.games.genetic.rules.world.grid import Grid
from tangledbank.games.genetic.rules.world.ground import LAND, MOUNTAIN, OCEAN, SHELF, Terrain
from tangledbank.games.genetic.rules.world.sea_level import move_sea
from tangledbank.games.genetic.rules.world.survey import survey

LEGEND = {
    "~": Terrain(OCEAN),
    ".": Terrain(SHELF),
    "h": Terrain(LAND, 3, 2),
    "m": Terrain(LAND, 3, 3),
    "s": Terrain(LAND, 2, 4),
    "^": Terrain(MOUNTAIN, 4),
}


def crust_of(picture, river=()):
    rows = picture.split()
    terrain = [LEGEND[letter] for row in rows for letter in row]
    rivers = [tuple((cell, NEW) for cell in river)] if river else []
    grid = Grid(len(rows[0]), len(rows))
    return Crust(grid, terrain, [NEW] * len(terrain), [0] * len(terrain), rivers, quota=9)


def world_of(picture, river=(), climate=0):
    return survey(crust_of(picture, river), climate, cradle=0, next_id=0)[0]


def redrawn(world, picture):
    """The drift in which the world's cells take this terrain, and the wet or dry ones stay so."""
    crust = crust_of(picture)
    cells = zip(Crust.of(world.ground).dry(), crust.dry(), world.ground.cover, strict=True)
    crust.origin = [biome if was == now else NEW for was, now, biome in cells]
    return compare(world, *survey(crust, 0, world.cradle, world.ground.next_id))


def of_kind(world, kind):
    return [biome for biome in world.biomes if biome.kind is kind]


def test_land_and_sea_ask_for_their_bands_temperature_but_polar_land_asks_six():
    assert [demands(Kind.LAND, band, 2)[0] for band in Band] == [1, 2, 3, 4, 6]
    for sea in (Kind.SHELF, Kind.OCEAN):
        assert [demands(sea, band) for band in Band] == [(1, 0), (2, 0), (3, 0), (4, 0), (5, 0)]


def test_deep_sea_and_mountains_ignore_their_band_unless_there_is_snow():
    assert {demands(Kind.DEEP_SEA, band) for band in Band} == {(5, 0)}
    assert [demands(Kind.MOUNTAIN, band) for band in Band] == [(4, 5)] * 4 + [(6, 3)]


@pytest.mark.parametrize(
    ("biome", "habits", "soils"),
    [
        (Biome(0, Kind.LAND), [Habit.TERRESTRIAL], list(Soil)),
        (Biome(0, Kind.MOUNTAIN), [Habit.TERRESTRIAL], [Soil.LOW]),
        (Biome(0, Kind.OCEAN), [Habit.AQUATIC], []),
        (Biome(0, Kind.DEEP_SEA), [Habit.AQUATIC], []),
        (Biome(0, Kind.SHELF), [Habit.AQUATIC], list(Soil)),
        (Biome(0, Kind.SHELF, coastal=True), list(Habit), list(Soil)),
        (Biome(0, Kind.RIVER), list(Habit), list(Soil)),
        (Biome(0, Kind.LAKE), list(Habit), list(Soil)),
        (Biome(0, Kind.ISLAND), list(Habit), list(Soil)),
    ],
)
def test_who_may_live_where(biome, habits, soils):
    assert [habit for habit in Habit if biome.admits(habit)] == habits
    assert [h for h in Habit if biome.admits(h, plant=True)] == (habits if soils else [])
    assert list(biome.soils) == soils


@pytest.mark.parametrize(
    ("band", "moisture", "ice_age", "warming"),
    [
        (2, 2, 3, 1),
        (2, 4, 4, 3),
        (3, 2, 4, 1),
        (3, 3, 4, 2),
        (3, 4, 4, 2),
        (4, 2, 3, 2),
        (4, 4, 3, 3),
    ],
)
def test_humidity_snaps_to_what_the_new_band_and_window_allow(band, moisture, ice_age, warming):
    terrain = Terrain(LAND, band, moisture)
    assert [humidity_of(terrain, climate) for climate in (0, 1, -1)] == [moisture, ice_age, warming]


def test_a_river_has_a_segment_for_each_temperature_that_it_crosses():
    world = world_of("hhmmssmm.. hhmmssmm..", river=range(8))
    upper, middle, lower = of_kind(world, Kind.RIVER)
    assert [(b.temperature, b.humidity) for b in (upper, middle, lower)] == [(3, 0), (2, 0), (3, 0)]
    assert [b.description for b in world.around(upper.id)] == [
        "temperate humid land",
        "temperate moderate land",
        "subtropical river",
    ]
    assert Kind.SHELF in [biome.kind for biome in world.around(lower.id)]


def test_a_river_borrows_the_cold_of_mountains_and_divides_nothing():
    world = world_of("^^ssss. ^^ssss. ^^ssss.", river=range(7, 13))
    assert [segment.temperature for segment in of_kind(world, Kind.RIVER)] == [4, 2]
    assert len(of_kind(world, Kind.LAND)) == 1


def test_an_island_borrows_its_temperature_and_makes_no_coast():
    world = world_of("..... .ss.. .....")
    shelf, island = world.biomes
    assert (island.kind, island.host) == (Kind.ISLAND, shelf.id)
    assert (island.temperature, island.humidity, shelf.coastal) == (3, 0, False)


def test_a_lake_borrows_its_temperature():
    land, lake = world_of("sssss s..ss sssss").biomes
    assert (lake.kind, lake.host, lake.temperature) == (Kind.LAKE, land.id, 2)


def test_an_ice_age_merges_lands_that_it_makes_identical_and_brings_snow():
    world = world_of("hhmm^^.. hhmm^^..", climate=1)
    assert [biome.description for biome in world.biomes] == [
        "subpolar arid land",
        "snowy mountains",
        "subpolar coastal shelf",
    ]


def test_the_largest_fragment_of_a_split_keeps_the_id():
    result = redrawn(world_of("..hhhhhhh ..hhhhhhh"), "..mmhhhhh ..mmhhhhh")
    assert result.successors[1] == (1, 2)
    assert [result.world[biome].size for biome in (1, 2)] == [10, 4]
    assert [(c.fate, c.before, c.after) for c in result.changes] == [(Fate.SPLIT, (1,), (1, 2))]


def test_identical_neighbours_merge_under_the_id_of_the_larger():
    result = redrawn(world_of("..mmhhhhh ..mmhhhhh"), "..hhhhhhh ..hhhhhhh")
    assert result.successors[1] == result.successors[2] == (2,)
    assert [(c.fate, c.before, c.after) for c in result.changes] == [(Fate.MERGED, (2, 1), (2,))]


def test_a_drowned_biome_has_no_successor_but_has_refuges_largest_first():
    result = redrawn(world_of("...mmhh ...mmhh"), ".....hh .....hh")
    assert (result.successors[1], result.refuges[1]) == ((), (0, 2))
    assert [(change.fate, change.before) for change in result.changes] == [(Fate.VANISHED, (1,))]


def test_a_cut_off_fragment_is_an_island_until_it_has_three_cells():
    cut = redrawn(world_of("......... hhhhhhhh. ........."), "......... hhhh..hh. .........")
    _, island = cut.successors[1]
    assert cut.world[island].kind is Kind.ISLAND
    grown = redrawn(cut.world, "......... hhhh.hhh. .........")
    assert grown.world[island].kind is Kind.LAND


def test_four_islands_in_five_vanish():
    crusts = [crust_of("~~~~ ~hh~ ~~~~") for _ in range(500)]
    for seed, crust in enumerate(crusts):
        insular.age(crust, Luck(seed))
    assert 370 < sum(not crust.insular() for crust in crusts) < 430


@pytest.mark.parametrize(("shift", "row"), [(1, "hhhh....~~"), (-1, "hh....~~~~")])
def test_the_sea_moves_by_a_quarter_of_the_coastal_shelf(shift, row):
    crust = crust_of("hhh....~~~ " * 4)
    move_sea(crust, Luck(1), shift, spared=[])
    assert crust.terrain == crust_of(f"{row} " * 4).terrain


def test_a_world_built_by_hand_keeps_its_biomes_but_feels_the_climate():
    world = World((Biome(0, Kind.LAND, humidity=2), Biome(1, Kind.LAKE, host=0)))
    assert drift(world, "seed", 1).world == world
    result = drift(world, "seed", 1, climate_shift=1)
    assert [(b.temperature, b.humidity) for b in result.world.biomes] == [(4, 4), (4, 0)]
    assert result.successors == {0: (0,), 1: (1,)}
