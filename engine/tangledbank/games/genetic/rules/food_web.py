"""A biome's food web: all that follows from which species live there, whatever their numbers."""

from dataclasses import dataclass

from tangledbank.games.genetic.rules.foraging import Claim, Niche, forage
from tangledbank.games.genetic.rules.hunting import Link
from tangledbank.games.genetic.rules.idle import Idle, idle
from tangledbank.games.genetic.rules.scene import Scene


@dataclass(frozen=True, slots=True)
class Web:
    scene: Scene
    #: By species.
    claims: dict[int, list[Claim]]
    #: Every meeting of hunter and prey, including those that fail.
    links: tuple[Link, ...]
    #: The same by species, whether it is the hunter or the prey.
    meetings: dict[int, list[Link]]
    #: One for each pair of hunter and prey that fight.
    fights: tuple[Link, ...]
    #: By niche and camp, each claimant's best claim.
    claimants: dict[tuple[Niche, int], dict[int, Claim]]
    #: By species, if it held every niche that it claims.
    idle: dict[int, Idle]


def weave(scene: Scene) -> Web:
    claims: dict[int, list[Claim]] = {}
    links: list[Link] = []
    claimants: dict[tuple[Niche, int], dict[int, Claim]] = {}
    for species in scene.residents:
        claims[species.id], met = forage(species, scene)
        links += met
        camp = scene.camp(species)
        for claim in claims[species.id]:
            rivals = claimants.setdefault((claim.niche, camp), {})
            if species.id not in rivals or claim.level > rivals[species.id].level:
                rivals[species.id] = claim
    meetings: dict[int, list[Link]] = {species: [] for species in claims}
    fights: dict[tuple[int, int], Link] = {}
    for link in links:
        meetings[link.hunter].append(link)
        meetings[link.prey].append(link)
        pair = link.hunter, link.prey
        if link.attack and (pair not in fights or link.gap > fights[pair].gap):
            fights[pair] = link
    idles = {one.id: idle(one, scene, claims[one.id], meetings[one.id]) for one in scene.residents}
    return Web(scene, claims, tuple(links), meetings, tuple(fights.values()), claimants, idles)
