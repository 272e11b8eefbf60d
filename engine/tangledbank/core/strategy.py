"""The contract between a game's judgement and the bots and stewards that use it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, State, View


@dataclass(frozen=True, slots=True)
class Orders:
    """What a player has told the steward who makes their routine moves."""

    #: Also hunt and spend cards, so that a routine phase never waits for the player.
    thorough: bool = False
    #: The number of the species to feed first.
    favourite: int | None = None
    #: The one round for which these orders hold; None for the whole game.
    only_round: int | None = None


class Strategy(ABC, Generic[State]):
    #: The kinds of move that `routine` may make.
    routine_moves: ClassVar[tuple[type, ...]] = ()

    @abstractmethod
    def choose(self, view: View[State], luck: Luck) -> Move:
        """A sensible move, from the view alone."""

    def routine(self, view: View[State], orders: Orders) -> Move | None:
        """The steward's move, if this decision is one that the orders hand over."""
        return None
