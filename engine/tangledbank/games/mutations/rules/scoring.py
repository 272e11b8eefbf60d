"""The final score, and ties."""

from typing import NamedTuple

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Event
from tangledbank.games.mutations.rules.cards import trait_of
from tangledbank.games.mutations.rules.events import RolledOff
from tangledbank.games.mutations.rules.state import Player, State
from tangledbank.games.mutations.rules.traits import EXTRA_FOOD

POINTS_PER_ANIMAL = 2


class Score(NamedTuple):
    animals: int
    traits: int
    extra_food: int

    @classmethod
    def of(cls, player: Player) -> "Score":
        cards = player.trait_cards
        extra = sum([EXTRA_FOOD.get(trait_of(card), 0) for card in cards])
        return cls(POINTS_PER_ANIMAL * player.population, len(cards), extra)


def scores(state: State) -> tuple[int, ...]:
    return tuple([sum(Score.of(player)) for player in state.players])


def winners(state: State) -> tuple[int, ...]:
    """The best score, then the larger discard pile, then the dice."""
    if state.lucky is not None:
        return (state.lucky,)
    ranks = [(sum(Score.of(player)), player.discards) for player in state.players]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def roll_off(state: State, log: list[Event]) -> None:
    tied, luck = winners(state), Luck(state.seed, "tie")
    while len(tied) > 1:
        rolls = tuple((seat, luck.roll(6)) for seat in tied)
        log.append(RolledOff(rolls))
        best = max(roll for _, roll in rolls)
        tied = tuple(seat for seat, roll in rolls if roll == best)
        state.lucky = tied[0]
