"""How long Race for Intelligence takes to resolve a turn, and to freeze and thaw a long game.

Five `normal` bots play classic games to turn 40, with intelligence priced out of reach so that
they get there. Each game is replayed three times, and the least CPU time is kept for every slice.

python -m benchmarks.genetic_turns [--games N]
"""

import pickle
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import chain, pairwise
from statistics import mean
from time import process_time
from timeit import repeat
from typing import NamedTuple

from benchmarks.genetic_balance import play
from tangledbank import Match
from tangledbank.games.genetic.rules.world import tectonics
from tangledbank.saves.record import Record

BANDS = (80, 200, 400, 600, 850, 1150)
REPLAYS = 3


class Turn(NamedTuple):
    #: As the turn opened or as it closed, whichever is more.
    populations: int
    #: Whether it neither previews nor changes the map, which costs the same whatever lives there.
    quiet: bool
    slices: list[float]


def _populations(match: Match) -> int:
    return sum(map(len, match.state.life.values()))


def _replayed(saved: Record) -> Iterator[Turn]:
    match = next(Match.replay(saved))
    for seat, move in saved.history:
        turn, before, times = match.state.turn, _populations(match), [process_time()]
        times += [process_time() for _ in chain(match.play_in_slices(seat, move), [None])]
        if match.state.turn != turn:
            quiet = (turn + 1) % match.state.settings.round > 1
            slices = [end - start for start, end in pairwise(times)]
            yield Turn(max(before, _populations(match)), quiet, slices)


def turns(match: Match) -> Iterator[Turn]:
    replays = []
    for _ in range(REPLAYS):
        tectonics._moved_plates.cache_clear()
        replays.append(list(_replayed(match.to_record())))
    for same in zip(*replays, strict=True):
        slices = zip(*(turn.slices for turn in same), strict=True)
        yield same[0]._replace(slices=list(map(min, slices)))


def report_turns(timed: list[Turn]) -> None:
    print("populations  turns  ms a turn  microseconds a population")
    for low, high in pairwise(BANDS):
        if band := [turn for turn in timed if turn.quiet and low <= turn.populations < high]:
            count, seconds = mean(t.populations for t in band), mean(sum(t.slices) for t in band)
            each = seconds / count * 1e6
            print(f"{count:11.0f} {len(band):6} {seconds * 1e3:10.1f} {each:26.0f}")
    print(f"longest slice of any turn: {max(max(turn.slices) for turn in timed) * 1e3:.1f} ms")


def report_checkpoint(match: Match) -> None:
    """Like the page's checkpoint, `timeit` pauses the garbage collector."""
    frozen = pickle.dumps(match)
    print(f"turn {match.state.turn}, {_populations(match):,} populations, {len(frozen):,} bytes")
    for verb, work in (
        ("freeze", lambda: pickle.dumps(match)),
        ("thaw", lambda: pickle.loads(frozen)),
    ):
        print(f"  {verb}: {min(repeat(work, timer=process_time, number=1)) * 1e3:.0f} ms")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1)
    timed: list[Turn] = []
    for seed in range(1, parser.parse_args().games + 1):
        match = play({"preset": "classic", "mind": 100}, 5, seed, until=40)
        report_checkpoint(match)
        timed += turns(match)
    report_turns(timed)


if __name__ == "__main__":
    main()
