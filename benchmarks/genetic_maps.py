"""Checks the guarantees of Race for Intelligence's maps over many seeds, and times them.

Each game has an ice age, a warming, both or neither. The checks are made here from the biomes
alone, apart from the tests by which the generator accepts a map.
"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tangledbank.games.genetic.rules.world import (
    Biome,
    Drift,
    Fate,
    Kind,
    MapSize,
    World,
    drift,
    generate,
)

TEAMS = range(2, 9)
ROUNDS = range(1, 7)
#: The shift in each round that has one.
HISTORIES: tuple[dict[int, int], ...] = ({}, {2: 1}, {3: -1}, {1: 1, 4: -1}, {2: -1, 5: 1})


@dataclass
class Findings:
    faults: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    samples: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


def is_connected(biomes: Iterable[Biome]) -> bool:
    first, *rest = biomes
    found, unseen = [first], {biome.id: biome for biome in rest}
    for biome in found:
        found += [unseen.pop(other) for other in biome.neighbours if other in unseen]
    return not unseen


def broken_promises(world: World, *, first: bool = False) -> Iterator[str]:
    def sort_of(biome: Biome) -> tuple[Kind, int, int]:
        return biome.kind, biome.temperature, biome.humidity

    cradle, kinds = world[world.cradle], {biome.kind for biome in world.biomes}
    exits = [biome for biome in world.around(cradle.id) if biome.kind is Kind.SHELF]
    pairs = [(biome, other) for biome in world.biomes for other in world.around(biome.id)]
    banded = [b for b in world.biomes if b.kind in (Kind.SHELF, Kind.OCEAN, Kind.LAND)]
    window = {level + world.climate for level in (2, 3, 4)}
    promises = {
        "the map is connected": is_connected(world.biomes),
        "neighbours agree": all(biome.id in other.neighbours for biome, other in pairs),
        "no identical biomes touch": all(sort_of(a) != sort_of(b) for a, b in pairs),
        "the Cradle is a coastal shelf": cradle.kind is Kind.SHELF and cradle.coastal,
        "the Cradle has three shelves beside it": len(exits) >= 3,
        "two are no colder": sum(b.temperature <= cradle.temperature for b in exits) >= 2,
        "there are three bands": {biome.band for biome in banded} == window,
        "humidity is in its window": {b.humidity for b in banded if b.dry} <= window,
        "there is a lake or island": any(biome.insular for biome in world.biomes),
        "every coast has a shelf": all(
            b.kind is Kind.SHELF for a, b in pairs if a.dry and b.marine
        ),
    }
    for kind in (Kind.OCEAN, Kind.DEEP_SEA, Kind.MOUNTAIN, Kind.RIVER):
        promises[f"there is {kind.value}"] = kind in kinds
    if first:
        promises["shelves are linked"] = is_connected(b for b in banded if b.kind is Kind.SHELF)
    return (promise for promise, kept in promises.items() if not kept)


def relabelled_percent(old: World, new: World) -> float:
    """The share of cells with another label."""
    assert old.ground and new.ground
    before, after = (
        {b.id: (b.kind, b.temperature, b.humidity) for b in world.biomes} for world in (old, new)
    )
    cells = zip(old.ground.cover, new.ground.cover, strict=True)
    return 100 * sum(before[a] != after[b] for a, b in cells) / len(old.ground.cover)


def broken_rules(old: World, result: Drift) -> Iterator[str]:
    """What is wrong with a round in which the plates moved and the climate did not."""
    if not 10 <= relabelled_percent(old, result.world) <= 25:
        yield "10 to 25% of cells are relabelled"
    if not any(change.fate in (Fate.SPLIT, Fate.MERGED) for change in result.changes):
        yield "a biome splits or merges"


def follow(seed: int, teams: int, size: MapSize, findings: Findings) -> None:
    def note(round: int, faults: Iterable[str]) -> None:
        where = f"seed {seed}, {teams} teams, {size.value}, round {round}"
        findings.faults += [f"{where}: not so that {fault}" for fault in faults]

    def sample(what: str, value: float) -> None:
        findings.samples[f"{size.value}: {what}"].append(value)

    start = time.process_time()
    world = generate(seed, teams, size)
    sample("generation, ms", 1000 * (time.process_time() - start))
    note(0, broken_promises(world, first=True))
    for round in ROUNDS:
        if teams == 4 and round == 1:
            sample("biomes for four teams", sum(not biome.special for biome in world.biomes))
        shift = HISTORIES[(seed + teams) % len(HISTORIES)].get(round, 0)
        start = time.process_time()
        result = drift(world, seed, round, shift)
        sample("drift, ms", 1000 * (time.process_time() - start))
        preview = drift(world, seed, round)
        note(round, broken_promises(result.world))
        assert world.ground and preview.world.ground and result.world.ground
        findings.counts["rounds"] += 1
        if preview.world.ground.plates == world.ground.plates:
            findings.counts["rounds in which only lakes and islands changed"] += 1
        else:
            note(round, broken_rules(world, preview))
            sample("cells relabelled, %", relabelled_percent(world, preview.world))
        if shift:
            findings.counts["climate shifts"] += 1
            still = result.world.ground.terrain == preview.world.ground.terrain
            findings.counts["climate shifts in which the sea stayed put"] += still
        world = result.world


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="how many seeds to try")
    parser.add_argument("--every", action="store_true", help="try each seed with every team count")
    options, findings = parser.parse_args(), Findings()
    for seed in range(options.seeds):
        for teams in TEAMS if options.every else [TEAMS[seed % len(TEAMS)]]:
            for size in MapSize:
                follow(seed, teams, size, findings)
    print(f"{'':34}{'least':>8}{'median':>8}{'95%':>8}{'most':>8}")
    for what, values in sorted(findings.samples.items()):
        values.sort()
        figures = values[0], statistics.median(values), values[len(values) * 95 // 100], values[-1]
        print(f"{what:34}" + "".join(f"{figure:8.0f}" for figure in figures))
    for what, number in findings.counts.items():
        print(f"{number:6} {what}")
    print(f"{len(findings.faults):6} broken guarantees", *findings.faults, sep="\n")
    return bool(findings.faults)


if __name__ == "__main__":
    sys.exit(main())
