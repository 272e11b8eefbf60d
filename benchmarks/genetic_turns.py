"""How long Race for Intelligence takes to resolve a turn, from 100 to 1,000 populations.

`normal` bots play classic games. Each turn is resolved again from a cold copy, which has
remembered nothing, and the best of three times is kept.

python -m benchmarks.genetic_turns [--games N] [--replay]
"""

import pickle
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean
from time import process_time

from benchmarks.genetic_balance import play
from tangledbank import Match, bot
from tangledbank.games.genetic.rules.moves import Lock

BANDS = (100, 200, 400, 700, 1100)


def _resolution_time(match: Match, seat: int) -> float:
    twin = match.copy()
    twin.state = pickle.loads(pickle.dumps(match.state))
    start = process_time()
    twin.play(seat, Lock())
    return process_time() - start


def turns(seed: int) -> Iterator[tuple[int, float]]:
    """The populations and seconds of each turn that neither previews nor changes the map."""
    match, player = play({"preset": "classic"}, 5, seed, until=1), bot("normal", seed)
    while match.to_act and (count := sum(map(len, match.state.life.values()))) < BANDS[-1]:
        seat = match.to_act[0]
        move = player.choose(match.view(seat))
        quiet = (match.state.turn + 1) % match.state.settings.round > 1
        if move == Lock() and match.to_act == (seat,) and quiet and count >= BANDS[0]:
            yield count, min(_resolution_time(match, seat) for _ in range(3))
        match.play(seat, move)


def replay() -> None:
    """Intelligence is priced out of reach, since bots would otherwise finish before turn 40."""
    code = play({"preset": "classic", "mind": 100}, 5, 1, until=40).to_code()
    start = process_time()
    state = Match.from_code(code).state
    replayed = process_time()
    checkpoint = pickle.dumps(state)
    saved = process_time()
    pickle.loads(checkpoint)
    print(f"turn {state.turn}, {sum(map(len, state.life.values())):,} populations")
    print(f"  replaying {len(code):,} characters: {replayed - start:.2f} s")
    print(f"  unpickling {len(checkpoint):,} bytes: {process_time() - saved:.2f} s")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--replay", action="store_true", help="also reopen a game at turn 40")
    args = parser.parse_args()
    timed = [turn for seed in range(1, args.games + 1) for turn in turns(seed)]
    print("populations  turns  ms a turn  microseconds a population")
    for low, high in pairwise(BANDS):
        if band := [(count, seconds) for count, seconds in timed if low <= count < high]:
            count, seconds = mean(c for c, _ in band), mean(s for _, s in band)
            print(
                f"{count:11.0f} {len(band):6} {seconds * 1e3:10.1f} {seconds / count * 1e6:26.0f}"
            )
    if args.replay:
        replay()


if __name__ == "__main__":
    main()
