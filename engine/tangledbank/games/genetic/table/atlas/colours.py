"""The washes: greens where it is wet, ochres where it is dry, and greys and whites in the cold."""

from tangledbank.drawing.palette import mix
from tangledbank.games.genetic.rules.world import Band, Biome, Kind

SEA_INK = "#2c5878"
FRESH_WATER = "#6db4d6"
SNOW = "#f7f8f4"

#: By band, from tropical to polar.
_SHELVES = ("#bde8cf", "#c4e5d2", "#c3dfdd", "#d1dee3", "#e4edee")
_OCEANS = ("#79c2bb", "#89c1c2", "#8cb8cb", "#a0b8cc", "#b7c9d8")
_DEEP_SEA = "#6c95b5"
_ROCK = "#c3ab8e"
_ISLAND = "#e3d795"

#: By band, then humidity.
_LANDS = {
    Band.TROPICAL: {1: "#62a862", 2: "#8fc067", 3: "#cfcf72", 4: "#e6c377", 5: "#eeb878"},
    Band.SUBTROPICAL: {1: "#74b06c", 2: "#93c070", 4: "#efcf8a", 5: "#f2c88e"},
    Band.TEMPERATE: {2: "#9fbf7f", 3: "#cdd68c", 4: "#e0d09a"},
    Band.SUBPOLAR: {2: "#96b39b", 4: "#d3d0b8"},
    Band.POLAR: {3: "#f1f3ef"},
}

#: By level, from 1.
TEMPERATURES = ("#d6452f", "#f29a4e", "#f7e8a4", "#a9d3e6", "#5c93c9", "#eeeaf8")
HUMIDITIES = ("#1d7f78", "#72bfae", "#ece9cf", "#dbb56c", "#a9692a")


def biome_colour(biome: Biome) -> str:
    match biome.kind:
        case Kind.SHELF:
            return _SHELVES[biome.band - 1]
        case Kind.OCEAN:
            return _OCEANS[biome.band - 1]
        case Kind.DEEP_SEA:
            return _DEEP_SEA
        case Kind.LAND:
            return _LANDS[biome.band][biome.humidity]
        case Kind.MOUNTAIN:
            return mix(SNOW, SEA_INK, 14) if biome.snowy else _ROCK
        case Kind.ISLAND:
            return SNOW if biome.band is Band.POLAR else _ISLAND
        case Kind.RIVER | Kind.LAKE:
            return FRESH_WATER
