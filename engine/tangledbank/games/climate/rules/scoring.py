"""The final score, and ties."""

from typing import NamedTuple

from tangledbank.games.climate.rules.state import Player, State


class Score(NamedTuple):
    food: int
    population: int
    traits: int

    @classmethod
    def of(cls, player: Player) -> "Score":
        return cls(
            player.bag + sum(species.food + species.fat for species in player.row),
            sum(species.population for species in player.row),
            sum(len(species.cards + species.face_down) for species in player.row),
        )

    @property
    def rank(self) -> tuple[int, int, int]:
        """The total, then the tie-breaks."""
        return sum(self), self.traits, self.population


def winners(state: State) -> tuple[int, ...]:
    ranks = [Score.of(player).rank for player in state.players]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
