"""Seeded games for any test that needs one."""

from importlib import import_module

from tangledbank import GAMES, Match, bot
from tangledbank.core.luck import Luck

NAMES = ["Ada", "Ben", "Cy", "Dot", "Eve", "Flo", "Gus", "Hal"]
LONGEST_GAME = 20_000


def referee(game):
    """The game's own part of the conformance suite: `TABLES`, `check` and `scramble`."""
    return import_module(f"tests.games.{game}.referee")


def new_match(game, seats=None, seed=1, **options):
    return Match.new(game, NAMES[: seats or max(2, GAMES[game].seats[0])], seed, options)


def steps(match, level="random", seed=1):
    """Play to the end, yielding each (seat, move) before it is made."""
    order, player = Luck(seed, "arrival"), bot(level, seed)
    for _ in range(LONGEST_GAME):
        if not match.to_act:
            return
        seat = order.choice(match.to_act)
        move = player.choose(match.view(seat))
        yield seat, move
        match.play(seat, move)
    raise AssertionError("The game did not end.")


def played(match, level="random", moves=None, seed=1):
    """The match after `moves` more moves, or at its end."""
    for made, _ in enumerate(steps(match, level, seed)):
        if made == moves:
            break
    return match


def until(match, reached, level="easy"):
    """The match at the first position in which `reached(match)` holds."""
    next(move for move in steps(match, level) if reached(match))
    return match
