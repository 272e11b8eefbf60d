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


def weave(scene: Scene, earlier: Web | None = None) -> Web:
    """An earlier web of the same biome spares working out again what has not changed."""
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
    for (hunter, prey), fight in list(fights.items()):
        # Of two that hunt each other, the weaker loses only once.
        if fight.loser == hunter and (back := fights.get((prey, hunter))) and back.loser == hunter:
            del fights[hunter, prey]
    idles = {}
    before = earlier.scene.by_id if earlier and earlier.scene.biome is scene.biome else {}
    for species in scene.residents:
        id = species.id
        same = earlier and before.get(id) is species
        if (
            same
            and earlier
            and (earlier.claims[id], earlier.meetings[id]) == (claims[id], meetings[id])
        ):
            idles[id] = earlier.idle[id]
        else:
            idles[id] = idle(species, scene, claims[id], meetings[id])
    return Web(scene, claims, tuple(links), meetings, tuple(fights.values()), claimants, idles)
