"""How Race for Intelligence ends when `normal` bots play it.

python -m benchmarks.genetic_balance [--preset classic] [--games N] [--teams N] [--first SEED]
"""

from argparse import ArgumentParser
from collections import Counter
from statistics import median
from typing import NamedTuple

from tangledbank import Match, bot
from tangledbank.core.options import Options
from tangledbank.games.genetic.rules.body import WINNING_INTELLIGENCE, Diet
from tangledbank.games.genetic.rules.state import State

#: The turns within which each preset should see intelligence 10.
TARGETS = {"classroom": range(10, 16), "classic": range(1, 61)}


class Result(NamedTuple):
    turn: int
    reached: bool
    populations: int
    characters: int
    #: What the winner has alive at the end.
    land: bool
    predators: bool
    symbiosis: bool


def play(options: Options, teams: int, seed: int, until: int | None = None) -> Match:
    """A game between `normal` bots, to its end or to the opening of turn `until`."""
    match = Match.new("genetic", [f"Team {seat + 1}" for seat in range(teams)], seed, options)
    player = bot("normal", seed)
    while match.to_act and match.state.turn != until:
        seat = match.to_act[0]
        match.play(seat, player.choose(match.view(seat)))
    return match


def result(match: Match) -> Result:
    state: State = match.state
    everyone = list(state.populations())
    winning = [(state.world[b], one) for b, one, _ in everyone if one.owner in match.winners]
    return Result(
        state.turn,
        max(match.scores) == WINNING_INTELLIGENCE,
        len(everyone),
        len(match.to_code()),
        any(biome.dry for biome, _ in winning),
        any(one.body.eats(Diet.CARNIVORE) for _, one in winning),
        any(one.ties for _, one in winning),
    )


def report(preset: str, results: list[Result]) -> None:
    target, won = TARGETS[preset], [one for one in results if one.reached]
    on_time = sum(one.turn in target for one in won)
    turns = sorted(Counter(one.turn for one in won).items())
    print(f"{preset}: {len(results)} games, {len(won)} ended at intelligence 10")
    print(f"  in turns {target[0]} to {target[-1]}: {on_time} ({on_time / len(results):.0%})")
    print("  by turn:", ", ".join(f"{turn}: {count}" for turn, count in turns))
    for feature in ("land", "predators", "symbiosis"):
        print(f"  winners with {feature}: {sum(getattr(one, feature) for one in won)}")
    for measure in ("populations", "characters"):
        values = [getattr(one, measure) for one in results]
        print(f"  {measure}: median {median(values):,.0f}, most {max(values):,}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--preset", choices=TARGETS, default="classroom")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--teams", type=int, default=4)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    args = parser.parse_args()
    seeds = range(args.first, args.first + args.games)
    report(args.preset, [result(play({"preset": args.preset}, args.teams, s)) for s in seeds])


if __name__ == "__main__":
    main()
