"""Sensible play: the `normal` bot, and the orders that the table suggests to a beginner."""

from tangledbank.games.genetic.strategy.planning import STRATEGY, Advice, suggestions

__all__ = ["STRATEGY", "Advice", "suggestions"]
