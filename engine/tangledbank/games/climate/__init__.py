"""Climate: adapt your species to a shifting climate, and to each other."""

from tangledbank.games.climate.rules.hunting import attack_blockers
from tangledbank.games.climate.rules.species import Species

__all__ = ["Species", "attack_blockers"]
