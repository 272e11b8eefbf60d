"""Which groups make a species, and how a species keeps its name as its groups change."""

from collections.abc import Sequence
from functools import lru_cache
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
    barred = tuple(
        1 << at | 1 << earlier
        for at, group in enumerate(groups)
        for earlier in range(at)
        if differences(group.genome, groups[earlier].genome) >= BARRIER
    )
    return [tuple([groups[at].number for at in each]) for each in _largest(len(groups), barred)]


@lru_cache(maxsize=4096)
def _largest(count: int, barred: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The largest sets of places that hold no barred pair. Sets and pairs are bit masks."""
    sound = {mask for mask in range(1 << count) if all(mask & pair != pair for pair in barred)}
    return sorted(
        tuple(at for at in range(count) if mask >> at & 1)
        for mask in sound
        if not any(mask | 1 << at in sound for at in range(count) if not mask >> at & 1)
    )


def heirs(old: Sequence[Species], sets: Sequence[tuple[int, ...]]) -> dict[int, Species]:
    """Which old species each breeding set continues, by its place in `sets`.

    The pairs with most groups in common are matched first, and then the oldest.
    """
    pairs = sorted(
        (-len(common), min(common), species.who.number, at, species)
        for species in old
        for at, members in enumerate(sets)
        if (common := [number for number in members if number in species.groups])
    )
    found: dict[int, Species] = {}
    for *_, at, species in pairs:
        if at not in found and species not in found.values():
            found[at] = species
    return found
