"""Which groups make a species, and how a species keeps its name as its groups change."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tangledbank.games.habitat.rules.population import Genome, Group

#: A group with this many cards that another lacks cannot breed with it.
BARRIER = 2


class Who(NamedTuple):
    seat: int
    number: int
    #: Empty until its owner names it.
    name: str = ""


class Species(NamedTuple):
    who: Who
    #: By number. A group may be in more than one species.
    groups: tuple[int, ...]
    description: str = ""


def differences(one: Genome, other: Genome) -> int:
    """The more cards that either has and the other lacks. A changed food is one difference."""
    return max(len(one.names), len(other.names)) - len(one.names & other.names)


def breeding_sets(groups: Sequence[Group]) -> list[tuple[int, ...]]:
    """The numbers of the groups in each species: every largest set that can all interbreed."""
    if len(groups) < 2:
        return [(group.number,) for group in groups]
    barred = 0
    for bit, (one, other) in enumerate(combinations([group.genome.names for group in groups], 2)):
        if _apart(one, other):
            barred |= 1 << bit
    number = [group.number for group in groups].__getitem__
    return [tuple(map(number, each)) for each in _largest(len(groups), barred)]


@lru_cache(maxsize=512)
def _apart(one: frozenset[str], other: frozenset[str]) -> bool:
    """Remembered, since a card leaves most pairs of groups as they were."""
    common = len(one & other)
    return len(one) - common >= BARRIER or len(other) - common >= BARRIER


@lru_cache(maxsize=4096)
def _largest(count: int, barred: int) -> list[tuple[int, ...]]:
    """The largest sets of places that hold no barred pair. `barred` has a bit for each pair."""
    sets = {(1 << count) - 1}
    for bit, (one, other) in enumerate(combinations([1 << at for at in range(count)], 2)):
        if barred >> bit & 1:
            broken = {mask for mask in sets if mask & one and mask & other}
            sets -= broken
            parts = {mask ^ gone for mask in broken for gone in (one, other)}
            sets |= {part for part in parts if all(part & ~mask for mask in sets)}
    return sorted([tuple([at for at in range(count) if mask >> at & 1]) for mask in sets])


def heirs(old: Sequence[Species], sets: Sequence[tuple[int, ...]]) -> dict[int, Species]:
    """Which old species each breeding set continues, by its place in `sets`.

    The pairs with most groups in common are matched first, and then the oldest.
    """
    pairs = []
    for species in old:
        had = set(species.groups)
        for at, members in enumerate(sets):
            if common := had.intersection(members):
                pairs.append((-len(common), min(common), species.who.number, at, species))
    found: dict[int, Species] = {}
    for _, _, _, at, species in sorted(pairs):
        if at not in found and species not in found.values():
            found[at] = species
    return found
