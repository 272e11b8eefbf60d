"""Computer players and hints, and the orders that the table suggests to a beginner."""

from tangledbank.games.genetic.strategy.planning import Advice, suggestions
from tangledbank.games.genetic.strategy.players import STRATEGY

__all__ = ["STRATEGY", "Advice", "suggestions"]
