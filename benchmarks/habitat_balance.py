"""Measures the balance of Habitat's deck: `python -m benchmarks.habitat_balance`.

Every game is full length, with four players and no disasters. The seeds are fixed, so the figures
are the same on every machine.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median

from tangledbank import Match, bot
from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.games.habitat.rules.cards import FACES, Kind
from tangledbank.games.habitat.rules.events import Founded, Speciated
from tangledbank.games.habitat.rules.moves import Adapt, Split
from tangledbank.games.habitat.rules.population import leader
from tangledbank.games.habitat.rules.state import Player, State
from tangledbank.games.habitat.strategy import Naturalist

Chooser = Callable[[View[State]], Move]
NORMAL: Chooser = bot("normal").choose
SEATS = 4


class NeverSplits(Naturalist):
    def plays(self, player: Player) -> Iterator[Adapt | Split]:
        return (move for move in super().plays(player) if isinstance(move, Adapt))


class SplitsOnce(Naturalist):
    """Makes one new species as soon as it can from a given turn, whatever its prospects."""

    def __init__(self, turn: int) -> None:
        self.turn = turn

    def plays(self, player: Player) -> Iterator[Adapt | Split]:
        return NeverSplits().plays(player)

    def gains(self, state: State, player: Player) -> dict[Adapt | Split, int]:
        gains = super().gains(state, player)
        whole = [move for move in gains if isinstance(move, Adapt) and not move.groups]
        if state.turn < self.turn or player.species_founded > 1 or not whole:
            return gains
        card, main = max(whole, key=gains.__getitem__).card, leader(player.groups)
        if player.groups_founded == 1 and main.size > 2:
            return {Split(card, main.number, (main.size - 1) // 2): 1}
        branch = player.groups[-1]
        if len(player.groups) == 2 and FACES[card].name not in branch.genome.names:
            return {Adapt(card, (branch.number,)): 1}
        return gains


def played(seed: int, first: Chooser = NORMAL, others: Chooser = NORMAL) -> Match:
    """A finished game, with one way of playing in seat 0 and another in the rest."""
    match = Match.new("habitat", ["A", "B", "C", "D"], seed)
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, (others if seat else first)(match.view(seat)))
    return match


def following(strategy: Naturalist) -> Chooser:
    return lambda view: strategy.choose(view, Luck(0))


def win(match: Match, seat: int) -> float:
    """A shared win is divided among the winners."""
    return (seat in match.winners) / len(match.winners)


def report_openings(matches: Sequence[Match]) -> None:
    wins: dict[str, list[float]] = defaultdict(list)
    for match in matches:
        for event in match.events(None):
            if isinstance(event, Founded):
                for face in (FACES[card] for card in event.cards):
                    opening = f"Food level {face.level}" if face.kind is Kind.FOOD else face.name
                    wins[opening].append(win(match, event.who.seat))
    print("Wins by opening (target 15% to 35%)")
    for opening in sorted(wins, key=lambda name: ("level" not in name, name)):
        print(f"  {opening:14}{mean(wins[opening]):5.0%} of {len(wins[opening])}")


def report_games(matches: Sequence[Match]) -> None:
    players = [player for match in matches for player in match.state.players]
    speciated = sum(
        len({event.who.seat for event in match.events(None) if isinstance(event, Speciated)})
        for match in matches
    )
    print(f"Players who survive: {mean(bool(player.groups) for player in players):.0%}")
    print(f"Players who make a new species: {speciated / len(players):.0%}")
    print(f"Median score: {median(score for match in matches for score in match.scores):.0f}")
    print(f"Median length: {median(match.state.turn for match in matches):.0f} turns")
    print(f"Longest code: {max(len(match.to_code()) for match in matches)} characters")


def report_speciation(games: int) -> None:
    print(f"One forced speciation against none, on the same {games} seeds")
    unsplit = [played(seed, following(NeverSplits())).scores[0] for seed in range(games)]
    for turn in (1, 10, 20):
        chooser = following(SplitsOnce(turn))
        gains = [played(seed, chooser).scores[0] - unsplit[seed] for seed in range(games)]
        better, worse = mean(gain > 0 for gain in gains), mean(gain < 0 for gain in gains)
        print(f"  From turn {turn:2}: better {better:.0%}, worse {worse:.0%}, {mean(gains):+.0f}")


def report_skill(games: int) -> None:
    blind = bot("random").choose
    for label, first, others in (("normal", NORMAL, blind), ("random", blind, NORMAL)):
        share = mean(win(played(seed, first, others), 0) for seed in range(games))
        print(f"One {label} player against three of the other kind wins {share:.0%} of {games}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for the openings (default 400)")
    games = max(8, parser.parse_args().games)
    matches = [played(seed) for seed in range(games)]
    report_openings(matches)
    report_games(matches)
    report_speciation(games // 8)
    report_skill(games // 8)


if __name__ == "__main__":
    main()
