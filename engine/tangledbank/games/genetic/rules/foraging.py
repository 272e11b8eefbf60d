"""The niches that a species can feed in, in one biome, before any contest."""

from typing import NamedTuple

from tangledbank.games.genetic.rules.body import METHODS, Body, Diet, Food
from tangledbank.games.genetic.rules.hunting import Link, encounter
from tangledbank.games.genetic.rules.scene import Scene
from tangledbank.games.genetic.rules.species import Species
from tangledbank.games.genetic.rules.world import Kind, Soil


class Niche(NamedTuple):
    """A way of making a living. A biome has room for one species in each."""

    food: Diet | Soil
    size: int
    night: bool = False
    prey: int | None = None


class Claim(NamedTuple):
    niche: Niche
    species: int
    #: Specialization, or a plant's vigour.
    level: int
    #: The morph that makes it, as a place in `Species.bodies`, and by which diet entry.
    morph: int = 0
    entry: Food | None = None


def supplies(scene: Scene, diet: Diet, size: int, species: int | None = None) -> bool:
    """Whether the biome feeds a diet that names no prey."""
    biome = scene.biome
    if diet is Diet.FILTER:
        return biome.marine or biome.insular
    if diet is Diet.CHEMOVORE:
        return biome.kind is Kind.DEEP_SEA
    if diet is Diet.PHOTOSYNTHESIS:
        return bool(biome.soils)
    return size <= scene.scavenger_cap(diet, species)


def prey_of(hunter: Species, entry: Food, scene: Scene) -> list[Species]:
    heirs = scene.heirs(entry.prey) if entry.prey is not None else []
    return [prey for prey in heirs if prey.id != hunter.id]


def forage(species: Species, scene: Scene) -> tuple[list[Claim], list[Link]]:
    """Its claims, and its meetings with prey. It need not live there yet."""
    claims: list[Claim] = []
    links: list[Link] = []
    for morph, body in enumerate(species.bodies):
        if body.nutrient:
            vigour = METHODS[body.propagation].vigour
            claims.append(Claim(Niche(body.nutrient, body.size), species.id, vigour, morph))
        if body.graft and supplies(scene, body.graft, body.size):
            claims.append(Claim(Niche(body.graft, body.size), species.id, 1, morph))
        for entry in body.diets:
            for prey in _sources(species, body, entry, scene, links):
                night = body.nocturnal and scene.biome.kind is not Kind.DEEP_SEA
                niche = Niche(entry.diet, body.size, night, prey)
                claims.append(Claim(niche, species.id, entry.level, morph, entry))
    return claims, links


def _sources(
    species: Species, body: Body, entry: Food, scene: Scene, links: list[Link]
) -> list[int | None]:
    """The prey that an entry feeds on, or a lone None if it feeds without any."""
    if entry.prey is None:
        return [None] if supplies(scene, entry.diet, body.size, species.id) else []
    met = [encounter(species, body, entry.diet, p, scene) for p in prey_of(species, entry, scene)]
    links += met
    return [link.prey for link in met if link.obstacle is None]
