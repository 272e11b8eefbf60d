"""What a class takes away from the games: debriefs, comparisons and the lab."""
