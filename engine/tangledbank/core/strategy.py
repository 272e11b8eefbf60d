"""The contract between a game's judgement and the bots that use it."""

from abc import ABC, abstractmethod
from typing import Generic

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, State, View


class Strategy(ABC, Generic[State]):
    @abstractmethod
    def choose(self, view: View[State], luck: Luck) -> Move:
        """A sensible move, from the view alone."""

    def routine(self, view: View[State]) -> Move | None:
        """The move to make for a player who has handed over dull decisions, if this is one."""
        return None
