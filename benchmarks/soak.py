"""Bot games at every table that a game's referee lists, checked after every move."""

import sys
import traceback
from argparse import ArgumentParser
from importlib import import_module
from itertools import cycle

from tangledbank import GAMES, Match, bot
from tangledbank.bots import LEVELS
from tangledbank.core.luck import Luck

LONGEST_GAME = 20_000


def play_out(match: Match, levels: list[str]) -> None:
    """Raises at an illegal move, a broken invariant, a stall, or a code that reopens wrongly."""
    check = import_module(f"tests.games.{match.game}.referee").check
    luck = Luck(match.setup.seed, "soak")
    players = [bot(luck.choice(levels), match.setup.seed) for _ in match.names]
    for _ in range(LONGEST_GAME):
        check(match.state)
        if not match.to_act:
            break
        seat = luck.choice(match.to_act)
        match.play(seat, players[seat].choose(match.view(seat)))
    assert match.winners, "The game did not end."
    assert Match.from_code(match.to_code()).state == match.state


def soak(game: str, numbers: range, levels: list[str]) -> int:
    """How many games failed."""
    tables = import_module(f"tests.games.{game}.referee").TABLES
    failures = moves = 0
    for number, (seats, options) in zip(numbers, cycle(tables)):
        match = Match.new(game, [f"Bot {n + 1}" for n in range(seats)], f"soak{number}", options)
        try:
            play_out(match, levels)
        except Exception:
            failures += 1
            print(f"{game}, game {number}: {match.to_code()}\n{traceback.format_exc()}")
        moves += len(match.history)
    print(f"{game}: {len(numbers)} games, {moves:,} moves, {failures} failed", flush=True)
    return failures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=100, help="of each game")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=["easy", "normal"])
    args = parser.parse_args()
    numbers = range(args.first, args.first + args.games)
    if sum(soak(game, numbers, args.levels) for game in ([args.game] if args.game else GAMES)):
        sys.exit(1)
